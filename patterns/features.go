package patterns

import (
	"math"
	"math/bits"
	"strconv"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// How much of a document describes one decision, so that a long one takes linear time.
const (
	storyTokens   = 250
	mostEvidence  = 8
	mostSlotFills = 6
)

// A describer lists the features of a decision. Their names are part of the format of stored weights.
type describer struct {
	d        *doc.Document
	features []weights.Feature
}

func (f *describer) add(scope, kind, text string) {
	f.features = append(f.features, weights.Feature{Label: weights.LabelOf(scope, kind), Text: text, Word: doc.WordOf(text), Value: 1})
}

// band adds a count as the power of two that it is under.
func (f *describer) band(scope, kind string, n int) {
	band := bits.Len(uint(max(n, -n)))
	if n < 0 {
		band = -band
	}
	f.add(scope, kind, strconv.Itoa(band))
}

func (f *describer) flag(scope, kind string, holds bool) {
	if holds {
		f.add(scope, kind, "")
	}
}

func (f *describer) token(scope, kind string, i int32) {
	if i >= 0 && int(i) < len(f.d.Tokens) {
		f.features = append(f.features, weights.Feature{Label: weights.LabelOf(scope, kind), Text: f.d.TokenText(i), Word: f.d.Tokens[i].Word, Value: 1})
	}
}

// words adds a run of words, which together have about the weight of strength single features.
func (f *describer) words(scope, kind string, tokens doc.Range, strength float64) {
	label, value := weights.LabelOf(scope, kind), float32(min(1, math.Sqrt(strength/float64(max(tokens.Len(), 1)))))
	for i := tokens.First; i < tokens.End; i++ {
		if t := &f.d.Tokens[i]; t.Shape.IsWord() {
			f.features = append(f.features, weights.Feature{Label: label, Text: f.d.Text[t.Start:t.End], Word: t.Word, Value: value})
		}
	}
}

func (x *Extractor) describing() *describer {
	x.describer.d, x.describer.features = x.story.Doc, x.describer.features[:0]
	return &x.describer
}

var forms = [...]string{doc.Active: "active", doc.Passive: "passive", doc.Nominal: "noun"}

// eventFeatures describe the event that has a rank among so many of its document.
func (x *Extractor) eventFeatures(e *templates.Event, earlier []*templates.Event, all int) []weights.Feature {
	f, d := x.describing(), x.story.Doc
	f.band("", "rank", len(earlier))
	f.band("", "events", all)
	f.band("", "sentences", len(e.Evidence))
	f.band("", "length", len(d.Sentences))
	f.add("", "status", e.Status.String())
	f.flag("", "source", !e.Source.IsZero())
	f.words("", "story", doc.Range{End: int32(min(len(d.Tokens), storyTokens))}, 12)
	for i, evidence := range e.Evidence[:min(len(e.Evidence), mostEvidence)] {
		trigger, kind := x.tokenAt(evidence.Trigger), "later"
		s := d.SentenceOf(trigger)
		if i == 0 {
			kind = "first"
			f.band("", "position", s)
		}
		f.add(kind, "pattern", evidence.Pattern)
		f.token(kind, "trigger", trigger)
		f.words("", "sentence", d.Sentences[s].Tokens, 8/float64(min(len(e.Evidence), mostEvidence)))
		if c, ok := x.story.Clause(trigger); ok {
			f.add(kind, "form", forms[c.Form]+strconv.Itoa(int(c.Tense))+d.Tokens[trigger].Tag.String())
			f.token(kind, "governor", c.Governor)
			f.token(kind, "opener", d.PhraseAt(trigger).Tokens.First)
		}
	}
	for slot, fills := range e.Slots {
		name := e.Schema.Slots[slot].Name
		f.band(name, "fills", len(fills))
		for i := range fills[:min(len(fills), mostSlotFills)] {
			x.describeValue(name, &e.Schema.Slots[slot], &fills[i])
			f.flag(name, "repeated", i == 0 && isRepeated(earlier, e, slot, &fills[i]))
		}
	}
	return f.features
}

// isRepeated reports whether one of the latest events has the same thing in the same slot.
func isRepeated(earlier []*templates.Event, e *templates.Event, slot int, fill *templates.Fill) bool {
	for _, other := range earlier[max(0, len(earlier)-mostEvidence):] {
		for i := 0; other.Schema == e.Schema && i < min(len(other.Slots[slot]), mostSlotFills); i++ {
			if known := &other.Slots[slot][i]; known.Value == fill.Value && fill.Span.IsZero() || !fill.Span.IsZero() && templates.Corefer(known, fill) {
				return true
			}
		}
	}
	return false
}

func (x *Extractor) describeValue(scope string, slot *templates.Slot, fill *templates.Fill) {
	f, v := &x.describer, &fill.Value
	switch {
	case v.Kind == templates.DateValue && !v.Date.IsZero() && !f.d.Date.IsZero():
		f.band(scope, "days", int(f.d.Date.Time().Sub(v.Date.Time()).Hours()/24))
	case v.Kind == templates.NumberValue:
		f.band(scope, "number", int(max(-1e9, min(v.Amount.Value, 1e9))))
	case v.Kind == templates.TextValue && (fill.Span.IsZero() || slot.Type == templates.PlaceSlot):
		f.add(scope, "value", v.Text)
	}
	if !fill.Span.IsZero() && slot.Type <= templates.TextSlot {
		if name := f.d.NameAt(fill.Origin.Referent); name != nil {
			f.add(scope, "name", name.Kind.String())
		} else {
			f.add(scope, "sense", cascade.SenseOf(&f.d.Tokens[fill.Origin.Referent]).String())
		}
		f.token(scope, "head", fill.Origin.Referent)
		f.flag(scope, "vague", fill.Origin.Vague)
	}
}

// fillFeatures describe one fill of an event.
func (x *Extractor) fillFeatures(e *templates.Event, slot, i int) []weights.Feature {
	f, name, fill := x.describing(), e.Schema.Slots[slot].Name, &e.Slots[slot][i]
	f.add(name, "", "")
	f.add(name, "pattern", fill.Pattern)
	f.add(name, "event", e.Evidence[0].Pattern)
	f.band(name, "rank", i)
	f.band(name, "fills", len(e.Slots[slot]))
	f.band(name, "sentences", len(e.Evidence))
	x.describeValue(name, &e.Schema.Slots[slot], fill)
	for other, fills := range e.Slots {
		if len(fills) > 0 && other != slot && !fills[0].Span.IsZero() {
			f.add(name, "with", e.Schema.Slots[other].Name)
			if fills[0].Span == fill.Span {
				f.add(name, "also", e.Schema.Slots[other].Name)
			}
		}
	}
	if fill.Of != nil && !fill.Of.Span.IsZero() {
		x.describeMention(name, "owner ", e, fill.Of)
		x.describeMention("", "", e, fill.Of)
	}
	if !fill.Span.IsZero() {
		x.describeMention(name, "", e, fill)
		x.describeMention("", "", e, fill)
	}
	return f.features
}

func (x *Extractor) describeMention(scope, prefix string, e *templates.Event, fill *templates.Fill) {
	f, d := &x.describer, x.story.Doc
	last := x.tokenAt(fill.Span)
	first := last
	for first > 0 && d.Tokens[first].Start > fill.Span.Start {
		first--
	}
	head := fill.Origin.Head
	sentence, distance := d.SentenceOf(head), len(d.Sentences)
	for _, evidence := range e.Evidence[:min(len(e.Evidence), mostEvidence)] {
		gap := d.SentenceOf(x.tokenAt(evidence.Trigger)) - sentence
		distance = min(distance, max(gap, -gap))
	}
	scope = prefix + scope
	f.words(scope, "word", doc.Range{First: first, End: last + 1}, 2)
	f.token(scope, "before", first-1)
	f.token(scope, "after", last+1)
	f.band(scope, "tokens", int(last-first+1))
	f.band(scope, "distance", distance)
	f.band(scope, "position", d.SentenceOf(first))
	f.band(scope, "mentions", x.timesInStory(d.Tokens[fill.Origin.Referent].Word))
	f.flag(scope, "resolved", !fill.Mention.IsZero())
	if distance > 0 {
		return // its sentence is not worth parsing
	}
	if c, ok := x.story.Clause(head); ok {
		f.token(scope, "governor", c.Governor)
	}
}

func (x *Extractor) timesInStory(word doc.Word) (n int) {
	tokens := x.story.Doc.Tokens
	for i := range tokens[:min(len(tokens), 4*storyTokens)] {
		if tokens[i].Word == word {
			n++
		}
	}
	return n
}

// mergeFeatures describe a partial event that is compatible with an event, and what the rules make of them.
func (x *Extractor) mergeFeatures(e *templates.Event, last, p *templates.Partial, reason templates.Reason) []weights.Feature {
	f, d := x.describing(), x.story.Doc
	f.add("", "rule", reason.String())
	f.band("", "gap", p.Sentence-last.Sentence)
	f.band("", "paragraphs", int(d.Sentences[p.Sentence].Paragraph-d.Sentences[last.Sentence].Paragraph))
	f.band("", "sentences", len(e.Evidence))
	f.flag("", "attach", p.Attach)
	f.flag("", "back", p.Back)
	f.flag("", "new", p.New)
	f.flag("", "same word", d.Tokens[p.Trigger].Verb == d.Tokens[last.Trigger].Verb)
	f.add("later", "pattern", p.Evidence[0].Pattern)
	f.add("earlier", "pattern", last.Evidence[0].Pattern)
	f.token("later", "trigger", p.Trigger)
	f.token("earlier", "trigger", last.Trigger)
	f.token("later", "opener", d.Sentences[p.Sentence].Tokens.First)
	f.words("later", "sentence", d.Sentences[p.Sentence].Tokens, 3)
	for slot, fills := range p.Slots {
		name, known := e.Schema.Slots[slot].Name, e.Slots[slot]
		switch {
		case len(fills) == 0 && len(known) == 0:
		case len(fills) == 0 || len(known) == 0:
			f.band(name, "one side", min(len(fills), 1))
		case isRepeated([]*templates.Event{e}, e, slot, &fills[0]):
			f.flag(name, "same", true)
		default:
			f.flag(name, "different", true)
		}
	}
	return f.features
}
