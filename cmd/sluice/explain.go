package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates/output/destination"
)

type explainOptions struct {
	documentRun
	pack, whyNot string
	json         bool
}

func newExplainCommand() *cobra.Command {
	var o explainOptions
	cmd := &cobra.Command{
		Use:   "explain --pack NAME|PATH [--why-not PATTERN] [INPUT...]",
		Short: "Show why each fill is there, or why a pattern did not fire",
		Long: `Explain traces the matcher and the merger. For each fill it gives the pattern with
its file and line, the clause that matched, and any antecedent; for each event,
why its sentences were merged, and why it was kept apart from others or dropped.

With --why-not it follows one pattern, and gives its nearest misses first.

` + inputHelp,
		Example: `  sluice explain --pack deals corpora/samples/deal-norvik-delta.txt
  echo "Norvik bought two ships." | sluice explain --pack deals --why-not buy`,
		RunE: func(_ *cobra.Command, paths []string) error { return o.run(paths) },
	}
	addPackFlag(cmd, &o.pack)
	cmd.Flags().StringVar(&o.whyNot, "why-not", "", "say what became of the pattern with this `NAME`")
	cmd.Flags().BoolVar(&o.json, "json", false, "print a line of JSON for each document")
	o.addFlags(cmd)
	return cmd
}

// An explanation is all that is said of one document.
type explanation struct {
	ID       string           `json:"id"`
	Error    string           `json:"error,omitempty"`
	Events   []engine.Account `json:"events,omitzero"`
	Attempts []engine.Attempt `json:"attempts,omitzero"`
}

func (o *explainOptions) run(paths []string) error {
	pack, err := engine.Load(o.pack)
	if err == nil && o.whyNot != "" {
		err = pack.Defines(o.whyNot)
	}
	if err != nil {
		return usageError{err}
	}
	o.json, o.kind = o.json || isNamedJSON(o.output), destination.Explanations
	if o.json {
		o.kind = destination.ExplanationsJSON
	}
	if err := o.open(paths, input.List(pack.Files()...)...); err != nil {
		return err
	}
	// A document that lacks the anchor has only the same line to say as every other, so those are counted.
	newWorker := func() pipeline.Worker[string] {
		x := pack.NewExtractor()
		return func(dst []byte, d news.Document) (_ []byte, absent string) {
			e := explanation{ID: d.ID}
			switch {
			case d.Err != nil:
				e.Error = d.Err.Error()
			case o.whyNot != "":
				e.Attempts = x.WhyNot(d, o.whyNot)
			default:
				_, e.Events = x.Explain(d)
			}
			switch {
			case o.json:
				return appendJSON(dst, e), ""
			case e.Attempts != nil && e.Attempts[0].Absent:
				return dst, e.Attempts[0].Outcome
			}
			return append(dst, view.Printable(e.String())...), ""
		}
	}
	absent, firstReason := 0, ""
	o.closing = func() []byte {
		if absent == 0 {
			return nil
		}
		return fmt.Appendf(nil, "In %s, %s\n", plural(absent, "document"), view.Printable(firstReason))
	}
	if err := process(&o.documentRun, newWorker, func(why string) {
		if why != "" {
			absent, firstReason = absent+1, cmp.Or(firstReason, why)
		}
	}); err != nil {
		return err
	}
	return o.status()
}

func (e *explanation) String() string {
	var b strings.Builder
	line := func(indent int, label, text string) {
		if text != "" {
			fmt.Fprintf(&b, "%*s%s%s\n", indent, "", label, text)
		}
	}
	line(0, "", e.ID)
	line(2, "error: ", e.Error)
	if e.Error == "" && e.Attempts == nil && len(e.Events) == 0 {
		line(2, "", "no pattern made an event; --why-not PATTERN says why")
	}
	for _, a := range e.Attempts {
		if a.Sentence > 0 {
			line(2, fmt.Sprintf("sentence %d, at %q: ", a.Sentence, a.Word), a.Outcome)
			line(4, "│ ", a.Text)
		} else {
			line(2, "", a.Outcome)
		}
	}
	for _, event := range e.Events {
		line(2, "", event.Template+", "+event.Status)
		line(4, "dropped: ", event.Dropped)
		for _, f := range event.Fills {
			line(4, f.Slot+" = ", f.Fill)
			line(6, "rule        ", f.Pattern+", "+f.Where+": "+f.Rule)
			line(6, "set by      ", f.Set)
			line(6, fmt.Sprintf("clause      sentence %d, ", f.Sentence), f.Clause)
			line(6, "antecedent  ", f.Antecedent)
		}
		for _, part := range event.Parts {
			line(4, fmt.Sprintf("sentence %d, %s at %q: ", part.Sentence, part.Pattern, part.Word), part.Reason)
			line(6, "│ ", part.Text)
			for _, apart := range part.Apart {
				line(6, "apart from ", apart)
			}
		}
	}
	return b.String() + "\n"
}
