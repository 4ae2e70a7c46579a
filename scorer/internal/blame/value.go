package blame

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// A value is a missed fill that is computed, with the event of the response that should have had it.
type value struct {
	*inquiry
	fill *Fill
	home int
}

const unpairedEvent = "its event does not pair with the key's"

// charge blames the stage that lost it or its input. It takes the event's other missed fills.
func (v value) charge(missed []*Fill) {
	f := v.fill
	switch has := slices.ContainsFunc(v.Response[v.home][f.Slot], f.Wanted.Resembles); {
	case has && f.ResponseEvent == scorer.Unpaired:
		f.Stage, f.Detail, f.stranded = Value, unpairedEvent, true
	case v.isStatus(f):
		f.Stage, f.Detail = v.fateOfStatus()
	case v.lostOnTheWay(), v.lostAsAMention(), v.lostWithAnInput(missed):
	default:
		f.Stage, f.Detail = v.fateOfUnstated()
	}
}

// isToldIn reports whether an event or a partial one is told in a sentence of another.
func isToldIn(part, whole *templates.Event) bool {
	return slices.ContainsFunc(whole.Evidence, func(own templates.Evidence) bool {
		return own.Sentence == part.Evidence[0].Sentence
	})
}

func (v value) isPart(e *templates.Event) bool { return isToldIn(e, &v.Events[v.home]) }

func (v value) fateOfStatus() (Stage, string) {
	status := v.Events[v.home].Status.String()
	for i := range v.trace.Partials {
		p := &v.trace.Partials[i]
		if v.isPart(&p.Event) && v.fill.Wanted.Resembles(scorer.Entry{Strings: []string{p.Status.String()}}) {
			return Merge, p.Evidence[0].Pattern + " found it so, and merging made it " + status
		}
	}
	return Status, "its event is " + status
}

// lostOnTheWay looks for the value itself, in what the weights dropped and in what the event's patterns gave.
func (v value) lostOnTheWay() bool {
	f, sources := v.fill, v.sources(v.fill)
	for i := range v.trace.Drops {
		drop := &v.trace.Drops[i]
		if drop.Rule == "weights" && v.isPart(&drop.Event) && holder(&drop.Event, sources[:1], v.isWanted) != "" {
			f.Stage, f.Detail = fateOfDropped(drop)
			return true
		}
	}
	for i := range v.trace.Partials {
		if p := &v.trace.Partials[i]; v.isPart(&p.Event) && holder(&p.Event, sources, v.isWanted) != "" {
			f.Stage, f.Detail = v.fateAfterPattern(f, p, v.isWanted)
			return true
		}
	}
	return false
}

// lostAsAMention follows the words that have the value: "Monday" for a date, a town for its country.
func (v value) lostAsAMention() bool {
	slot := v.declared(v.fill)
	if slot.Dependent || slot.Type == templates.ChoiceSlot {
		return false
	}
	if _, known := v.statements[slot.Type]; !known {
		v.statements[slot.Type] = v.Extractor.Statements(slot.Type)
	}
	var mentions []doc.Range
	for _, s := range v.statements[slot.Type] {
		if len(mentions) < mostMentions && v.isWanted(s.Fill) {
			mentions = append(mentions, s.Tokens)
		}
	}
	v.follow(v.fill, mentions)
	return len(mentions) > 0
}

// lostWithAnInput looks among the event's other missed fills for one that the value is computed from.
func (v value) lostWithAnInput(missed []*Fill) bool {
	for _, input := range v.sources(v.fill)[1:] {
		for _, other := range missed {
			if v.nameOf(other) == input && !other.stranded && other.Stage != Value {
				v.fill.Stage = other.Stage
				v.fill.Detail = strings.TrimSuffix("its input "+input.Slot+" was lost: "+other.Detail, ": ")
				return true
			}
		}
	}
	return false
}

// fateOfUnstated explains a value that no pattern gave and no words have.
func (v value) fateOfUnstated() (Stage, string) {
	f, slot := v.fill, v.declared(v.fill)
	absent := len(v.Response[v.home][f.Slot]) == 0 || slot.Dependent && f.Rival == nil
	// A choice or a count need not be stated.
	inferred := slot.Type == templates.ChoiceSlot || slot.Type == templates.NumberSlot
	switch lacking := v.lacking(v.nameOf(f)); {
	case inferred && absent && lacking != v.nameOf(f):
		return NoAnchor, "no pattern gave " + lacking.String() + ", which it is computed from"
	case slot.Type != templates.ChoiceSlot && !slot.Dependent:
		return NotInText, "no " + slot.Type.String() + " in the text has this value"
	case absent && len(v.trace.Inputs[v.nameOf(f)]) == 0:
		return NoAnchor, "no pattern of its event gave it"
	case absent:
		return Value, "its rule had its inputs, and gave nothing"
	case f.Rival != nil && strings.HasPrefix(f.Rival.Rule, "candidate:"):
		return Relevance, "the weights chose another"
	}
	return Value, "its rule gave another"
}

