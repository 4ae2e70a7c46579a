package muc

import (
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

// A mucSlot is one slot of a key's template beside the same slot of a response's.
type mucSlot struct {
	number        int
	key, response []mucFill
}

func (s mucSlot) hasSeveral() bool { return len(s.key) > 1 || len(s.response) > 1 }

func (s mucSlot) verdict(key, response int, outcome scorer.Outcome) scorer.FillPair {
	return scorer.FillPair{Slot: s.number - firstSlot, Key: key, Response: response, Outcome: outcome}
}

// score appends the outcomes of the slot's fills. An optional fill that is left alone may have none.
func (s mucSlot) score(dst []scorer.FillPair) []scorer.FillPair {
	switch {
	case s.hasSeveral():
		return s.scoreSeveral(dst)
	case len(s.key) == 1 && len(s.response) == 1:
		return append(dst, s.verdict(0, 0, s.compareLoneFills()))
	case len(s.key) == 1 && !s.key[0].optional:
		return append(dst, s.verdict(0, scorer.Unpaired, scorer.Missing))
	case len(s.response) == 1 && !s.response[0].optional:
		return append(dst, s.verdict(scorer.Unpaired, 0, scorer.Spurious))
	}
	return append(dst, s.verdict(scorer.Unpaired, scorer.Unpaired, scorer.Blank))
}

func (s mucSlot) compareLoneFills() scorer.Outcome {
	key, response := &s.key[0], &s.response[0]
	switch {
	case equalValues(key.whole, response.whole):
		return scorer.Correct
	case isNear(s.number, key, response):
		return scorer.Partial
	case keys.MUCSlots[s.number].Type != keys.MUCSet, len(key.referent) == 0:
		return scorer.Incorrect
	case isBroader(s.number, key, response), len(response.referent) == 0 && equalValues(key.value, response.value):
		return scorer.Partial
	}
	return scorer.Incorrect
}

// scoreSeveral is greedy: equal fills first, then near ones, then whatever is left.
func (s mucSlot) scoreSeveral(dst []scorer.FillPair) []scorer.FillPair {
	keyUsed, responseUsed := make([]bool, len(s.key)), make([]bool, len(s.response))
	take := func(k, r int, outcome scorer.Outcome) {
		keyUsed[k], responseUsed[r] = true, true
		dst = append(dst, s.verdict(k, r, outcome))
	}
	for k := range s.key {
		for r := 0; r < len(s.response) && !keyUsed[k]; r++ {
			if !responseUsed[r] && equalValues(s.key[k].whole, s.response[r].whole) {
				take(k, r, scorer.Correct)
			}
		}
	}
	for r := range s.response {
		if responseUsed[r] {
			continue
		}
		if k := s.nearTo(&s.response[r], keyUsed); k != scorer.Unpaired {
			take(k, r, scorer.Partial)
		}
	}
	keys, optionalKeys := unused(s.key, keyUsed)
	responses, optionalResponses := unused(s.response, responseUsed)
	discarded := min(len(optionalKeys), len(optionalResponses))
	anyKeys, anyResponses := slices.Concat(keys, optionalKeys[discarded:]), slices.Concat(responses, optionalResponses[discarded:])
	wrong := min(len(anyKeys), len(anyResponses))
	for i := range wrong {
		take(anyKeys[i], anyResponses[i], scorer.Incorrect)
	}
	for _, k := range keys[min(wrong, len(keys)):] {
		dst = append(dst, s.verdict(k, scorer.Unpaired, scorer.Missing))
	}
	for _, r := range responses[min(wrong, len(responses)):] {
		dst = append(dst, s.verdict(scorer.Unpaired, r, scorer.Spurious))
	}
	return dst
}

// nearTo finds an unused fill of the key for which a response earns half credit.
func (s mucSlot) nearTo(response *mucFill, keyUsed []bool) int {
	// A referent turns the search round, and lets it take optional fills (accident).
	refers := len(response.referent) > 0
	for i := range s.key {
		k := i
		if refers {
			k = len(s.key) - 1 - i
		}
		if !keyUsed[k] && (refers || !s.key[k].optional) && isNear(s.number, &s.key[k], response) {
			return k
		}
	}
	return scorer.Unpaired
}

func unused(fills []mucFill, used []bool) (required, optional []int) {
	for i := range fills {
		switch {
		case used[i]:
		case fills[i].optional:
			optional = append(optional, i)
		default:
			required = append(required, i)
		}
	}
	return required, optional
}

// agrees reports whether the slot, whose outcomes are given, lets its templates pair.
func (s mucSlot) agrees(outcomes scorer.Tally) bool {
	if outcomes[scorer.Correct]+outcomes[scorer.Partial] > 0 {
		return true
	}
	if keys.MUCSlots[s.number].Type != keys.MUCString && !s.hasSeveral() { // accident
		return false
	}
	for r := range s.response {
		response := &s.response[r]
		referred, shares := 0, false
		for k := range s.key {
			if len(response.referent) > 0 && sameReferent(&s.key[k], response) {
				referred++
			}
			shares = shares || slices.ContainsFunc(response.words, func(word string) bool { return slices.Contains(s.key[k].words, word) })
		}
		if shares && (referred == 0 || referred == len(s.key)) { // accident
			return true
		}
	}
	return false
}
