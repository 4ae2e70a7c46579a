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
	name := s.nameOf(i)
	if name.Kind != doc.Location {
		return templates.Fill{}, false
	}
	f := s.named(name)
	if region := s.regionAfter(name); name.Place == 0 && region != 0 {
		f.Value.Place, f.Value.Inside = region, true
	}
	return f, true
}

var comma = doc.WordOf(",")

// regionAfter is the region that follows a name as in an address, "Dry Fork, TX", or else 0.
func (s *Story) regionAfter(name *doc.Name) doc.PlaceID {
	end := name.Tokens.End
	sentence := s.Doc.Sentences[s.Doc.SentenceOf(end-1)].Tokens
	if !sentence.Has(end+1) || s.Doc.Tokens[end].Word != comma {
		return 0
	}
	next := s.nameOf(end + 1)
	listGoesOn := sentence.Has(next.Tokens.End) && s.Doc.Tokens[next.Tokens.End].Tag == doc.CC
	if next.Kind != doc.Location || places.LevelOf(next.Place) != places.RegionLevel || listGoesOn {
		return 0
	}
	return next.Place
}

// What a country keeps abroad.
var outposts = doc.Words(`embassy consulate consular diplomatic mission legation
	base airbase garrison outpost camp barracks installation
	troop force soldier marine army military contingent peacekeeper convoy patrol position personnel diplomat ambassador
	warship ship vessel destroyer tanker aircraft plane jet helicopter drone`)

// isOwner reports whether the name at token i says whose a thing is, and not where: "the U.S. embassy compound".
func (s *Story) isOwner(i, head int32) bool {
	name := s.nameOf(i)
	if name.Kind != doc.Location {
		return false
	}
	end := name.Tokens.End
	if name.Place == 0 { // "the U.S. Embassy" as one name
		opening := places.Lookup(s.Doc.Tokens[name.Tokens.First:end])
		if opening.Fame() != places.Sovereign {
			return false
		}
		end = name.Tokens.First + int32(opening.Len)
	} else if places.LevelOf(name.Place) != places.CountryLevel {
		return false
	}
	return end <= head && slices.ContainsFunc(s.Doc.Tokens[end:head+1], func(t doc.Token) bool {
		return outposts.Has(t.Noun) || outposts.Has(t.Word)
	})
}

// placeIn is the last place in the group that head heads.
func (s *Story) placeIn(head int32) (templates.Fill, bool) {
	for i := head; i >= s.Doc.Group(head).First; i-- {
		if f, ok := s.placeAt(i); ok && !s.isOwner(i, head) {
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
			ok = ok && !s.isOwner(arg.Head, arg.Head)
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
	if !sentence.Has(marker-1) || outposts.Has(s.Doc.Tokens[marker-1].Noun) {
		return false
	}
	return s.Doc.NameAt(marker-1) == nil && cascade.SenseOf(&s.Doc.Tokens[marker-1]) == doc.LocationSense
}

// placeBeside finds the place in "the capital, Lima" and "Lima's suburbs".
func (s *Story) placeBeside(head int32) (templates.Fill, bool) {
	for _, arg := range s.Args(head) {
		if arg.Role != doc.Apposition && arg.Role != doc.Possessor {
			continue
		}
		if f, ok := s.placeAt(arg.Head); ok && !s.isOwner(arg.Head, max(head, arg.Head)) {
			return f, true
		}
	}
	return templates.Fill{}, false
}
