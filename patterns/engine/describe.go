package engine

import (
	"math"
	"math/bits"
	"strconv"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// How much of a document describes one decision, so that a long one takes linear time.
const (
	storyTokens   = 250
	mentionTokens = 1000
	mostEvidence  = 8
	mostSlotFills = 6
	mostMentions  = 4
)

// A describer lists the features of decisions. Their names are part of the format of stored weights.
type describer struct {
	*story.Story
	glossary weights.Glossary // nil unless decisions are observed
	features []weights.Feature
	cutAt    int
}

// reset frees the lists that have been cut.
func (f *describer) reset() { f.features, f.cutAt = f.features[:0], 0 }

// cut gives the features added since the last cut.
func (f *describer) cut() []weights.Feature {
	list := f.features[f.cutAt:len(f.features):len(f.features)]
	f.cutAt = len(f.features)
	return list
}

func (f *describer) group(scope string) weights.Group {
	return weights.Group{Scope: f.glossary.Scope(scope), Features: f.cut()}
}

// add adds a fact whose text is some parts, end to end.
func (f *describer) add(kind string, text ...string) {
	word := doc.EmptyWord
	for _, part := range text {
		word = word.AddText(part)
	}
	f.features = append(f.features, weights.KindOf(kind).Of(word, 1))
	if f.glossary != nil {
		f.glossary.Note(f.features[len(f.features)-1], weights.KindOf(kind), text...)
	}
}

// addTokens adds some tokens, or only those that are words.
func (f *describer) addTokens(kind string, run doc.Range, value float32, onlyWords bool) {
	label, features := weights.KindOf(kind), f.features
	for i := max(run.First, 0); i < min(run.End, int32(len(f.Doc.Tokens))); i++ {
		if t := &f.Doc.Tokens[i]; t.Shape.IsWord() || !onlyWords {
			if features = append(features, label.Of(t.Word, value)); f.glossary != nil {
				f.glossary.Note(features[len(features)-1], label, f.Doc.TokenText(i))
			}
		}
	}
	f.features = features
}

// band adds a count as the power of two that it is under.
func (f *describer) band(kind string, n int) {
	band := bits.Len(uint(max(n, -n)))
	if n < 0 {
		band = -band
	}
	f.add(kind, strconv.Itoa(band))
}

func (f *describer) flag(kind string, holds bool) {
	if holds {
		f.add(kind, "")
	}
}

func (f *describer) token(kind string, i int32) {
	f.addTokens(kind, doc.Range{First: i, End: i + 1}, 1, false)
}

// words adds a run of words, which together have about the weight of strength single features.
func (f *describer) words(kind string, tokens doc.Range, strength float64) {
	tokens = doc.Range{First: max(tokens.First, 0), End: min(tokens.End, int32(len(f.Doc.Tokens)))}
	f.addTokens(kind, tokens, float32(min(1, math.Sqrt(strength/float64(max(tokens.Len(), 1))))), true)
}

// head adds a word with what is known of its sort.
func (f *describer) head(i int32) {
	t := &f.Doc.Tokens[i]
	f.token("head", i)
	if name := f.Doc.NameAt(i); name != nil {
		f.add("name", name.Kind.String())
		return
	}
	f.add("sense", cascade.SenseOf(t).String())
	f.add("cluster", strconv.Itoa(int(cascade.Lexicon().Of(t).Cluster)))
}

// value adds what a fill means.
func (f *describer) value(slot *templates.Slot, fill *templates.Fill) {
	switch v := &fill.Value; {
	case v.Kind == templates.DateValue && !v.Date.IsZero() && !f.Doc.Date.IsZero():
		f.band("days", int(f.Doc.Date.Time().Sub(v.Date.Time()).Hours()/24))
		f.flag("day", v.Date.Day != 0 && v.Until.IsZero())
	case v.Kind == templates.DateValue:
		f.flag("open", v.Date.IsZero())
	case v.Kind == templates.NumberValue:
		f.band("number", int(max(-1e9, min(v.Amount.Value, 1e9))))
		f.add("qualifier", v.Amount.Qualifier, v.Amount.Per)
	case v.Kind == templates.TextValue && (fill.Span.IsZero() || slot.Type == templates.PlaceSlot):
		f.add("value", v.Text)
	}
	if slot.Type == templates.PlaceSlot {
		f.add("level", places.LevelOf(fill.Value.Place).String(), strconv.FormatBool(places.Country(fill.Value.Place) == places.Country(f.Doc.Place)))
		f.flag("dateline", fill.Value.Place == f.Doc.Place)
	}
	if !fill.Span.IsZero() && slot.Type <= templates.TextSlot {
		f.head(fill.Origin.Referent)
		f.flag("vague", fill.Origin.Vague)
	}
}

// roleKinds are those that role adds, two features of each at most.
var roleKinds = [...]string{"role", "role above", "status"}

// role adds how a phrase hangs in its sentence, and how its governor does.
func (f *describer) role(head int32) {
	head = f.Doc.PhraseAt(head).Head
	for _, kind := range roleKinds[:2] {
		governor, arg := f.governorOf(head)
		if governor == doc.None {
			f.add(kind, "none")
			return
		}
		role := arg.Role.String()
		if arg.Marker != doc.None {
			role = f.Doc.TokenText(arg.Marker)
		}
		f.add(kind, role)
		f.add(kind, role, " ", cascade.LemmaText(f.Doc, governor))
		if head = governor; !f.IsNoun(governor) {
			f.add(roleKinds[2], f.Doc.ClauseAt(governor).Status.String())
			return
		}
	}
}

func (f *describer) governorOf(head int32) (int32, doc.Arg) {
	if c, ok := f.Clause(head); ok {
		for _, arg := range f.Args(c.Governor) {
			if arg.Head == head {
				return c.Governor, arg
			}
		}
	}
	return doc.None, doc.Arg{}
}

// otherMentions adds how often a word comes in the story, and what stands round it there.
func (f *describer) otherMentions(head int32) {
	d, first := f.Doc, head
	for d.Earlier(first) >= max(0, head-mentionTokens) {
		first = d.Earlier(first)
	}
	n, earlier := 0, false
	for i := first; i != doc.None && i < head+mentionTokens; i = d.Later(i) {
		if d.Tokens[i].Word != d.Tokens[head].Word || i == head {
			continue
		}
		if n, earlier = n+1, earlier || i < head; n <= mostMentions {
			f.words("elsewhere", doc.Range{First: i - 5, End: i + 5}, 0.7)
		}
	}
	f.band("mentions", n)
	f.flag("known", earlier)
}
