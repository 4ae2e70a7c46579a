package main

import (
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

// maxWorkers is far above any use, and catches a slip of the finger before it takes the memory.
const maxWorkers = 1024

// A documentRun is what the commands that read documents share: their flags,
// the reading, the workers and the output.
type documentRun struct {
	inputFlags
	forceFlag
	output  string
	workers int

	reader            news.Reader
	inputs            []input.File
	kind              destination.Kind
	out               *destination.Destination
	opening           []byte        // what comes before the first record
	closing           func() []byte // what follows the last, if anything
	finish            func() error  // ends a format that writes to out by itself
	documents, failed int
}

func (r *documentRun) addFlags(cmd *cobra.Command) {
	r.addInputFlags(cmd)
	cmd.Flags().StringVarP(&r.output, "output", "o", "", "write to `FILE`, which is replaced only when the run is complete")
	r.addForceFlag(cmd)
	cmd.Flags().IntVar(&r.workers, "workers", runtime.GOMAXPROCS(0), "work on `N` documents at once; the output is the same for any N")
}

// list checks the flags, and lists the inputs.
func (r *documentRun) list(paths []string) (err error) {
	if r.workers < 1 || r.workers > maxWorkers {
		return usageError{fmt.Errorf("--workers must be from 1 to %d", maxWorkers)}
	}
	if r.reader, err = r.newReader(); err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = []string{input.Standard}
		if isTerminal(os.Stdin) {
			complain(os.Stderr, "reading standard input: type a story, and end it with Ctrl-D")
		}
	}
	r.inputs = input.List(paths...)
	return nil
}

// open lists the inputs and opens the output of r.kind, which may be none of them, nor any of alsoRead.
func (r *documentRun) open(paths []string, alsoRead ...input.File) (err error) {
	if err = r.list(paths); err == nil {
		r.out, err = r.openDestination(r.output, r.kind, append(alsoRead, r.inputs...))
	}
	return err
}

// process sends the documents of an open run through workers, and gives tally what each one held.
func process[T any](r *documentRun, newWorker func() pipeline.Worker[T], tally func(T)) error {
	defer r.out.Discard()
	_, err := r.out.Write(r.opening)
	if err == nil {
		err = stream(r, r.out, isTerminal(r.out.File()), newWorker, tally)
	}
	if err == nil && r.closing != nil {
		_, err = r.out.Write(r.closing())
	}
	if err != nil {
		return err
	}
	if r.finish != nil {
		r.out.Fail(r.finish())
	}
	return r.out.CommitIfRead()
}

// stream is process for any writer.
func stream[T any](r *documentRun, out io.Writer, onTerminal bool, newWorker func() pipeline.Worker[T], tally func(T)) error {
	defer r.reportNotes()
	progress := newProgress(r.inputs, onTerminal)
	defer progress.clear()
	reader := r.reader
	reader.Progress, reader.ForPipeline = progress.counter(), true
	return pipeline.Pipeline[T]{Workers: r.workers, NewWorker: newWorker, Done: func(d news.Document, found T) {
		r.documents++
		tally(found)
		if r.out != nil {
			r.out.Note(&d)
		}
		if d.Err != nil {
			r.failed++
			progress.complain(d.Err.Error())
		} else if format := d.LooksLike(); reader.Format == "" && format != "" {
			progress.complain(fmt.Sprintf("note: %s is read as plain text; if it is not, add --input-format %s", d.ID, format))
		}
	}}.Run(reader.Documents(r.inputs), out)
}

// status is the error that gives a finished run its exit status.
func (r *documentRun) status() error {
	if r.failed > 0 {
		return errReported
	}
	return nil
}
