// Sluice reads English news and fills event templates.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/templates/output"
)

// ballast is never touched. The live heap is small, so without it the collector would run every few documents.
const ballast = 16 << 20

// release is the version of a released build, which the linker sets. Any other build has the one that the go command gives it.
var release string

func main() {
	if release != "" {
		output.Version = func() string { return release }
	}
	held := make([]byte, ballast)
	status := run()
	runtime.KeepAlive(held)
	os.Exit(status)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sluice",
		Short: "Fill event templates from English news",
		Long: `Sluice reads English news and fills event templates: who did what to whom,
where, when, for how much. A pack of TOML files says what to look for.

Exit status: 0 done; 1 some input or check failed; 2 wrong usage, or a pack
that does not load.`,
		Example: `  sluice extract --pack deals corpora/samples
  sluice extract --pack attacks news.jsonl -o events.jsonl
  sluice score --metric slots --key key.jsonl --response events.jsonl
  echo "Norvik bought Delta Marine." | sluice parse --format derivation`,
		Version:       output.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newExtractCommand(),
		newInitCommand(),
		newPacksCommand(),
		newCheckCommand(),
		newExplainCommand(),
		newSearchCommand(),
		newLearnCommand(),
		newServeCommand(),
		newParseCommand(),
		newScoreCommand(),
		newBenchCommand(),
		newCompareCommand(),
		newTuneCommand(),
		newGrammarCommand(),
		newTrainCommand(),
		&cobra.Command{Use: "version", Short: "Print the program's version", Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "sluice version", output.Version())
			return err
		}},
	)
	addCompletions(root)
	return root
}

// A usageError ends the program with status 2: the command line is wrong, or
// its pack does not load. Any other error from a command gives status 1.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// errReported ends the program with status 1, when the command has already said why.
var errReported = errors.New("failed")

func run() int {
	root := newRootCommand()
	// Whatever fails before a command's own RunE is cobra refusing the command line.
	started := false
	for commands := root.Commands(); len(commands) > 0; commands = slices.Concat(commands[1:], commands[0].Commands()) {
		command := commands[0]
		runE := command.RunE
		command.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return runE(cmd, args)
		}
	}
	command, err := root.ExecuteC()
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, errReported):
		return 1
	}
	report(os.Stderr, err)
	if !started {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
		return 2
	}
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}
