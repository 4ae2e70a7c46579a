package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/metrics"
	"github.com/sluice-ie/sluice/scorer/tune"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

type tuneOptions struct {
	tune.Setup
	inputFlags
	forceFlag
	pack, heldOut string
	keys          []string
	metric        choice
}

func newTuneCommand() *cobra.Command {
	o := tuneOptions{metric: metricChoice()}
	cmd := &cobra.Command{
		Use:   "tune --pack PATH --key FILE [TEXTS...]",
		Short: "Fit weights that keep a pack's likely events and fills, and drop the rest",
		Long: `Tune learns from a key which of a pack's events are wanted, which fills are right
and which merges are sound. It writes weights.json into the pack's folder, or
NAME.weights.json beside a pack that is one file. Events then carry a confidence.

Its figures are cross-validated, so they say what to expect on new documents.
With no TEXTS, they are read from the key's own files or folder.`,
		Example: `  sluice tune --pack ./recalls --key key.jsonl
  sluice tune --pack ./recalls --key key.jsonl --beta 0.5`,
		RunE: func(cmd *cobra.Command, paths []string) error { return o.run(cmd.OutOrStdout(), paths) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.pack, "pack", "", "the `PATH` of the pack to tune")
	addKeyFlag(cmd, &o.keys)
	flags.Var(&o.metric, "metric", "what to maximise (default: by the form of the key)")
	addBetaFlag(cmd, &o.Beta)
	flags.StringVar(&o.heldOut, "held-out", "", "write to `FILE` each document's result by weights that have not seen it, for score and compare")
	o.addInputFlags(cmd)
	o.addForceFlag(cmd)
	requireFlags(cmd, "pack", "key")
	return cmd
}

func (o *tuneOptions) run(out io.Writer, paths []string) (err error) {
	if slices.Contains(engine.BuiltIn(), o.pack) {
		return usageError{fmt.Errorf("%s is built in, and cannot be changed; tune a pack that extends it, or a copy from sluice packs export", o.pack)}
	}
	if o.Pack, err = engine.LoadRules(o.pack); err != nil {
		return usageError{err}
	}
	reader, err := o.newReader()
	if err != nil {
		return err
	}
	o.Key, o.Documents, err = scorer.ReadKeyed(reader, o.keys, paths)
	if o.reportNotes(); err != nil {
		return err
	}
	o.Metric, o.Workers = metrics.Choose(o.metric.value, o.Key), runtime.GOMAXPROCS(0)
	o.Log = func(line string) { _, _ = fmt.Fprintln(out, line) }
	return o.fit(input.List(slices.Concat(paths, o.keys)...))
}

// fit opens its files first, so that a refusal comes before the work.
func (o *tuneOptions) fit(inputs []input.File) error {
	path := engine.WeightsPath(o.pack)
	if !areDistinct(path, o.heldOut) {
		return usageError{errors.New("--held-out needs a file of its own")}
	}
	weights, err := o.openDestination(path, destination.PackWeights, inputs)
	if err != nil {
		return err
	}
	defer weights.Discard()
	heldOut, err := o.openIfNamed(o.heldOut, o.kindOfHeldOut(), append(inputs, named(o.Pack.Files()...)...))
	if err != nil {
		return err
	}
	defer heldOut.Discard()

	outcome, err := o.Run()
	if err != nil {
		return err
	}
	file, err := outcome.Weights.Bytes()
	if err != nil {
		return err
	}
	if err := errors.Join(commitBytes(weights, file), commitBytes(heldOut, outcome.HeldOut)); err != nil {
		return err
	}
	o.Log(fmt.Sprintf("On average, confidence is within %.1f points of how often such events are right.", outcome.Miscalibration))
	complain(os.Stderr, "wrote "+path)
	return nil
}

func (o *tuneOptions) kindOfHeldOut() destination.Kind {
	if o.Metric.ReadsResults() {
		return destination.Results
	}
	return destination.ResultsMUC
}
