package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/templates"
)

// merged merges a template's partial events, derives their slots, and filters them.
func (x *Extractor) merged(t *template, partials []templates.Partial) (kept []templates.Event) {
	for _, e := range x.merge(t, partials) {
		x.enter(&e)
		x.derive(t, &e)
		if x.isRelevant(t, &e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// derived makes an event of each event of a template's source, filters them, and merges them if the template says so.
func (x *Extractor) derived(t *template, sources []templates.Event) (kept []templates.Event) {
	for i := range sources {
		if e := x.deriveFrom(t, &sources[i]); x.isRelevant(t, &e) {
			kept = append(kept, e)
		}
	}
	if t.Merge == templates.NoMerging {
		return kept
	}
	var partials []templates.Partial
	for _, e := range kept {
		trigger := e.Evidence[0].Token
		partials = append(partials, templates.Partial{Event: e, Trigger: trigger, Sentence: x.story.Doc.SentenceOf(trigger), Stance: templates.States})
	}
	return x.merge(t, partials)
}

func (x *Extractor) deriveFrom(t *template, source *templates.Event) templates.Event {
	e := *source
	e.From, e.Room, e.Schema, e.Slots = source, x.roomFor(t), t.Schema, make([][]templates.Fill, len(t.Slots))
	x.enter(&e)
	x.derive(t, &e)
	return e
}

func (x *Extractor) roomFor(t *template) *templates.Room {
	if t.hidden {
		return x.room
	}
	return nil
}

func (x *Extractor) merge(t *template, partials []templates.Partial) []templates.Event {
	x.merger.Allow, x.merger.Room = nil, x.roomFor(t)
	if t.mergeWhen != nil {
		x.merger.Allow = func(earlier, later *templates.Event) bool {
			x.scope.open(0)
			x.env.Free()
			for _, side := range [...]*templates.Event{earlier, later} {
				x.scope.values = append(append(x.scope.values, side.Slots...), statusFill(side.Status))
			}
			x.scope.knowAll()
			x.env.Trigger, x.env.Triggers = later.Evidence[0].Token, nil
			return t.mergeWhen(x.env)
		}
	}
	events := x.merger.Merge(partials)
	for i := range events {
		events[i].Settle()
		x.Trace.event(&events[i])
	}
	return events
}

func (s *scope) knowAll() {
	for i := range s.known {
		s.known[i] = true
	}
}

// tokenAt is the last token of a span.
func (x *Extractor) tokenAt(span templates.Span) int32 {
	i, _ := slices.BinarySearchFunc(x.story.Doc.Tokens, span.End, func(t doc.Token, end int32) int { return int(t.End - end) })
	return int32(i)
}

// sourceOf is who reported an event, given the head of the words that say so.
func (x *Extractor) sourceOf(head templates.Span) templates.Fill {
	return x.story.Phrase(x.tokenAt(head), nil)
}

// enter makes a merged event, and the one that it is derived from, what expressions are about.
func (x *Extractor) enter(e *templates.Event) {
	s := &x.scope
	s.open(firstSlot)
	s.knowAll()
	s.values[eventStatus] = statusFill(e.Status)
	s.known[eventSource], s.source = e.Source.IsZero(), e.Source
	for _, evidence := range e.Evidence {
		trigger := x.triggerFill(evidence.Token)
		trigger.Pattern = evidence.Pattern
		s.triggers = append(s.triggers, trigger)
	}
	s.values[eventTrigger] = s.triggers
	x.env.Trigger, x.env.Triggers = s.values[eventTrigger][0].Origin.Head, s.values[eventTrigger]
	s.values = append(s.values, e.Slots...)
	if e.From != nil {
		s.values = append(s.values, e.From.Slots...)
	}
}

func (x *Extractor) derive(t *template, e *templates.Event) {
	for _, a := range t.derive {
		x.assign(e, a, t.derivers[a.slot])
		x.scope.values[firstSlot+a.slot] = e.Slots[a.slot]
	}
	e.Settle()
	x.Trace.event(e)
}

func (x *Extractor) isRelevant(t *template, e *templates.Event) bool {
	if slot := e.Missing(); slot != "" {
		x.Trace.drop(e, "required", slot)
		return false
	}
	for _, f := range t.filters {
		if x.env.Free(); !f.Guard(x.env) {
			x.Trace.drop(e, "filter", f.name)
			return false
		}
	}
	return true
}
