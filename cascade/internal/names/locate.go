package names

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

var (
	openBracket = doc.WordOf("(")
	americas    = doc.Words("america american")
	waters      = doc.Words("sea ocean")
	// A Latin American is of no one country.
	continents = doc.Words("latin north south central")
)

// addNationalities names each demonym that is a name by itself, or part of none.
func (f *Finder) addNationalities() {
	tagged, k := len(f.proper), 0
	for i := int32(0); int(i) < len(f.tokens); i++ {
		if f.notes[i].listing <= 4*demonymStanding {
			continue
		}
		match := f.gazetteer.Lookup(f.tokens[i:])
		span := doc.Range{First: i, End: i + int32(match.Len)}
		if before := f.token(i - 1); americas.Has(f.tokens[i].Noun) && before.Shape.HasCapital() && continents.Has(before.Word) {
			span.First--
		}
		for k < tagged && f.proper[k].Tokens.End <= span.First {
			k++
		}
		switch {
		case !match.IsDemonym() || !f.tokens[i].Shape.HasCapital() || f.tokens[i].Tag.IsVerb():
			continue
		case k == tagged || f.proper[k].Tokens.First >= span.End:
			f.proper = append(f.proper, doc.Name{Tokens: span, Kind: doc.Nationality})
		case !span.Has(f.proper[k].Tokens.First) || f.proper[k].Tokens.End > span.End || k+1 < tagged && f.proper[k+1].Tokens.First < span.End:
		case span.Len() > 1 || f.proper[k].Kind != doc.Person:
			f.proper[k] = doc.Name{Tokens: span, Kind: doc.Nationality}
		}
		i = span.End - 1
	}
	slices.SortFunc(f.proper, byPosition)
}

// locate finds the place of a location or a nationality.
func (f *Finder) locate(name *doc.Name) {
	if name.Kind != doc.Location && name.Kind != doc.Nationality {
		return
	}
	match, level := f.listingOf(name.Tokens)
	if match.Len == 0 || match.IsDemonym() != (name.Kind == doc.Nationality) {
		return
	}
	hints := places.Hints{Level: level, Near: f.document.Place, Inside: f.containerAt(name.Tokens.End)}
	if match.IsAmbiguous() || match.Fame() == places.Obscure {
		hints.Mentioned = f.settings()
	}
	place, container := match.Choose(hints)
	// A small town on the far side of the world only shares a name with one that the gazetteer lacks.
	country := places.Country(place)
	elsewhere := country != places.Country(hints.Near) && !slices.Contains(hints.Mentioned, country) && (hints.Near != 0 || len(hints.Mentioned) > 0)
	if container != 0 || match.Fame() > places.Obscure || !elsewhere {
		name.Place = place
	}
}

// lookUp finds the longest place at the start of a span. A small town is not
// meant by initials that happen to spell it, nor by the sea that it is named after.
func (s *sentence) lookUp(span doc.Range) places.Match {
	match := s.gazetteer.Lookup(s.tokens[span.First:span.End])
	if match.Len > 0 && match.Fame() == places.Obscure && !s.dateline {
		if s.casing != doc.Caseless && s.tokens[span.First].Shape == doc.Upper || waters.Has(s.tokens[int(span.First)+match.Len-1].Word) {
			return places.Match{}
		}
	}
	return match
}

// listingOf looks a name up, without the "province" or "city of" that may go with it.
func (s *sentence) listingOf(span doc.Range) (match places.Match, level places.Level) {
	level = s.termAt(span.End).cue.level()
	if s.termAt(span.First-1).tests&of != 0 {
		level = max(level, s.termAt(span.First-2).cue.level())
	}
	for span.Len() > 0 {
		if match = s.lookUp(span); match.Len == int(span.Len()) {
			return match, level
		}
		switch first, last := s.terms[span.First].cue, s.terms[span.End-1].cue; {
		case last.level() != places.NoLevel:
			level, span.End = last.level(), span.End-1
		case first.level() != places.NoLevel && s.termAt(span.First+1).tests&of != 0:
			level, span.First = first.level(), span.First+2
		case first == compass && span.Len() > 1 && !americas.Has(s.tokens[span.First+1].Noun):
			span.First++
		default:
			return places.Match{}, level
		}
	}
	return places.Match{}, level
}

// containerAt is the name that may say where a place is: "Paris, Texas", "Apopa in San Salvador".
func (s *sentence) containerAt(i int32) places.Match {
	if s.termAt(i).cue.isPlaceNoun() {
		i++
	}
	if t := s.token(i); s.termAt(i).tests&comma == 0 && t.Word != openBracket && t.Word != in {
		return places.Match{}
	}
	return s.gazetteer.Lookup(s.tokens[i+1:])
}

// ReadDateline turns to a new document, whose sentences are cut but not tagged.
// From a dateline it sets the document's place, and its date if it has none.
// The default date serves where there is no dateline, and gives one its year.
func (f *Finder) ReadDateline(d *doc.Document, defaultDate doc.Date) {
	f.Reset()
	undated := d.Date.IsZero()
	if undated {
		d.Date = defaultDate
	}
	s := slices.IndexFunc(d.Sentences, func(s doc.Sentence) bool { return s.Dateline })
	if s < 0 {
		return
	}
	f.turnTo(d, s)
	d.Place = f.placeOfFiling()
	if !undated {
		return
	}
	for _, name := range f.reader.read(&f.sentence) {
		if name.Date.Month != 0 {
			if !name.Date.Covers(defaultDate) {
				d.Date = name.Date
			}
			return
		}
	}
}

// placeOfFiling is the place that a dateline opens with, or else the one that it adds in brackets or after a comma.
func (s *sentence) placeOfFiling() doc.PlaceID {
	var end int32
	for int(end) < len(s.tokens) && (s.tokens[end].Shape.IsWord() || s.tokens[end].Word == hyphen && !s.tokens[end].Spaced) && s.terms[end].tests&month == 0 {
		end++
	}
	match, level := s.listingOf(doc.Range{End: end})
	hints := places.Hints{Level: max(level, places.TownLevel), Inside: s.containerAt(end)}
	if match.Fame() == places.Sovereign || match.Fame() == places.Famous && hints.Inside.Len == 0 {
		hints.Level = level
	}
	if s.token(end+1+int32(hints.Inside.Len)).Shape.IsWord() || hints.Inside.Fame() == places.Obscure || hints.Inside.IsDemonym() {
		hints.Inside = places.Match{} // a date or a source
	}
	if match.IsAmbiguous() && match.Fame() < places.Famous {
		hints.Mentioned = s.settings()
	}
	place, container := match.Choose(hints)
	if container == 0 && hints.Inside.Len > 0 && match.Fame() < places.Famous {
		place, _ = hints.Inside.Choose(places.Hints{})
	}
	return place
}
