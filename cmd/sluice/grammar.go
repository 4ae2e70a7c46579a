package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/ltag/written"
	"github.com/sluice-ie/sluice/cascade/train"
	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

// A grammarFlag chooses between the built-in grammar and one in a file.
type grammarFlag struct {
	grammarPath string
	written     *chart.Grammar // nil for the built-in one
}

func (f *grammarFlag) addGrammarFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.grammarPath, "grammar", "", "use the grammar in a TOML `FILE`, not the built-in one")
}

func (f *grammarFlag) loadGrammar() error {
	if f.grammarPath == "" {
		return nil
	}
	file, err := os.Open(f.grammarPath)
	if err != nil {
		return usageError{err}
	}
	defer file.Close()
	g, err := written.Load(f.grammarPath, file)
	if err != nil {
		return usageError{err}
	}
	f.written = chart.Compile(g)
	return nil
}

func (f *grammarFlag) grammar() *ltag.Grammar {
	if f.written != nil {
		return f.written.Grammar
	}
	return cascade.Grammar()
}

func newGrammarCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "grammar", Short: "Inspect, extract and re-estimate tree-adjoining grammars", Args: cobra.NoArgs,
		Example: "  sluice grammar show bought\n  sluice grammar stats",
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(newGrammarShowCommand(), newGrammarStatsCommand(), newGrammarExtractCommand(), newGrammarFitCommand(), newGrammarMeasureCommand())
	return cmd
}

func newGrammarShowCommand() *cobra.Command {
	var f grammarFlag
	var least float64
	cmd := &cobra.Command{
		Use: "show WORD", Short: "Draw the elementary trees that a word anchors", Args: cobra.ExactArgs(1),
		Example: "  sluice grammar show bought",
		RunE: func(cmd *cobra.Command, args []string) error {
			tokens := cascade.Tokens(args[0])
			if len(tokens) != 1 {
				return usageError{fmt.Errorf("%q is not one word", args[0])}
			}
			if err := f.loadGrammar(); err != nil {
				return err
			}
			g, out := f.grammar(), ""
			show := func(tree uint16, note string) {
				out += fmt.Sprintf("%s%s: %s\n%s\n", note, g.Trees[tree].Kind, g.Show(tree), view.DrawElementary(g, tree, args[0]))
			}
			if g.Rules == nil {
				for _, use := range cascade.UsesOf(tokens[0], least/100) {
					show(use.Tree, fmt.Sprintf("%.1f%%, ", 100*use.Share))
				}
			} else {
				for _, lexeme := range g.Rules.Words[tokens[0].Word] {
					show(lexeme.Tree, "")
				}
			}
			if out == "" {
				return fmt.Errorf("the grammar has no tree for %q", args[0])
			}
			_, err := fmt.Fprint(cmd.OutOrStdout(), view.Printable(out))
			return err
		},
	}
	f.addGrammarFlag(cmd)
	cmd.Flags().Float64Var(&least, "least", 2, "leave out the built-in trees that have under this `PERCENT` of the word's uses")
	return cmd
}

func surveyOf(inputs []input.File) (*train.Survey, error) {
	var survey train.Survey
	for _, input := range inputs {
		file, err := os.Open(input.Path)
		if err != nil {
			return nil, err
		}
		if err := errors.Join(survey.Add(file), file.Close()); err != nil {
			return nil, fmt.Errorf("%s: %w", input.Path, err)
		}
	}
	if survey.Words == 0 {
		return nil, errors.New("the treebank has no trees")
	}
	return &survey, nil
}

func newGrammarStatsCommand() *cobra.Command {
	var f grammarFlag
	cmd := &cobra.Command{
		Use: "stats [TREEBANK...]", Short: "Count a grammar's trees, and measure its coverage of some Penn-style trees",
		Example: "  sluice grammar stats treebank/*.mrg",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := f.loadGrammar(); err != nil {
				return err
			}
			g := f.grammar()
			var kinds [ltag.Predicative + 1]int
			for _, tree := range g.Trees[ltag.MarkTree+1:] {
				kinds[tree.Kind]++
			}
			out := fmt.Sprintf("%6d trees\n", len(g.Trees)-1)
			for kind, n := range kinds {
				out += fmt.Sprintf("%6d   %s\n", n, ltag.TreeKind(kind))
			}
			if g.Rules != nil {
				out += fmt.Sprintf("%6d words\n", len(g.Rules.Words))
			}
			if len(paths) > 0 {
				survey, err := surveyOf(input.List(paths...))
				if err != nil {
					return err
				}
				out += fmt.Sprintf("It has the tree of %.2f%% of the %d words in %d sentences.\n", survey.Coverage(g), survey.Words, survey.Sentences)
			}
			_, err := fmt.Fprint(cmd.OutOrStdout(), out)
			return err
		},
	}
	f.addGrammarFlag(cmd)
	return cmd
}

func newGrammarExtractCommand() *cobra.Command {
	var f forceFlag
	var output string
	var least int
	cmd := &cobra.Command{
		Use: "extract TREEBANK...", Short: "Derive a grammar in TOML from Penn-style trees", Args: cobra.MinimumNArgs(1),
		Example: "  sluice grammar extract treebank/ --least 3 -o grammar.toml",
		RunE: func(_ *cobra.Command, paths []string) error {
			inputs := input.List(paths...)
			out, err := f.openDestination(output, destination.Grammar, inputs)
			if err != nil {
				return err
			}
			defer out.Discard()
			survey, err := surveyOf(inputs)
			if err != nil {
				return err
			}
			return commitAll(out, func(w io.Writer) error {
				trees, err := survey.WriteGrammar(w, least)
				if err == nil {
					complain(os.Stderr, fmt.Sprintf("%d trees from %d words in %d sentences", trees, survey.Words, survey.Sentences))
				}
				return err
			})
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`")
	f.addForceFlag(cmd)
	cmd.Flags().IntVar(&least, "least", 1, "keep only the trees seen at least `N` times")
	return cmd
}

func newGrammarMeasureCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use: "measure --data FOLDER", Short: "Measure the built-in supertagger and parsers on held-out treebanks", Args: cobra.NoArgs,
		Example: "  sluice grammar measure --data DATA",
		RunE:    func(cmd *cobra.Command, _ []string) error { return train.Measure(data, cmd.OutOrStdout()) },
	}
	cmd.Flags().StringVar(&data, "data", "", "the `FOLDER` of corpora, laid out as docs/models.md says")
	requireFlags(cmd, "data")
	return cmd
}
