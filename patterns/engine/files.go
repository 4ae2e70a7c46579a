package engine

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/packs"
)

// BuiltIn lists the names of the built-in packs.
func BuiltIn() (names []string) {
	folders, _ := packs.Files.ReadDir(".") // it is embedded, so it is there
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
}

// A layer is the files of one pack, without those of the packs that it extends.
type layer struct {
	id     string // a built-in name, or an absolute path
	name   string
	folder string // what its relative paths start from
	paths  []string
	files  []*tomlfile.Value
}

func (l *layer) isBuiltIn() bool { return slices.Contains(BuiltIn(), l.id) }

// all lists the values of a key in each of its files.
func (l *layer) all(key string) (values []*tomlfile.Value) {
	for _, file := range l.files {
		if value := file.Get(key); value != nil {
			values = append(values, value)
		}
	}
	return values
}

// A listFile holds members of a class.
type listFile struct {
	path    string
	data    []byte
	builtIn bool
}

// maxListSize is room for some millions of entries.
const maxListSize = 64 << 20

// read reads a file that the pack names. It must lie in the pack's own folder, so that a pack from elsewhere cannot read a user's other files.
func (l *layer) read(name string) (location string, data []byte, err error) {
	if l.isBuiltIn() {
		location = path.Join(l.id, name)
		data, err = packs.Files.ReadFile(location)
		return location, data, err
	}
	location = filepath.Join(l.folder, name)
	if !filepath.IsLocal(name) {
		return "", nil, fmt.Errorf("%s is outside the pack's folder; move it there", name)
	}
	file, err := os.OpenInRoot(l.folder, name)
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", location, errors.Unwrap(err))
	}
	defer file.Close()
	if data, err = io.ReadAll(io.LimitReader(file, maxListSize+1)); len(data) > maxListSize {
		err = fmt.Errorf("%s is larger than %d MB; split it", location, maxListSize>>20)
	}
	return location, data, err
}

// readLayer reads a built-in pack, or else a path relative to a folder.
func readLayer(name, folder string) (*layer, error) {
	if slices.Contains(BuiltIn(), name) {
		return readBuiltIn(name)
	}
	location := name
	if !filepath.IsAbs(name) {
		location = filepath.Join(folder, name)
	}
	info, err := os.Stat(location)
	if name == "" || errors.Is(err, fs.ErrNotExist) && filepath.Base(name) == name && filepath.Ext(name) == "" {
		return nil, errors.New(notation.Unknown("pack", name, BuiltIn()))
	} else if err != nil {
		return nil, fmt.Errorf("pack %s: %w", location, errors.Unwrap(err))
	}
	l, paths := &layer{folder: filepath.Dir(location)}, []string{location}
	if l.id, err = filepath.Abs(location); err != nil {
		return nil, err
	}
	if target, err := filepath.EvalSymlinks(l.id); err == nil {
		l.id = target
	}
	l.name = strings.TrimSuffix(filepath.Base(l.id), ".toml")
	if info.IsDir() {
		l.folder, paths = location, nil
		for _, input := range input.List(location) {
			if strings.EqualFold(filepath.Ext(input.Path), ".toml") || input.Info == nil {
				paths = append(paths, input.Path)
			}
		}
		if paths == nil {
			return nil, fmt.Errorf("pack %s: the folder has no .toml file", location)
		}
	}
	l.paths = paths
	l.files, err = readAll(paths, readFile)
	return l, err
}

// readAll reads files side by side, since decoding them is much of the start-up.
func readAll(paths []string, read func(path string) (*tomlfile.Value, error)) ([]*tomlfile.Value, error) {
	files, faults := make([]*tomlfile.Value, len(paths)), make([]error, len(paths))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		group.Go(func() error {
			files[i], faults[i] = read(path)
			return nil
		})
	}
	_ = group.Wait() // it would give one fault, and all are wanted
	return files, errors.Join(faults...)
}

func readFile(path string) (*tomlfile.Value, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return tomlfile.Read(path, file)
}

func readBuiltIn(name string) (*layer, error) {
	var paths []string
	err := fs.WalkDir(packs.Files, name, func(file string, _ fs.DirEntry, err error) error {
		if path.Ext(file) == ".toml" {
			paths = append(paths, file)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	files, err := readAll(paths, func(file string) (*tomlfile.Value, error) {
		data, err := packs.Files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		return tomlfile.Parse(file, data)
	})
	return &layer{id: name, name: name, files: files}, err
}
