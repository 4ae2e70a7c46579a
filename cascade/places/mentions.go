package places

import "github.com/sluice-ie/sluice/cascade/doc"

// Mentions gathers the places that a story names beyond much doubt, by which its other names are judged.
// The zero value has none, and a nil one may be read.
type Mentions struct {
	named, around map[doc.PlaceID]Match // by which name: several if more than one speaks of the place
	meant         map[Match]doc.PlaceID // 0 if the story uses the name for more than one
}

var several = Match{Len: -1}

// Reset forgets the story.
func (s *Mentions) Reset() {
	clear(s.named)
	clear(s.around)
	clear(s.meant)
}

// Add notes that a name probably means a place.
func (s *Mentions) Add(name Match, id doc.PlaceID) {
	if s.named == nil {
		s.named, s.around, s.meant = map[doc.PlaceID]Match{}, map[doc.PlaceID]Match{}, map[Match]doc.PlaceID{}
	}
	for witnesses := s.named; id != 0; witnesses, id = s.around, Parent(id) {
		if earlier, ok := witnesses[id]; ok && earlier != name {
			witnesses[id] = several
		} else {
			witnesses[id] = name
		}
	}
}

// State notes that the story says which place a name means, as "Paris, Texas" does for both of its names.
func (s *Mentions) State(name Match, id doc.PlaceID) {
	s.Add(name, id)
	if earlier, ok := s.meant[name]; ok && earlier != id {
		id = 0
	}
	s.meant[name] = id
}

// IsEmpty reports whether the story names no place.
func (s *Mentions) IsEmpty() bool { return s == nil || len(s.named) == 0 }

// Touches reports whether the story names a place, or any that lies in it.
func (s *Mentions) Touches(id doc.PlaceID) bool {
	return s != nil && (s.named[id].Len != 0 || s.around[id].Len != 0)
}

func (s *Mentions) stated(name Match) doc.PlaceID {
	if s == nil {
		return 0
	}
	return s.meant[name]
}

// support is what the story's other names are worth to one meaning of a name.
func (s *Mentions) support(name Match, id doc.PlaceID) (score int) {
	if s.IsEmpty() {
		return 0
	}
	other := func(witness Match) bool { return witness.Len != 0 && witness != name }
	touched := func(area doc.PlaceID) bool { return other(s.named[area]) || other(s.around[area]) }
	country, region := Country(id), Region(id)
	if touched(country) {
		score += confirmedWeight
	}
	switch {
	case LevelOf(id) == TownLevel && other(s.named[region]) && !name.overshadows(id):
		score += containmentWeight
	case LevelOf(id) == TownLevel && touched(region):
		score += sameRegionWeight
	case id == region && country == Country(name.Usual()):
		// "Brooklyn" does not make "New York" the state, as "Atlanta" makes "Georgia" one.
	case other(s.around[id]) || id == country && other(s.named[id]):
		score += containmentWeight
	}
	return score
}
