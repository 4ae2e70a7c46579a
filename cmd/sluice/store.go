package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates/database"
)

// storing has the flags and the counts of a run into a database.
type storing struct {
	resume, replace bool
	skipped         int
	stored          database.Counts
}

func (s *storing) addStoreFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.resume, "resume", false, "with sqlite, skip the documents that the file already has from this pack")
	cmd.Flags().BoolVar(&s.replace, "replace", false,
		"with sqlite, let a document replace those stored under its id, even if their text differs")
}

// needsDatabase refuses the flags that no other format takes.
func (s *storing) needsDatabase() error {
	switch {
	case s.resume:
		return usageError{errors.New("--resume is for --format sqlite")}
	case s.replace:
		return usageError{errors.New("--replace is for --format sqlite")}
	}
	return nil
}

// storedCounts is the database's part of the closing line.
func (s *storing) storedCounts() (part string) {
	if s.skipped > 0 {
		part += fmt.Sprintf("; %d already stored", s.skipped)
	}
	if s.stored.Replaced > 0 {
		part += fmt.Sprintf("; %d replaced, with the same text", s.stored.Replaced)
	}
	if s.stored.ReplacedByID > 0 {
		part += fmt.Sprintf("; %d replaced by id", s.stored.ReplacedByID)
	}
	return part
}

// store is write for a database, which is changed in place.
func (o *extractOptions) store(pack *engine.Pack, paths []string) error {
	if o.output == "" || o.output == "-" {
		return usageError{errors.New("--format sqlite needs a file: add -o events.db")}
	}
	if err := o.list(paths); err != nil {
		return err
	}
	o.inputs = input.Distinct(o.inputs)
	existing, _ := os.Stat(o.output) // opening it will report a failure
	if err := refuseInput(existing, append(input.List(pack.Files()...), o.inputs...)); err != nil {
		return err
	}
	db, err := database.Open(o.output, database.Run{
		Pack: pack.Name, PackHash: pack.Hash(), WeightsHash: pack.WeightsHash(), Templates: pack.Templates(),
		Options:      database.Options{AllStatuses: o.allStatuses, Accurate: o.accurate},
		NewExtractor: func() database.Extractor { return o.newExtractor(pack).Extract },
		WithText:     o.withText, Resume: o.resume, ReplaceByID: o.replace,
		OnWait: func() { complain(os.Stderr, "waiting for another program to unlock "+o.output) },
	})
	if err != nil {
		return err
	}
	onInterrupt(db.Abandon)
	err = stream(&o.documentRun, db, false, db.NewWorker, func(e *database.Entry) {
		if result := db.Put(e); result != nil {
			o.tally(result)
		}
	})
	if err = cmp.Or(db.Close(), err); err != nil {
		return fmt.Errorf("cannot write %s: %w", o.output, err)
	}
	o.stored, o.skipped = db.Counts, db.Skipped
	return nil
}
