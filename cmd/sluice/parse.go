package main

import (
	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora"
)

type parseOptions struct {
	documentRun
	format choice
}

func newParseCommand() *cobra.Command {
	o := parseOptions{format: choice{allowed: []string{"json", "derivation"}}}
	cmd := &cobra.Command{
		Use:   "parse [INPUT...]",
		Short: "Show the analysis that patterns are matched against",
		Long: `Parse analyses every sentence, with no pack.

  json        a line per document: sentences, tokens, names, entities and clauses
  derivation  each sentence's derivation tree

` + inputHelp,
		Example: `  echo "Norvik bought Delta Marine." | sluice parse --format derivation
  sluice parse --format json news.jsonl -o analysis.jsonl`,
		RunE: func(_ *cobra.Command, paths []string) error { return o.run(paths) },
	}
	cmd.Flags().Var(&o.format, "format", "what to print (default: derivation on a terminal, else json)")
	o.addFlags(cmd)
	return cmd
}

func (o *parseOptions) run(paths []string) error {
	if err := o.open(paths); err != nil {
		return err
	}
	if o.format.value == "" && isTerminal(o.out.File) {
		o.format.value = "derivation"
	}
	if err := process(&o.documentRun, o.newWorker, func(struct{}) {}); err != nil {
		return err
	}
	return o.status()
}

func (o *parseOptions) newWorker() corpora.Worker[struct{}] {
	analyzer, write := cascade.NewAnalyzer(), new(view.JSON).Append
	if o.format.value == "derivation" {
		write = view.AppendDerivations
	}
	return func(dst []byte, d corpora.Document) ([]byte, struct{}) {
		return write(dst, view.Story{ID: d.ID, Err: d.Err}, analyzer, analyzer.Read(d.Text, doc.Date(d.Date))), struct{}{}
	}
}
