package corpora

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// StandardInput is the path that stands for standard input.
const StandardInput = "-"

// An Input is one file to read.
type Input struct {
	Path string
	Info fs.FileInfo // nil if unknown
	err  error       // why it cannot be read
}

// ListInputs expands paths into files. A folder gives the files at any depth
// below it, sorted by name, less any litter. A path
// that cannot be listed stays in its place, and fails when it is read.
func ListInputs(paths ...string) []Input {
	var inputs []Input
	for _, path := range paths {
		if path == StandardInput {
			info, _ := os.Stdin.Stat() // reading will report a failure
			inputs = append(inputs, Input{Path: path, Info: info})
			continue
		}
		before := len(inputs)
		if inputs = appendInputs(inputs, path, nil); len(inputs) == before {
			inputs = append(inputs, Input{Path: path, err: errors.New("the folder holds no files")})
		}
	}
	return inputs
}

// appendInputs follows links, so it skips a folder that is one of its own ancestors.
func appendInputs(inputs []Input, path string, ancestors []fs.FileInfo) []Input {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return append(inputs, Input{Path: path, err: err})
	case info.Mode().IsRegular(), !info.IsDir() && ancestors == nil: // a pipe is read only if named
		return append(inputs, Input{Path: path, Info: info})
	case !info.IsDir(), slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
		return inputs
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		inputs = append(inputs, Input{Path: path, err: err})
	}
	for _, entry := range entries {
		if !isLitter(entry.Name()) {
			inputs = appendInputs(inputs, filepath.Join(path, entry.Name()), append(ancestors, info))
		}
	}
	return inputs
}

// isLitter knows the files and folders that systems leave among a user's: hidden ones, and Office's locks.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini"}, name)
}

// Name is what ids and messages call the input.
func (in Input) Name() string {
	if in.Path == StandardInput {
		return "stdin"
	}
	return filepath.ToSlash(in.Path)
}

func (in Input) open() (io.ReadCloser, error) {
	switch {
	case in.err != nil:
		return nil, in.err
	case in.Path == StandardInput:
		return keptOpen{os.Stdin}, nil
	}
	return os.Open(in.Path)
}

// keptOpen is io.NopCloser for a file, which can then still be read in any order.
type keptOpen struct{ *os.File }

func (keptOpen) Close() error { return nil }

// errorIn names the file once, without the system call that failed.
func errorIn(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
