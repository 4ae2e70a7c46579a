package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/templates"
)

// A Trace is what the matcher and the merger did with one document. Its tokens
// are those of Extractor.Document.
type Trace struct {
	Values bool // record what a guard saw when it is false

	Misses    []Miss
	Partials  []templates.Partial
	Decisions []templates.Decision
	Drops     []Drop
	Events    []templates.Event       // of every template, as each stood after merging and after deriving
	Inputs    map[SlotName][]SlotName // the slots that each slot's expressions read

	index *traceIndex
	reads []int // the variables that the expression in hand has read
}

// A Miss is an anchor that a pattern has, where it did not fire. Part may
// also be "when", for its guard, or "priority", for another pattern's.
type Miss struct {
	Pattern  string
	Template string
	Trigger  int32
	match.Miss
	Values []string // for a guard
}

// A Drop is a merged event that is not in the result.
type Drop struct {
	Event templates.Event
	Rule  string // "required", "filter", "status" or "weights"
	Name  string // of the slot, the filter or the status; for weights, the probability
}

// reset empties the trace, and gives the merger's way to fill it. Like the other methods, it accepts nil.
func (t *Trace) reset() func(templates.Decision) {
	if t == nil {
		return nil
	}
	*t = Trace{Values: t.Values}
	return func(d templates.Decision) { t.Decisions = append(t.Decisions, d) }
}

func (t *Trace) miss(p *pattern, trigger int32, why match.Miss) {
	if t != nil {
		t.Misses = append(t.Misses, Miss{Pattern: p.name, Template: p.template.Name, Trigger: trigger, Miss: why})
	}
}

func (t *Trace) drop(e *templates.Event, rule, name string) {
	if t != nil {
		t.Drops = append(t.Drops, Drop{*e, rule, name})
	}
}

// A traceIndex finds the parts of a finished trace, so that explaining a long story takes linear time.
type traceIndex struct {
	partials  map[templates.Span][]*templates.Partial // by sentence
	decisions map[firing][]*templates.Decision
	drops     map[templates.Span]*Drop // the first with evidence in each sentence
}

// A firing is a pattern on a trigger.
type firing struct {
	pattern string
	trigger templates.Span
}

func firingOf(e templates.Evidence) firing { return firing{e.Pattern, e.Trigger} }

func (t *Trace) indexed() *traceIndex {
	if t.index != nil {
		return t.index
	}
	t.index = &traceIndex{
		map[templates.Span][]*templates.Partial{}, map[firing][]*templates.Decision{}, map[templates.Span]*Drop{},
	}
	for i, p := range t.Partials {
		sentence := p.Evidence[0].Sentence
		t.index.partials[sentence] = append(t.index.partials[sentence], &t.Partials[i])
	}
	for i, d := range t.Decisions {
		own := firingOf(d.Partial.Evidence[0])
		t.index.decisions[own] = append(t.index.decisions[own], &t.Decisions[i])
	}
	for i, drop := range slices.Backward(t.Drops) {
		for _, e := range drop.Event.Evidence {
			t.index.drops[e.Sentence] = &t.Drops[i]
		}
	}
	return t.index
}