// lacking goes back from a slot through inputs that the home event never had, and gives the last.
func (v value) lacking(slot engine.SlotName) engine.SlotName {
	for seen := []engine.SlotName{slot}; ; seen = append(seen, slot) {
		inputs := v.trace.Inputs[slot]
		i := slices.IndexFunc(inputs, func(input engine.SlotName) bool {
			return !slices.Contains(seen, input) && !v.had(input)
		})
		if i < 0 {
			return slot
		}
		slot = inputs[i]
	}
}

func (v value) had(slot engine.SlotName) bool {
	return slices.ContainsFunc(v.trace.Events, func(e templates.Event) bool {
		return e.Schema.Name == slot.Template && v.isPart(&e) && len(e.Fills(slot.Slot)) > 0
	})
}

// A spelling is a fill in one of the metric's slots.
type spelling struct {
	slot  int
	span  templates.Span
	value templates.Value
}

// isWanted reports whether the key would accept a fill for the value.
func (v value) isWanted(f templates.Fill) bool {
	wanted, slot := v.fill.Wanted, v.declared(v.fill)
	if f.Value.Kind == templates.NoValue {
		return false
	}
	if f.Of != nil && len(wanted.About) > 0 {
		owner := scorer.Entry{Strings: []string{v.d.Text[f.Of.Span.Start:f.Of.Span.End]}, Quoted: true}
		if !owner.Overlaps(scorer.Entry{Strings: wanted.About, Quoted: true}) {
			return false
		}
	}
	if slot.Dependent || slot.Type == templates.ChoiceSlot || f.Value.Kind != valueKinds[slot.Type] {
		return wanted.Resembles(scorer.Entry{Strings: []string{f.Value.String()}})
	}
	return slices.ContainsFunc(v.spelt(f), wanted.Resembles)
}

var valueKinds = map[templates.SlotType]templates.ValueKind{
	templates.PlaceSlot: templates.TextValue, templates.DateSlot: templates.DateValue,
	templates.NumberSlot: templates.NumberValue, templates.MoneySlot: templates.NumberValue,
}

// spelt gives a fill as the response would have it, since each form has its own way with dates and places.
func (v value) spelt(f templates.Fill) []scorer.Entry {
	at := spelling{v.fill.Slot, f.Span, f.Value}
	if _, known := v.spellings[at]; !known {
		e := v.Events[v.home]
		if slot := e.Schema.Index(v.Judge.PackSlots[at.slot]); slot >= 0 {
			e.Slots, f.Of = slices.Clone(e.Slots), nil
			e.Slots[slot] = []templates.Fill{f}
			v.spellings[at] = v.Spell(e)[at.slot]
		}
	}
	return v.spellings[at]
}

// sources lists a fill's slot, and then all that it is computed from, nearest first.
func (q *inquiry) sources(f *Fill) []engine.SlotName {
	all := []engine.SlotName{q.nameOf(f)}
	for i := 0; i < len(all); i++ {
		for _, input := range q.trace.Inputs[all[i]] {
			if !slices.Contains(all, input) {
				all = append(all, input)
			}
		}
	}
	return all
}

// holder names the first of some slots in which an event has a fill that passes a test, or is "".
func holder(e *templates.Event, slots []engine.SlotName, test func(templates.Fill) bool) string {
	for _, slot := range slots {
		if slot.Template == e.Schema.Name && slices.ContainsFunc(e.Fills(slot.Slot), test) {
			return slot.String()
		}
	}
	return ""
}

// fateAfterPattern says what lost a fill that a partial event had, in its own slot or in an input of that.
func (q *inquiry) fateAfterPattern(f *Fill, p *templates.Partial, test func(templates.Fill) bool) (Stage, string) {
	pattern, sources := p.Evidence[0].Pattern, q.sources(f)
	for i := range slices.Backward(q.trace.Events) {
		e := &q.trace.Events[i]
		if !isToldIn(&p.Event, e) {
			continue
		}
		if slot := holder(e, sources, test); slot != "" {
			return SlotRule, pattern + " took it, and it got no further than " + slot
		}
	}
	return Merge, pattern + " took it, and merging kept another"
}
