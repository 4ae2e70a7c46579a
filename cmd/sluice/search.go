package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates/output"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

type searchOptions struct {
	documentRun
	engine.Query
	pack        string
	count, json bool
}

func newSearchCommand() *cobra.Command {
	var o searchOptions
	cmd := &cobra.Command{
		Use:   "search PATTERN [INPUT...]",
		Short: "Find the clauses that fit a pattern, with no pack",
		Long: `Search is grep for clauses. PATTERN is a clause in the notation of packs, and finds
the passive, relative and noun forms too, whatever their status. Each match is a
line: the document, the sentence, and the captures after tabs.

` + inputHelp,
		Example: `  sluice search '<buyer> buy|acquire <target:organization>' news.jsonl
  sluice search 'recall <product>' --count news.jsonl
  sluice search --sequence '<n:number> (new|suspected)* case' --json news.jsonl`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { o.Pattern = args[0]; return o.run(args[1:]) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.Sequence, "sequence", false, "read PATTERN as a sequence of words and phrases")
	flags.StringVar(&o.Form, "form", "", "limit the predicate to a `FORM`: verb, active, passive or noun")
	flags.StringVar(&o.When, "when", "", "keep only the matches for which this `EXPRESSION` is true")
	flags.StringVar(&o.pack, "pack", "", "allow the classes of the pack with this `NAME|PATH`")
	flags.BoolVar(&o.count, "count", false, "count the matches by the heads of their captures")
	flags.BoolVar(&o.json, "json", false, "print JSON Lines: the documents with matches as extract does, or the counts")
	o.addFlags(cmd)
	return cmd
}

func (o *searchOptions) run(paths []string) (err error) {
	if o.pack != "" {
		if o.Classes, err = engine.LoadRules(o.pack); err != nil {
			return usageError{err}
		}
	}
	pack, err := o.Compile()
	if err != nil {
		return usageError{err}
	}
	o.json = o.json || isNamedJSON(o.output)
	o.kind = o.kindOfOutput()
	if err := o.open(paths); err != nil {
		return err
	}
	newWorker := func() pipeline.Worker[[]string] {
		x, writer := pack.NewExtractor(), output.Writer(output.Matches{Colour: takesColour(o.out.File())})
		if o.json {
			writer = &output.JSONLines{}
		}
		return func(dst []byte, d news.Document) (_ []byte, heads []string) {
			result := x.Extract(d)
			for i := range result.Events {
				heads = append(heads, output.HeadsOf(x.Document(), result, &result.Events[i]))
			}
			if !o.count && heads != nil {
				dst = writer.Append(dst, result)
			}
			return dst, heads
		}
	}
	counts, matches := map[string]int{}, 0
	if o.count {
		o.closing = func() []byte { return o.appendCounts(nil, counts) }
	}
	err = process(&o.documentRun, newWorker, func(heads []string) {
		for i := 0; i < len(heads) && o.count; i++ {
			counts[heads[i]]++
		}
		matches += len(heads)
	})
	if err != nil {
		return err
	}
	complain(os.Stderr, fmt.Sprintf("%d found in %s", matches, plural(o.documents-o.failed, "document")))
	return o.status()
}

func (o *searchOptions) kindOfOutput() destination.Kind {
	switch {
	case o.count && o.json:
		return destination.CountsJSON
	case o.count:
		return destination.Counts
	case o.json:
		return destination.MatchesJSON
	}
	return destination.Matches
}

func (o *searchOptions) appendCounts(dst []byte, counts map[string]int) []byte {
	type row struct {
		Count int      `json:"count"`
		Heads []string `json:"heads"`
	}
	for _, heads := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		if o.json {
			dst = appendJSON(dst, row{counts[heads], strings.Split(heads, "\t")})
		} else {
			dst = fmt.Appendf(dst, "%d\t%s\n", counts[heads], view.Printable(heads))
		}
	}
	return dst
}
