package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/sluice-ie/sluice/internal/corpora"
)

// A destination is where results go. A file is written under a hidden name
// beside its own, which it takes only when it is complete.
type destination struct {
	*os.File
	target   string // empty for a stream, which is written in place
	replaces bool   // the target exists
}

// unfinished is what an interrupt must see to: a write in hand, which is whole records, and the drafts.
var unfinished struct {
	writing sync.Mutex
	drafts  sync.Map
}

var watchInterrupts = sync.OnceFunc(func() {
	onInterrupt(func() {
		for draft := range unfinished.drafts.Range {
			os.Remove(draft.(string))
		}
		unfinished.writing.Lock()
	})
})

func (d *destination) Write(records []byte) (int, error) {
	if len(records) == 0 {
		return 0, nil
	}
	unfinished.writing.Lock()
	defer unfinished.writing.Unlock()
	return d.File.Write(records)
}

// openDestination opens path, or standard output. It refuses a file that is one of the inputs.
func openDestination(path string, inputs []corpora.Input) (*destination, error) {
	watchInterrupts()
	if path == "" || path == "-" {
		info, _ := os.Stdout.Stat() // writing will report a failure
		return &destination{File: os.Stdout}, refuseInput(info, inputs)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return openDraft(path, nil)
	case err != nil:
		return nil, err
	}
	if err := refuseInput(info, inputs); err != nil {
		return nil, err
	}
	// Opening the file itself also shows whether its owner allows writing.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil || !info.Mode().IsRegular() {
		return &destination{File: file}, err
	}
	file.Close()
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	return openDraft(path, info)
}

func refuseInput(output fs.FileInfo, inputs []corpora.Input) error {
	if output == nil || !output.Mode().IsRegular() {
		return nil
	}
	for _, input := range inputs {
		if os.SameFile(output, input.Info) {
			return usageError{fmt.Errorf("the output would overwrite %s, which is an input; write somewhere else", input.Name())}
		}
	}
	return nil
}

// openDraft gives the draft the permissions of the file that it will replace, if there is one.
func openDraft(target string, old fs.FileInfo) (*destination, error) {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(target), ".sluice-"+rand.Text())
	unfinished.drafts.Store(draft, nil)
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", target, errors.Unwrap(err))
	}
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask, where the file system has permissions at all
	}
	return &destination{File: file, target: target, replaces: old != nil}, nil
}

// commit puts the finished file in its place.
func (d *destination) commit() error {
	if d.target == "" {
		return nil
	}
	if err := errors.Join(d.Sync(), d.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", d.target, err)
	}
	return os.Rename(d.Name(), d.target)
}

// discard removes the draft, unless it has been committed.
func (d *destination) discard() {
	if d.target != "" {
		d.Close()
		os.Remove(d.Name())
	}
}

// writeFile replaces a file whole, unless it is one of the inputs. With no path it does nothing.
func writeFile(path string, inputs []corpora.Input, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	out, err := openDestination(path, inputs)
	if err != nil {
		return err
	}
	defer out.discard()
	buffered := bufio.NewWriter(out)
	if err := cmp.Or(write(buffered), buffered.Flush()); err != nil {
		return err
	}
	return out.commit()
}

func writeBytes(path string, inputs []corpora.Input, data []byte) error {
	return writeFile(path, inputs, func(w io.Writer) error { _, err := w.Write(data); return err })
}
