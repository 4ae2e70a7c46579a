package main

import (
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
)

func newCheckCommand() *cobra.Command {
	var corpus []string
	var reading inputFlags
	cmd := &cobra.Command{
		Use:   "check NAME|PATH",
		Short: "Find the mistakes in a pack, and run its examples",
		Long: `Check loads a built-in pack, a TOML file or a folder of them, and runs its examples.
It warns of classes that nothing uses, slots that nothing fills, patterns that
can never fire or are always shadowed, and stale weights.

Exit status: 0 all pass, with or without warnings; 1 an example fails, or the
corpus cannot be read; 2 the pack does not load.`,
		Example: `  sluice check attacks
  sluice check recalls.toml --corpus news.jsonl`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			reader, err := reading.newReader()
			if err != nil {
				return err
			}
			defer reading.reportNotes()
			return runCheck(cmd.OutOrStdout(), args[0], reader.Documents(input.List(corpus...)))
		},
	}
	cmd.Flags().StringArrayVar(&corpus, "corpus", nil, "also warn of the patterns that never fire on this `INPUT`; it may be repeated")
	reading.addInputFlags(cmd)
	return cmd
}

func runCheck(out io.Writer, name string, corpus iter.Seq[news.Document]) error {
	pack, err := engine.Load(name)
	if err != nil {
		return usageError{err}
	}
	fired, unread := firedOn(pack, corpus)
	warnings := pack.Warnings(fired)
	for _, w := range warnings {
		w.Cause = "warning: " + w.Cause + " (" + w.Lint + ")"
		report(out, &w.Fault)
	}
	examples, failures := pack.Check()
	for _, failure := range failures {
		fmt.Fprintln(out, view.Printable(failure.Error()))
		for _, line := range append([]string{"text: " + failure.Text}, failure.Details...) {
			fmt.Fprintln(out, " ", view.Printable(line))
		}
	}
	fmt.Fprintf(out, "%s: %s, %d of %s pass", view.Printable(pack.Name), plural(len(pack.Patterns()), "pattern"), examples-len(failures), plural(examples, "example"))
	if len(warnings) > 0 {
		fmt.Fprint(out, ", ", plural(len(warnings), "warning"))
	}
	if fmt.Fprintln(out); len(failures) > 0 || unread {
		return errReported
	}
	return nil
}

// firedOn gives the patterns that match somewhere in a corpus, or nil if none of it could be read.
func firedOn(pack *engine.Pack, corpus iter.Seq[news.Document]) (fired map[string]bool, unread bool) {
	pipeline := pipeline.Pipeline[[]templates.Partial]{
		Workers: runtime.GOMAXPROCS(0),
		NewWorker: func() pipeline.Worker[[]templates.Partial] {
			x := pack.NewExtractor()
			return func(dst []byte, d news.Document) ([]byte, []templates.Partial) { return dst, x.Partials(d) }
		},
		Done: func(d news.Document, partials []templates.Partial) {
			if d.Err != nil {
				unread = true
				complain(os.Stderr, d.Err.Error())
			} else if fired == nil {
				fired = map[string]bool{}
			}
			for i := range partials {
				fired[partials[i].Evidence[0].Pattern] = true
			}
		},
	}
	_ = pipeline.Run(corpus, io.Discard) // only the writer can fail
	return fired, unread
}
