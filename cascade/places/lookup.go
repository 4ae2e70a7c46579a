package places

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// Fame is how readily a reader takes a name to mean a place, with no context.
type Fame uint8

// The degrees of fame.
const (
	Obscure   Fame = iota
	Regional       // a region, or the town that it is named after
	Famous         // a capital, or a place often in the news
	Sovereign      // a country
)

// A Match is a run of tokens that names some places.
type Match struct {
	Len     int    // in tokens; 0 if nothing matched
	entries string // the namesakes, most prominent first
}

var hyphen = doc.WordOf("-")

// keyOf is what a name is filed under. It leaves hyphens out, since writers
// disagree about them.
func keyOf(name []doc.Word) doc.Word {
	var key doc.Word
	for _, w := range name {
		if w != hyphen {
			key = key.Then(w)
		}
	}
	return key
}

// Lookup finds the longest place name or demonym that tokens start with, in any case.
func Lookup(tokens []doc.Token) Match { return (*Searcher)(nil).Lookup(tokens) }

// A Searcher remembers its latest searches, since the gazetteer is too large to stay in the cache. Each worker has its own.
type Searcher struct{ latest [1 << searchBits]search }

const searchBits = 13

type search struct {
	key doc.Word
	listing
}

func (s *Searcher) find(key doc.Word) listing {
	if s == nil {
		return world.find(key)
	}
	known := &s.latest[key*0x9E3779B97F4A7C15>>(64-searchBits)]
	if known.key != key {
		*known = search{key, world.find(key)}
	}
	return known.listing
}

// Lookup is the function of that name. A nil Searcher remembers nothing.
func (s *Searcher) Lookup(tokens []doc.Token) (longest Match) {
	var key doc.Word
	for i := range tokens {
		if i > 0 && tokens[i].Word == hyphen && !tokens[i].Spaced {
			continue
		}
		key = key.Then(tokens[i].Word)
		found := s.find(key)
		if found.count > 0 {
			longest = Match{i + 1, world.entries[found.first*entrySize:][:int(found.count)*entrySize]}
		}
		if !found.continues {
			break
		}
	}
	return longest
}

// IsDemonym reports whether the name is that of a people, such as "Peruvian".
func (m Match) IsDemonym() bool { return m.Len > 0 && entryAt(m.entries, 0).demonym() }

// IsAmbiguous reports whether several places have the name.
func (m Match) IsAmbiguous() bool { return len(m.entries) > entrySize }

// Fame is that of the most prominent namesake.
func (m Match) Fame() Fame {
	if m.Len == 0 {
		return Obscure
	}
	return entryAt(m.entries, 0).fame()
}

// Hints is what a text says about which namesake it means. Any may be zero.
type Hints struct {
	Inside Match       // the name that follows, as in "Santa Ana, El Salvador"
	Level  Level       // as in "Santa Ana department"
	Near   doc.PlaceID // where the story is set

	Mentioned []doc.PlaceID // the countries that it speaks of
}

// What each hint is worth, where a degree of fame is worth fameWeight. A story
// set in El Salvador means its own department of La Paz, but one set in Canada
// does not mean its own town of Paris.
const (
	fameWeight        = 4
	sameCountryWeight = 6
	sameRegionWeight  = 1
	mentionedWeight   = 5
	levelWeight       = 16
	insideWeight      = 32
)

// Choose picks the namesake that best fits the hints, and the place named by
// hints.Inside that contains it, if any does.
func (m Match) Choose(hints Hints) (place, container doc.PlaceID) {
	best, home := -1, Country(hints.Near)
	for i := range len(m.entries) / entrySize {
		e := entryAt(m.entries, i)
		id, score := e.place(), fameWeight*int(e.fame())
		if Within(id, home) {
			score += sameCountryWeight
			if parent := Parent(id); parent == hints.Near || parent == Parent(hints.Near) && parent != home {
				score += sameRegionWeight
			}
		}
		if !Within(id, home) && slices.Contains(hints.Mentioned, Country(id)) {
			score += mentionedWeight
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

// containing is the namesake that properly contains a place, or 0.
func (m Match) containing(id doc.PlaceID) doc.PlaceID {
	for i := range len(m.entries) / entrySize {
		if e := entryAt(m.entries, i); !e.demonym() && Within(Parent(id), e.place()) {
			return e.place()
		}
	}
	return 0
}
