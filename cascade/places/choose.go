package places

import "github.com/sluice-ie/sluice/cascade/doc"

// Hints is what a text says about which namesake it means. Any may be zero.
type Hints struct {
	Inside Match       // the name that follows, as in "Santa Ana, El Salvador"
	Level  Level       // as in "Santa Ana department"
	Near   doc.PlaceID // where the story is set
	Story  *Mentions   // the places that it speaks of
}

// What each hint is worth, where a degree of fame is worth fameWeight. A story
// set in El Salvador means its own department of La Paz, but one set in Canada
// does not mean its own town of Paris.
const (
	fameWeight        = 4
	sameCountryWeight = 6
	sameRegionWeight  = 1
	mentionedWeight   = 5
	confirmedWeight   = 1 // another name speaks of its country too
	containmentWeight = 5
	statedWeight      = 15
	levelWeight       = 16
	insideWeight      = 64
)

// Populations, as powers of two.
const (
	townDoublings      = 15.5 // about 45,000
	cityDoublings      = 16.5 // about 90,000
	largeCityDoublings = 19   // about 500,000
)

// IsPopulous reports whether a place has so many people that readers abroad may know it.
func IsPopulous(id doc.PlaceID) bool { return doublings(id) >= cityDoublings }

// overshadows reports whether a small town has the name of a famous place, or of a region.
func (m Match) overshadows(town doc.PlaceID) bool {
	usual := m.Usual()
	return town != usual && doublings(town) < townDoublings && (m.Fame() >= Famous || LevelOf(usual) > TownLevel)
}

// prominence is what namesake i is worth with no hints. A city counts as well known, and a large one as a little more.
func (m Match) prominence(i int) int {
	e := entryAt(m.entries, i)
	id, worth := e.place(), fameWeight*int(e.fame())
	switch {
	case LevelOf(id) != TownLevel:
		return worth
	case m.overshadows(id):
		return min(worth, fameWeight/2) // Paris, Texas is known only for its name
	case doublings(id) >= largeCityDoublings:
		return max(worth, fameWeight*int(Regional)+1)
	case IsPopulous(id):
		return max(worth, fameWeight*int(Regional))
	}
	return worth
}

// Choose picks the namesake that best fits the hints, and the place named by hints.Inside that contains it,
// if any does. Of those that fit as well, it takes the better known, and then the more populous.
func (m Match) Choose(hints Hints) (place, container doc.PlaceID) {
	best, stated := -1, hints.Story.stated(m)
	for i := range len(m.entries) / entrySize {
		id := entryAt(m.entries, i).place()
		score := m.prominence(i) + hints.nearness(id) + hints.Story.support(m, id)
		if id == stated {
			score += statedWeight
		}
		if LevelOf(id) == hints.Level {
			score += levelWeight
		}
		outer := hints.Inside.containing(id)
		if outer != 0 {
			score += insideWeight
		}
		if score > best {
			best, place, container = score, id, outer
		}
	}
	return place, container
}

func (h *Hints) nearness(id doc.PlaceID) int {
	switch country, region := Country(id), Region(id); {
	case region != 0 && region == Region(h.Near):
		return sameCountryWeight + sameRegionWeight
	case country == Country(h.Near):
		return sameCountryWeight
	case h.Story.Touches(country):
		return mentionedWeight
	}
	return 0
}

// containing is the namesake that properly contains a place, or 0.
func (m Match) containing(id doc.PlaceID) doc.PlaceID {
	for i := range len(m.entries) / entrySize {
		if e := entryAt(m.entries, i); !e.demonym() && Within(Parent(id), e.place()) {
			return e.place()
		}
	}
	return 0
}
