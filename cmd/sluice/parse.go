package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

const accurateHelp = "use the chart parser, which is more accurate and much slower"

type parseOptions struct {
	documentRun
	grammarFlag
	format      choice
	accurate    bool
	weightsPath string
	weights     *chart.Weights
}

func newParseCommand() *cobra.Command {
	o := parseOptions{format: choice{allowed: []string{"brackets", "tree", "derivation", "logic", "centering", "json"}}}
	cmd := &cobra.Command{
		Use:   "parse [INPUT...]",
		Short: "Show the analysis that patterns are matched against",
		Long: `Parse analyses every sentence, with no pack.

  brackets    [noun group] {verb group} (adjunct) / complement \ < other clause >
  tree        the derived tree, as a treebank would write it
  derivation  each word's elementary tree, and where it is attached
  logic       each word's lambda term, and their composition
  centering   each sentence's ranked centres, and its transition
  json        a line per document: sentences, tokens, names, entities and clauses

` + inputHelp,
		Example: `  echo "Norvik bought Delta Marine." | sluice parse --format derivation
  sluice parse --format json news.jsonl -o analysis.jsonl
  echo "Who does Bill think Harry likes?" | sluice parse --grammar examples/grammars/english.toml`,
		RunE: func(_ *cobra.Command, paths []string) error { return o.run(paths) },
	}
	cmd.Flags().Var(&o.format, "format", "what to print (default: derivation on a terminal or with --grammar, else json)")
	cmd.Flags().BoolVar(&o.accurate, "accurate", false, accurateHelp)
	cmd.Flags().StringVar(&o.weightsPath, "weights", "", "use the chart parser, with the `FILE` that sluice grammar fit wrote")
	o.addGrammarFlag(cmd)
	o.addFlags(cmd)
	return cmd
}

func (o *parseOptions) run(paths []string) error {
	if err := o.load(); err != nil {
		return usageError{err}
	}
	o.kind = destination.AnalysesText
	if o.format.value == "json" || o.format.value == "" && o.written == nil {
		o.kind = destination.Analyses
	}
	if err := o.open(paths, named(o.grammarPath, o.weightsPath)...); err != nil {
		return err
	}
	if o.format.value == "" && (isTerminal(o.out.File()) || o.written != nil) {
		o.format.value = "derivation"
	}
	underived := 0
	if err := process(&o.documentRun, o.newWorker, func(n int) { underived += n }); err != nil {
		return err
	}
	if underived > 0 {
		return fmt.Errorf("sentences with no derivation: %d", underived)
	}
	return o.status()
}

func (o *parseOptions) load() error {
	if o.grammarPath != "" && slices.Contains([]string{"json", "brackets", "centering"}, o.format.value) {
		return errors.New("--grammar finds no names, phrases or clauses: choose --format tree, derivation or logic")
	}
	if err := o.loadGrammar(); err != nil || o.weightsPath == "" {
		return err
	}
	file, err := os.Open(o.weightsPath)
	if err != nil {
		return err
	}
	defer file.Close()
	if o.weights, err = chart.ReadWeights(file); err != nil {
		return fmt.Errorf("%s: %w", o.weightsPath, err)
	}
	return nil
}

func (o *parseOptions) adapt(p *chart.Parser) {
	if o.weights != nil {
		p.Model = p.Adapt(p.Model, o.weights)
	}
}

// newWorker makes a worker that counts the sentences with no derivation.
func (o *parseOptions) newWorker() pipeline.Worker[int] {
	analyzer, syntax := cascade.NewAnalyzer(), view.Syntaxes[o.format.value]
	if o.format.value == "centering" {
		syntax = func(_ *ltag.Grammar, d *doc.Document, s int) string { return view.CentresOf(analyzer, d, s).String() }
	}
	var json view.JSON
	var written *chart.Written
	if o.written != nil {
		written = chart.NewWritten(o.written)
		o.adapt(&written.Parser)
	} else if o.accurate || o.weights != nil {
		o.adapt(&analyzer.UseChart().Parser)
	}
	return func(dst []byte, input news.Document) (_ []byte, underived int) {
		d, story := analyzer.ReadDocument(input), view.Story{ID: input.ID, Err: input.Err, WithText: input.Rendered}
		if syntax == nil {
			return json.Append(dst, story, analyzer, d), 0
		}
		dst = view.AppendSentences(dst, story, d, func(s int) string {
			if written == nil {
				analyzer.Parse(s)
				return syntax(cascade.Grammar(), d, s)
			}
			logProb, err := written.Parse(d, s)
			if err != nil {
				underived++
				return "no derivation: " + err.Error()
			}
			return fmt.Sprintf("log probability %.3f\n%s", logProb, syntax(o.written.Grammar, d, s))
		})
		return dst, underived
	}
}
