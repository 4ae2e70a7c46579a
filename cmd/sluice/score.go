package main

import (
	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer/metrics"
)

type scoreOptions struct {
	metric          choice
	keys, responses []string
	beta            float64
	json, csv       bool
}

func newScoreCommand() *cobra.Command {
	o := scoreOptions{metric: metricChoice()}
	cmd := &cobra.Command{
		Use:   "score --metric muc|gtt|slots --key FILE --response FILE",
		Short: "Score a response against a key",
		Long: `Score prints precision, recall and F for each slot and over all of them.

  slots  scores the results of extract against a JSON key, by exact match and by overlap
  muc    is the official MUC-4 score, for MUC templates on both sides
  gtt    is GTT's template F1, for GTT or MUC templates on either side

A document that the response lacks counts as missed. One that the key lacks is
left out, except by muc, which counts its templates as spurious.`,
		Example: `  sluice score --metric slots --key key.jsonl --response events.jsonl
  sluice score --metric muc --key keys --response response.muc --beta 2 --csv
  sluice extract --pack muc4 --format muc texts | sluice score --metric gtt --key gold.jsonl --response -`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(cmd) },
	}
	flags := cmd.Flags()
	flags.Var(&o.metric, "metric", "how to score")
	addKeyFlag(cmd, &o.keys)
	flags.StringArrayVar(&o.responses, "response", nil, "the answers to judge: a `FILE`, a folder, or - for standard input; may be repeated")
	addBetaFlag(cmd, &o.beta)
	flags.BoolVar(&o.json, "json", false, "print one JSON object")
	flags.BoolVar(&o.csv, "csv", false, "print the table as CSV")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	requireFlags(cmd, "metric", "key", "response")
	return cmd
}

func (o *scoreOptions) run(cmd *cobra.Command) error {
	key, err := keys.Read(o.keys...)
	if err != nil {
		return err
	}
	response, err := keys.Read(o.responses...)
	if err != nil {
		return err
	}
	report, err := metrics.Choose(o.metric.value, key).Score(key, response)
	if err != nil {
		return err
	}
	for _, note := range report.Notes {
		complain(cmd.ErrOrStderr(), "note: "+note)
	}
	switch {
	case o.json:
		return report.WriteJSON(cmd.OutOrStdout(), o.beta)
	case o.csv:
		return report.WriteCSV(cmd.OutOrStdout(), o.beta)
	}
	return report.WriteTable(cmd.OutOrStdout(), o.beta)
}

func metricChoice() choice { return choice{allowed: metrics.Names()} }
