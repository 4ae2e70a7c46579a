package names

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/places"
)

// A setting is the places that the whole document speaks of. It reads no tag and no name,
// so it is the same whichever sentence asks first.
type setting struct {
	mentions places.Mentions
	read     bool
}

func (v *setting) reset() {
	v.mentions.Reset()
	v.read = false
}

func (s *sentence) mentionedPlaces() *places.Mentions {
	v := &s.survey.setting
	if !v.read {
		v.read = true
		v.mentions.Add(places.Match{Len: 1}, s.document.Place) // the dateline counts as a name of its own
		for _, each := range s.document.Sentences {
			s.surveyPlaces(passage{s.document.Tokens[each.Tokens.First:each.Tokens.End], each.Casing}, &v.mentions)
		}
	}
	return &v.mentions
}

// A passage is the tokens of any sentence of the document.
type passage struct {
	tokens []doc.Token
	casing doc.Casing
}

// word is 0 beyond either end.
func (p passage) word(i int) doc.Word {
	if uint(i) >= uint(len(p.tokens)) {
		return 0
	}
	return p.tokens[i].Word
}

// surveyPlaces notes addresses, famous places, peoples, and populous places.
func (s *sentence) surveyPlaces(p passage, mentions *places.Mentions) {
	for i := 0; i < len(p.tokens); i++ {
		if !mayBeProper(s.lexicon, &p.tokens[i]) && !isUS(p, i) {
			continue
		}
		match := s.gazetteer.Lookup(p.tokens[i:])
		if match.Len == 0 || p.word(i) == us && !isUS(p, i) {
			continue
		}
		a := s.addressAt(p, i+match.Len, match)
		switch {
		case a.container != 0 && !s.endsName(p, i):
			mentions.State(match, a.place)
			mentions.State(a.outer, a.container)
			i = a.first + a.outer.Len - 1
			continue
		case match.Fame() >= places.Famous || places.IsPopulous(match.Usual()) && s.isSurelyPlace(p, i, match):
			place, _ := match.Choose(places.Hints{Near: s.document.Place})
			mentions.Add(match, place)
		}
		i += match.Len - 1
	}
}

// isSurelyPlace reports whether a match at token i follows "in", or is a town whose name is no other word.
func (s *sentence) isSurelyPlace(p passage, i int, match places.Match) bool {
	if p.word(i-1) == in {
		return true
	}
	e := s.lexicon.Of(&p.tokens[i])
	onlyName := e.Capital == lexicon.CapitalMostly || !IsDictionaryWord(e)
	return places.LevelOf(match.Usual()) == places.TownLevel && onlyName && !isFirstName(e) && !s.endsName(p, i)
}

// endsName reports whether token i carries on a name, as "Lincoln" does in "Ann Lincoln, MD".
func (s *sentence) endsName(p passage, i int) bool {
	if i == 0 || !p.tokens[i-1].Shape.HasCapital() {
		return false
	}
	return s.vocabulary.find(p.word(i-1)).cue.isTitle() || isFirstName(s.lexicon.Of(&p.tokens[i-1]))
}

// An address is a place's name followed by that of a larger one: "Paris, Texas", "Paris, TX".
type address struct {
	outer            places.Match
	first            int // the token that outer starts at
	abbreviated      bool
	place, container doc.PlaceID // the container is 0 if the gazetteer has no such place in it
}

var conjunctions = doc.Words("and or")

// addressAt reads what follows a place's name, which ends before token i.
func (s *sentence) addressAt(p passage, i int, inner places.Match) (a address) {
	marked := p.word(i) == commaWord || p.word(i) == openBracket
	if a.first = i; marked {
		a.first++
	}
	if a.first >= len(p.tokens) || !p.tokens[a.first].Shape.HasCapital() || inner.IsDemonym() {
		return address{}
	}
	a.outer = s.abbreviationAt(p, a.first)
	if a.abbreviated = a.outer.Len > 0; marked {
		// "La Paz" and "Del Rio" only start like abbreviations.
		if full := s.gazetteer.Lookup(p.tokens[a.first:]); full.Len > a.outer.Len {
			a.outer, a.abbreviated = full, false
		}
	}
	if a.outer.Len == 0 || !a.abbreviated && s.isList(p, inner, a) {
		return address{}
	}
	a.place, a.container = inner.Choose(places.Hints{Inside: a.outer})
	if a.container == 0 && !marked {
		return address{}
	}
	return a
}

// abbreviationAt tells "Gary, IN" from "GARY, IN A SPEECH", and "Biloxi, Miss." from "Biloxi, Miss Cho".
func (s *sentence) abbreviationAt(p passage, i int) places.Match {
	t := &p.tokens[i]
	text := s.document.Text[t.Start:t.End]
	match := places.Abbreviation(text)
	goesOn := i+1 < len(p.tokens) && (p.tokens[i+1].Shape.IsWord() || p.word(i+1) == hyphen && t.Shape != doc.Upper)
	if match.Len == 0 || !goesOn || strings.Contains(text, ".") {
		return match
	}
	opensName := t.Shape != doc.Upper && p.tokens[i+1].Shape.HasCapital()
	if opensName || p.casing == doc.Caseless && ordinaryWords.Has(t.Word) {
		return places.Match{}
	}
	return match
}

// The abbreviations that are also words of English or of Spanish names.
var ordinaryWords = doc.Words("in on or me oh ok hi id al de del la ma pa co mt ms act man miss mass ill wash ore que")

// closes reports whether a mark ends an address, and no list goes on from it as in "London, NY, Tokyo".
func (s *sentence) closes(a address) bool {
	end := a.first + a.outer.Len
	if end >= len(s.tokens) {
		return true
	}
	return !s.tokens[end].Shape.IsWord() && s.gazetteer.Lookup(s.tokens[end+1:]).Fame() < places.Famous
}

// isList tells "China, Mexico and Peru" from an address, though Mexico has a town called China.
func (s *sentence) isList(p passage, inner places.Match, a address) bool {
	usual, level := inner.Usual(), places.LevelOf(inner.Usual())
	if level == places.TownLevel && inner.Fame() < places.Famous {
		return false
	}
	if place, container := inner.Choose(places.Hints{Inside: a.outer}); container != 0 && place == usual {
		return false
	}
	if level == places.CountryLevel && a.outer.Fame() == places.Sovereign {
		return true
	}
	next := a.first + a.outer.Len
	if p.word(next) == commaWord && conjunctions.Has(p.word(next+1)) {
		next++
	}
	if p.word(next) != commaWord && !conjunctions.Has(p.word(next)) {
		return false
	}
	third := s.gazetteer.Lookup(p.tokens[next+1:])
	if third.Fame() < places.Famous || third.IsDemonym() || places.LevelOf(third.Usual()) != level {
		return false
	}
	return level > places.TownLevel || places.LevelOf(a.outer.Usual()) == level
}

var (
	us           = doc.WordOf("us")
	beforeOnlyUS = doc.Words("the a an")
)

// isUS reports whether token i is the country and not the pronoun. Among capitals only its place can tell.
func isUS(p passage, i int) bool {
	if p.tokens[i].Word != us || p.tokens[i].Shape != doc.Upper {
		return false
	}
	return p.casing != doc.Caseless || i == 0 || beforeOnlyUS.Has(p.word(i-1))
}
