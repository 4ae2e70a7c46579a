// Package input lists the files that paths name.
//
// This package is not stable for other modules.
package input

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Standard is the path that stands for standard input.
const Standard = "-"

// A File is one file to read.
type File struct {
	Path string
	Info fs.FileInfo // nil if unknown
	err  error       // why it cannot be read
}

// List expands paths into files. A folder gives the files at any depth
// below it, sorted by name, less any litter. A path
// that cannot be listed stays in its place, and fails when it is read.
func List(paths ...string) []File {
	var inputs []File
	for _, path := range paths {
		if path == Standard {
			info, _ := os.Stdin.Stat() // reading will report a failure
			inputs = append(inputs, File{Path: path, Info: info})
			continue
		}
		before := len(inputs)
		if inputs = appendInputs(inputs, path, nil); len(inputs) == before {
			inputs = append(inputs, File{Path: path, err: errors.New("the folder holds no files")})
		}
	}
	return inputs
}

// appendInputs follows links, so it skips a folder that is one of its own ancestors.
func appendInputs(inputs []File, path string, ancestors []fs.FileInfo) []File {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return append(inputs, File{Path: path, err: err})
	case info.Mode().IsRegular(), !info.IsDir() && ancestors == nil: // a pipe is read only if named
		return append(inputs, File{Path: path, Info: info})
	case !info.IsDir(), slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
		return inputs
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		inputs = append(inputs, File{Path: path, err: err})
	}
	for _, entry := range entries {
		if !IsLitter(entry.Name()) {
			inputs = appendInputs(inputs, filepath.Join(path, entry.Name()), append(ancestors, info))
		}
	}
	return inputs
}

// IsLitter knows the files and folders that systems leave among a user's: hidden ones, and Office's locks.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini"}, name)
}

// Name is what ids and messages call the input.
func (in File) Name() string {
	if in.Path == Standard {
		return "stdin"
	}
	return filepath.ToSlash(in.Path)
}

// Open opens the file, or says why it could not be listed.
func (in File) Open() (io.ReadCloser, error) {
	switch {
	case in.err != nil:
		return nil, in.err
	case in.Path == Standard:
		return keptOpen{os.Stdin}, nil
	}
	return os.Open(in.Path)
}

// keptOpen is io.NopCloser for a file, which can then still be read in any order.
type keptOpen struct{ *os.File }

func (keptOpen) Close() error { return nil }

// DefaultID is the id of a record that gives none: "news.csv:3".
func DefaultID(file string, record int) string { return file + ":" + strconv.Itoa(record) }
