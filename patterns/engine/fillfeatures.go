package engine

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// A setting is what the options for one slot, or for one owner in it, have in common.
type setting struct {
	*templates.Event
	others   []*templates.Event // some more of its document
	place    int                // among all of those
	slot     int
	declared *templates.Slot
	sources  []source
	model    *weights.Model // nil if decisions are only observed

	every, ruled, proposed weights.Scope // of all options, and of each sort
	leastSum               float32       // that passes
	mostFromRole           float32       // that a candidate can gain
	event, owner           []weights.Feature
}

func (x *Extractor) settingOf(e *templates.Event, all []*templates.Event, slot int, model *weights.Model) setting {
	g, name := x.describer.glossary, e.Schema.Slots[slot].Name
	s := setting{Event: e, others: all[:min(len(all), mostEvidence)], slot: slot, declared: &e.Schema.Slots[slot], model: model}
	s.every, s.ruled, s.proposed = g.Scope(name), g.Scope(name, "!"), g.Scope(name, "?")
	s.event = x.weighty(&s, x.describeEvent(e, slot))
	if model != nil {
		s.leastSum = model.LeastSum() - roundingRoom
		for _, kind := range roleKinds {
			s.mostFromRole += model.Most(s.proposed, weights.KindOf(kind))
		}
	}
	return s
}

// roundingRoom keeps a bound on a sum safe, whatever the order of adding.
const roundingRoom = 1e-3

func (s *setting) origin(o *option) weights.Scope {
	if o.ruled {
		return s.ruled
	}
	return s.proposed
}

// weighty drops the features that bear on none of a slot's choices, since each choice would look them up again.
func (x *Extractor) weighty(s *setting, features []weights.Feature) []weights.Feature {
	if x.Observe != nil || s.declared.Type != templates.ChoiceSlot {
		return features
	}
	return s.model.AppendWeighty(features[:0], s.declared.Name, features)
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

// fillFeatures describe one option for a slot, but for its context and its role. The sum is that of its shared features.
func (x *Extractor) fillFeatures(groups []weights.Group, o *option, around *setting) (_ []weights.Group, sum float32) {
	f, e, slot, declared, name := &x.describer, around.Event, around.slot, around.declared, around.every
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
		under(f.glossary.Scope(declared.Name, weights.FamilyMark, o.Value.Text), own, around.event, around.owner)
		return groups, sum
	}
	f.value(declared, &o.Fill)
	for other := range e.Slots {
		if other != slot && !o.Span.IsZero() && hasSameThing(fillsOf(e, other), &o.Fill) {
			f.add("also", e.Schema.Slots[other].Name)
		}
	}
	f.flag("taken", slices.ContainsFunc(around.others, func(other *templates.Event) bool {
		return other.Evidence[0] != e.Evidence[0] && isRepeated([]*templates.Event{other}, e.Schema, slot, &o.Fill)
	}))
	own, origin := f.cut(), around.origin(o)
	under(name, own)
	under(origin, own)
	groups = x.shared(groups, &sum, around.model, origin, around.place, func() []weights.Feature { return around.event })
	if o.Span.IsZero() {
		for source := range around.sourcesOf(o) {
			under(f.glossary.Scope(declared.Name, "/", source), around.owner)
		}
		return groups, sum
	}
	// Where a phrase stands says much about a candidate, and little about a fill that a pattern took.
	x.describePosition(e, slot, &o.Fill)
	under(origin, f.cut())
	return groups, sum
}

// contextFeatures describe the words of an option's phrase, and those around it.
func (x *Extractor) contextFeatures(groups []weights.Group, sum *float32, o *option, around *setting) []weights.Group {
	f, sentence := &x.describer, x.story.Doc.SentenceOf(o.Origin.Head)
	x.describeMention(&o.Fill)
	groups = append(groups, weights.Group{Scope: around.every, Features: f.cut()})
	return x.shared(groups, sum, around.model, around.every, sentence, func() []weights.Feature {
		f.words("sentence", f.Doc.Sentences[sentence].Tokens, 2)
		return f.cut()
	})
}

// shared adds to a sum some features that many options have, which are weighed once under their scope
// and number. If decisions are observed, it appends them as a group instead.
func (x *Extractor) shared(groups []weights.Group, sum *float32, model *weights.Model, scope weights.Scope, id int, describe func() []weights.Feature) []weights.Group {
	if x.Observe != nil {
		return append(groups, weights.Group{Scope: scope, Features: describe()})
	}
	known := x.sums.Edit(scope.Key(id))
	if *known == 0 {
		*known = model.Add(0, weights.Group{Scope: scope, Features: describe()})
	}
	*sum += *known
	return groups
}

func distance(a, b int32) int32 { return max(a-b, b-a) }

func nearestTrigger(e *templates.Event, head int32) int32 {
	nearest := e.Evidence[0].Token
	for _, evidence := range evidenceOf(e) {
		if distance(evidence.Token, head) < distance(nearest, head) {
			nearest = evidence.Token
		}
	}
	return nearest
}

// hasRole reports whether an option is described by its role too. A sentence far from the event is not worth parsing.
func (x *Extractor) hasRole(o *option, around *setting) bool {
	gap := x.story.Doc.SentenceOf(o.Origin.Head) - x.story.Doc.SentenceOf(nearestTrigger(around.Event, o.Origin.Head))
	return max(gap, -gap) <= mostEvidence
}

func (x *Extractor) describePosition(e *templates.Event, slot int, fill *templates.Fill) {
	f, d, head := &x.describer, x.story.Doc, fill.Origin.Head
	nearest := nearestTrigger(e, head)
	gap := d.SentenceOf(head) - d.SentenceOf(nearest)
	f.band("distance", gap)
	f.band("position", d.SentenceOf(head))
	if gap == 0 {
		f.band("offset", int(head-nearest))
		f.token("trigger", nearest)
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
	f.otherMentions(fill.Origin.Referent)
}
