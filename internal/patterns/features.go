package patterns

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"github.com/sluice-ie/sluice/internal/cascade/doc"
	"github.com/sluice-ie/sluice/internal/patterns/weights"
	"github.com/sluice-ie/sluice/internal/templates"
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
func (x *Extractor) eventFeatures(e *templates.Event, earlier []*templates.Event, all int) (groups []weights.Group) {
	f, d := &x.describer, x.story.Doc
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

// A setting is what the options for one slot, or for one owner in it, have in common.
type setting struct {
	sources      []source
	event, owner []weights.Feature
}

// sourcesOf yields the names of those that proposed an option.
func (s *setting) sourcesOf(o *option) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := o.sources; rest != 0 && yield(s.sources[bits.TrailingZeros64(rest)].name); {
			rest &= rest - 1
		}
	}
}

// describeEvent lists what bears on every fill of a slot: the event's computed values, and which slots it has.
func (x *Extractor) describeEvent(e *templates.Event, slot int) []weights.Feature {
	f := &x.describer
	f.add("event", e.Evidence[0].Pattern)
	f.band("sentences", len(e.Evidence))
	f.band("fills", len(e.Slots[slot]))
	for other, fills := range e.Slots {
		switch declared := &e.Schema.Slots[other]; {
		case len(fills) == 0 || other == slot:
		case !fills[0].Span.IsZero():
			f.add("with", declared.Name)
		case declared.Type == templates.ChoiceSlot && !declared.Dependent:
			f.add(declared.Name, fills[0].Value.Text)
		}
	}
	return f.cut()
}

// describeTopic lists what a computed value would be about: its owner and all that is said of that, or else the event's sentences and fills.
func (x *Extractor) describeTopic(e *templates.Event, slot int, owner *templates.Fill) []weights.Feature {
	f, d := &x.describer, x.story.Doc
	f.add("rule", "")
	for _, evidence := range evidenceOf(e) {
		f.token("trigger", evidence.Token)
	}
	about := e.Evidence[0].Token
	if owner != nil && !owner.Span.IsZero() {
		about = owner.Origin.Head
		f.head(owner.Origin.Referent)
		f.words("word", x.story.TokensOf(owner), 2)
		f.words("near", doc.Range{First: about - 6, End: about + 7}, 4)
		f.add("pattern", owner.Pattern)
		f.role(about)
		f.otherMentions(owner.Origin.Referent)
	} else {
		x.describeTrigger(e.Evidence[0])
	}
	f.words("sentence", d.Sentences[d.SentenceOf(about)].Tokens, 4)
	for other := range e.Slots {
		declared := &e.Schema.Slots[other]
		for _, fill := range fillsOf(e, other) {
			switch {
			case owner != nil && (fill.Of == nil || !templates.Corefer(fill.Of, owner)):
			case other == slot:
				f.add("rule", fill.Value.Text, strconv.FormatBool(fill.Value.Until.IsZero()))
			case !fill.Span.IsZero() && declared.Type <= templates.TextSlot:
				f.words(declared.Name, x.story.TokensOf(&fill), 1)
			case fill.Value.Kind == templates.TextValue:
				f.add(declared.Name, fill.Value.Text)
			}
		}
	}
	return f.cut()
}

