package patterns

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// A Failure is an example that does not give what it wants.
type Failure struct {
	corpora.Fault
	Text    string
	Details []string // what is wanted, what was found, and what the matcher and merger did
}

// Check runs the pack's own examples, and gives their number with those that fail.
func (p *Pack) Check() (examples int, failures []Failure) {
	x := p.NewExtractor()
	x.Exhaustive, x.Trace, x.Weights = true, &Trace{}, nil // examples test the rules
	for i := range p.examples {
		e := &p.examples[i]
		found := e.compared(p, x.events(e.document))
		cause := x.judge(e, found)
		if cause == "" {
			continue
		}
		if e.pattern != nil {
			cause = fmt.Sprintf("pattern %q %s", e.pattern.name, cause)
		} else {
			cause = "the pack " + cause
		}
		failures = append(failures, Failure{corpora.Fault{Place: e.source.Get("text").Place(), Cause: cause}, story.Collapse(e.document.Text), x.details(e, found)})
	}
	return len(p.examples), failures
}

// compared picks the events that an example speaks for: those of its pattern's
// template or of the visible ones, and any whose template or status it names.
func (e *example) compared(p *Pack, events [][]templates.Event) (found []templates.Event) {
	for i, t := range p.templates {
		named := slices.ContainsFunc(e.want, func(w wantedEvent) bool { return w.template == t })
		if !named && (e.pattern == nil && t.hidden || e.pattern != nil && t != e.pattern.template) {
			continue
		}
		for _, event := range events[i] {
			if t.Keep[event.Status] || slices.ContainsFunc(e.want, func(w wantedEvent) bool { return w.status == event.Status.String() }) {
				found = append(found, event)
			}
		}
	}
	return found
}

// judge says what is wrong with an example's outcome, or "".
func (x *Extractor) judge(e *example, found []templates.Event) string {
	if e.pattern != nil {
		fired := slices.ContainsFunc(x.Trace.Partials, func(p templates.Partial) bool { return p.Evidence[0].Pattern == e.pattern.name })
		switch {
		case e.silent && fired:
			return "fires, but the example has no want"
		case e.silent:
			return ""
		case !fired:
			return "does not fire on its example"
		}
	}
	if !pairsOff(len(e.want), len(found), func(i, k int) bool { return x.fulfils(&found[k], &e.want[i]) }) {
		return "does not give what the example wants"
	}
	return ""
}

func (x *Extractor) fulfils(e *templates.Event, want *wantedEvent) bool {
	if e.Schema != want.template.Schema || want.status != "" && want.status != e.Status.String() {
		return false
	}
	for _, slot := range want.slots {
		fills := e.Slots[slot.slot]
		if !pairsOff(len(slot.fills), len(fills), func(i, k int) bool { return slices.Contains(x.spellings(&fills[k]), slot.fills[i]) }) {
			return false
		}
	}
	return true
}

// spellings lists the ways that an example may write a fill, the fullest last.
func (x *Extractor) spellings(f *templates.Fill) (all []string) {
	for _, text := range []string{story.Collapse(x.story.Text(f.Span)), f.Value.String()} {
		if text != "" {
			all = append(all, text)
		}
	}
	if !f.Value.Until.IsZero() {
		all = append(all, f.Value.String()+".."+f.Value.Until.String())
	}
	if f.Of != nil {
		for _, own := range all {
			for _, owner := range x.spellings(f.Of) {
				all = append(all, own+": "+owner)
			}
		}
	}
	return all
}

// pairsOff reports whether two lists can be paired one to one, by augmenting paths.
func pairsOff(wanted, found int, fits func(i, k int) bool) bool {
	partner := slices.Repeat([]int{-1}, found)
	var pair func(i int, seen []bool) bool
	pair = func(i int, seen []bool) bool {
		for k := range found {
			if seen[k] || !fits(i, k) {
				continue
			}
			if seen[k] = true; partner[k] < 0 || pair(partner[k], seen) {
				partner[k] = i
				return true
			}
		}
		return false
	}
	for i := range wanted {
		if !pair(i, make([]bool, found)) {
			return false
		}
	}
	return wanted == found
}

func (x *Extractor) details(e *example, found []templates.Event) (lines []string) {
	for _, want := range e.want {
		line := strings.TrimSpace("want: " + want.template.Name + " " + want.status)
		for _, slot := range want.slots {
			line += fmt.Sprintf(" %s=%q", want.template.Slots[slot.slot].Name, slot.fills)
		}
		lines = append(lines, line)
	}
	for i := range found {
		lines = append(lines, "got:  "+x.spell(&found[i]))
	}
	if len(found) == 0 {
		lines = append(lines, "got:  no event")
	}
	only := ""
	if e.pattern != nil {
		only = e.pattern.name
	}
	return append(lines, x.Explain(only)...)
}

func (x *Extractor) spell(e *templates.Event) string {
	line := e.Schema.Name + " " + e.Status.String()
	for i, fills := range e.Slots {
		var texts []string
		for k := range fills {
			all := append(x.spellings(&fills[k]), "")
			texts = append(texts, all[max(0, len(all)-2)])
		}
		if texts != nil {
			line += fmt.Sprintf(" %s=%q", e.Schema.Slots[i].Name, texts)
		}
	}
	return line
}

// Explain words the Trace of the last document, a line for each step. Given the
// name of a pattern, it leaves out the misses of the others.
func (x *Extractor) Explain(pattern string) (lines []string) {
	d := x.story.Doc
	for _, miss := range x.Trace.Misses {
		if pattern == "" || miss.Pattern == pattern {
			lines = append(lines, fmt.Sprintf("miss: %s at %q: %s", miss.Pattern, d.TokenText(miss.Trigger), x.whyNot(miss)))
		}
	}
	for i := range x.Trace.Partials {
		p := &x.Trace.Partials[i]
		lines = append(lines, fmt.Sprintf("part: %s at %q: %s", p.Evidence[0].Pattern, d.TokenText(p.Trigger), x.spell(&p.Event)))
	}
	for _, decision := range x.Trace.Decisions {
		line := fmt.Sprintf("%q", d.TokenText(decision.Partial.Trigger))
		if decision.With != nil {
			line += fmt.Sprintf(" and %q", d.TokenText(decision.With.Trigger))
		}
		verdict := "apart: "
		if decision.Reason.Merges() {
			verdict = "merge: "
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s%s: %s %s", verdict, line, decision.Reason, decision.Slot)))
	}
	for i, drop := range x.Trace.Drops {
		lines = append(lines, fmt.Sprintf("drop: by %s %s: %s", drop.Rule, drop.Name, x.spell(&x.Trace.Drops[i].Event)))
	}
	return lines
}

func (x *Extractor) whyNot(miss Miss) string {
	switch {
	case miss.Part == "when":
		return "when is false"
	case miss.Part == "priority":
		return "a pattern with a higher priority fired"
	case miss.Part == "form":
		return "the predicate has another form"
	case miss.Class == nil:
		return "no " + miss.Part + " fits"
	case miss.Head == doc.None:
		return fmt.Sprintf("no %s is in %s", miss.Part, miss.Class.Name)
	}
	d := x.story.Doc
	return fmt.Sprintf("%s %q is not in %s", miss.Part, story.Collapse(d.TextOf(d.Group(miss.Head))), miss.Class.Name)
}
