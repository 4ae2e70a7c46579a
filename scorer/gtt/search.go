package gtt

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/pairing"
)

// A gain is what pairs of templates add to the numerators of precision and recall.
type gain struct{ right, found int }

func (g gain) plus(other gain) gain { return gain{g.right + other.right, g.found + other.found} }

func (g gain) dot(weights gain) int { return g.right*weights.right + g.found*weights.found }

// A limit says that no pairing in some branch has gain.dot(weights) above most.
type limit struct {
	weights gain
	most    int
}

// searchBudget bounds the cells of all the assignment problems solved for one
// document, since the problem is hard in general. It lasts about half a second.
const searchBudget = 20_000_000

// A pairingSearch finds the pairing with the highest F1, and among ties the
// first in GTT's order: each row in turn tries the columns in order, then none.
//
// F1 is not a sum over pairs, so no one assignment problem gives it. The search
// goes depth first in that order. It bounds a branch by assignment problems over
// weighted sums of the two numerators, which fence in the gains within its reach.
type pairingSearch struct {
	gains  [][]gain      // by row (predicted) and column (gold)
	totals scorer.Counts // the denominators

	partners []int // of the rows decided so far
	taken    []bool
	visited  map[string]bool // rows decided, columns taken and gain: what follows depends on nothing else
	budget   int

	best    []int
	bestF   float64
	inOrder bool // the search itself reached best, so a later tie cannot replace it
}

// bestPairing gives each row's column. If the budget ran out, it is the best seen and exact is false.
func bestPairing(gains [][]gain, columns int, totals scorer.Counts) (partners []int, exact bool) {
	s := pairingSearch{gains: gains, totals: totals, taken: make([]bool, columns), visited: map[string]bool{}, budget: searchBudget, bestF: -1}
	s.extend(gain{}, nil)
	return s.best, s.budget > 0
}

func (s *pairingSearch) f(g gain) float64 {
	return scorer.Counts{Right: g.right, Given: s.totals.Given, Found: g.found, Wanted: s.totals.Wanted}.Fraction(1)
}

func (s *pairingSearch) wouldWin(f float64) bool { return f > s.bestF || f == s.bestF && !s.inOrder }

// extend tries every choice for the next row. The limits are those of the branches above.
func (s *pairingSearch) extend(sum gain, limits []limit) {
	row := len(s.partners)
	if row == len(s.gains) {
		if f := s.f(sum); s.wouldWin(f) {
			s.best, s.bestF, s.inOrder = slices.Clone(s.partners), f, true
		}
		return
	}
	if s.budget <= 0 {
		return
	}
	if limits != nil {
		// The weights that bounded the parent best rule out most children in one step.
		if _, limits = s.furthest(sum, limits[len(limits)-1].weights, limits); !s.allows(limits) {
			return
		}
	}
	state := fmt.Sprint(row, sum, s.taken)
	if s.visited[state] {
		return
	}
	s.visited[state] = true
	limits = s.fence(sum)
	for column := 0; column <= len(s.taken) && s.allows(limits); column++ {
		switch {
		case column == len(s.taken):
			s.partners = append(s.partners[:row], scorer.Unpaired)
			s.extend(sum, limits)
		case !s.taken[column]:
			s.partners, s.taken[column] = append(s.partners[:row], column), true
			s.extend(sum.plus(s.gains[row][column]), limits)
			s.taken[column] = false
		}
	}
}

// fence finds limits on the branch. The first two bound each numerator; the
// rest close in on the edge of the gains' convex hull where F1 peaks.
func (s *pairingSearch) fence(sum gain) []limit {
	mostRight, limits := s.furthest(sum, gain{1, 0}, nil)
	mostFound, limits := s.furthest(sum, gain{0, 1}, limits)
	for mostRight.right > mostFound.right && mostFound.found > mostRight.found {
		normal := gain{mostFound.found - mostRight.found, mostRight.right - mostFound.right}
		var corner gain
		if corner, limits = s.furthest(sum, normal, limits); corner.dot(normal) == mostRight.dot(normal) {
			return limits
		}
		// F1's gradient is in proportion to this; move the end that it points away from.
		slope := gain{s.totals.Given * corner.found * corner.found, s.totals.Wanted * corner.right * corner.right}
		if slope.right*normal.found > slope.found*normal.right {
			mostFound = corner
		} else {
			mostRight = corner
		}
	}
	_, limits = s.furthest(sum, gain{1, 1}, limits)
	return limits
}

// furthest completes the pairing with the greatest weighted gain, and adds the limit that this proves.
func (s *pairingSearch) furthest(sum, weights gain, limits []limit) (gain, []limit) {
	var free []int
	for column, taken := range s.taken {
		if !taken {
			free = append(free, column)
		}
	}
	rest := s.gains[len(s.partners):]
	s.budget -= (len(rest) + 8) * (len(free) + 8) // a small problem costs more than its cells
	partners := pairing.Assign(len(rest), len(free), func(row, i int) int { return rest[row][free[i]].dot(weights) })
	for row, i := range partners {
		if i != scorer.Unpaired {
			partners[row] = free[i]
			sum = sum.plus(rest[row][free[i]])
		}
	}
	if f := s.f(sum); f > s.bestF {
		s.best, s.bestF, s.inOrder = slices.Concat(s.partners, partners), f, false
	}
	return sum, append(slices.Clip(limits), limit{weights, sum.dot(weights)})
}

// allows reports whether any whole-numbered gain within the limits would win.
func (s *pairingSearch) allows(limits []limit) bool {
	for right := limits[0].most; right >= 0; right-- {
		found := limits[1].most
		for _, l := range limits[2:] {
			if room := l.most - right*l.weights.right; room < 0 {
				found = -1
			} else {
				found = min(found, room/l.weights.found)
			}
		}
		if found >= 0 && s.wouldWin(s.f(gain{right, found})) {
			return true
		}
		if found == limits[1].most {
			break // less of one numerator buys no more of the other
		}
	}
	return false
}
