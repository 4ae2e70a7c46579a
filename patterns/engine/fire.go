package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/templates"
)

// maxSplit is the most events that the conjuncts of one match split into.
const maxSplit = 32

// fire makes the partial events of a match.
func (x *Extractor) fire(h hit, found match.Match) {
	p := x.pack.patterns[h.pattern]
	x.scope.open(firstSlot + len(p.template.Slots) + len(p.captures))
	x.env.Trigger, x.env.Triggers = found.Trigger, nil
	c := candidate{priority: p.priority, order: h.pattern}
	c.Sentence, c.Trigger, c.Attach = h.sentence, found.Trigger, p.attach
	for i, variable := range p.bindings {
		if x.scope.values[variable] = x.matcher.Fills(found, p.captures, i); x.scope.values[variable] != nil {
			c.captured++
		}
	}
	budget := maxSplit
	x.split(p, &c, 0, &budget)
}

// split fires once for each conjunct in a single slot, from capture i on.
func (x *Extractor) split(p *pattern, c *candidate, i int, budget *int) {
	for ; i < len(p.bindings); i++ {
		v := p.bindings[i]
		conjuncts := x.scope.values[v]
		if len(conjuncts) < 2 || !p.isSlot(v) {
			continue
		}
		if slot := &p.template.Slots[v-firstSlot]; !slot.Many && slot.Pick == templates.NoPick {
			for k := 0; k < len(conjuncts) && *budget > 0; k++ {
				x.scope.values[v] = conjuncts[k : k+1]
				x.split(p, c, i+1, budget)
			}
			x.scope.values[v] = conjuncts
			return
		}
	}
	*budget--
	x.env.Free()
	if p.when != nil && !p.when(x.env) {
		if x.Trace.miss(p, c.Trigger, match.Miss{Part: "when", Head: doc.None}); x.Trace != nil && x.Trace.Values {
			x.Trace.Misses[len(x.Trace.Misses)-1].Values = x.guardValues(p)
		}
		return
	}
	x.describe(p, c)
	x.fill(p, &c.Event)
	x.found[p.template.index] = append(x.found[p.template.index], *c)
}

// describe gives a partial event all but its fills.
func (x *Extractor) describe(p *pattern, c *candidate) {
	s := x.story
	clause := x.clause()
	sentence := s.Doc.Sentences[c.Sentence]
	c.Event = templates.Event{Schema: p.template.Schema, Status: clause.Status, Room: x.room, Slots: make([][]templates.Fill, len(p.template.Slots))}
	c.Evidence = []templates.Evidence{{Sentence: s.Span(sentence.Tokens), Trigger: s.Span(doc.Range{First: c.Trigger, End: c.Trigger + 1}), Token: c.Trigger, Pattern: p.name}}
	if clause.Source != doc.None {
		c.Source = s.Span(doc.Range{First: clause.Source, End: clause.Source + 1}) // only the head, until the event is shown
	}
	c.Headline, c.Back, c.New = sentence.Headline, s.RefersBack(clause.Predicate), !p.attach && s.MarksNew(clause.Predicate)
	c.Stance = templates.States
	if c.Status == doc.Occurred && (clause.Form == doc.Nominal || clause.Tense == doc.Present) || p.attach && c.Status != doc.Cancelled {
		c.Stance = templates.Presumes
	}
	if p.status != nil {
		for _, f := range p.status(x.env) {
			if status := slices.Index(statusNames, f.Value.Text); status >= 0 {
				c.Status, c.Stance = doc.Status(status), templates.Overrides
			}
		}
	}
}

// fill gives each slot what the pattern sets, or else what it captures, or else what the template sets.
func (x *Extractor) fill(p *pattern, e *templates.Event) {
	for slot := range e.Slots {
		captured := slices.Contains(p.bindings, firstSlot+slot)
		value := valueFor(p.set, slot)
		switch {
		case value == nil && captured && x.scope.values[firstSlot+slot] != nil:
			value = x.captured(slot)
		case value == nil:
			value = valueFor(p.template.set, slot)
		}
		if value != nil {
			x.assign(e, assignment{slot, value}, p.name)
		}
		if !captured {
			x.scope.values[firstSlot+slot] = e.Slots[slot]
		}
	}
	for slot := range e.Slots {
		if !slices.Contains(p.bindings, firstSlot+slot) {
			x.scope.values[firstSlot+slot] = nil
		}
	}
}
