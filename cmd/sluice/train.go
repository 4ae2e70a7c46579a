package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/train"
)

func newTrainCommand() *cobra.Command {
	var options train.Options
	var check bool
	command := &cobra.Command{
		Use:   "train --data FOLDER -o FOLDER [MODEL...]",
		Short: "Rebuild the embedded models from their corpora",
		Long: `Train rebuilds the models that are built into the program, the same bytes each
time. Write them to cascade/models in a clone, and build again to
embed them.

With no MODEL it makes them all. Each may use the ones before it, which it
reads from the output folder. In order, they are:

  ` + strings.Join(train.Models(), "\n  "),
		Example: `  sluice train --data DATA -o cascade/models
  sluice train --data DATA -o cascade/models parser
  sluice train --data DATA -o cascade/models --check`,
		ValidArgs: train.Models(),
		Args:      cobra.OnlyValidArgs,
		RunE: func(cmd *cobra.Command, models []string) error {
			options.Only, options.Log = models, cmd.ErrOrStderr()
			if check {
				return train.Check(options)
			}
			return train.Run(options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.Data, "data", "", "the `FOLDER` of corpora, laid out as docs/models.md says")
	flags.StringVar(&options.WordNet, "wordnet", "/usr/share/wordnet", "the `FOLDER` of WordNet 3.0's database")
	flags.StringVarP(&options.Out, "output", "o", "", "the `FOLDER` to write the models to")
	flags.BoolVar(&check, "check", false, "write nothing, and fail if a model there is stale against the code or the data")
	requireFlags(command, "data", "output")
	return command
}
