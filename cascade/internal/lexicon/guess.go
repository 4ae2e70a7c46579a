package lexicon

import "strings"

// shortestStem keeps "bed" and "ring" whole.
const shortestStem = 3

func mayBeInflected(text string) bool {
	last := text[len(text)-1] | 0x20
	return len(text) > shortestStem && (last == 's' || last == 'd' || last == 'g')
}

// GuessSingular undoes the regular plural of a folded word that no dictionary has.
func GuessSingular(word string) string {
	switch {
	case len(word) <= shortestStem || endsIn(word, "ss", "us", "is"):
		return word
	case endsIn(word, "ies"):
		return word[:len(word)-3] + "y"
	case endsIn(word, "sses", "ches", "shes", "xes", "uses"):
		return word[:len(word)-2]
	}
	return strings.TrimSuffix(word, "s")
}

// GuessInfinitive undoes the regular verb endings of a folded word that no dictionary has.
func GuessInfinitive(word string) string {
	stem, inflected := strings.CutSuffix(word, "ed")
	if !inflected {
		stem, inflected = strings.CutSuffix(word, "ing")
	}
	n := len(stem)
	switch {
	case !inflected:
		return GuessSingular(word)
	case n < shortestStem:
		return word
	case endsIn(word, "ied"):
		return stem[:n-1] + "y"
	case stem[n-1] == stem[n-2] && strings.IndexByte("bdgmnprt", stem[n-1]) >= 0:
		return stem[:n-1]
	case endsIn(stem, "at", "iz", "is", "ur", "c", "v", "u", "dg", "rg", "bl", "pl", "gl", "tl"):
		return stem + "e"
	}
	return stem
}

func endsIn(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}
