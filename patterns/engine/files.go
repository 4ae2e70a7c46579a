package engine

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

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
	var faults []error
	l.paths = paths
	for _, path := range paths {
		file, err := readFile(path)
		l.files, faults = append(l.files, file), append(faults, err)
	}
	return l, errors.Join(faults...)
}

func readFile(path string) (*tomlfile.Value, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return tomlfile.Read(path, file)
}

// readBuiltIn skips the validation of TOML, which is half the cost of loading; a test does it instead.
func readBuiltIn(name string) (*layer, error) {
	l := &layer{id: name, name: name}
	err := fs.WalkDir(packs.Files, name, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".toml" {
			return err
		}
		data, err := packs.Files.ReadFile(file)
		if err != nil {
			return err
		}
		root, err := tomlfile.Index(file, data)
		l.files = append(l.files, root)
		return err
	})
	return l, err
}
