// Package destination opens the file that a command writes. It holds the output to what the file's name
// says, and replaces only an earlier output of the same kind, and only after a run that read its inputs.
//
// This package is not stable for other modules.
package destination

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates/output/draft"
)

// A Refusal says why a path will not be written. It comes before any work.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A Destination is a file's draft, or standard output.
type Destination struct {
	path       string
	draft      *draft.File    // nil for standard output
	compressor io.WriteCloser // nil for none
	sink       io.Writer      // where a write goes first
	replaces   bool           // there is an old file with something in it

	sawText bool
	failure error
}

// writing is held during a write, which is of whole records.
var writing sync.Mutex

// Interrupt removes every draft, and lets the write in hand be the last. The program must then exit.
func Interrupt() {
	draft.AbandonAll()
	writing.Lock()
}

// IsStandardOutput reports whether a path stands for standard output.
func IsStandardOutput(path string) bool { return path == "" || path == "-" }

// Nowhere stands in for a file that was not asked for.
func Nowhere() *Destination { return &Destination{sink: io.Discard} }

// Open starts to write a kind of output. With force, it may replace a file of any kind.
func Open(path string, kind Kind, force bool) (_ *Destination, err error) {
	if IsStandardOutput(path) {
		return &Destination{sink: os.Stdout}, nil
	}
	name := NameOf(path)
	if err := name.Check(kind); err != nil {
		return nil, err
	}
	old, err := os.Stat(path) // creating the draft will report a failure
	d := &Destination{path: path, replaces: err == nil && old.Mode().IsRegular() && old.Size() > 0}
	if d.replaces && !force {
		if err := checkKind(path, old.Size(), kind); err != nil {
			return nil, err
		}
	}
	if d.draft, err = draft.Create(path); err != nil {
		return nil, err
	}
	d.sink = d.draft
	if name.compression != nil {
		if d.compressor, err = name.compression.newWriter(d.draft); err != nil {
			d.Discard()
			return nil, err
		}
		d.sink = d.compressor
	}
	return d, nil
}

func checkKind(path string, size int64, kind Kind) error {
	const advice = "write somewhere else, or add --force to replace it"
	if kind.recognises == nil {
		return Refusal(fmt.Sprintf("%s is already there; %s", path, advice))
	}
	file, err := os.Open(path)
	if err != nil {
		return Refusal(fmt.Sprintf("%s is already there, and cannot be read; %s", path, advice))
	}
	defer file.Close()
	if !kind.recognises(io.NewSectionReader(file, 0, size)) {
		return Refusal(fmt.Sprintf("%s is already there, and is not an earlier output of this kind (%s); %s",
			path, kind.Name, advice))
	}
	return nil
}

// File is where the bytes go, for asking whether it is a terminal.
func (d *Destination) File() *os.File {
	if d.draft == nil {
		return os.Stdout
	}
	return d.draft.File
}

// Write fails for good once it has failed, or Fail has been called.
func (d *Destination) Write(records []byte) (n int, err error) {
	if d.failure != nil || len(records) == 0 {
		return 0, d.failure
	}
	writing.Lock()
	defer writing.Unlock()
	n, err = d.sink.Write(records)
	d.Fail(err)
	return n, d.failure
}

// Fail keeps the first error, if there is one, for every later Write and Commit to return.
func (d *Destination) Fail(err error) {
	if err == nil || d.failure != nil {
		return
	}
	if ofFile, ok := errors.AsType[*fs.PathError](err); ok && ofFile.Path == d.File().Name() {
		err = ofFile.Err // the name of a draft means nothing to the user
	}
	d.failure = fmt.Errorf("cannot write the results: %w", err)
}

// Note is told of each document that the output is made from. If an input breaks off while there is an old
// file to keep, writing fails at once, since the rest of the work would be thrown away.
func (d *Destination) Note(document *news.Document) {
	d.sawText = d.sawText || document.Err == nil && strings.TrimSpace(document.Text) != ""
	if document.EndsInput && d.replaces && d.failure == nil {
		d.failure = fmt.Errorf("%s could not be read to its end, so %s is left as it was; "+
			"to have what can be read, write to a new file", cmp.Or(document.File, document.ID), d.path)
	}
}

// CommitIfRead is Commit, unless the old file would give way to a run in which Note saw no text.
func (d *Destination) CommitIfRead() error {
	if d.replaces && !d.sawText && d.failure == nil {
		return fmt.Errorf("no text could be read, so %s is left as it was", d.path)
	}
	return d.Commit()
}

// Commit puts the finished file in its place.
func (d *Destination) Commit() error {
	if d.compressor != nil && d.failure == nil {
		d.Fail(d.compressor.Close())
	}
	if d.failure != nil || d.draft == nil {
		return d.failure
	}
	return d.draft.Commit()
}

// Discard removes the draft, unless it has been committed.
func (d *Destination) Discard() {
	if d.draft != nil {
		d.draft.Discard()
	}
}
