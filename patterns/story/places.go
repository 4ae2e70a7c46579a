package story

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/templates"
)

// OwnPlaces are those that a pack adds to the gazetteer.
type OwnPlaces struct {
	Names  *classes.Class           // with canonical values; nil if there are none
	Within map[string][]doc.PlaceID // by canonical name, what each namesake lies in
}

// ownPlace is the fill for the pack's own place that token i is part of.
func (s *Story) ownPlace(i int32) (templates.Fill, bool) {
	if s.Places.Names == nil {
		return templates.Fill{}, false
	}
	member, ok := s.Words.At(s.Places.Names, i)
	name := s.nameOf(i)
	if !ok || name.Kind == doc.Person && name.Tokens.Len() > member.Tokens.Len() {
		return templates.Fill{}, false
	}
	within := s.Places.Within[member.Value()]
	home := slices.IndexFunc(within, func(id doc.PlaceID) bool { return places.Country(id) == places.Country(s.Doc.Place) })
	if home < 0 && s.Doc.Place != 0 && name.Place != 0 {
		return templates.Fill{}, false // a story filed abroad means the gazetteer's namesake
	}
	f := WithValue(s.Tokens(member.Tokens), member.Value())
	f.Value.Place, f.Value.Inside = within[max(home, 0)], true
	return f, true
}

// placeAt is the fill for the place that token i is part of the name of.
func (s *Story) placeAt(i int32) (templates.Fill, bool) {
	if f, ok := s.ownPlace(i); ok {
		return f, true
	}
	if name := s.nameOf(i); name.Kind == doc.Location {
		return s.named(name), true
	}
	return templates.Fill{}, false
}

// placeIn is the last place in the group that head heads.
func (s *Story) placeIn(head int32) (templates.Fill, bool) {
	for i := head; i >= s.Doc.Group(head).First; i-- {
		if f, ok := s.placeAt(i); ok {
			return f, true
		}
	}
	return templates.Fill{}, false
}

// PlaceOf is the narrowest named place that a clause gives for itself.
func (s *Story) PlaceOf(predicate int32) (templates.Fill, bool) {
	for verb := predicate; verb != doc.None; verb = s.previousConjunct(verb) {
		if best, ok := s.placeUnder(verb, true); ok {
			return best, true
		}
	}
	// "A storm in Kabul closed roads", "two men in Cali were seen".
	for _, arg := range s.Args(predicate) {
		if arg.Role <= doc.Object && arg.Head < predicate && s.IsNoun(arg.Head) {
			if best, ok := s.placeUnder(arg.Head, false); ok {
				return best, true
			}
		}
	}
	return templates.Fill{}, false
}

func (s *Story) placeUnder(predicate int32, own bool) (best templates.Fill, found bool) {
	for arg := range s.Dependents(predicate) {
		var f templates.Fill
		var ok bool
		switch {
		case arg.Role == doc.Prepositional && (where.Has(arg.Preposition) || arg.Preposition == of && s.followsArea(arg.Marker)):
			if f, ok = s.placeIn(arg.Head); !ok {
				f, ok = s.placeBeside(arg.Head)
			}
		case own && (arg.Role == doc.Modifier || arg.Role == doc.Object):
			f, ok = s.placeAt(arg.Head)
			ok = ok && (f.Value.Inside || places.LevelOf(f.Value.Place) != places.CountryLevel) // "the U.S. visit" was not in the U.S.
		}
		if ok && (!found || isNarrower(&f.Value, &best.Value)) {
			best, found = f, true
		}
	}
	return best, found
}

func isNarrower(a, b *templates.Value) bool {
	return !b.Inside && (a.Place != b.Place || a.Inside) && places.Within(a.Place, b.Place) || b.Place == 0 && places.LevelOf(a.Place) == places.TownLevel
}

// followsArea tells "the town of Apopa" and "north of Lima" from "the mayor of Apopa".
func (s *Story) followsArea(marker int32) bool {
	sentence := s.Doc.Sentences[s.Doc.SentenceOf(marker)].Tokens
	return sentence.Has(marker-1) && s.Doc.NameAt(marker-1) == nil && cascade.SenseOf(&s.Doc.Tokens[marker-1]) == doc.LocationSense
}

// placeBeside finds the place in "the capital, Lima" and "Lima's suburbs".
func (s *Story) placeBeside(head int32) (templates.Fill, bool) {
	for _, arg := range s.Args(head) {
		if arg.Role != doc.Apposition && arg.Role != doc.Possessor {
			continue
		}
		if f, ok := s.placeAt(arg.Head); ok {
			return f, true
		}
	}
	return templates.Fill{}, false
}
