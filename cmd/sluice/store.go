package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/patterns"
	"github.com/sluice-ie/sluice/internal/templates"
	"github.com/sluice-ie/sluice/internal/templates/database"
)

// storing has the flags and the counts of a run into a database.
type storing struct {
	resume  bool
	skipped int
}

func (s *storing) addStoreFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.resume, "resume", false, "with sqlite, skip the documents that the file already has from this pack")
}

// needsDatabase refuses the flags that no other format takes.
func (s *storing) needsDatabase() error {
	if s.resume {
		return usageError{errors.New("--resume is for --format sqlite")}
	}
	return nil
}

// storedCounts is the database's part of the closing line.
func (s *storing) storedCounts() string {
	if s.skipped == 0 {
		return ""
	}
	return fmt.Sprintf("; %d already stored", s.skipped)
}

// A sink stands in for the file that a pipeline writes to, and stops it when the database fails.
type sink struct{ err error }

func (s *sink) Write(p []byte) (int, error) { return len(p), s.err }

// A pending is a document with its result, which is nil if it is thought to be stored already.
type pending struct {
	corpora.Document
	result *templates.Result
}

// store is write for a database, which is changed in place.
func (o *extractOptions) store(pack *patterns.Pack, paths []string) error {
	if o.output == "" || o.output == "-" {
		return usageError{errors.New("--format sqlite needs a file: add -o events.db")}
	}
	if err := o.list(paths); err != nil {
		return err
	}
	existing, _ := os.Stat(o.output) // opening it will report a failure
	if err := refuseInput(existing, append(corpora.ListInputs(pack.Files()...), o.inputs...)); err != nil {
		return err
	}
	db, err := database.Open(o.output, database.Run{
		Pack: pack.Name, PackHash: pack.Hash(), Templates: pack.Templates(), WithText: o.withText, Options: fmt.Sprint(pack.WeightsHash(), o.allStatuses, o.accurate),
	})
	if err != nil {
		return err
	}
	var stored map[database.Digest]bool
	var out sink
	if o.resume {
		stored, out.err = db.Stored()
	}
	newWorker := func() corpora.Worker[pending] {
		extractor := o.newExtractor(pack)
		return func(dst []byte, d corpora.Document) ([]byte, pending) {
			if stored != nil && stored[db.Digest(&d)] {
				return dst, pending{d, nil}
			}
			return dst, pending{d, extractor.Extract(d)}
		}
	}
	var busy sync.Mutex
	onInterrupt(func() { busy.Lock(); _ = db.Close(false) }) // what it fails to commit is undone
	spare := o.newExtractor(pack)
	err = stream(&o.documentRun, &out, false, newWorker, func(p pending) {
		busy.Lock()
		defer busy.Unlock()
		written, err := db.Put(&p.Document, o.resume, func() *templates.Result {
			if p.result == nil {
				p.result = spare.Extract(p.Document)
			}
			return p.result
		})
		if out.err = cmp.Or(out.err, err); written {
			o.tally(p.result)
		} else if p.Err == nil {
			o.skipped++
		}
	})
	busy.Lock()
	defer busy.Unlock()
	if err = cmp.Or(out.err, db.Close(err == nil && out.err == nil)); err != nil {
		return fmt.Errorf("cannot write %s: %w", o.output, err)
	}
	return nil
}
