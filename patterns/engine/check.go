package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// A Failure is an example that does not give what it wants.
type Failure struct {
	tomlfile.Fault
	Text    string
	Details []string // what is wanted, what was found, and what the matcher and merger did
}

// Check runs the pack's own examples, and gives their number with those that fail.
func (p *Pack) Check() (examples int, failures []Failure) {
	x := p.NewExtractor()
	x.Exhaustive, x.Trace, x.Weights = true, &Trace{Values: true}, nil // examples test the rules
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
		failures = append(failures, Failure{tomlfile.Fault{Place: e.source.Get("text").Place(), Cause: cause}, story.Collapse(e.document.Text), x.details(e, found)})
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
	if !pairsOff(len(e.want), len(found), func(i, k int) bool {
		return found[k].Schema == e.want[i].template.Schema && x.diff(&found[k], &e.want[i]) == nil
	}) {
		return "does not give what the example wants"
	}
	return ""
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

// details gives a diff of what is wanted and found, and then the steps that led there.
func (x *Extractor) details(e *example, found []templates.Event) (lines []string) {
	found = slices.Clone(found)
	for i := range e.want {
		want, nearest := &e.want[i], -1
		var least []string
		for k := range found {
			if found[k].Schema != want.template.Schema {
				continue
			}
			if diff := x.diff(&found[k], want); nearest < 0 || len(diff) < len(least) {
				nearest, least = k, diff
			}
		}
		if nearest >= 0 {
			lines, found = append(lines, least...), slices.Delete(found, nearest, nearest+1)
			continue
		}
		line := strings.TrimSpace("- " + want.template.Name + " " + want.status)
		for _, slot := range want.slots {
			line += fmt.Sprintf(" %s=%q", want.template.Slots[slot.slot].Name, slot.fills)
		}
		lines = append(lines, line)
	}
	for i := range found {
		lines = append(lines, "+ "+x.spell(&found[i]))
	}
	only := ""
	if e.pattern != nil {
		only = e.pattern.name
	}
	steps := x.Steps(only)
	if e.pattern != nil && !slices.ContainsFunc(steps, func(step string) bool { return strings.Contains(step, ": "+only+" at ") }) {
		steps = append([]string{"miss: " + only + ": " + x.whyUntried(e.pattern)}, steps...)
	}
	return append(lines, steps...)
}

// diff has a line that starts with "-" for each wanted slot that an event gets wrong, and one with "+" for what it has there.
func (x *Extractor) diff(e *templates.Event, want *wantedEvent) (lines []string) {
	if want.status != "" && want.status != e.Status.String() {
		lines = append(lines, "- status = "+want.status, "+ status = "+e.Status.String())
	}
	for _, slot := range want.slots {
		fills, name := e.Slots[slot.slot], e.Schema.Slots[slot.slot].Name
		if !pairsOff(len(slot.fills), len(fills), func(i, k int) bool { return slices.Contains(x.spellings(&fills[k]), slot.fills[i]) }) {
			lines = append(lines, fmt.Sprintf("- %s = %q", name, slot.fills), fmt.Sprintf("+ %s = %q", name, x.spellAll(fills)))
		}
	}
	return lines
}
