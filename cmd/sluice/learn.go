package main

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/learn"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

// A lesson is what the learn commands share: their texts, and where the draft goes.
type lesson struct {
	inputFlags
	forceFlag
	reader        news.Reader
	output, pack  string
	support, most int

	out             *destination.Destination
	read, packFiles []input.File
	unread          bool
}

func newLearnCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "learn", Short: "Draft patterns, classes and verb frames as TOML to review", Args: cobra.NoArgs,
		Example: `  sluice learn example '[company Acme Corp] recalled [product its toasters].'
  sluice learn patterns --key key.jsonl news.jsonl -o draft.toml`,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(newLearnExampleCommand(), newLearnPatternsCommand(), newLearnClassCommand(), newLearnFramesCommand())
	return cmd
}

// command completes a subcommand that drafts some TOML.
func (l *lesson) command(cmd *cobra.Command, draft func(args []string) (string, error)) *cobra.Command {
	cmd.Flags().StringVarP(&l.output, "output", "o", "", "write to `FILE`, which must be new")
	l.addForceFlag(cmd)
	cmd.Flag("force").Usage = "replace the file of -o"
	l.addInputFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if l.support < 0 || l.most < 0 {
			return usageError{errors.New("--support and --most cannot be negative")}
		}
		var err error
		if l.reader, err = l.newReader(); err != nil {
			return err
		}
		if l.out, err = l.openDestination(l.output, destination.LearnedTOML, nil); err != nil {
			return err
		}
		defer l.out.Discard()
		text, err := draft(args)
		if l.reportNotes(); err != nil {
			return err
		}
		return l.write(text)
	}
	return cmd
}

// write commits the draft, now that the inputs are known.
func (l *lesson) write(text string) error {
	if err := refuseInput(statOutput(l.output), slices.Concat(l.read, l.packFiles)); err != nil {
		return err
	}
	commit := l.out.CommitIfRead
	if l.read == nil { // an example is on the command line
		commit = l.out.Commit
	}
	if _, err := l.out.Write([]byte(text)); err != nil {
		return err
	}
	if err := commit(); err != nil || !l.unread {
		return err
	}
	return errReported
}

// texts yields the documents that can be read, and names the others.
func (l *lesson) texts(paths []string) iter.Seq[news.Document] {
	if len(paths) == 0 {
		paths = []string{input.Standard}
	}
	inputs := input.List(paths...)
	l.read = append(l.read, inputs...)
	return func(yield func(news.Document) bool) {
		for d := range l.reader.Documents(inputs) {
			l.out.Note(&d)
			if d.Err != nil {
				l.unread = true
				complain(os.Stderr, d.Err.Error())
			} else if !yield(d) {
				return
			}
		}
	}
}

func (l *lesson) base() (*engine.Pack, error) {
	if l.pack == "" {
		return nil, nil
	}
	pack, err := engine.Load(l.pack)
	if err != nil {
		return nil, usageError{err}
	}
	l.packFiles = input.List(pack.Files()...)
	return pack, nil
}

// packFromOutput spells the pack's path as seen from the draft's folder.
func (l *lesson) packFromOutput() string {
	pack, _ := filepath.Abs(l.pack) // without a working folder the pack would not have loaded
	folder, _ := filepath.Abs(filepath.Dir(l.output))
	if relative, err := filepath.Rel(folder, pack); err == nil && !slices.Contains(engine.BuiltIn(), l.pack) {
		return filepath.ToSlash(asPackPath(relative))
	}
	return l.pack
}

func newLearnExampleCommand() *cobra.Command {
	var l lesson
	var e learn.Example
	cmd := &cobra.Command{
		Use: "example SENTENCE", Short: "Draft a pattern and its test from a sentence with its fills marked as [slot words]", Args: cobra.ExactArgs(1),
		Example: `  sluice learn example --template recall '[company Acme Corp] recalled [product its toasters] on [date Monday].'
  sluice learn example --pack ./recalls '[company Acme Corp] pulled [product two toys].' -o recalls/pulls.toml`,
	}
	cmd.Flags().StringVar(&e.Template, "template", "", "the `NAME` of the template (default: the pack's only one, or event)")
	cmd.Flags().StringVar(&l.pack, "pack", "", "draft only what to add to the pack with this `NAME|PATH`, in its classes")
	return l.command(cmd, func(args []string) (_ string, err error) {
		if e.Base, err = l.base(); err != nil {
			return "", err
		}
		e.Marked, e.BaseName = args[0], l.pack
		return e.Draft()
	})
}

