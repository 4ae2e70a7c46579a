package ltag

import "github.com/sluice-ie/sluice/internal/cascade/classifier"

// The supertagger hands on at most maxCandidates trees for a phrase, and none
// that is less likely than the best by more than the beam.
const (
	maxCandidates = 8
	beam          = 6 * classifier.Nat
)

// A candidate is a tree that a phrase may anchor, built as far as the parser has got.
type candidate struct {
	accepts [2]join
	cost    int32 // how far its score is below the best tree's
	tree    uint16
	cursors [2]cursor
	open    uint8 // slots not yet filled
}

func (g *Grammar) candidate(tree int, cost int32) candidate {
	f := &g.frames[tree]
	return candidate{accepts: f.fresh, cost: cost, tree: uint16(tree), open: f.numSlots[Left] + f.numSlots[Right]}
}

// supertag gives unit i its candidates, the likeliest first.
func (p *Parser) supertag(i int) {
	it, trees := &p.items[i], p.grammar.Heads[p.at(i).anchor]
	scores := p.supertagger.Score(p.of(i), int(trees.First), int(trees.End))
	top := scores[0]
	for _, score := range scores {
		top = max(top, score)
	}
	floor := top - beam
	for k, score := range scores {
		if score < floor {
			continue
		}
		at := min(it.count, maxCandidates-1)
		for ; at > 0 && it.all[at-1].cost > top-score; at-- {
			it.all[at] = it.all[at-1]
		}
		it.all[at] = p.grammar.candidate(int(trees.First)+k, top-score)
		if it.count = min(it.count+1, maxCandidates); it.count == maxCandidates {
			floor = top - it.all[maxCandidates-1].cost + 1
		}
	}
	for k, c := range it.candidates()[:min(it.count, len(it.proposed))] {
		it.proposed[k] = proposal{c.tree, c.cost}
	}
}

// A proposal is a tree with its cost.
type proposal struct {
	tree uint16
	cost int32
}
