package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora"
)

// maxWorkers is far above any use, and catches a slip of the finger before it takes the memory.
const maxWorkers = 1024

const inputHelp = `An INPUT is a file, a folder, or - for standard input, which is also the
default. A MUC text file is known by its headers, and JSON Lines by the name
.jsonl, .ndjson or .json; any other file is one plain text. A document that
cannot be read is named, the others still come out, and the exit status is 1.`

// A documentRun is what the commands that read documents share: their flags,
// the reading, the workers and the output.
type documentRun struct {
	inputFormat choice
	output      string
	workers     int
	date        dateFlag

	inputs            []corpora.Input
	out               *destination
	closing           func() []byte // what follows the last record, if anything
	documents, failed int
}

func (r *documentRun) addFlags(cmd *cobra.Command) {
	r.inputFormat.allowed = []string{string(corpora.PlainText), string(corpora.JSONLines), string(corpora.MUCText)}
	flags := cmd.Flags()
	flags.Var(&r.inputFormat, "input-format", "read every input this way, whatever its name")
	flags.StringVarP(&r.output, "output", "o", "", "write to `FILE`, which is replaced only when the run is complete")
	flags.IntVar(&r.workers, "workers", runtime.GOMAXPROCS(0), "work on `N` documents at once; the output is the same for any N")
	flags.Var(&r.date, "date", "the date of documents that have none, for \"yesterday\" and \"on Monday\"")
}

// open lists the inputs and opens the output, which may be none of them, nor any of alsoRead.
func (r *documentRun) open(paths []string, alsoRead ...corpora.Input) (err error) {
	if r.workers < 1 || r.workers > maxWorkers {
		return usageError{fmt.Errorf("--workers must be from 1 to %d", maxWorkers)}
	}
	if len(paths) == 0 {
		paths = []string{corpora.StandardInput}
		if isTerminal(os.Stdin) {
			complain(os.Stderr, "reading standard input: type a story, and end it with Ctrl-D")
		}
	}
	r.inputs = corpora.ListInputs(paths...)
	r.out, err = openDestination(r.output, append(alsoRead, r.inputs...))
	return err
}

// process sends the documents of an open run through workers, and gives tally what each one held.
func process[T any](r *documentRun, newWorker func() corpora.Worker[T], tally func(T)) error {
	defer r.out.discard()
	progress := newProgress(r.inputs, r.out)
	defer progress.clear()
	reader := corpora.Reader{Format: corpora.Format(r.inputFormat.value), Date: r.date.Date, Progress: progress.counter()}
	pipeline := corpora.Pipeline[T]{Workers: r.workers, NewWorker: newWorker, Done: func(d corpora.Document, found T) {
		r.documents++
		tally(found)
		switch {
		case d.Err != nil:
			r.failed++
			progress.complain(d.Err.Error())
		case reader.Format == "" && strings.HasPrefix(d.Text, `{"`):
			progress.complain("note: " + d.ID + " is read as plain text; if it is JSON Lines, add --input-format jsonl")
		}
	}}
	err := pipeline.Run(reader.Documents(r.inputs), r.out)
	if err == nil && r.closing != nil {
		_, err = r.out.Write(r.closing())
	}
	if err != nil {
		return fmt.Errorf("cannot write the results: %w", errors.Unwrap(err))
	}
	if r.out.replaces && r.failed > 0 && r.failed == r.documents {
		return fmt.Errorf("no document could be read, so %s is left as it was", r.output)
	}
	return r.out.commit()
}

// status is the error that gives a finished run its exit status.
func (r *documentRun) status() error {
	if r.failed > 0 {
		return errReported
	}
	return nil
}
