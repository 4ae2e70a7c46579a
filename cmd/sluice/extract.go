package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sluice-ie/sluice/corpora"
	"github.com/sluice-ie/sluice/patterns"
	"github.com/sluice-ie/sluice/templates/output"
)

type extractOptions struct {
	documentRun
	pack                  string
	format                choice
	withText, allStatuses bool
	accurate              bool
}

func newExtractCommand() *cobra.Command {
	o := extractOptions{format: choice{allowed: []string{"jsonl", "muc", "text"}}}
	cmd := &cobra.Command{
		Use:   "extract --pack NAME|PATH [INPUT...]",
		Short: "Fill a pack's templates from news stories",
		Long: `Extract finds the events that a pack describes, and writes them in input order.

  jsonl  a line per document, with the offsets and value of every fill
  muc    MUC-4 responses, from the muc4 pack or one with its slots
  text   templates to read, each over the sentences that tell of it

` + inputHelp,
		Example: `  sluice extract --pack deals corpora/samples
  sluice extract --pack attacks --date 2024-03-06 story.txt
  sluice extract --pack ./recalls.toml news.jsonl -o events.jsonl
  gunzip -c news.jsonl.gz | sluice extract --pack outbreaks --input-format jsonl
  sluice extract --pack muc4 --format muc messages.txt -o response.muc`,
		RunE: func(_ *cobra.Command, paths []string) error { return o.run(paths) },
	}
	flags := cmd.Flags()
	addPackFlag(cmd, &o.pack)
	flags.Var(&o.format, "format", "how to write the results (default: text on a terminal, else jsonl)")
	flags.BoolVar(&o.withText, "with-text", false, "add each document's text to its result")
	flags.BoolVar(&o.allStatuses, "all-statuses", false, "keep the events that a template leaves out, such as possible and negated ones")
	flags.BoolVar(&o.accurate, "accurate", false, accurateHelp)
	o.addFlags(cmd)
	return cmd
}

// eventCounts are what the closing line reports.
type eventCounts struct{ events, leftOut int }

func (o *extractOptions) run(paths []string) error {
	start := time.Now()
	pack, err := patterns.Load(o.pack)
	if err != nil {
		return usageError{err}
	}
	newWriter, err := o.writers(pack)
	if err != nil {
		return usageError{err}
	}
	if err := o.open(paths, corpora.ListInputs(pack.Files()...)...); err != nil {
		return err
	}
	newWorker := func() corpora.Worker[eventCounts] {
		extractor, writer := pack.NewExtractor(), newWriter()
		extractor.AllStatuses, extractor.Accurate = o.allStatuses, o.accurate
		return func(dst []byte, d corpora.Document) ([]byte, eventCounts) {
			result := extractor.Extract(d)
			return writer.Append(dst, result), eventCounts{len(result.Events), result.LeftOut}
		}
	}
	var total eventCounts
	err = process(&o.documentRun, newWorker, func(found eventCounts) {
		total.events += found.events
		total.leftOut += found.leftOut
	})
	if err != nil {
		return err
	}
	complain(os.Stderr, o.closingLine(total, time.Since(start)))
	return o.status()
}

// writers gives the maker of each worker's writer, to be called once the output is open.
func (o *extractOptions) writers(pack *patterns.Pack) (func() output.Writer, error) {
	if o.format.value == "muc" {
		if o.withText {
			return nil, errors.New("the muc format has no place for --with-text")
		}
		shared, err := output.NewMUC(pack.Templates())
		return func() output.Writer { return shared }, err
	}
	return func() output.Writer {
		if o.format.value == "jsonl" || o.format.value == "" && !isTerminal(o.out.File) {
			return &output.JSONLines{WithText: o.withText}
		}
		width, _, _ := term.GetSize(int(o.out.Fd())) // a file has no width, and is not wrapped
		return output.Text{Colour: takesColour(o.out.File), Width: width, WithText: o.withText}
	}, nil
}

func (o *extractOptions) closingLine(total eventCounts, took time.Duration) string {
	line := fmt.Sprintf("%s from %s in %.2f s", plural(total.events, "event"), plural(o.documents-o.failed, "document"), took.Seconds())
	if total.leftOut > 0 {
		line += fmt.Sprintf("; %d left out by status (see --all-statuses)", total.leftOut)
	}
	if o.failed > 0 {
		line += fmt.Sprintf("; %d could not be read", o.failed)
	}
	return line
}
