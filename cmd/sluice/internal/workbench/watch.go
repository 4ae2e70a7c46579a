package workbench

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/patterns"
)

// settling is long enough for an editor to finish a save that takes several steps.
const settling = 40 * time.Millisecond

var packExtensions = []string{".toml", ".json", ".txt", ".csv", ".tsv", ""}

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
				if event.Op != fsnotify.Chmod && slices.Contains(packExtensions, strings.ToLower(filepath.Ext(event.Name))) {
					settled = time.After(settling)
				}
			case <-watcher.Errors: //nolint:errcheck // whatever it is, events may have been lost
				settled = time.After(settling)
			case <-settled:
				b.reload()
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

// reload leaves the last good pack running if the files are broken.
func (b *Workbench) reload() {
	start := time.Now()
	pack, err := patterns.Load(b.Path)
	switch old := b.latest().pack; {
	case err != nil:
	case pack.Hash() != old.Hash() || pack.WeightsHash() != old.WeightsHash():
		if err = b.adopt(pack, start); err == nil {
			return
		}
	}
	// Only this goroutine writes the state, so it may read it.
	if mistakes := mistakesIn(err); !slices.Equal(mistakes, b.state.Mistakes) {
		b.publish(func(s *state) { s.Mistakes = mistakes })
	}
}

type mistake struct {
	Place   string `json:"place"`
	Cause   string `json:"cause"`
	Excerpt string `json:"excerpt"`
}

func mistakesIn(err error) (all []mistake) {
	for _, each := range corpora.Causes(err) {
		if fault, ok := errors.AsType[*corpora.Fault](each); ok {
			all = append(all, mistake{fault.String(), fault.Cause, fault.Excerpt()})
		} else {
			all = append(all, mistake{Cause: each.Error()})
		}
	}
	return all
}
