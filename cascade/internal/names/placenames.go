package names

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// The pronoun follows these in headlines too: "TELL US", "ALL OF US".
var beforePronounUs = doc.Words("let lets join contact help give tell follow email")

// mendPlaces names the places that their spelling puts beyond doubt, whatever the tagger thinks.
func (f *Finder) mendPlaces() {
	p := f.passage()
	for i := 0; i < len(p.tokens); i++ {
		t, first := &p.tokens[i], int32(i)
		switch {
		case t.Word == us && f.meansUS(i):
			t.Tag = doc.NNP
			if !slices.ContainsFunc(f.proper, func(name doc.Name) bool { return name.Tokens.Has(first) }) {
				f.setLocation(doc.Range{First: first, End: first + 1})
			}
		case f.notes[i].listing != 0 && t.Shape.HasCapital():
			i = max(i, f.mendPlaceAt(p, i)-1)
		}
	}
}

func (s *sentence) passage() passage { return passage{s.tokens, s.casing} }

func (f *Finder) meansUS(i int) bool {
	p := f.passage()
	return isUS(p, i) || f.headline && p.tokens[i].Shape == doc.Upper && !beforePronounUs.Has(p.word(i-1))
}

// longName is the fewest tokens in a country's long name, such as "Republic of Korea".
const longName = 3

// mendPlaceAt names a country by the whole of its long name, and both parts of "Paris, TX". It gives their end.
func (f *Finder) mendPlaceAt(p passage, i int) int {
	match := f.gazetteer.Lookup(p.tokens[i:])
	span := doc.Range{First: int32(i), End: int32(i + match.Len)}
	if match.Len == 0 || match.IsDemonym() {
		return int(span.End)
	}
	if match.Fame() == places.Sovereign && match.Len >= longName && !f.isCrossed(span) {
		f.setLocation(span)
	}
	a := f.addressAt(p, int(span.End), match)
	outer := doc.Range{First: int32(a.first), End: int32(a.first + a.outer.Len)}
	if a.container == 0 || f.endsName(p, i) || f.isCrossed(doc.Range{First: span.First, End: outer.End}) {
		return int(span.End)
	}
	if f.termAt(span.First-1).cue == locative || f.isLocation(span) || a.abbreviated && f.dateline {
		f.setLocation(span)
		f.setLocation(outer)
		for k := outer.First; k < outer.End && a.abbreviated; k++ {
			f.tokens[k].Tag = doc.NNP
		}
	}
	return int(span.End)
}

// isCrossed reports whether a name lies partly inside a span and partly outside.
func (f *Finder) isCrossed(span doc.Range) bool {
	return slices.ContainsFunc(f.proper, func(name doc.Name) bool {
		return overlap(name.Tokens, span) && (name.Tokens.First < span.First || name.Tokens.End > span.End)
	})
}

func (f *Finder) isLocation(span doc.Range) bool {
	return slices.ContainsFunc(f.proper, func(name doc.Name) bool {
		return name.Kind == doc.Location && name.Tokens.Has(span.First)
	})
}

func overlap(a, b doc.Range) bool { return a.First < b.End && b.First < a.End }

// setLocation puts a location in place of the names that overlap it.
func (f *Finder) setLocation(span doc.Range) {
	location := doc.Name{Tokens: span, Kind: doc.Location}
	f.proper = slices.DeleteFunc(f.proper, func(name doc.Name) bool { return overlap(name.Tokens, span) })
	at, _ := slices.BinarySearchFunc(f.proper, location, byPosition)
	f.proper = slices.Insert(f.proper, at, location)
}
