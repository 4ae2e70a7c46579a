package sluiceio

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/patterns/engine"
)

// A Pack travels with the job, so the workers need no copy of its files.
type Pack struct {
	Path  string            // a built-in name, or where the pack is among the files
	Files map[string][]byte // by their whole paths, so that one finds another as it did at home
	Hash  string
}

// LoadPack checks a pack, by name or path, and takes in its files.
func LoadPack(nameOrPath string) (Pack, error) {
	loaded, err := engine.Load(nameOrPath)
	if err != nil {
		return Pack{}, err
	}
	p := Pack{Path: nameOrPath, Files: map[string][]byte{}, Hash: hashOf(loaded)}
	for _, file := range loaded.Files() {
		data, err := os.ReadFile(file)
		if err != nil {
			return Pack{}, err
		}
		p.Path, p.Files[portable(file)] = portable(nameOrPath), data
	}
	return p, nil
}

func hashOf(p *engine.Pack) string { return p.Name + " " + p.Hash() + p.WeightsHash() }

func portable(path string) string {
	whole, _ := filepath.Abs(path) // the pack has been read from there
	return filepath.ToSlash(strings.TrimPrefix(whole, filepath.VolumeName(whole)))
}

// loaded has each pack once for all the threads of a worker.
var loaded = struct {
	sync.Mutex
	packs map[string]*engine.Pack
}{packs: map[string]*engine.Pack{}}

func (p Pack) load() (pack *engine.Pack, err error) {
	loaded.Lock()
	defer loaded.Unlock()
	if pack = loaded.packs[p.Hash]; pack != nil {
		return pack, nil
	}
	if pack, err = p.unpack(); err != nil {
		return nil, err
	} else if hashOf(pack) != p.Hash {
		return nil, fmt.Errorf("the pack %s is not the same on this worker; a pack that it extends must be named by a relative path", p.Path)
	}
	loaded.packs[p.Hash] = pack
	return pack, nil
}

func (p Pack) unpack() (*engine.Pack, error) {
	if len(p.Files) == 0 {
		return engine.Load(p.Path)
	}
	root, err := os.MkdirTemp("", "sluice-pack")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	for name, data := range p.Files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
			return nil, err
		}
	}
	return engine.Load(filepath.Join(root, p.Path))
}
