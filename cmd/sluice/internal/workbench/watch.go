package workbench

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/engine"
)

// settling is long enough for an editor to finish a save that takes several steps.
const settling = 40 * time.Millisecond

// retrying is how often a broken pack is tried again. What mends it may be a file that no good version has named.
const retrying = 500 * time.Millisecond

// watch follows folders rather than files, since many editors save by putting a new file in the old one's place.
func (b *Workbench) watch(ctx context.Context) error {
	if b.Pack.Files() == nil {
		return nil
	}
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		err = b.follow(watcher)
	}
	if err != nil {
		return fmt.Errorf("cannot watch %s: %w", b.Path, err)
	}
	go func() {
		defer watcher.Close()
		var settled <-chan time.Time
		for {
			select {
			case event := <-watcher.Events:
				if event.Op != fsnotify.Chmod && b.concerns(event.Name) {
					settled = time.After(settling)
				}
			case <-watcher.Errors: //nolint:errcheck // whatever it is, events may have been lost
				settled = time.After(settling)
			case <-settled:
				if !b.reload() {
					settled = time.After(retrying)
				}
				_ = b.follow(watcher) // a folder that has gone is among the pack's mistakes
			case <-ctx.Done():
				return
			}
		}
	}()
	return nil
}

func (b *Workbench) follow(watcher *fsnotify.Watcher) (err error) {
	for _, file := range b.latest().pack.Files() {
		target, _ := filepath.EvalSymlinks(file) // with none, this adds the working folder
		err = errors.Join(err, watcher.Add(filepath.Dir(file)), watcher.Add(filepath.Dir(target)))
	}
	return errors.Join(err, filepath.WalkDir(b.Path, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		} else if path != b.Path && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return watcher.Add(path)
	}))
}

// concerns reports whether a path is one of the pack's files or folders, or may have just become one.
func (b *Workbench) concerns(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	if strings.HasSuffix(name, ".toml") || strings.HasSuffix(name, "weights.json") {
		return true
	}
	changed, err := os.Stat(path)
	if err == nil && changed.IsDir() {
		return true
	}
	return slices.ContainsFunc(b.latest().pack.Files(), func(file string) bool {
		info, err := os.Stat(file)
		return err != nil || os.SameFile(info, changed)
	})
}

// reload leaves the last good pack running if the files are broken, and reports whether they are sound.
func (b *Workbench) reload() bool {
	start := time.Now()
	pack, err := engine.Load(b.Path)
	old := b.latest().pack
	if err == nil && (pack.Hash() != old.Hash() || pack.WeightsHash() != old.WeightsHash()) {
		err = b.adopt(pack, start)
		if err == nil {
			b.logReload(pack)
			return true
		}
	}
	// Only this goroutine writes the state, so it may read it.
	mistakes := mistakesIn(err)
	if slices.Equal(mistakes, b.state.Mistakes) {
		return err == nil
	}
	b.publish(func(s *state) { s.Mistakes = mistakes })
	if err == nil {
		b.logReload(pack)
	}
	for _, cause := range tomlfile.Causes(err) {
		b.Log(fmt.Sprintf("%s was not reloaded, and its last good version goes on: %v", b.Path, cause))
	}
	return err == nil
}

func (b *Workbench) logReload(pack *engine.Pack) {
	served := "/v1 still serves the pack as first loaded (see --follow)"
	if b.Follow {
		served = "/v1 now serves it"
	}
	b.Log(fmt.Sprintf("reloaded %s (hash %s, patterns: %d); %s", b.Path, pack.Hash(), len(pack.Patterns()), served))
}

type mistake struct {
	Place   string `json:"place"`
	Cause   string `json:"cause"`
	Excerpt string `json:"excerpt"`
}

func mistakesIn(err error) (all []mistake) {
	for _, each := range tomlfile.Causes(err) {
		if fault, ok := errors.AsType[*tomlfile.Fault](each); ok {
			all = append(all, mistake{fault.String(), fault.Cause, fault.Excerpt()})
		} else {
			all = append(all, mistake{Cause: each.Error()})
		}
	}
	return all
}
