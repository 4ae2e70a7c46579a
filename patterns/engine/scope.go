package engine

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/templates"
)

// A scope holds the variables of the match or event in hand.
type scope struct {
	values [][]templates.Fill
	known  [firstSlot]bool // a match's event.date and the like are worked out when first used

	// While a dependent slot is computed for one owner, the owner's slot has only
	// that fill, and every dependent slot only what is about it.
	owner     []templates.Fill
	ownerSlot int

	source   templates.Span // of a merged event
	triggers []templates.Fill
}

func (s *scope) open(variables int) {
	s.values, s.known = append(s.values[:0], make([][]templates.Fill, variables)...), [firstSlot]bool{}
	s.owner, s.source, s.triggers = nil, templates.Span{}, s.triggers[:0]
}

func (x *Extractor) variable(i int) []templates.Fill {
	s := &x.scope
	x.Trace.read(i)
	switch {
	case i < firstSlot && !s.known[i]:
		s.values[i], s.known[i] = x.eventField(i), true
	case s.owner == nil:
	case i == firstSlot+s.ownerSlot:
		return s.owner
	case len(s.values[i]) > 0 && s.values[i][0].Of != nil:
		return templates.About(s.values[i], &s.owner[0])
	}
	return s.values[i]
}

// clause is that of the trigger. In a sequence the trigger may head none; then it is that of the nearest word above.
func (x *Extractor) clause() doc.Clause {
	for i := x.story.Doc.PhraseAt(x.env.Trigger).Head; i != doc.None; i = x.story.Doc.Links[i].Parent {
		if clause, ok := x.story.Clause(i); ok {
			return clause
		}
	}
	return doc.Clause{Predicate: x.env.Trigger, Source: doc.None}
}

func (x *Extractor) eventField(variable int) []templates.Fill {
	var f templates.Fill
	var ok bool
	switch clause := x.clause(); variable {
	case eventStatus:
		return statusFill(clause.Status)
	case eventSource:
		if merged := x.scope.source; !merged.IsZero() {
			f, ok = x.story.Local(x.tokenAt(x.sourceOf(merged).Span)), true
		} else if ok = clause.Source != doc.None; ok {
			f = x.story.Phrase(clause.Source, nil)
		}
	case eventTrigger:
		f, ok = x.triggerFill(x.env.Trigger), true
	case eventDate:
		f, ok = x.story.DateOf(clause.Predicate)
	case eventPlace:
		f, ok = x.story.PlaceOf(clause.Predicate)
	}
	if !ok {
		return nil
	}
	return x.room.Append(nil, &f)
}

var statusFills = func() (fills [doc.NumStatuses]templates.Fill) {
	for status := range fills {
		fills[status].Value = formula.TextValue(doc.Status(status).String())
	}
	return fills
}()

func statusFill(status doc.Status) []templates.Fill { return statusFills[status : status+1 : status+1] }

func (x *Extractor) triggerFill(trigger int32) templates.Fill {
	f := x.story.Tokens(doc.Range{First: trigger, End: trigger + 1})
	f.Value = formula.TextValue(cascade.LemmaText(x.story.Doc, trigger))
	return f
}

func valueFor(set []assignment, slot int) formula.Value {
	if i := slices.IndexFunc(set, func(a assignment) bool { return a.slot == slot }); i >= 0 {
		return set[i].value
	}
	return nil
}

func (x *Extractor) captured(slot int) formula.Value {
	return func(*formula.Env) []templates.Fill { return x.scope.values[firstSlot+slot] }
}

// assign replaces the fills of a slot; for a dependent slot, owner by owner.
func (x *Extractor) assign(e *templates.Event, a assignment, maker string) {
	e.Slots[a.slot] = nil
	x.Trace.forgetReads()
	x.eachOwner(e, a.slot, func(owner *templates.Fill) {
		x.env.Free()
		for _, f := range a.value(x.env) {
			if x.fit(&f, &e.Schema.Slots[a.slot], owner, cmp.Or(f.Pattern, maker)) {
				e.Add(a.slot, f)
			}
		}
	})
	x.Trace.noteInputs(e, a.slot)
}

// fit makes of a fill what a slot holds, about an owner and by a maker, and reports whether the slot can have it.
func (x *Extractor) fit(f *templates.Fill, slot *templates.Slot, owner *templates.Fill, maker string) bool {
	ok := x.story.Fit(f, slot.Type)
	f.Of, f.Pattern = owner, maker
	return ok && (slot.Choices == nil || slices.Contains(slot.Choices, f.Value.Text))
}

// eachOwner narrows the scope to each fill that a dependent slot is about. For any other slot it visits nil.
func (x *Extractor) eachOwner(e *templates.Event, slot int, visit func(owner *templates.Fill)) {
	declared := &e.Schema.Slots[slot]
	if !declared.Dependent {
		visit(nil)
		return
	}
	owners := e.Slots[declared.Of]
	for i := range owners {
		x.scope.owner, x.scope.ownerSlot = owners[i:i+1], declared.Of
		visit(&owners[i])
	}
	x.scope.owner = nil
}
