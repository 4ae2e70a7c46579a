package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/train"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

type fitOptions struct {
	grammarFlag
	forceFlag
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
		RunE:    func(_ *cobra.Command, paths []string) error { return o.run(input.List(paths...)) },
	}
	o.addGrammarFlag(cmd)
	o.addForceFlag(cmd)
	cmd.Flags().StringVarP(&o.output, "output", "o", "", "write the weights to `FILE`")
	cmd.Flags().IntVar(&o.rounds, "rounds", 5, "go over the text `N` times")
	requireFlags(cmd, "output")
	return cmd
}

func (o *fitOptions) run(inputs []input.File) error {
	if o.rounds < 1 {
		return usageError{errors.New("--rounds must be at least 1")}
	}
	if err := o.loadGrammar(); err != nil {
		return err
	}
	out, err := o.openDestination(o.output, destination.GrammarWeights, append(named(o.grammarPath), inputs...))
	if err != nil {
		return err
	}
	defer out.Discard()
	var texts []string
	for d := range new(news.Reader).Documents(inputs) {
		if d.Err != nil {
			return d.Err
		}
		out.Note(&d)
		texts = append(texts, d.Text)
	}

	weights, err := train.Reestimate(o.written, texts, o.rounds, func(n int, round *chart.Round) {
		complain(os.Stderr, fmt.Sprintf("round %d: log likelihood %.3f, from %d of %d sentences", n, round.LogLikelihood, round.Parsed, round.Sentences))
	})
	if err != nil {
		return err
	}
	if err := weights.Write(out); err != nil {
		return err
	}
	return out.CommitIfRead()
}
