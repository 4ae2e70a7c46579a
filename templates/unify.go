package templates

import (
	"math"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// maxFills bounds a slot, so that merging takes linear time in a long document.
const maxFills = 200

// roundingError is how far "about $60 million" may be from the figure that it stands for.
const roundingError = 0.1

// Add puts a fill in a slot. Where a single slot already has one that clashes
// with it and there is no way to pick, the first stays.
func (e *Event) Add(slot int, f Fill) {
	s, fills := &e.Schema.Slots[slot], e.Slots[slot]
	if s.Many && slices.ContainsFunc(fills, func(old Fill) bool { return old.Equals(&f) && sameOwner(&old, &f) }) {
		return
	}
	for i := range fills {
		old := &fills[i]
		if !sameOwner(old, &f) {
			continue
		}
		switch agree, narrower := s.compare(old, &f); {
		case s.Pick == PickSum && old.Span != f.Span, !agree && !s.Many:
			s.pick(old, &f)
			return
		case agree:
			if narrower {
				*old = f
			}
			return
		}
	}
	if len(fills) < maxFills {
		e.Slots[slot] = e.Room.Append(fills, &f)
	}
}

func sameOwner(a, b *Fill) bool {
	return a.Of == b.Of || a.Of != nil && b.Of != nil && Corefer(a.Of, b.Of)
}

func (s *Slot) pick(old, f *Fill) {
	switch {
	case s.Pick == PickLast, s.Pick == PickMax && exceeds(&f.Value, &old.Value):
		*old = *f
	case s.Pick == PickSum && old.Value.Kind != NumberValue:
		*old = *f
	case s.Pick == PickSum && f.Value.Kind == NumberValue && f.Value.Amount.Unit == old.Value.Amount.Unit:
		old.Span, old.Mention = Span{}, Span{}
		old.Value.Amount = doc.Amount{Known: true, Value: old.Value.Amount.Value + f.Value.Amount.Value, Unit: f.Value.Amount.Unit}
	}
}

func exceeds(a, b *Value) bool {
	if a.Kind == DateValue && b.Kind == DateValue {
		return a.Date.Time().After(b.Date.Time())
	}
	return a.Kind == NumberValue && (b.Kind != NumberValue || a.Amount.Value > b.Amount.Value)
}

// clash is the first single slot in which two events disagree, or -1.
func clash(a, b *Event) int {
	for i := range a.Slots {
		s := &a.Schema.Slots[i]
		if s.Many || s.Dependent || s.Pick != NoPick || len(a.Slots[i]) == 0 || len(b.Slots[i]) == 0 {
			continue
		}
		if agree, _ := s.compare(&a.Slots[i][0], &b.Slots[i][0]); !agree {
			return i
		}
	}
	return -1
}

// compare reports whether two fills can be one fill, and whether b then says more than a.
func (s *Slot) compare(a, b *Fill) (agree, narrower bool) {
	x, y := &a.Value, &b.Value
	switch {
	case s.Type == EntitySlot || s.Type == TextSlot:
		unnamed := a.Origin.Named != b.Origin.Named || a.Origin.Vague || b.Origin.Vague
		return Corefer(a, b) || !s.Many && unnamed, detail(b) > detail(a)
	case x.Kind != y.Kind:
		return !s.Many, y.Kind > x.Kind
	case s.Type == ChoiceSlot:
		return s.Covers(x.Text, y.Text) || s.Covers(y.Text, x.Text), !s.Covers(y.Text, x.Text)
	case x.Kind == DateValue:
		return covers(x, y) || covers(y, x), !covers(y, x)
	case x.Kind == NumberValue:
		return sameAmount(&x.Amount, &y.Amount), x.Amount.Qualifier != "" && y.Amount.Qualifier == "" || a.Span.IsZero() && !b.Span.IsZero()
	case x.Place != 0 && y.Place != 0:
		return x.liesIn(y) || y.liesIn(x) || x.Text == y.Text, y.liesIn(x) && !x.liesIn(y)
	case x.Place != y.Place:
		// A place that the gazetteer lacks may lie in any that it has.
		return !s.Many, x.Place == 0 && places.LevelOf(y.Place) == places.TownLevel
	}
	return x.Kind == NoValue && !s.Many || Corefer(a, b), false
}

// detail ranks the ways of speaking of one thing: a pronoun, a description, a name, a longer name.
func detail(f *Fill) int {
	switch {
	case f.Origin.Vague:
		return 0
	case f.Origin.Named:
		return 2 + strings.Count(f.Value.Text, " ")
	}
	return 1
}

// covers reports whether a date or a range holds the start of another.
func covers(a, b *Value) bool {
	start := b.Date
	if start.IsZero() {
		start = b.Until
	}
	if a.Until.IsZero() {
		return a.Date.Covers(start)
	}
	return (a.Date.IsZero() || !start.Time().Before(a.Date.Time())) && (a.Until.Covers(start) || start.Time().Before(a.Until.Time()))
}

func sameAmount(a, b *doc.Amount) bool {
	if a.Unit != b.Unit || a.Per != b.Per {
		return false
	}
	rounded := a.Qualifier == "about" || b.Qualifier == "about"
	return a.Value == b.Value || rounded && math.Abs(a.Value-b.Value) <= roundingError*max(a.Value, b.Value)
}

// Corefer reports whether two fills speak of one thing: centering links them,
// one's name is part of the other's, or they are descriptions with the same
// head that do not state different numbers.
func Corefer(a, b *Fill) bool {
	x, y := &a.Origin, &b.Origin
	return alike(a, b) && (x.Count == y.Count || x.Count == 0 || y.Count == 0 || x.Named || x.Entity == y.Entity)
}

// Share reports whether two lists have fills that corefer, or that have the same value.
func Share(a, b []Fill) bool {
	for i := range a {
		for k := range b {
			if x, y := &a[i], &b[k]; Corefer(x, y) || x.Value.Kind != NoValue && x.Value == y.Value {
				return true
			}
		}
	}
	return false
}

// alike is Corefer but for the numbers, which a story may revise as it goes.
func alike(a, b *Fill) bool {
	x, y := &a.Origin, &b.Origin
	switch {
	case a.Span.IsZero() || b.Span.IsZero():
		return a.Value.Kind != NoValue && a.Value.String() == b.Value.String()
	case x.Entity == y.Entity:
		return true
	case x.Named && y.Named && a.Value.Place != 0 && b.Value.Place != 0:
		return a.Value.liesIn(&b.Value) && b.Value.liesIn(&a.Value)
	case x.Named && y.Named:
		return sameName(a.Value.Text, b.Value.Text)
	}
	return !x.Named && !y.Named && x.Lemma == y.Lemma
}

func sameName(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) == len(b) || b[len(a)] != ' ' && b[len(b)-len(a)-1] != ' ' {
		return strings.EqualFold(a, b)
	}
	return b[len(a)] == ' ' && strings.EqualFold(a, b[:len(a)]) || b[len(b)-len(a)-1] == ' ' && strings.EqualFold(a, b[len(b)-len(a):])
}

// overlap compares the slots that identify events: whether any has a fill in
// common, and whether any is filled on both sides with nothing in common.
func overlap(a, b *Event) (shared, disjoint bool) {
	for i := range a.Slots {
		if !a.Schema.Slots[i].Identifies {
			continue
		}
		compared, common := false, false
		for j := range a.Slots[i] {
			for k := range b.Slots[i] {
				if x, y := &a.Slots[i][j], &b.Slots[i][k]; !x.Origin.Vague && !y.Origin.Vague {
					compared, common = true, common || alike(x, y)
				}
			}
		}
		shared, disjoint = shared || common, disjoint || compared && !common
	}
	return shared, disjoint
}

// restates reports whether two events give the same day, or the same town.
func restates(a, b *Event) bool {
	for i := range a.Slots {
		if len(a.Slots[i]) == 0 || len(b.Slots[i]) == 0 {
			continue
		}
		x, y := &a.Slots[i][0].Value, &b.Slots[i][0].Value
		if x.Date.Day != 0 && x.Date == y.Date || x.liesIn(y) && y.liesIn(x) && (x.Inside || places.LevelOf(x.Place) == places.TownLevel) {
			return true
		}
	}
	return false
}
