package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// This file tells where a slot's value comes from, so that a wrong one can be traced back.

// A SlotName is a slot of a template.
type SlotName struct{ Template, Slot string }

func (n SlotName) String() string { return n.Template + "." + n.Slot }

// Lineage lists a template and those that it is derived from, nearest first. It is empty if the pack lacks it.
func (p *Pack) Lineage(name string) (names []string) {
	i := slices.IndexFunc(p.templates, func(t *template) bool { return t.Name == name })
	if i < 0 {
		return nil
	}
	for t := p.templates[i]; t != nil; t = t.from {
		names = append(names, t.Name)
	}
	return names
}

func (t *Trace) event(e *templates.Event) {
	if t != nil {
		now := *e
		now.Slots = slices.Clone(e.Slots)
		t.Events = append(t.Events, now)
	}
}

func (t *Trace) read(variable int) {
	if t != nil && variable >= firstSlot && !slices.Contains(t.reads, variable) {
		t.reads = append(t.reads, variable)
	}
}

func (t *Trace) forgetReads() {
	if t != nil {
		t.reads = t.reads[:0]
	}
}

// noteInputs takes what has been read for the inputs of a slot.
func (t *Trace) noteInputs(e *templates.Event, slot int) {
	if t == nil || len(t.reads) == 0 {
		return
	}
	if t.Inputs == nil {
		t.Inputs = map[SlotName][]SlotName{}
	}
	name := SlotName{e.Schema.Name, e.Schema.Slots[slot].Name}
	inputs := t.Inputs[name]
	for _, variable := range t.reads {
		schema, i := e.Schema, variable-firstSlot
		if i >= len(schema.Slots) && e.From != nil {
			schema, i = e.From.Schema, i-len(schema.Slots)
		}
		if i >= len(schema.Slots) {
			continue // a pattern's capture
		}
		if input := (SlotName{schema.Name, schema.Slots[i].Name}); input != name && !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
			t.Inputs[name] = inputs
		}
	}
}

// A Statement is some words of a story, with a value that they give.
type Statement struct {
	Tokens doc.Range
	Fill   templates.Fill
}

var kindsStated = map[templates.SlotType][]doc.Kind{
	templates.PlaceSlot:  {doc.Location, doc.Nationality},
	templates.DateSlot:   {doc.DateName},
	templates.NumberSlot: {doc.Number},
	templates.MoneySlot:  {doc.Money},
}

// Statements lists the values of a type that the last document gives. A place also gives its country.
func (x *Extractor) Statements(slot templates.SlotType) (all []Statement) {
	d := x.story.Doc
	for s := range d.Sentences {
		x.story.ChunkAll([]int{s})
		for _, name := range slices.Clone(d.NamesOf(s)) {
			if !slices.Contains(kindsStated[slot], name.Kind) {
				continue
			}
			if f := x.story.Local(name.Tokens.End - 1); f.Value.Kind != templates.NoValue {
				all = append(all, Statement{name.Tokens, f})
			}
			if name.Place != 0 && places.Country(name.Place) != 0 {
				all = append(all, Statement{name.Tokens, templates.Fill{Value: story.PlaceValue(places.Country(name.Place))}})
			}
		}
	}
	return all
}
