package templates

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
)

const (
	kindSlot = iota
	whoSlot
	whenSlot
	sizeSlot
	moodSlot
)

func meetings() *Schema {
	return &Schema{Name: "meeting", Reach: 2, Slots: []Slot{
		{Name: "kind", Type: ChoiceSlot, Choices: []string{"any", "lunch", "call"}, Broader: map[string]string{"lunch": "any", "call": "any"}},
		{Name: "who", Many: true, Identifies: true},
		{Name: "when", Type: DateSlot},
		{Name: "size", Type: NumberSlot, Pick: PickMax},
		{Name: "mood", Type: TextSlot, Dependent: true, Of: whoSlot},
	}}
}

func text(s string) Fill { return Fill{Value: Value{Kind: TextValue, Text: s}} }

func number(n float64) Fill {
	return Fill{Value: Value{Kind: NumberValue, Amount: doc.Amount{Known: true, Value: n}}}
}

func march(day uint8) Fill {
	return Fill{Value: Value{Kind: DateValue, Date: doc.Date{Year: 2024, Month: 3, Day: day}}}
}

// name is a mention at a token of its own, which centering has linked to no other.
func name(token int32, s string) Fill {
	f := text(s)
	f.Span, f.Origin = Span{token, token + 1}, Origin{Head: token, Referent: token, Entity: token, Named: true}
	return f
}

// part describes a partial event in brief.
type part struct {
	Partial
	fills map[int]Fill
}

func at(sentence int, fills map[int]Fill) part {
	return part{Partial{Sentence: sentence, Stance: States}, fills}
}

func (p part) with(change func(*Partial)) part {
	change(&p.Partial)
	return p
}

func merge(m Merger, schema *Schema, parts ...part) (events []Event, last Decision) {
	var partials []Partial
	for i, p := range parts {
		p.Trigger, p.Schema, p.Slots = int32(i), schema, make([][]Fill, len(schema.Slots))
		start := int32(100 * p.Sentence)
		p.Evidence = []Evidence{{Sentence: Span{start, start + 99}, Trigger: Span{start + p.Trigger, start + 50}, Pattern: "p"}}
		for slot, f := range p.fills {
			p.Add(slot, f)
		}
		partials = append(partials, p.Partial)
	}
	if m.Transition == nil {
		m.Transition = func(int) doc.Transition { return doc.NoCenter }
	}
	m.Trace = func(d Decision) { last = d }
	return m.Merge(partials), last
}

func TestEachDecisionHasItsReason(t *testing.T) {
	ann, bob := map[int]Fill{whoSlot: name(1, "Ann Lee")}, map[int]Fill{whoSlot: name(2, "Bob Ray")}
	lee := map[int]Fill{whoSlot: name(3, "LEE")}
	for want, parts := range map[Reason][]part{
		SameSentence:  {at(0, ann), at(0, bob)},
		SharedFill:    {at(0, ann), at(30, lee)},
		RefersBack:    {at(0, ann), at(30, bob).with(func(p *Partial) { p.Back = true })},
		Detail:        {at(0, ann), at(4, bob).with(func(p *Partial) { p.Attach = true })},
		AfterHeadline: {at(0, ann).with(func(p *Partial) { p.Headline = true }), at(1, bob)},
		SameDayOrTown: {at(0, map[int]Fill{whenSlot: march(4)}), at(30, map[int]Fill{whenSlot: march(4)})},
		Nearby:        {at(0, ann), at(2, nil)},
		Clash:         {at(0, map[int]Fill{kindSlot: text("lunch")}), at(0, map[int]Fill{kindSlot: text("call")})},
		OtherStatus:   {at(0, ann), at(1, lee).with(func(p *Partial) { p.Status = doc.Negated })},
		MarkedNew:     {at(0, ann), at(1, nil).with(func(p *Partial) { p.New = true })},
		OtherFills:    {at(0, ann), at(1, bob)},
		TooFar:        {at(0, ann), at(3, nil)},
	} {
		events, last := merge(Merger{}, meetings(), parts...)
		assert.Equal(t, want, last.Reason)
		if want.Merges() {
			assert.Len(t, events, 1, want)
		} else {
			assert.Len(t, events, 2, want)
		}
	}
}

func TestCenteringKeepsAnEventGoing(t *testing.T) {
	parts := []part{at(0, map[int]Fill{whoSlot: name(1, "Ann")}), at(2, map[int]Fill{whoSlot: name(2, "Bob")})}
	for transition, want := range map[doc.Transition]Reason{doc.Continue: SameCenter, doc.Retain: SameCenter, doc.SmoothShift: OtherFills} {
		_, last := merge(Merger{Transition: func(int) doc.Transition { return transition }}, meetings(), parts...)
		assert.Equal(t, want, last.Reason, transition)
	}
}

