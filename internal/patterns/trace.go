package patterns

import (
	"github.com/sluice-ie/sluice/internal/patterns/match"
	"github.com/sluice-ie/sluice/internal/templates"
)

// A Trace is what the matcher and the merger did with one document. Its tokens
// are those of Extractor.Document.
type Trace struct {
	Values bool // record what a guard saw when it is false

	Misses    []Miss
	Partials  []templates.Partial
	Decisions []templates.Decision
	Drops     []Drop
}

// A Miss is an anchor that a pattern has, where it did not fire. Part may
// also be "when", for its guard, or "priority", for another pattern's.
type Miss struct {
	Pattern string
	Trigger int32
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
		t.Misses = append(t.Misses, Miss{Pattern: p.name, Trigger: trigger, Miss: why})
	}
}

func (t *Trace) drop(e *templates.Event, rule, name string) {
	if t != nil {
		t.Drops = append(t.Drops, Drop{*e, rule, name})
	}
}