func newLearnPatternsCommand() *cobra.Command {
	var l lesson
	var keys, relevant, irrelevant []string
	var precision float64
	cmd := &cobra.Command{
		Use:   "patterns --key FILE [TEXTS...] | --relevant INPUT --irrelevant INPUT",
		Short: "Draft a pack from a key, or rank the patterns that mark relevant texts",
		Long: `With a key, this proposes a pattern for each place where a fill is mentioned, runs
them all, and keeps those that add enough right fills. The draft is a whole pack.
With no TEXTS, they are read from the key's own files.

With relevant and irrelevant texts, it ranks the clauses that tell them apart.`,
		Example: `  sluice learn patterns --key key.jsonl -o draft.toml && sluice tune --pack draft.toml --key key.jsonl
  sluice learn patterns --key key.jsonl --pack ./recalls -o more.toml
  sluice learn patterns --relevant recalls.jsonl --irrelevant other.jsonl`,
	}
	flags := cmd.Flags()
	addKeyFlag(cmd, &keys)
	flags.StringVar(&l.pack, "pack", "", "draft only what the pack with this `NAME|PATH` misses, as a pack that extends it")
	flags.Float64Var(&precision, "precision", 25, "keep a pattern if this `PERCENT` of the fills that it adds are right")
	flags.IntVar(&l.support, "support", 2, "keep a pattern if it is seen in `N` documents")
	flags.StringArrayVar(&relevant, "relevant", nil, "texts about the domain, with no key: an `INPUT`; it may be repeated")
	flags.StringArrayVar(&irrelevant, "irrelevant", nil, "texts about other things: an `INPUT`; it may be repeated")
	flags.IntVar(&l.most, "most", 100, "with --relevant, list `N` patterns")
	cmd.MarkFlagsOneRequired("key", "relevant")
	cmd.MarkFlagsRequiredTogether("relevant", "irrelevant")
	cmd.MarkFlagsMutuallyExclusive("key", "relevant")
	cmd.MarkFlagsMutuallyExclusive("pack", "relevant")
	return l.command(cmd, func(paths []string) (_ string, err error) {
		if relevant != nil && len(paths) > 0 {
			return "", usageError{fmt.Errorf("put --relevant or --irrelevant before %s, or name its folder", paths[0])}
		} else if relevant != nil {
			return learn.FromRelevance(l.texts(relevant), l.texts(irrelevant), l.support, l.most)
		}
		k := learn.Keyed{BaseName: l.packFromOutput(), Precision: precision / 100, Support: max(l.support, 1), Workers: runtime.GOMAXPROCS(0)}
		if k.Base, err = l.base(); err != nil {
			return "", err
		}
		if k.Key, k.Documents, err = scorer.ReadKeyed(l.reader, keys, paths); err != nil {
			return "", err
		}
		l.read = input.List(slices.Concat(keys, paths)...)
		for i := range k.Documents {
			l.out.Note(&k.Documents[i])
		}
		return k.Draft()
	})
}

func newLearnClassCommand() *cobra.Command {
	var l lesson
	var seeds []string
	var name string
	cmd := &cobra.Command{
		Use: "class --seeds WORD,WORD [INPUT...]", Short: "Suggest more members of a class, from how raw text uses a few",
		Example: "  sluice learn class --name post --seeds chairman,president,director news.jsonl",
	}
	cmd.Flags().StringSliceVar(&seeds, "seeds", nil, "nouns or names that belong, as `WORD,WORD`")
	cmd.Flags().StringVar(&name, "name", "learned", "the `NAME` of the class")
	cmd.Flags().IntVar(&l.support, "support", 3, "suggest only words seen `N` times")
	cmd.Flags().IntVar(&l.most, "most", 30, "suggest `N` words")
	requireFlags(cmd, "seeds")
	return l.command(cmd, func(paths []string) (string, error) {
		return learn.Class(name, tidy(seeds), l.texts(paths), l.support, l.most)
	})
}

func newLearnFramesCommand() *cobra.Command {
	var l lesson
	var verbs []string
	var test learn.Brent
	cmd := &cobra.Command{
		Use: "frames --verbs VERB,VERB [INPUT...]", Short: "Count the arguments that verbs take in raw text, with Brent's test",
		Example: "  sluice learn frames --verbs retire,resign news.jsonl",
	}
	cmd.Flags().StringSliceVar(&verbs, "verbs", nil, "the verbs, as `VERB,VERB`")
	cmd.Flags().Float64Var(&test.Error, "error-rate", 0.02, "how often a verb is seen with a frame that it lacks, as a `PROBABILITY`")
	cmd.Flags().Float64Var(&test.Alpha, "alpha", 0.02, "accept a frame if mistakes alone would give its count with less than this `PROBABILITY`")
	cmd.Flags().IntVar(&l.support, "support", 2, "list only frames seen `N` times")
	requireFlags(cmd, "verbs")
	return l.command(cmd, func(paths []string) (string, error) {
		if isProbability := func(p float64) bool { return p > 0 && p < 1 }; !isProbability(test.Error) || !isProbability(test.Alpha) {
			return "", usageError{errors.New("--error-rate and --alpha must lie between 0 and 1")}
		}
		return test.Frames(tidy(verbs), l.texts(paths), l.support)
	})
}

// tidy trims the items of a typed list, and drops the empty and the repeated ones.
func tidy(items []string) (kept []string) {
	for _, item := range items {
		if item = strings.TrimSpace(item); item != "" && !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