// fillFeatures describe one option for a slot of an event, which is one of some in its document.
func (x *Extractor) fillFeatures(groups []weights.Group, e *templates.Event, all []*templates.Event, slot int, o *option, around *setting) []weights.Group {
	f, declared := &x.describer, &e.Schema.Slots[slot]
	name := f.glossary.Scope(declared.Name)
	under := func(scope weights.Scope, lists ...[]weights.Feature) {
		for _, list := range lists {
			groups = append(groups, weights.Group{Scope: scope, Features: list})
		}
	}
	f.add("", "")
	for source := range around.sourcesOf(o) {
		f.add("from", source)
	}
	if o.ruled {
		f.add("pattern", o.Pattern)
		f.band("rank", o.rank)
	}
	if declared.Type == templates.ChoiceSlot {
		f.flag("ruled", o.ruled)
		own := f.cut()
		under(name, own)
		under(f.glossary.Scope(declared.Name, "=", o.Value.Text), own, around.event, around.owner)
		return groups
	}
	f.value(declared, &o.Fill)
	for other := range e.Slots {
		if other != slot && !o.Span.IsZero() && hasSameThing(fillsOf(e, other), &o.Fill) {
			f.add("also", e.Schema.Slots[other].Name)
		}
	}
	f.flag("taken", slices.ContainsFunc(all[:min(len(all), mostEvidence)], func(other *templates.Event) bool {
		return other.Evidence[0] != e.Evidence[0] && isRepeated([]*templates.Event{other}, e.Schema, slot, &o.Fill)
	}))
	mark := "?"
	if o.ruled {
		mark = "!"
	}
	own, origin := f.cut(), f.glossary.Scope(declared.Name, mark)
	under(name, own)
	under(origin, own, around.event)
	if o.Span.IsZero() {
		for source := range around.sourcesOf(o) {
			under(f.glossary.Scope(declared.Name, "/", source), around.owner)
		}
		return groups
	}
	x.describeMention(&o.Fill)
	mention := f.cut()
	under(name, mention)
	// Where a phrase stands says much about a candidate, and little about a fill that a pattern took.
	x.describePosition(e, slot, &o.Fill)
	under(origin, f.cut())
	return groups
}

func distance(a, b int32) int32 { return max(a-b, b-a) }

func (x *Extractor) describePosition(e *templates.Event, slot int, fill *templates.Fill) {
	f, d, head := &x.describer, x.story.Doc, fill.Origin.Head
	nearest := e.Evidence[0].Token
	for _, evidence := range evidenceOf(e) {
		if trigger := evidence.Token; distance(trigger, head) < distance(nearest, head) {
			nearest = trigger
		}
	}
	gap := d.SentenceOf(head) - d.SentenceOf(nearest)
	f.band("distance", gap)
	f.band("position", d.SentenceOf(head))
	if gap == 0 {
		f.band("offset", int(head-nearest))
		f.token("trigger", nearest)
	}
	if max(gap, -gap) <= mostEvidence { // a sentence farther off is not worth parsing
		f.role(head)
	}
	others := fillsOf(e, slot)
	for i := range others {
		switch other := &others[i]; {
		case other.Span.IsZero() || other.Span == fill.Span:
		case isSameThing(other, fill):
			f.band("longer", int(x.story.TokensOf(fill).Len()-x.story.TokensOf(other).Len()))
		case d.SentenceOf(other.Origin.Head) == d.SentenceOf(head):
			kind := "besidefalse"
			if other.Origin.Named == fill.Origin.Named {
				kind = "besidetrue"
			}
			f.band(kind, int(head-other.Origin.Head))
		}
	}
}

func (x *Extractor) describeMention(fill *templates.Fill) {
	f, d := &x.describer, x.story.Doc
	tokens, head := x.story.TokensOf(fill), fill.Origin.Head
	group := d.Group(head)
	f.words("word", tokens, 2)
	f.token("opener", d.Group(fill.Origin.Referent).First)
	f.token("before", tokens.First-1)
	f.token("after", tokens.End)
	f.words("left", doc.Range{First: group.First - 4, End: group.First}, 2)
	f.words("right", doc.Range{First: group.End, End: group.End + 4}, 2)
	f.band("tokens", int(tokens.Len()))
	f.flag("resolved", !fill.Mention.IsZero())
	f.flag("plural", x.story.IsPlural(head))
	f.flag("modifier", d.PhraseAt(head).Head != head)
	f.words("sentence", d.Sentences[d.SentenceOf(head)].Tokens, 2)
	f.otherMentions(fill.Origin.Referent)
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
