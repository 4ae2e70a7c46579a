package main

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
)

type extractOptions struct {
	documentRun
	storing
	pack                            string
	format                          choice
	withText, allStatuses, accurate bool

	events, leftOut, foreign int
}

func newExtractCommand() *cobra.Command {
	o := extractOptions{format: choice{allowed: extractFormats}}
	cmd := &cobra.Command{
		Use:   "extract --pack NAME|PATH [INPUT...]",
		Short: "Fill a pack's templates from news stories",
		Long: `Extract finds the events that a pack describes, and writes them in input order.

  jsonl    a line per document, with the offsets and value of every fill
  csv      a row per event, for a spreadsheet
  tsv      the same table, with tabs
  xlsx     the same table, as a workbook
  parquet  the same table, for a data frame
  html     one page of highlighted stories and templates, with a timeline
  sqlite   tables of documents, events and fills, and a view per template; needs -o
  muc      MUC-4 responses, from the muc4 pack or one with its slots
  text     templates to read, each over the sentences that tell of it

The name of -o chooses the format, and a last .gz or .zst compresses it.

` + inputHelp,
		Example: `  sluice extract --pack deals corpora/samples
  sluice extract --pack attacks --date 2024-03-06 story.txt
  sluice extract --pack ./recalls.toml news.csv --text-field Story -o events.csv
  sluice extract --pack outbreaks crawl.warc.gz -o events.db --resume
  sluice extract --pack muc4 --format muc messages.txt -o response.muc`,
		RunE: func(_ *cobra.Command, paths []string) error { return o.run(paths) },
	}
	flags := cmd.Flags()
	addPackFlag(cmd, &o.pack)
	flags.Var(&o.format, "format", "how to write the results (default: by the name of -o; else text on a terminal, else jsonl)")
	flags.BoolVar(&o.withText, "with-text", false, "add each document's text to its result")
	flags.BoolVar(&o.allStatuses, "all-statuses", false, "keep the events that a template leaves out, such as possible and negated ones")
	flags.BoolVar(&o.accurate, "accurate", false, accurateHelp)
	o.addStoreFlags(cmd)
	o.addFlags(cmd)
	return cmd
}

func (o *extractOptions) run(paths []string) error {
	start := time.Now()
	pack, err := engine.Load(o.pack)
	if err != nil {
		return usageError{err}
	}
	if err := o.chooseFormat(); err != nil {
		// That the output is an input says more than that its name is wrong.
		return cmp.Or(refuseInput(statOutput(o.output), input.List(paths...)), error(usageError{err}))
	}
	if o.format.value == "sqlite" {
		err = o.store(pack, paths)
	} else {
		err = o.write(pack, paths)
	}
	if err != nil {
		return err
	}
	complain(os.Stderr, o.closingLine(time.Since(start)))
	return o.status()
}

func (o *extractOptions) newExtractor(pack *engine.Pack) *engine.Extractor {
	extractor := pack.NewExtractor()
	extractor.AllStatuses, extractor.Accurate = o.allStatuses, o.accurate
	return extractor
}

func (o *extractOptions) write(pack *engine.Pack, paths []string) error {
	if err := o.open(paths, input.List(pack.Files()...)...); err != nil {
		return err
	}
	defer o.out.Discard()
	writing, err := o.startWriting(pack)
	if err != nil {
		return err
	}
	newWorker := func() pipeline.Worker[*templates.Result] {
		extractor := o.newExtractor(pack)
		if writing.newWriter == nil {
			return func(dst []byte, d news.Document) ([]byte, *templates.Result) { return dst, extractor.Extract(d) }
		}
		writer := writing.newWriter()
		return func(dst []byte, d news.Document) ([]byte, *templates.Result) {
			result := extractor.Extract(d)
			return writer.Append(dst, result), result
		}
	}
	return process(&o.documentRun, newWorker, func(result *templates.Result) {
		if o.tally(result); writing.inOrder != nil {
			writing.inOrder(result)
		}
	})
}

func (o *extractOptions) tally(result *templates.Result) {
	if o.events, o.leftOut = o.events+len(result.Events), o.leftOut+result.LeftOut; result.Foreign {
		o.foreign++
	}
}

func (o *extractOptions) closingLine(took time.Duration) string {
	line := fmt.Sprintf("%s from %s in %.2f s", plural(o.events, "event"), plural(o.documents-o.failed-o.skipped, "document"), took.Seconds())
	line += o.storedCounts()
	for i, n := range []int{o.leftOut, o.foreign, o.failed} {
		if n > 0 {
			line += fmt.Sprintf("; %d %s", n, [...]string{"left out by status (see --all-statuses)", "not in English", "could not be read"}[i])
		}
	}
	return line
}
