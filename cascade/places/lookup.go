package places

import "github.com/sluice-ie/sluice/cascade/doc"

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

// Usual is the most prominent namesake, or 0 if nothing matched.
func (m Match) Usual() doc.PlaceID {
	if m.Len == 0 {
		return 0
	}
	return entryAt(m.entries, 0).place()
}
