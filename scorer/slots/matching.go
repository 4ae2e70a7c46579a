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

func (m matching) score(key, response *keys.Answers, slots []string) (*scorer.Report, error) {
	return (&scorer.Report{Metric: name}).ScoreDocuments(key, response, m.judge(slots))
}

func (m matching) judge(slots []string) *scorer.Judge {
	j := &scorer.Judge{Slots: slots, PackSlots: slots}
	j.Pair = func(key, response keys.Answer) []scorer.Pair {
		wanted, given := m.events(key, slots), m.events(response, slots)
		gain := func(g, w int) int { return len(m.correctFills(wanted[w], given[g])) }
		return pairing.Pairs(wanted, given, pairing.Assign(len(given), len(wanted), gain), m.correctFills)
	}
	j.Sheets = func(answer keys.Answer) (sheets []scorer.Sheet) {
		for _, e := range answer.Events {
			sheets = append(sheets, scorer.SheetOf(e, slots))
		}
		return sheets
	}
	j.Compare = func(key keys.Answer, event int, response keys.Answer) scorer.Counts {
		key.Events = key.Events[event : event+1]
		return scorer.Sum(j.Score(key, response).Slots)
	}
	return j
}

// events sorts what it normalises, so that the order of a file cannot decide
// between pairings that tie, and so move a match between slots.
func (m matching) events(answer keys.Answer, slots []string) []pairing.Event {
	events := make([]pairing.Event, len(answer.Events))
	for i, e := range answer.Events {
		events[i] = pairing.Normalised(i, e, slots, m.normalise)
		for _, fills := range events[i].Slots {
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
				correct = append(correct, scorer.FillPair{Slot: slot, Key: accepted[a].Index, Response: offered[o].Index, Outcome: scorer.Correct})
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
