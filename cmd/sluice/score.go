package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora"
	"github.com/sluice-ie/sluice/scorer"
)

type scoreOptions struct {
	metric          choice
	keys, responses []string
	beta            float64
	json            bool
}

func newScoreCommand() *cobra.Command {
	o := scoreOptions{metric: choice{allowed: []string{"gtt", "slots"}}}
	cmd := &cobra.Command{
		Use:   "score --metric gtt|slots --key FILE --response FILE",
		Short: "Score a response against a key",
		Long: `Score prints precision, recall and F for each slot and over all of them.

  slots  scores the results of extract against a JSON key
  gtt    is GTT's template F1, for GTT or MUC templates on either side

Only the key's documents are scored. One that the response lacks counts as missed.`,
		Example: `  sluice score --metric slots --key key.jsonl --response events.jsonl
  sluice extract --pack muc4 --format muc texts | sluice score --metric gtt --key gold.jsonl --response -`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(cmd) },
	}
	flags := cmd.Flags()
	flags.Var(&o.metric, "metric", "how to score")
	flags.StringArrayVar(&o.keys, "key", nil, "the right answers: a `FILE` or folder; repeat it to pool several")
	flags.StringArrayVar(&o.responses, "response", nil, "the answers to judge: a `FILE`, a folder, or - for standard input; may be repeated")
	flags.Float64Var(&o.beta, "beta", 1, "weigh recall `B` times as much as precision in F")
	flags.BoolVar(&o.json, "json", false, "print one JSON object")
	requireFlags(cmd, "metric", "key", "response")
	return cmd
}

func (o *scoreOptions) run(cmd *cobra.Command) error {
	if inRange := o.beta > 0 && o.beta <= 1000; !inRange { // NaN is out of range too
		return usageError{errors.New("--beta must be above 0 and at most 1000")}
	}
	key, err := corpora.ReadAnswers(o.keys...)
	if err != nil {
		return err
	}
	response, err := corpora.ReadAnswers(o.responses...)
	if err != nil {
		return err
	}
	score := scorer.Slots
	if o.metric.value == "gtt" {
		score = scorer.GTT
	}
	report, err := score(key, response)
	if err != nil {
		return err
	}
	for _, note := range report.Notes {
		complain(cmd.ErrOrStderr(), "note: "+note)
	}
	if o.json {
		return report.WriteJSON(cmd.OutOrStdout(), o.beta)
	}
	return report.WriteTable(cmd.OutOrStdout(), o.beta)
}
