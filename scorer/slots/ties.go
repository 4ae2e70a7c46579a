package slots

// A tieBreak chooses among the best pairings as a search in the files' order would: each event of the key takes
// the earliest partner that it can. That matters to the total where optional events differ in size.
type tieBreak struct {
	responses int
	places    []int // for each event of the key, the value of its digit in a number that ranks the pairings
	pairings  int   // above any such number
}

// mostRanked is the most pairings whose order is kept.
const mostRanked = 200_000

// newTieBreak gives one that does nothing for a plain key, whose order never matters, or for a crowded document.
func newTieBreak(keyEvents, responses int, in *scope) tieBreak {
	if in.isPlain() {
		return tieBreak{}
	}
	t := tieBreak{responses, make([]int, keyEvents), 1}
	for i := keyEvents - 1; i >= 0; i-- {
		t.places[i] = t.pairings
		t.pairings *= responses + 1
		if t.pairings > mostRanked {
			return tieBreak{}
		}
	}
	return t
}

func (t tieBreak) weigh(worth, keyEvent, response int) int {
	if t.places == nil {
		return worth
	}
	return worth*t.pairings + (t.responses-response)*t.places[keyEvent]
}
