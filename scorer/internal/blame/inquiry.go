package blame

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// An inquiry is the work on one template of a case. It sees nothing that the other templates did.
type inquiry struct {
	Case
	d        *doc.Document
	analyzer *cascade.Analyzer

	template   string
	schemas    []*templates.Schema // whose events could answer the key's
	trace      *engine.Trace       // of those, and the templates that they are derived from
	statements map[templates.SlotType][]engine.Statement
	spellings  map[spelling][]scorer.Entry
}

// inquire takes "" if the key does not name its templates. It is then about those that have the metric's slots.
func (c Case) inquire(template string) *inquiry {
	x := c.Extractor
	q := &inquiry{Case: c, d: x.Document(), analyzer: x.Analyzer(), template: template}
	q.statements, q.spellings = map[templates.SlotType][]engine.Statement{}, map[spelling][]scorer.Entry{}
	var lineage []string
	for _, schema := range x.Pack().Templates() {
		has := func(slot string) bool { return schema.Index(slot) >= 0 }
		if schema.Name == template || template == "" && slices.ContainsFunc(c.Judge.PackSlots, has) {
			q.template, q.schemas = cmp.Or(q.template, schema.Name), append(q.schemas, schema)
			lineage = append(lineage, x.Pack().Lineage(schema.Name)...)
		}
	}
	q.trace = &engine.Trace{
		Inputs:    x.Trace.Inputs,
		Misses:    within(lineage, x.Trace.Misses, func(m *engine.Miss) string { return m.Template }),
		Partials:  within(lineage, x.Trace.Partials, func(p *templates.Partial) string { return p.Schema.Name }),
		Decisions: within(lineage, x.Trace.Decisions, func(d *templates.Decision) string { return d.Partial.Schema.Name }),
		Events:    within(lineage, x.Trace.Events, func(e *templates.Event) string { return e.Schema.Name }),
		Drops:     within(lineage, x.Trace.Drops, func(d *engine.Drop) string { return d.Event.Schema.Name }),
	}
	return q
}

func within[T any](lineage []string, items []T, template func(*T) string) (kept []T) {
	for i := range items {
		if slices.Contains(lineage, template(&items[i])) {
			kept = append(kept, items[i])
		}
	}
	return kept
}

// owns reports whether event i of the response is of the template in hand.
func (q *inquiry) owns(i int) bool {
	return slices.ContainsFunc(q.schemas, func(s *templates.Schema) bool { return s.Name == q.Events[i].Schema.Name })
}

// declared is the pack's slot for a fill, or nil.
func (q *inquiry) declared(f *Fill) *templates.Slot {
	for _, schema := range q.schemas {
		if i := schema.Index(q.Judge.PackSlots[f.Slot]); i >= 0 {
			return &schema.Slots[i]
		}
	}
	return nil
}

func (q *inquiry) nameOf(f *Fill) engine.SlotName {
	return engine.SlotName{Template: f.Template, Slot: q.Judge.PackSlots[f.Slot]}
}

func (q *inquiry) isStatus(f *Fill) bool {
	return q.Judge.PackSlots[f.Slot] == scorer.StatusSlot && !f.Wanted.Quoted
}

// isComputed reports whether a fill need not be spelled as the text has it.
func (q *inquiry) isComputed(f *Fill) bool {
	slot := q.declared(f)
	return !f.Wanted.Quoted || slot != nil && slot.Type > templates.TextSlot
}

// blameMissed charges the missed fills of one event of the key: first those that are words of the text, and then
// the values, which may share their fate.
func (q *inquiry) blameMissed(pair scorer.Pair, fills []Fill) {
	var words, values []*Fill
	for i := range fills {
		f := &fills[i]
		switch slot := q.declared(f); {
		case !f.IsMissed():
		case len(q.schemas) == 0:
			f.Stage, f.Detail = NoSlot, "it has no such template"
		case slot == nil && !q.isStatus(f):
			f.Stage, f.Detail = NoSlot, "its template has no such slot"
		default:
			if f.Stage = NotInText; f.Wanted.Quoted && slot.Type != templates.ChoiceSlot {
				q.follow(f, q.mentions(f.Wanted))
			}
			if f.Place.IsZero() && q.isComputed(f) {
				values = append(values, f)
			} else {
				words = append(words, f)
			}
		}
	}
	q.blameValues(pair, words, values)
	q.blameStranded(slices.Concat(values, words))
}

