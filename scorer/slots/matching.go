package slots

import (
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/pairing"
)

// A matching says when a response's string is one that the key accepts.
type matching struct {
	normalise func(string) string
	matches   func(a, b string) bool
}

var exactly = matching{scorer.Essence, func(a, b string) bool { return a == b }}

func (m matching) score(key, response *keys.Answers, in *scope) (*scorer.Report, error) {
	return (&scorer.Report{Metric: name}).ScoreDocuments(key, response, m.judge(in))
}

func (m matching) judge(in *scope) *scorer.Judge {
	j := &scorer.Judge{Slots: in.slots, PackSlots: in.slots, Sheets: in.sheets}
	j.Pair = func(key, response keys.Answer) []scorer.Pair { return m.pair(key, response, in) }
	j.Compare = func(key keys.Answer, event int, response keys.Answer) scorer.Counts {
		required := key.Events[event]
		required.Optional = false
		key.Events = []keys.Event{required}
		return scorer.Sum(j.Score(key, response).Slots)
	}
	return j
}

func (m matching) pair(key, response keys.Answer, in *scope) []scorer.Pair {
	wanted, given := m.events(key, in), m.events(response, in)
	// One fill outweighs all the ties, which go to the events that are required.
	ties := newTieBreak(len(key.Events), len(response.Events), in)
	gain := func(g, w int) int {
		worth := len(m.creditedFills(wanted[w], given[g])) * (len(given) + 1)
		if worth == 0 {
			return 0
		}
		if wanted[w].Optional {
			worth--
		}
		return ties.weigh(worth, wanted[w].Index, given[g].Index)
	}
	pairs := pairing.Pairs(wanted, given, pairing.Assign(len(given), len(wanted), gain), m.creditedFills)
	for i, pair := range pairs {
		if pair.Key != scorer.Unpaired {
			pairs[i].Template = key.Events[pair.Key].Template
		} else {
			pairs[i].Template = response.Events[pair.Response].Template
		}
	}
	return pairs
}

// creditedFills are the correct ones, but an optional event is not found by less than half of its fills.
func (m matching) creditedFills(wanted, given pairing.Event) []scorer.FillPair {
	correct := m.correctFills(wanted, given)
	if wanted.Optional && 2*len(correct) < len(slices.Concat(wanted.Slots...)) {
		return nil
	}
	return correct
}

// events sorts what it normalises, so that the order of a file cannot decide
// between pairings that tie, and so move a match between slots.
func (m matching) events(answer keys.Answer, in *scope) (events []pairing.Event) {
	for i, written := range answer.Events {
		scored, counts := in.scored(written)
		if !counts {
			continue
		}
		e := pairing.Normalised(i, scored, in.slots, m.normalise)
		events = append(events, e)
		for _, fills := range e.Slots {
			for _, f := range fills {
				slices.Sort(f.Texts)
			}
			slices.SortStableFunc(fills, pairing.CompareFills)
		}
	}
	slices.SortStableFunc(events, pairing.CompareEvents)
	return events
}

func (m matching) correctFills(wanted, given pairing.Event) (correct []scorer.FillPair) {
	for slot, accepted := range wanted.Slots {
		offered := given.Slots[slot]
		if wanted.Template != given.Template || len(accepted) == 0 || len(offered) == 0 {
			continue
		}
		weight := func(a, o int) int { return m.weight(accepted[a], offered[o]) }
		partners := pairing.Assign(len(accepted), len(offered), weight)
		for a, o := range partners {
			if o != scorer.Unpaired && weight(a, o) > 0 {
				correct = append(correct, scorer.FillPair{
					Slot: slot, Key: accepted[a].Index, Response: offered[o].Index, Outcome: scorer.Correct,
				})
			}
		}
	}
	return correct
}

// weight is 1 for fills that match, and else 0.
func (m matching) weight(accepted, offered pairing.Fill) int {
	for _, a := range accepted.Texts {
		if slices.ContainsFunc(offered.Texts, func(o string) bool { return m.matches(a, o) }) {
			return 1
		}
	}
	return 0
}
