package ltag

import "github.com/sluice-ie/sluice/cascade/internal/classifier"

// The supertagger hands on at most maxCandidates trees for a phrase, and none
// that is less likely than the best by more than the beam.
const (
	maxCandidates = 8
	beam          = 6 * classifier.Nat
)

// A candidate is a tree that a phrase may anchor, built as far as the parser has got.
type candidate struct {
	accepts [2]join
	offers  [2]join
	cost    int32 // how far its score is below the best tree's
	tree    uint16
	cursors [2]cursor
	open    uint8 // slots not yet filled
}

// begin sets the fields one by one: building a candidate and then copying it stalls the processor.
func (c *candidate) begin(g *Grammar, tree uint16, cost int32) {
	f := &g.frames[tree]
	c.accepts, c.offers, c.cost, c.tree = f.fresh, f.offers, cost, tree
	c.cursors, c.open = [2]cursor{}, f.numSlots[Left]+f.numSlots[Right]
}

// supertag gives unit i, which is queued, its candidates, the likeliest first.
func (p *Parser) supertag(i int) {
	it, trees := &p.items[i], p.grammar.Heads[p.at(i).anchor]
	scores, top := p.supertagger.Rank(p.supertagger.Queued(i), int(trees.First), int(trees.End))
	var best [maxCandidates]proposal
	floor, n := top-beam, 0
	for k := range classifier.AtLeast(scores, floor) {
		score := scores[k]
		if score < floor {
			continue
		}
		at := min(n, maxCandidates-1)
		for ; at > 0 && best[at-1].cost > top-score; at-- {
			best[at] = best[at-1]
		}
		best[at] = proposal{uint16(int(trees.First) + k), top - score}
		if n = min(n+1, maxCandidates); n == maxCandidates {
			floor = top - best[maxCandidates-1].cost + 1
		}
	}
	for k, found := range best[:n] {
		it.all[k].begin(p.grammar, found.tree, found.cost)
	}
	it.keep(n)
	copy(it.proposed[:], best[:n])
}

// A proposal is a tree with its cost.
type proposal struct {
	tree uint16
	cost int32
}
