// Package pairing pairs the events and the fills of a key with those of a response.
//
// This package is not stable for other modules.
package pairing

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

// An Event is ready to compare: its strings are normalised, and its slots are in the report's order.
type Event struct {
	Index    int // as read
	Template string
	Slots    [][]Fill
	Optional bool // it is no loss if it has no partner
}

// A Fill is the normalised strings that stand for one thing.
type Fill struct {
	Index int // as read
	Texts []string
}

// CompareFills orders fills by their strings.
func CompareFills(a, b Fill) int { return slices.Compare(a.Texts, b.Texts) }

// CompareEvents orders events by their content.
func CompareEvents(a, b Event) int {
	if a.Optional != b.Optional {
		if a.Optional {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(a.Template, b.Template),
		slices.CompareFunc(a.Slots, b.Slots, func(x, y []Fill) int { return slices.CompareFunc(x, y, CompareFills) }))
}

// Normalised makes some slots of an event ready to compare.
func Normalised(index int, e keys.Event, slots []string, normalise func(string) string) Event {
	result := Event{index, e.Template, make([][]Fill, len(slots)), e.Optional}
	for s, slot := range slots {
		for f, written := range e.Slots[slot] {
			texts := make([]string, len(written))
			for i, text := range written {
				texts[i] = normalise(text)
			}
			result.Slots[s] = append(result.Slots[s], Fill{f, texts})
		}
	}
	return result
}

// Pairs spells out a pairing, which gives each event of the response its
// event of the key. Two that have no correct fill are listed apart.
func Pairs(wanted, given []Event, partners []int, correct func(wanted, given Event) []scorer.FillPair) []scorer.Pair {
	var pairs []scorer.Pair
	taken := make([]bool, len(wanted))
	for g, w := range partners {
		pair := scorer.Pair{Key: scorer.Unpaired, Response: given[g].Index}
		if w != scorer.Unpaired {
			pair.Fills = correct(wanted[w], given[g])
		}
		if len(pair.Fills) > 0 {
			pair.Key, taken[w] = wanted[w].Index, true
			addTheRest(&pair, wanted[w], scorer.Missing)
		}
		addTheRest(&pair, given[g], scorer.Spurious)
		pairs = append(pairs, pair)
	}
	for w, e := range wanted {
		if !taken[w] {
			pair := scorer.Pair{Key: e.Index, Response: scorer.Unpaired}
			if !e.Optional {
				addTheRest(&pair, e, scorer.Missing)
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// addTheRest lists the fills of one side that have no partner, as Missing or Spurious.
func addTheRest(p *scorer.Pair, e Event, outcome scorer.Outcome) {
	alone := func(slot, key, response int) scorer.FillPair {
		if outcome == scorer.Missing {
			return scorer.FillPair{Slot: slot, Key: key, Response: scorer.Unpaired, Outcome: scorer.Missing}
		}
		return scorer.FillPair{Slot: slot, Key: scorer.Unpaired, Response: response, Outcome: scorer.Spurious}
	}
	paired := map[scorer.FillPair]bool{}
	for _, f := range p.Fills {
		paired[alone(f.Slot, f.Key, f.Response)] = true
	}
	for slot, fills := range e.Slots {
		for _, f := range fills {
			if rest := alone(slot, f.Index, f.Index); !paired[rest] {
				p.Fills = append(p.Fills, rest)
			}
		}
	}
}

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
