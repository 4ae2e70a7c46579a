package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/internal/cascade"
	"github.com/sluice-ie/sluice/internal/cascade/doc"
	"github.com/sluice-ie/sluice/internal/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/internal/corpora"
)

type fitOptions struct {
	grammarFlag
	output string
	rounds int
}

func newGrammarFitCommand() *cobra.Command {
	var o fitOptions
	cmd := &cobra.Command{
		Use: "fit INPUT... -o FILE", Short: "Re-estimate a grammar's probabilities from raw text", Args: cobra.MinimumNArgs(1),
		Long: `Fit runs the inside-outside algorithm over some text, which needs no trees, and
writes the weights for sluice parse --weights. The likelihood never falls from
round to round.`,
		Example: "  sluice grammar fit --grammar examples/grammars/english.toml sentences.txt -o weights.json",
		RunE:    func(_ *cobra.Command, paths []string) error { return o.run(corpora.ListInputs(paths...)) },
	}
	o.addGrammarFlag(cmd)
	cmd.Flags().StringVarP(&o.output, "output", "o", "", "write the weights to `FILE`")
	cmd.Flags().IntVar(&o.rounds, "rounds", 5, "go over the text `N` times")
	requireFlags(cmd, "output")
	return cmd
}

func (o *fitOptions) run(inputs []corpora.Input) error {
	if o.rounds < 1 {
		return usageError{errors.New("--rounds must be at least 1")}
	}
	if err := o.loadGrammar(); err != nil {
		return err
	}
	var texts []string
	for d := range new(corpora.Reader).Documents(inputs) {
		if d.Err != nil {
			return d.Err
		}
		texts = append(texts, d.Text)
	}
	out, err := openDestination(o.output, append(named(o.grammarPath), inputs...))
	if err != nil {
		return err
	}
	defer out.discard()

	analyzer := cascade.NewAnalyzer()
	parser, prepare := o.chartParser(analyzer)
	var weights *chart.Weights
	for n := range o.rounds {
		round := parser.NewRound(weights)
		for _, text := range texts {
			d := analyzer.Read(text, doc.Date{})
			for s := range d.Sentences {
				round.Add(prepare(d, s))
			}
		}
		if round.Parsed == 0 {
			return errors.New("the grammar derives none of the sentences; sluice parse --grammar says why")
		}
		complain(os.Stderr, fmt.Sprintf("round %d: log likelihood %.3f, from %d of %d sentences", n+1, round.LogLikelihood, round.Parsed, round.Sentences))
		weights = round.Weights()
	}
	if err := weights.Write(out); err != nil {
		return err
	}
	return out.commit()
}

// chartParser gives the parser of the chosen grammar, and the way to make its input, which is nil where there can be none.
func (o *fitOptions) chartParser(analyzer *cascade.Analyzer) (*chart.Parser, func(*doc.Document, int) *chart.Sentence) {
	if o.written != nil {
		p := chart.NewWritten(o.written)
		return &p.Parser, func(d *doc.Document, s int) *chart.Sentence {
			sentence, _ := p.Prepare(d, s)
			return sentence
		}
	}
	p := cascade.NewAnalyzer().UseChart()
	return &p.Parser, func(d *doc.Document, s int) *chart.Sentence {
		analyzer.Chunk(s)
		return p.Prepare(d, s)
	}
}