func TestStrategiesAndGuards(t *testing.T) {
	parts := []part{at(0, nil), at(50, nil)}
	schema := meetings()
	schema.Merge = ByRecency
	_, last := merge(Merger{}, schema, parts...)
	assert.Equal(t, Latest, last.Reason)
	_, last = merge(Merger{Allow: func(_, _ *Event) bool { return false }}, schema, parts...)
	assert.Equal(t, Guarded, last.Reason)
	schema.Merge = NoMerging
	_, last = merge(Merger{}, schema, parts...)
	assert.Equal(t, MergingOff, last.Reason)
}

func TestMergingKeepsTheNarrowerValue(t *testing.T) {
	broad := map[int]Fill{kindSlot: text("any"), whenSlot: march(0), whoSlot: name(1, "Lee"), sizeSlot: number(2)}
	narrow := map[int]Fill{kindSlot: text("lunch"), whenSlot: march(4), whoSlot: name(2, "Ann Lee"), sizeSlot: number(5)}
	for _, order := range [][]part{{at(0, broad), at(1, narrow)}, {at(0, narrow), at(1, broad)}} {
		events, _ := merge(Merger{}, meetings(), order...)
		require.Len(t, events, 1)
		for slot, want := range narrow {
			assert.Equal(t, []Fill{want}, events[0].Slots[slot])
		}
		assert.Len(t, events[0].Evidence, 2)
	}
}

func TestPick(t *testing.T) {
	for pick, want := range map[Pick]float64{PickFirst: 3, PickLast: 4, PickMax: 9, PickSum: 16} {
		e := Event{Schema: &Schema{Slots: []Slot{{Type: NumberSlot, Pick: pick}}}, Slots: make([][]Fill, 1)}
		for _, n := range []float64{3, 9, 4} {
			e.Add(0, number(n))
		}
		assert.Equal(t, []Fill{number(want)}, e.Slots[0], PickNames[pick-1])
	}
}

func TestStatus(t *testing.T) {
	ann := map[int]Fill{whoSlot: name(1, "Ann")}
	said := func(sentence int, status doc.Status, stance Stance) part {
		return at(sentence, ann).with(func(p *Partial) { p.Status, p.Stance = status, stance })
	}
	for about, c := range map[string]struct {
		parts []part
		want  doc.Status
	}{
		"a plan is called off":     {[]part{said(0, doc.Planned, States), said(1, doc.Cancelled, States)}, doc.Cancelled},
		"a plan is carried out":    {[]part{said(0, doc.Planned, States), said(1, doc.Occurred, States)}, doc.Occurred},
		"a noun changes nothing":   {[]part{said(0, doc.Planned, States), said(1, doc.Occurred, Presumes)}, doc.Planned},
		"a doubt undoes no plan":   {[]part{said(0, doc.Planned, States), said(1, doc.Possible, States)}, doc.Planned},
		"a pattern's own word":     {[]part{said(0, doc.Occurred, States), said(1, doc.Attempted, Overrides)}, doc.Attempted},
		"the body over a headline": {[]part{said(0, doc.Occurred, States).with(func(p *Partial) { p.Headline = true }), said(1, doc.Planned, States)}, doc.Planned},
	} {
		events, _ := merge(Merger{}, meetings(), c.parts...)
		require.Len(t, events, 1, about)
		assert.Equal(t, c.want, events[0].Status, about)
	}
}

func TestDetails(t *testing.T) {
	detail := func(sentence int, status doc.Status) part {
		return at(sentence, map[int]Fill{whoSlot: name(1, "Ann"), sizeSlot: number(0)}).with(func(p *Partial) {
			p.Attach, p.Stance, p.Status = true, Presumes, status
		})
	}
	events, last := merge(Merger{}, meetings(), detail(0, doc.Occurred))
	assert.Empty(t, events)
	assert.Equal(t, NothingToAttachTo, last.Reason)

	events, _ = merge(Merger{}, meetings(), detail(0, doc.Occurred), at(MaxLead, nil))
	assert.Len(t, events[0].Slots[whoSlot], 1, "a detail may lead")
	events, _ = merge(Merger{}, meetings(), detail(0, doc.Occurred), at(MaxLead+1, nil))
	assert.Empty(t, events[0].Slots[whoSlot])

	events, _ = merge(Merger{}, meetings(), at(0, nil), detail(1, doc.Negated))
	assert.Equal(t, doc.Occurred, events[0].Status)
	assert.Empty(t, events[0].Slots[whoSlot])
	assert.Equal(t, []Fill{number(0)}, events[0].Slots[sizeSlot])
}

func TestADependentFillFollowsItsOwner(t *testing.T) {
	short, glad := name(1, "Lee"), text("glad")
	glad.Of = &short
	events, _ := merge(Merger{}, meetings(), at(0, map[int]Fill{whoSlot: short, moodSlot: glad}), at(1, map[int]Fill{whoSlot: name(2, "Ann Lee")}))
	e := &events[0]
	e.Settle()
	assert.Equal(t, "Ann Lee", e.Fills("mood")[0].Of.Value.Text)
	e.Slots[whoSlot] = nil
	e.Settle()
	assert.Empty(t, e.Fills("mood"))
}
