package scorer

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// Unpaired stands for the partner of an event or a fill that has none.
const Unpaired = -1

// A Pair is an event of the key with the event of the response that answers it,
// or an event of either side alone.
type Pair struct {
	Key, Response int // places among the document's events or templates, as read; or Unpaired
	Fills         []FillPair
}

// A FillPair says what became of a fill. In the gtt metric, a fill may be correct with several partners.
type FillPair struct {
	Slot          int // its place in Report.Slots
	Key, Response int // places among the slot's fills, as read; or Unpaired
	Outcome       Outcome
}

// An Outcome is the verdict on a fill, or on two that are paired.
type Outcome uint8

// The outcomes. Only the muc metric has Partial, Incorrect and Blank.
const (
	Correct   Outcome = iota
	Partial           // half credit
	Incorrect         // a wrong fill in place of the key's
	Spurious          // a fill of the response alone
	Missing           // a fill of the key alone
	Blank             // the slot has nothing to score
	numOutcomes
)

// countFills gives each slot's counts, in which a fill counts once however many partners it has.
func countFills(pairs []Pair, slots int) []Counts {
	type place struct{ slot, fill int }
	counts := make([]Counts, slots)
	for _, pair := range pairs {
		wanted, given := map[place]bool{}, map[place]bool{}
		for _, f := range pair.Fills {
			c := &counts[f.Slot]
			count := func(seen map[place]bool, fill int, all, correct *int) {
				if at := (place{f.Slot, fill}); fill != Unpaired && f.Outcome != Blank && !seen[at] {
					seen[at] = true
					*all++
					if f.Outcome == Correct {
						*correct++
					}
				}
			}
			count(wanted, f.Key, &c.Wanted, &c.Found)
			count(given, f.Response, &c.Given, &c.Right)
			if f.Outcome == Partial {
				c.Half++
			}
		}
	}
	return counts
}

// An event is ready to compare: its strings are normalised, and its slots are in the report's order.
type event struct {
	index    int // as read
	template string
	slots    [][]fill
}

type fill struct {
	index int // as read
	texts []string
}

func compareFills(a, b fill) int { return slices.Compare(a.texts, b.texts) }

func compareEvents(a, b event) int {
	return cmp.Or(cmp.Compare(a.template, b.template),
		slices.CompareFunc(a.slots, b.slots, func(x, y []fill) int { return slices.CompareFunc(x, y, compareFills) }))
}

func normalised(index int, e keys.Event, slots []string, normalise func(string) string) event {
	result := event{index, e.Template, make([][]fill, len(slots))}
	for s, slot := range slots {
		for f, written := range e.Slots[slot] {
			texts := make([]string, len(written))
			for i, text := range written {
				texts[i] = normalise(text)
			}
			result.slots[s] = append(result.slots[s], fill{f, texts})
		}
	}
	return result
}

// pairEvents spells out a pairing, which gives each event of the response its
// event of the key. Two that have no correct fill are listed apart.
func pairEvents(wanted, given []event, partners []int, correct func(wanted, given event) []FillPair) []Pair {
	var pairs []Pair
	taken := make([]bool, len(wanted))
	for g, w := range partners {
		pair := Pair{Key: Unpaired, Response: given[g].index}
		if w != Unpaired {
			pair.Fills = correct(wanted[w], given[g])
		}
		if len(pair.Fills) > 0 {
			pair.Key, taken[w] = wanted[w].index, true
			pair.addTheRest(wanted[w], Missing)
		}
		pair.addTheRest(given[g], Spurious)
		pairs = append(pairs, pair)
	}
	for w, e := range wanted {
		if !taken[w] {
			pair := Pair{Key: e.index, Response: Unpaired}
			pair.addTheRest(e, Missing)
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// addTheRest lists the fills of one side that have no partner, as Missing or Spurious.
func (p *Pair) addTheRest(e event, outcome Outcome) {
	alone := func(slot, key, response int) FillPair {
		if outcome == Missing {
			return FillPair{slot, key, Unpaired, Missing}
		}
		return FillPair{slot, Unpaired, response, Spurious}
	}
	paired := map[FillPair]bool{}
	for _, f := range p.Fills {
		paired[alone(f.Slot, f.Key, f.Response)] = true
	}
	for slot, fills := range e.slots {
		for _, f := range fills {
			if rest := alone(slot, f.index, f.index); !paired[rest] {
				p.Fills = append(p.Fills, rest)
			}
		}
	}
}
