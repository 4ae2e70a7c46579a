package engine

import (
	"strconv"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

var forms = [...]string{doc.Active: "active", doc.Passive: "passive", doc.Nominal: "noun"}

func evidenceOf(e *templates.Event) []templates.Evidence {
	return e.Evidence[:min(len(e.Evidence), mostEvidence)]
}

// fillsOf gives as many of a slot's fills as describe it: all of them, if they are computed.
func fillsOf(e *templates.Event, slot int) []templates.Fill {
	if fills := e.Slots[slot]; len(fills) > mostSlotFills && !fills[0].Span.IsZero() {
		return fills[:mostSlotFills]
	}
	return e.Slots[slot]
}

// eventFeatures describe an event that comes after some others, among so many of its document.
func (x *Extractor) eventFeatures(e *templates.Event, earlier []*templates.Event, all int) []weights.Group {
	f, d, groups := &x.describer, x.story.Doc, x.groups[:0]
	f.reset()
	f.band("rank", len(earlier))
	f.band("events", all)
	f.band("sentences", len(e.Evidence))
	f.band("length", len(d.Sentences))
	f.add("status", e.Status.String())
	f.flag("source", !e.Source.IsZero())
	f.words("story", doc.Range{End: storyTokens}, 12)
	for _, evidence := range evidenceOf(e) {
		f.words("sentence", d.Sentences[d.SentenceOf(evidence.Token)].Tokens, 8/float64(len(evidenceOf(e))))
	}
	groups = append(groups, f.group(""))
	for i, evidence := range evidenceOf(e) {
		x.describeTrigger(evidence)
		groups = append(groups, f.group([]string{"first", "later"}[min(i, 1)]))
	}
	for slot := range e.Slots {
		f.band("fills", len(e.Slots[slot]))
		for i, fill := range fillsOf(e, slot) {
			f.value(&e.Schema.Slots[slot], &fill)
			f.flag("repeated", i == 0 && isRepeated(earlier, e.Schema, slot, &fill))
		}
		groups = append(groups, f.group(e.Schema.Slots[slot].Name))
	}
	x.groups = groups
	return groups
}

func (x *Extractor) describeTrigger(evidence templates.Evidence) {
	f, d, trigger := &x.describer, x.story.Doc, evidence.Token
	f.band("position", d.SentenceOf(trigger))
	f.add("pattern", evidence.Pattern)
	f.token("trigger", trigger)
	if c, ok := x.story.Clause(trigger); ok {
		f.add("form", forms[c.Form], strconv.Itoa(int(c.Tense)), d.Tokens[trigger].Tag.String())
		f.token("governor", c.Governor)
		f.token("opener", d.PhraseAt(trigger).Tokens.First)
	}
}

// isRepeated reports whether one of the latest events has the same thing in the same slot.
func isRepeated(earlier []*templates.Event, schema *templates.Schema, slot int, fill *templates.Fill) bool {
	for _, other := range earlier[max(0, len(earlier)-mostEvidence):] {
		if other.Schema == schema && hasSameThing(other.Slots[slot][:min(len(other.Slots[slot]), mostSlotFills)], fill) {
			return true
		}
	}
	return false
}

func hasSameThing(fills []templates.Fill, fill *templates.Fill) bool {
	for i := range fills {
		if isSameThing(&fills[i], fill) {
			return true
		}
	}
	return false
}

func isSameThing(a, b *templates.Fill) bool {
	if a.Value.Kind != templates.NoValue && a.Value.Equals(&b.Value) {
		return true
	}
	return !a.Span.IsZero() && !b.Span.IsZero() && (templates.Corefer(a, b) || a.Span.Start < b.Span.End && b.Span.Start < a.Span.End)
}

// mergeFeatures describe a partial event that is compatible with an event, and what the rules make of them.
func (x *Extractor) mergeFeatures(e *templates.Event, last, p *templates.Partial, reason templates.Reason) (groups []weights.Group) {
	f, d := &x.describer, x.story.Doc
	f.reset()
	f.add("rule", reason.String())
	f.band("gap", p.Sentence-last.Sentence)
	f.band("paragraphs", int(d.Sentences[p.Sentence].Paragraph-d.Sentences[last.Sentence].Paragraph))
	f.band("sentences", len(e.Evidence))
	f.flag("attach", p.Attach)
	f.flag("back", p.Back)
	f.flag("new", p.New)
	f.flag("same word", d.Tokens[p.Trigger].Verb == d.Tokens[last.Trigger].Verb)
	f.token("opener", d.Sentences[p.Sentence].Tokens.First)
	f.words("sentence", d.Sentences[p.Sentence].Tokens, 3)
	groups = append(groups, f.group(""))
	for i, side := range [...]*templates.Partial{last, p} {
		x.describeTrigger(side.Evidence[0])
		groups = append(groups, f.group([]string{"earlier", "later"}[i]))
	}
	for slot, fills := range p.Slots {
		switch known := e.Slots[slot]; {
		case len(fills) == 0 && len(known) == 0:
			continue
		case len(fills) == 0 || len(known) == 0:
			f.band("one side", min(len(fills), 1))
		default:
			f.add("same", strconv.FormatBool(isRepeated([]*templates.Event{e}, e.Schema, slot, &fills[0])))
			if fills[0].Span.IsZero() {
				f.add("pair", known[0].Value.Text, " ", fills[0].Value.Text)
			}
			f.add("named", strconv.FormatBool(known[0].Origin.Named), strconv.FormatBool(fills[0].Origin.Named))
		}
		groups = append(groups, f.group(e.Schema.Slots[slot].Name))
	}
	return groups
}
