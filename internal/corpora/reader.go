package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
)

// A Format is a way of storing documents in a file.
type Format string

// The formats.
const (
	PlainText Format = "text"  // the file is one document
	JSONLines Format = "jsonl" // an object a line, or an array of them
	CSV       Format = "csv"   // a row each, under a header
	HTML      Format = "html"  // a page with one article
	Feed      Format = "feed"  // RSS or Atom
	WARC      Format = "warc"  // a crawl of pages
	MUCText   Format = "muc"   // stories, each under a line such as DEV-MUC3-0001
)

// Formats lists their names.
var Formats = []string{string(PlainText), string(JSONLines), string(CSV), string(HTML), string(Feed), string(WARC), string(MUCText)}

var formatsByExtension = map[string]Format{
	".jsonl": JSONLines, ".ndjson": JSONLines, ".json": JSONLines, ".csv": CSV, ".tsv": CSV, ".html": HTML, ".htm": HTML, ".xhtml": HTML,
	".rss": Feed, ".atom": Feed, ".rdf": Feed, ".xml": Feed, ".warc": WARC,
}

// A Reader streams the documents of files. Its zero value is ready to use.
type Reader struct {
	Format     Format            // of every input; if empty, each file's headers or extension tell
	Date       Date              // of the documents that give none, and have no dateline
	Fields     Fields            // of JSON and CSV, where their usual names will not do
	DateOrder  DateOrder         // of dates in figures
	Encoding   encoding.Encoding // of files with no byte order mark; nil for UTF-8, or what the format declares
	MaxSize    int               // of one document, in bytes; 0 for MaxDocumentSize
	WithTitles bool              // puts the title of a JSON or CSV record above its text, as is always done for a page
	Progress   io.Writer         // if set, it gets a copy of the bytes as they are read
	Notes      *Notes            // if set, it counts what is passed over
	// ForPipeline leaves the parsing of HTML to a Pipeline's workers. Nothing else can use such documents.
	ForPipeline bool
}

// A file is one input while it is being read. Its buffers go on to the next, since making them costs more than reading a story.
type file struct {
	Reader
	name                string
	records             int
	raw, unpacked, text *bufio.Reader
	yield               func(Document) bool
	stopped             bool
}

// Documents yields the documents of the inputs in order. What cannot be read,
// be it a file or one record, yields a document with an error, and the rest follow.
func (r Reader) Documents(inputs []Input) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		f := r.newFile(yield)
		defer f.release()
		for _, input := range inputs {
			f.name, f.records = input.Name(), 0
			source, err := input.open()
			if err == nil {
				err = f.read(source)
				source.Close()
			}
			if f.refuse(err); f.stopped {
				return
			}
		}
	}
}

// Stream yields the documents of one input that is open already, and that ids and messages call name.
func (r Reader) Stream(name string, source io.Reader) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		f := r.newFile(yield)
		defer f.release()
		f.name = name
		f.refuse(f.read(source))
	}
}

func (r Reader) newFile(yield func(Document) bool) *file {
	r.MaxSize = cmp.Or(r.MaxSize, MaxDocumentSize)
	return &file{Reader: r, yield: yield}
}

var spareBuffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, bufferSize) }}

func (f *file) release() {
	for _, buffer := range []*bufio.Reader{f.raw, f.unpacked, f.text} {
		if buffer != nil {
			buffer.Reset(nil)
			spareBuffers.Put(buffer)
		}
	}
}

func rewind(buffer **bufio.Reader, source io.Reader) *bufio.Reader {
	if *buffer == nil {
		*buffer = spareBuffers.Get().(*bufio.Reader)
	}
	(*buffer).Reset(source)
	return *buffer
}

// give hands on a document, with its error if it has one, and reports whether more are wanted.
func (f *file) give(d Document, err error) bool {
	d.File, d.DefaultDate = f.name, f.Date
	if err != nil {
		d.fail(err)
	}
	if !f.ForPipeline {
		d.readPage()
	}
	f.stopped = f.stopped || !f.yield(d)
	return !f.stopped
}

// giveRecord is give for one of a file's many documents, which is numbered if it has no id.
func (f *file) giveRecord(d Document, err error) bool {
	if f.records++; d.ID == "" {
		d.ID = defaultID(f.name, f.records)
	}
	return f.give(d, err)
}

func defaultID(file string, record int) string { return file + ":" + strconv.Itoa(record) }

// refuse reports a failure of the file as a whole, or of all that is left of it.
func (f *file) refuse(err error) {
	if err != nil {
		f.give(Document{ID: f.name, EndsInput: true}, err)
	}
}

func (f *file) read(source io.Reader) error {
	if f.Progress != nil {
		source = io.TeeReader(source, f.Progress)
	}
	raw := rewind(&f.raw, source)
	plain, packed, err := unpack(raw, 2*f.MaxSize)
	if err != nil {
		return err
	}
	defer plain.Close()
	if packed {
		raw = rewind(&f.unpacked, plain)
	}
	format := cmp.Or(f.Format, formatsByExtension[extensionOf(f.name)], PlainText)
	if format == WARC || f.Format == "" && bytes.HasPrefix(start(raw), []byte("WARC/")) {
		return f.readWARC(raw)
	}
	if err := refuseBinary(start(raw)); err != nil {
		return err
	}
	text := rewind(&f.text, asText(raw, f.Encoding))
	if f.Format == "" && isMUCText(text) {
		format = MUCText
	}
	switch format {
	case JSONLines:
		return f.readJSON(jsonRecords(text, f.MaxSize), false)
	case CSV:
		return f.readTable(text)
	case MUCText:
		f.readMUCText(text)
		return nil
	}
	data, err := readUpTo(text, f.MaxSize)
	switch {
	case err != nil:
		return err
	case format == Feed:
		return f.readFeed(data)
	case format == HTML:
		f.give(Document{ID: f.name, unread: &unreadPage{html: data}}, nil)
	default:
		f.givePlainText(data)
	}
	return nil
}

// extensionOf looks past that of any compression.
func extensionOf(name string) string {
	name = strings.ToLower(name)
	for _, packed := range []string{".gz", ".gzip", ".zst", ".zstd"} {
		name = strings.TrimSuffix(name, packed)
	}
	return filepath.Ext(name)
}

func (f *file) givePlainText(data []byte) {
	d, err := Document{ID: f.name, Text: string(data)}, checkText(data)
	for text := range bytes.Lines(data) {
		if !errors.Is(err, errNotUTF8) {
			break
		} else if d.Line++; checkText(text) != nil {
			break
		}
	}
	f.give(d, err)
}
