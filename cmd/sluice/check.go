package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/patterns"
)

func newCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check NAME|PATH",
		Short: "Load a pack and run its examples",
		Long: `Check loads a built-in pack, a TOML file or a folder of them, and runs its examples.

Exit status: 0 all pass; 1 an example fails; 2 the pack does not load.`,
		Example: `  sluice check attacks
  sluice check recalls.toml`,
		Args: cobra.ExactArgs(1),
		RunE: runCheck,
	}
}

func runCheck(cmd *cobra.Command, args []string) error {
	pack, err := patterns.Load(args[0])
	if err != nil {
		return usageError{err}
	}
	out := cmd.OutOrStdout()
	examples, failures := pack.Check()
	for _, failure := range failures {
		fmt.Fprintln(out, view.Printable(failure.Error()))
		for _, line := range append([]string{"text: " + failure.Text}, failure.Details...) {
			fmt.Fprintln(out, " ", view.Printable(line))
		}
	}
	fmt.Fprintf(out, "%s: %s, %d of %s pass\n", view.Printable(pack.Name), plural(len(pack.Patterns()), "pattern"), examples-len(failures), plural(examples, "example"))
	if len(failures) > 0 {
		return errReported
	}
	return nil
}
