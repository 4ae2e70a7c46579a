// Package draft replaces files safely. A file is written under a hidden name beside its own, which it takes
// only when it is complete, so that a failure or an interrupt leaves the old file as it was.
//
// This package is not stable for other modules.
package draft

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// A File is the draft of a file. What cannot be replaced, such as a device or a pipe, is written in place.
type File struct {
	*os.File
	target string // empty for what is written in place
}

// unfinished has the drafts that are neither committed nor discarded.
var unfinished = struct {
	sync.Mutex
	drafts map[*File]bool
}{drafts: map[*File]bool{}}

// WriteFile replaces a file whole, whatever it holds, or makes it.
func WriteFile(path string, data []byte) error {
	file, err := Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(data); err != nil {
		return cannotWrite(path, err)
	}
	return file.Commit()
}

// Create starts a draft. An old file keeps its permissions, and a symbolic link goes on leading to it.
func Create(path string) (*File, error) {
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return createBeside(path, nil)
	} else if err != nil {
		return nil, err
	}
	// Opening the file itself also shows whether its owner allows writing.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	if !old.Mode().IsRegular() {
		return &File{File: file}, nil
	}
	file.Close()
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	return createBeside(path, old)
}

func createBeside(target string, old fs.FileInfo) (*File, error) {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	unfinished.Lock()
	defer unfinished.Unlock()
	name := filepath.Join(filepath.Dir(target), ".sluice-"+rand.Text())
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, cannotWrite(target, err)
	}
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask, where the file system has permissions at all
	}
	draft := &File{File: file, target: target}
	unfinished.drafts[draft] = true
	return draft, nil
}

// cannotWrite names the file that the user knows, in place of its draft.
func cannotWrite(target string, err error) error {
	if ofDraft, ok := errors.AsType[*fs.PathError](err); ok {
		err = ofDraft.Err
	}
	return fmt.Errorf("cannot write %s: %w", target, err)
}

// Commit puts the finished file in its place.
func (f *File) Commit() error {
	if f.target == "" {
		return f.Close()
	}
	err := errors.Join(f.Sync(), f.Close())
	unfinished.Lock()
	defer unfinished.Unlock()
	if err == nil {
		err = os.Rename(f.Name(), f.target)
	}
	if err != nil {
		return cannotWrite(f.target, err)
	}
	delete(unfinished.drafts, f)
	return nil
}

// Discard removes the draft, unless it has been committed.
func (f *File) Discard() {
	unfinished.Lock()
	defer unfinished.Unlock()
	f.discard()
}

func (f *File) discard() {
	f.Close() // first, since Windows does not remove an open file
	if unfinished.drafts[f] {
		os.Remove(f.Name())
		delete(unfinished.drafts, f)
	}
}

// AbandonAll removes every draft, for a program that is about to exit.
// Whatever then tries to create, commit or discard one waits for that exit.
func AbandonAll() {
	unfinished.Lock()
	for f := range unfinished.drafts {
		f.discard()
	}
}
