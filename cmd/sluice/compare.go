package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer/bench"
	"github.com/sluice-ie/sluice/scorer/metrics"
)

type compareOptions struct {
	keys               []string
	metric             choice
	beta, least, alpha float64
	most               int
	gate, json         bool

	key *keys.Answers // once a response has needed it
}

func newCompareCommand() *cobra.Command {
	o := compareOptions{metric: metricChoice()}
	cmd := &cobra.Command{
		Use:   "compare A B",
		Short: "Say whether one run really beats another, and which fills changed",
		Long: `Compare takes two runs that bench saved, or with --key the responses of any system.
It gives F for each slot, and p: the chance of so large a difference between runs
that are equally good. Then it lists the fills that B has won and lost.`,
		Example: `  sluice compare before.json after.json
  sluice compare --key key.jsonl old.jsonl new.jsonl --fail-on-regression --fail-under 60`,
		Args: cobra.ExactArgs(2),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&o.keys, "key", nil, "the `FILE` or folder to score responses against; may be repeated")
	flags.Var(&o.metric, "metric", "how to score responses (default: as the saved run was, else by the form of the key)")
	addBetaFlag(cmd, &o.beta)
	flags.Float64Var(&o.least, "fail-under", 0, "exit with status 1 if B's total F is below `PERCENT`")
	flags.BoolVar(&o.gate, "fail-on-regression", false, "exit with status 1 if B's total F is below A's")
	flags.Float64Var(&o.alpha, "alpha", 1, "count a fall as a regression only if its p is at most `P`")
	flags.IntVar(&o.most, "show", 20, "list up to `N` fills of each sort of change")
	flags.BoolVar(&o.json, "json", false, "print one JSON object, with every changed fill")
	return cmd
}

func (o *compareOptions) run(cmd *cobra.Command, paths []string) error {
	if inRange := o.least >= 0 && o.least <= 100 && o.alpha > 0 && o.alpha <= 1 && o.most >= 0; !inRange {
		return usageError{errors.New("--fail-under is from 0 to 100, --alpha above 0 and at most 1, and --show at least 0")}
	}
	runs, err := o.read(paths)
	if err != nil {
		return err
	}
	c, err := bench.Compare(runs[0], runs[1], o.beta)
	if err != nil {
		return err
	}
	if o.json {
		err = c.WriteJSON(cmd.OutOrStdout())
	} else {
		err = c.WriteTable(cmd.OutOrStdout(), o.most)
	}
	// The verdict comes before a closed pipe, which would end the program quietly.
	switch total := c.Total; {
	case total.B.Value < o.least:
		return fmt.Errorf("the total F is %v, which is under %v", total.B, o.least)
	case o.gate && total.Change < 0 && total.P <= o.alpha:
		return fmt.Errorf("the total F has fallen from %v to %v", total.A, total.B)
	}
	return err
}

// read takes the saved runs first, since a response is scored by their metric.
func (o *compareOptions) read(paths []string) (runs [2]*bench.Saved, err error) {
	for i, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue // a folder or a stream can only be a response
		}
		file, err := os.ReadFile(path)
		if err == nil && bench.IsSaved(file) {
			runs[i], err = bench.ReadSaved(file)
		}
		if err != nil {
			return runs, fmt.Errorf("%s: %w", path, err)
		}
		if runs[i] != nil && cmp.Or(o.metric.value, runs[i].Metric) != runs[i].Metric {
			return runs, fmt.Errorf("%s was scored by the %s metric, not %s", path, runs[i].Metric, o.metric.value)
		} else if runs[i] != nil {
			o.metric.value = runs[i].Metric
		}
	}
	for i, path := range paths {
		if runs[i] == nil {
			if runs[i], err = o.score(path); err != nil {
				return runs, err
			}
		}
	}
	return runs, nil
}

func (o *compareOptions) score(path string) (*bench.Saved, error) {
	response, err := keys.Read(path)
	if err != nil {
		return nil, err
	}
	if len(o.keys) == 0 {
		return nil, usageError{fmt.Errorf("%s is a response, not a saved run, so it needs --key", path)}
	}
	if o.key == nil {
		if o.key, err = keys.Read(o.keys...); err != nil {
			return nil, err
		}
	}
	metric := metrics.Choose(o.metric.value, o.key)
	if metric == nil {
		return nil, fmt.Errorf("there is no metric %q", o.metric.value)
	}
	report, err := metric.Score(o.key, response)
	if err != nil {
		return nil, err
	}
	for _, note := range report.Notes {
		complain(os.Stderr, "note: "+path+": "+note)
	}
	return bench.Ledger(metric, report, o.key, response), nil
}