// blameValues traces each value in the event that answers the key's. With none, it shares the fate of the event.
func (q *inquiry) blameValues(pair scorer.Pair, words, values []*Fill) {
	furthest := furthestOf(words)
	home := pair.Response
	if home == scorer.Unpaired && (furthest == nil || furthest.stranded) {
		home = q.likeliestUnpaired(pair)
	}
	for i, f := range values {
		switch owner := ownerOf(f, words); {
		case owner != nil:
			f.Stage, f.Detail, f.stranded = owner.Stage, owner.Detail, owner.stranded
		case home != scorer.Unpaired:
			value{q, f, home}.charge(slices.Concat(words, values[:i]))
		case furthest != nil:
			f.Stage, f.Detail = furthest.Stage, furthest.Detail
		default:
			f.Stage, f.Detail = q.fateOfUnnamedEvent()
		}
	}
	for _, f := range words {
		if owner := ownerOf(f, words); owner != nil && f.Stage == Value {
			f.Stage, f.Detail, f.stranded = owner.Stage, owner.Detail, owner.stranded
		}
	}
}

// ownerOf finds, among some missed fills, the one that a fill is about.
func ownerOf(f *Fill, missed []*Fill) *Fill {
	for _, other := range missed {
		if other != f && other.Wanted.Resembles(scorer.Entry{Strings: f.Wanted.About}) {
			return other
		}
	}
	return nil
}

func furthestOf(missed []*Fill) (furthest *Fill) {
	for _, f := range missed {
		if !f.Place.IsZero() && (furthest == nil || f.Stage > furthest.Stage) {
			furthest = f
		}
	}
	return furthest
}

// likeliestUnpaired finds the spare event of the response that has most of a key event's fills, if there is any.
func (q *inquiry) likeliestUnpaired(pair scorer.Pair) int {
	best, most := scorer.Unpaired, -1
	for _, other := range q.Score.Pairs {
		if pair.Key == scorer.Unpaired || other.Key != scorer.Unpaired || !q.owns(other.Response) {
			continue
		}
		shared := 0
		for slot, entries := range q.Key[pair.Key] {
			for _, wanted := range entries {
				if slices.ContainsFunc(q.Response[other.Response][slot], wanted.Resembles) {
					shared++
				}
			}
		}
		if shared > most {
			best, most = other.Response, shared
		}
	}
	return best
}

// blameStranded gives the right fills of an event that does not pair the fate of the fill that kept it from pairing.
// That is taken to be a required one, or else one that is words of the text, or else any.
func (q *inquiry) blameStranded(missed []*Fill) {
	var cause *Fill
	best := -1
	for _, f := range missed {
		rank := 0
		if slot := q.declared(f); slot != nil && slot.Required {
			rank = 2
		} else if !q.isComputed(f) {
			rank = 1
		}
		if !f.stranded && rank > best {
			cause, best = f, rank
		}
	}
	for _, f := range missed {
		if f.stranded && cause != nil {
			f.Stage, f.Detail = cause.Stage, "its event does not pair, for want of "+q.Judge.Slots[cause.Slot]
		}
	}
}

// fateOfUnnamedEvent guesses what became of a missed event that has no words of the text to trace it by.
func (q *inquiry) fateOfUnnamedEvent() (Stage, string) {
	switch {
	case len(q.trace.Drops) > 0:
		return fateOfDropped(&q.trace.Drops[0])
	case len(q.trace.Partials) > 0:
		return Merge, "no event is left for it"
	}
	return NoAnchor, ""
}
