package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer/bench"
	"github.com/sluice-ie/sluice/scorer/metrics"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

type benchOptions struct {
	documentRun
	bench.Setup
	pack, save, report string
	keys               []string
	metric             choice
	beta               float64
	errors, json       bool
}

func newBenchCommand() *cobra.Command {
	o := benchOptions{metric: metricChoice()}
	cmd := &cobra.Command{
		Use:   "bench --pack NAME|PATH --key FILE [TEXTS...]",
		Short: "Extract, score and time a pack, and say what to fix next",
		Long: `Bench runs a pack over the documents of a key. It prints each slot's figures, the
time in each stage, and what is to blame for the missed and the spurious fills.

With no TEXTS, they are read from the key's own files or folder.`,
		Example: `  sluice bench --pack deals --key corpora/samplekeys/deals.jsonl corpora/samples --errors
  sluice bench --pack ./recalls.toml --key key.jsonl --save before.json --report run.html
  sluice bench --pack muc4 --key muc4/dev --patterns`,
		RunE: func(_ *cobra.Command, paths []string) error { return o.run(paths) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.pack, "pack", "", "the `NAME|PATH` of the pack to run")
	addKeyFlag(cmd, &o.keys)
	flags.Var(&o.metric, "metric", "how to score (default: by the form of the key)")
	addBetaFlag(cmd, &o.beta)
	flags.BoolVar(&o.errors, "errors", false, "list each wrong fill in its context, with its cause")
	flags.BoolVar(&o.Effects, "patterns", false, "give each pattern's fires, its precision, and the change in F without it")
	flags.BoolVar(&o.json, "json", false, "print one JSON object")
	flags.BoolVar(&o.Accurate, "accurate", false, accurateHelp)
	flags.StringVar(&o.save, "save", "", "store the run in `FILE`, for sluice compare")
	flags.StringVar(&o.report, "report", "", "write a page with the scores and every document to `FILE`, in HTML")
	o.addFlags(cmd)
	requireFlags(cmd, "pack", "key")
	return cmd
}

func (o *benchOptions) run(paths []string) (err error) {
	if !areDistinct(o.output, o.save, o.report) {
		return usageError{errors.New("-o, --save and --report need files of their own")}
	}
	if o.Pack, err = engine.Load(o.pack); err != nil {
		return usageError{err}
	}
	if o.Key, err = keys.Read(o.keys...); err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = o.keys
	}
	sources := slices.Concat(input.List(o.Pack.Files()...), input.List(o.keys...))
	o.json, o.kind = o.json || isNamedJSON(o.output), destination.Scores
	if o.json {
		o.kind = destination.ScoresJSON
	}
	if err := o.open(paths, sources...); err != nil {
		return err
	}
	defer o.out.Discard()
	return o.measure(append(sources, o.inputs...))
}

// measure opens its files first, so that a refusal comes before the work.
func (o *benchOptions) measure(sources []input.File) error {
	saved, err := o.openIfNamed(o.save, destination.SavedRun, sources)
	if err != nil {
		return err
	}
	defer saved.Discard()
	page, err := o.openIfNamed(o.report, destination.ScoresPage, sources)
	if err != nil {
		return err
	}
	defer page.Discard()

	o.Metric, o.Workers = metrics.Choose(o.metric.value, o.Key), o.workers
	result, err := o.Run(noting(o.reader.Documents(o.inputs), o.out, saved, page), func(err error) {
		if o.failed++; o.failed <= mostComplaints {
			complain(os.Stderr, err.Error())
		}
	})
	if o.reportNotes(); err != nil {
		return err
	}
	for _, note := range result.Report.Notes {
		complain(os.Stderr, "note: "+note)
	}
	err = commitAll(o.out, func(w io.Writer) error { return o.print(w, result) })
	if o.save != "" {
		err = errors.Join(err, commitAll(saved, result.Save().Write))
	}
	if o.report != "" {
		err = errors.Join(err, commitAll(page, func(w io.Writer) error { return result.WritePage(w, o.beta) }))
	}
	return errors.Join(err, o.unread())
}

// noting shows each document to the destinations on its way.
func noting(documents iter.Seq[news.Document], outs ...*destination.Destination) iter.Seq[news.Document] {
	return func(yield func(news.Document) bool) {
		for d := range documents {
			for _, out := range outs {
				out.Note(&d)
			}
			if !yield(d) {
				return
			}
		}
	}
}

// areDistinct reports whether no file is named twice, however it is spelt.
func areDistinct(paths ...string) bool {
	seen := map[string]bool{}
	for _, file := range named(paths...) {
		path, _ := filepath.Abs(file.Path) // without a working folder, writing will fail
		if seen[path] {
			return false
		}
		seen[path] = true
	}
	return true
}

// mostComplaints keeps a key with no texts from filling the screen.
const mostComplaints = 10

func (o *benchOptions) unread() error {
	if o.failed > 0 {
		return fmt.Errorf("%s could not be read", plural(o.failed, "document"))
	}
	return nil
}

func (o *benchOptions) print(w io.Writer, result *bench.Result) error {
	if o.json {
		return result.WriteJSON(w, o.beta, o.errors)
	}
	if o.errors {
		if err := result.WriteMistakes(w); err != nil {
			return err
		}
	}
	return result.WriteSummary(w, o.beta)
}
