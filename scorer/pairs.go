package scorer

// StatusSlot is the row for the status of events. No pack can have a slot of that name.
const StatusSlot = "status"

// Unpaired stands for the partner of an event or a fill that has none.
const Unpaired = -1

// A Pair is an event of the key with the event of the response that answers it,
// or an event of either side alone.
type Pair struct {
	Key, Response int // places among the document's events or templates, as read; or Unpaired
	Fills         []FillPair
	Template      string // in a metric whose key names its templates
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

// CountFills gives each slot's counts, in which a fill counts once however many partners it has.
func CountFills(pairs []Pair, slots int) []Counts {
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
