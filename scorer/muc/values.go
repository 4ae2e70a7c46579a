package muc

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer/internal/pairing"
)

// This file says when two MUC values agree. Rules marked "accident" are side
// effects of the official program, kept so that the counts equal its counts.

// premodifiers are removed in this order.
var premodifiers = [...]string{
	"A ", "THE ", "AN ", "THIS ", "THAT ", "THESE ", "THOSE ",
	"ONE ", "TWO ", "THREE ", "FOUR ", "FIVE ", "SIX ", "SEVEN ", "EIGHT ", "NINE ", "TEN ",
	"1 ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "9 ", "10 ",
	"MORE ", "MOST ", "MANY ", "SEVERAL ", "SOME ", "ALL ", "FEW ", "ANY ", "ANOTHER ", "OTHER ", "CERTAIN ", "OF ",
}

// withoutPremodifiers also cuts them off the end of longer words (accident).
func withoutPremodifiers(text string) string {
	if !mayHavePremodifier(text) {
		return text
	}
	for _, word := range premodifiers {
		for before, after, found := strings.Cut(text, word); found; before, after, found = strings.Cut(text, word) {
			text = before + strings.TrimLeft(after, " ")
		}
	}
	return text
}

// mayHavePremodifier looks only where one would end, which is much quicker than a search for each.
func mayHavePremodifier(text string) bool {
	for end := 1; end < len(text); end++ {
		if text[end] == ' ' && slices.ContainsFunc(premodifiers[:], func(word string) bool {
			return word[len(word)-2] == text[end-1] && strings.HasSuffix(text[:end+1], word)
		}) {
			return true
		}
	}
	return false
}

func stripped(v keys.MUCValue) keys.MUCValue {
	result := keys.MUCValue{Kind: v.Kind, Text: withoutPremodifiers(v.Text)}
	for _, part := range v.Parts {
		result.Parts = append(result.Parts, stripped(part))
	}
	return result
}

// equalValues compares values that have been stripped.
func equalValues(key, response keys.MUCValue) bool {
	inKey := func(r keys.MUCValue) bool {
		return slices.ContainsFunc(key.Parts, func(k keys.MUCValue) bool { return equalValues(k, r) })
	}
	inResponse := func(k keys.MUCValue) bool {
		return slices.ContainsFunc(response.Parts, func(r keys.MUCValue) bool { return equalValues(k, r) })
	}
	switch keyHas, responseHas := key.Kind == keys.MUCAlternatives, response.Kind == keys.MUCAlternatives; {
	case keyHas && responseHas:
		return pairing.All(response.Parts, inKey) && pairing.All(key.Parts, inResponse)
	case keyHas:
		return inKey(response)
	case responseHas:
		return key.Kind == keys.MUCPlain && inResponse(key) // accident
	}
	return key.Kind == response.Kind && key.Text == response.Text && slices.EqualFunc(key.Parts, response.Parts, equalValues)
}

// A mucFill is ready to compare.
type mucFill struct {
	whole    keys.MUCValue   // stripped, as are value and referent
	value    keys.MUCValue   // whole, less its referent
	referent []keys.MUCValue // empty if it has none
	spelling string          // the value as written, if it is one text
	words    []string
	optional bool
}

func prepareFill(written keys.MUCFill) mucFill {
	f := mucFill{whole: stripped(written.MUCValue), spelling: written.Text, words: wordsOf(written.MUCValue), optional: written.Optional}
	if f.value = f.whole; written.Kind == keys.MUCReference {
		f.value, f.referent, f.spelling = f.whole.Parts[0], f.whole.Parts[1:], written.Parts[0].Text
	}
	return f
}

func wordsOf(v keys.MUCValue) []string {
	words := strings.Fields(withoutPremodifiers(strings.ReplaceAll(v.Text, `"`, "")))
	for _, part := range v.Parts {
		words = append(words, wordsOf(part)...)
	}
	return words
}

// sameReferent is also true when neither has one.
func sameReferent(key, response *mucFill) bool {
	return slices.EqualFunc(key.referent, response.referent, equalValues)
}

// parents gives, by slot, the next broader value of each set fill that has one.
var parents = map[int]map[string]string{
	4: {
		"ARSON": "ATTACK", "BOMBING": "ATTACK", "KIDNAPPING": "ATTACK",
		"HIJACKING": "ATTACK", "ROBBERY": "ATTACK", "FORCED WORK STOPPAGE": "ATTACK",
	},
	7: {
		"MACHINE GUN": "GUN", "MORTAR": "GUN", "HANDGUN": "GUN", "RIFLE": "GUN",
		"BOMB": "EXPLOSIVE", "GRENADE": "EXPLOSIVE", "MOLOTOV COCKTAIL": "EXPLOSIVE",
		"VEHICLE BOMB": "BOMB", "DYNAMITE": "BOMB", "MINE": "BOMB", "AERIAL BOMB": "BOMB",
		"MISSILE": "PROJECTILE", "ROCKET": "PROJECTILE",
	},
	11: {"SUSPECTED OR ACCUSED BY AUTHORITIES": "SUSPECTED OR ACCUSED"},
	13: {"GOVERNMENT OFFICE OR RESIDENCE": "POLITICAL FIGURE OFFICE OR RESIDENCE"},
	16: {"SOME DAMAGE": "DESTROYED"},
	20: {
		"GOVERNMENT OFFICIAL": "POLITICAL FIGURE", "FORMER GOVERNMENT OFFICIAL": "GOVERNMENT OFFICIAL",
		"FORMER ACTIVE MILITARY": "ACTIVE MILITARY",
	},
	23: {"NO DEATH": "NO INJURY", "NO INJURY OR DEATH": "NO DEATH"},
}

// isBroader is never true of a key with alternatives (accident).
func isBroader(slot int, key, response *mucFill) bool {
	for above := parents[slot][key.spelling]; above != ""; above = parents[slot][above] {
		if above == response.spelling {
			return true
		}
	}
	return false
}

// isNear reports whether the response earns half credit.
func isNear(slot int, key, response *mucFill) bool {
	if keys.MUCSlots[slot].Type != keys.MUCLocation {
		return isBroader(slot, key, response) && sameReferent(key, response)
	}
	country := response.whole
	if country.Kind == keys.MUCPlaces {
		country = country.Parts[0]
	}
	return country.Kind == keys.MUCPlain && slices.ContainsFunc(key.whole.Choices(), func(k keys.MUCValue) bool {
		return k.Kind == keys.MUCPlaces && equalValues(k.Parts[0], country)
	})
}
