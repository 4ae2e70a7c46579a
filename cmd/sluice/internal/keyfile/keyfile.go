// Package keyfile edits a JSON key in its file, and keeps the bytes of all that is not edited.
package keyfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates/output/draft"
)

const byteOrderMark = "\ufeff"

// A File is a key on disk. Each use reads it again, since other programs may write it too.
type File struct {
	Path string // absolute

	reader        news.Reader
	documents     []news.Document
	workingFolder string

	mu         sync.Mutex
	stories    []label // of the documents
	isStory    map[label]bool
	text       string // as last read
	records    *container
	identities map[string]identity // by record
	index      *index              // nil unless the three above are as the file was
}

// New stands for the key at a path, which need not exist yet. The reader is the one that read the stories.
func New(path string, reader news.Reader, stories []news.Document) (*File, error) {
	folder, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	path, err = filepath.Abs(path)
	reader.Format, reader.Encoding, reader.Notes, reader.Progress = news.JSONLines, nil, nil, nil
	return &File{Path: path, reader: reader, documents: stories, workingFolder: folder}, err
}

// IsNew reports whether a path is that of a JSON key with no story: a file that is yet to be made, or an empty one.
func IsNew(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		extension := strings.ToLower(filepath.Ext(path))
		return errors.Is(err, fs.ErrNotExist) && slices.Contains([]string{".jsonl", ".ndjson", ".json"}, extension)
	}
	const roomForBlanks = 1 << 10
	if !info.Mode().IsRegular() || info.Size() > roomForBlanks {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && strings.Trim(string(data), byteOrderMark+"[] \t\r\n") == ""
}

// Editable is nil if the key can be edited in place, and otherwise says why not.
func (f *File) Editable() error {
	info, err := os.Stat(f.Path)
	switch {
	case IsNew(f.Path) && err != nil:
		return nil
	case err != nil || !info.Mode().IsRegular():
		return errors.New("it is not a single file")
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.read() != nil {
		return errors.New("it is not a JSON key in plain UTF-8")
	}
	return nil
}

// read brings the records up to date with the file.
func (f *File) read() error {
	text, err := f.onDisk()
	if err != nil || f.index != nil && text == f.text {
		return err
	}
	f.index = nil
	f.text = text
	f.records, err = cutRecords(text)
	if err == nil {
		err = f.reindex()
	}
	if err != nil {
		return fmt.Errorf("%s cannot be edited until it is mended: %w", f.Path, err)
	}
	return nil
}

func (f *File) onDisk() (string, error) {
	data, err := os.ReadFile(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(data), err
}

func cutRecords(text string) (records *container, err error) {
	if !utf8.ValidString(text) {
		return nil, errors.New("it is not in UTF-8")
	}
	body := strings.TrimPrefix(text, byteOrderMark)
	if strings.HasPrefix(strings.TrimSpace(body), "[") {
		records, err = cut(body)
	} else {
		records, err = cutSeries(body)
	}
	if err != nil {
		return nil, err
	}
	if rest := strings.TrimSpace(records.tail); rest != "" && (rest != "]" || records.head == "") {
		return nil, errNotAKey
	}
	records.head = text[:len(text)-len(body)] + records.head
	return records, nil
}

// reindex reads only the records that it has not met.
func (f *File) reindex() (err error) {
	if f.isStory == nil {
		f.isStory = map[label]bool{}
		for _, d := range f.documents {
			own := f.labelOf(d.ID, digestOf(d.Text))
			f.stories, f.isStory[own] = append(f.stories, own), true
		}
	}
	identities := make(map[string]identity, len(f.records.items))
	f.index = newIndex()
	for place, record := range f.records.items {
		who, known := f.identities[record.value]
		if !known {
			who, err = identify(record.value, f.reader)
		}
		if err != nil {
			f.index = nil
			return fmt.Errorf("record %d: %w", place+1, err)
		}
		identities[record.value] = who
		f.note(who, place)
	}
	f.identities = identities
	return nil
}

// insert lays a new record out like the first, since a reader tells the layout of all from that one.
func (f *File) insert(place int, record string) {
	laidOut := len(f.records.items) > 0 && strings.Contains(f.records.items[0].value, "\n")
	if laidOut && !strings.Contains(record, "\n") {
		value := jsontext.Value(record)
		_ = value.Indent(halfCharacters, jsontext.WithIndent("  ")) // it has been read as JSON
		record = string(value)
	}
	f.records.insert(place, record)
}

// write saves the records, unless the file has changed since it was read.
func (f *File) write() error {
	f.index = nil
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return err
	}
	file, err := draft.Create(f.Path)
	if err != nil {
		return err
	}
	defer file.Discard()
	text := f.records.String()
	_, err = file.WriteString(text)
	if err := errors.Join(err, file.Sync()); err != nil {
		return fmt.Errorf("cannot write %s: %w", f.Path, err)
	}
	// This comes after the slow part, so that next to no time is left for another writer to slip in.
	if now, err := f.onDisk(); err != nil {
		return err
	} else if now != f.text {
		return fmt.Errorf("another program is writing %s", f.Path)
	}
	if err := file.Commit(); err != nil {
		return err
	}
	f.text = text
	return f.reindex()
}

// A Summary says what the key holds.
type Summary struct {
	Count   int   `json:"count"`
	Stories []int `json:"stories"` // the places among the documents of those that it has
}

// Summary sums up the key as it is now.
func (f *File) Summary() (s Summary, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.read(); err != nil {
		return s, err
	}
	s.Count = len(f.records.items)
	for i, own := range f.stories {
		if _, found := f.index.find(own); found {
			s.Stories = append(s.Stories, i)
		}
	}
	return s, nil
}
