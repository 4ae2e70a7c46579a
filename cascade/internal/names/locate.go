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

// locateAll finds the places of the sentence's locations and nationalities.
func (f *Finder) locateAll() {
	var last address
	for k := range f.proper {
		switch name := &f.proper[k]; {
		case name.Kind != doc.Location && name.Kind != doc.Nationality:
		case last.container != 0 && int(name.Tokens.First) == last.first && int(name.Tokens.Len()) == last.outer.Len:
			name.Place = last.container
		default:
			last = f.locate(name)
		}
	}
}

// locate finds the place of one name, and gives the address that it opens, if any.
func (f *Finder) locate(name *doc.Name) address {
	match, level := f.listingOf(name.Tokens)
	if match.IsDemonym() != (name.Kind == doc.Nationality) {
		return address{}
	}
	if waters.Has(f.tokens[name.Tokens.End-1].Word) && level != places.RegionLevel && match.Fame() < places.Famous {
		return address{} // the Red Sea is not Sudan's state of that name
	}
	a := f.addressAfter(name.Tokens.End, match)
	hints := places.Hints{Level: level, Near: f.document.Place, Inside: a.outer}
	if match.IsAmbiguous() || match.Fame() == places.Obscure {
		hints.Story = f.mentionedPlaces()
	}
	a.place, a.container = match.Choose(hints)
	switch {
	case a.container == 0 && a.abbreviated && (match.Fame() < places.Famous || f.namesATown(match, a)):
		// The gazetteer lacks the town, though it may have a namesake elsewhere.
		a.container, _ = a.outer.Choose(places.Hints{Near: hints.Near, Story: f.mentionedPlaces()})
	case a.container != 0 || match.Fame() > places.Obscure || places.IsPopulous(a.place) || !isFarOff(a.place, hints):
		name.Place = a.place
	}
	return a
}

// namesATown reports whether a famous name opens an address all the same: "Madrid, TX".
func (f *Finder) namesATown(match places.Match, a address) bool {
	return places.LevelOf(match.Usual()) == places.TownLevel && f.closes(a)
}

// isFarOff reports whether a story is about other countries than a small town's. Then the
// town only shares its name with one that the gazetteer lacks.
func isFarOff(town doc.PlaceID, hints places.Hints) bool {
	country := places.Country(town)
	atHome := country == places.Country(hints.Near) || hints.Story.Touches(country)
	return !atHome && (hints.Near != 0 || !hints.Story.IsEmpty())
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

// addressAfter reads the name that may say where a place is: "Paris, Texas", "Apopa town in San Salvador".
func (s *sentence) addressAfter(i int32, inner places.Match) address {
	if s.termAt(i).cue.isPlaceNoun() {
		i++
	}
	if s.token(i).Word == in && s.abbreviationAt(s.passage(), int(i)).Len == 0 {
		return address{outer: s.gazetteer.Lookup(s.tokens[i+1:]), first: int(i) + 1}
	}
	return s.addressAt(s.passage(), int(i), inner)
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
	f.survey.setting.reset() // it may have been read without the dateline's place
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
	if match.Len == 0 && end > 1 && s.abbreviationAt(s.passage(), int(end)-1).Len > 0 { // "PARIS TX"
		end--
		match, level = s.listingOf(doc.Range{End: end})
	}
	a := s.addressAfter(end, match)
	hints := places.Hints{Level: max(level, places.TownLevel), Inside: a.outer}
	if match.Fame() == places.Sovereign || match.Fame() == places.Famous && hints.Inside.Len == 0 {
		hints.Level = level
	}
	runsOn := !a.abbreviated && s.token(int32(a.first+a.outer.Len)).Shape.IsWord()
	if runsOn || a.outer.Fame() == places.Obscure || a.outer.IsDemonym() {
		hints.Inside = places.Match{} // a date or a source
	}
	if match.IsAmbiguous() && match.Fame() < places.Famous {
		hints.Story = s.mentionedPlaces()
	}
	place, container := match.Choose(hints)
	if container == 0 && hints.Inside.Len > 0 && match.Fame() < places.Famous {
		place, _ = hints.Inside.Choose(places.Hints{})
	}
	return place
}
