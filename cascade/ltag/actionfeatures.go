package ltag

import (
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// ActionLayout is the layout of the parser's features.
var ActionLayout classifier.Layout

// treeRows keeps a row for each of the trees that the supertagger chooses from.
const treeRows = 1024

const costBands = 9

// itemTemplates describe one item of the stack or the input.
type itemTemplates struct {
	unitTemplates
	tree, needs, before classifier.Template
	outermost           [2]classifier.Template
}

func newItemTemplates(words, clusters, firstWords int) itemTemplates {
	add := ActionLayout.Add
	return itemTemplates{
		newUnitTemplates(&ActionLayout, words, clusters, firstWords),
		add(treeRows), add(3 * 3 * 4), add(int(numMarks)), [2]classifier.Template{add(treeRows), add(treeRows)},
	}
}

var (
	upperItem, lowerItem  = newItemTemplates(4000, lexicon.Clusters, 400), newItemTemplates(4000, lexicon.Clusters, 400)
	thirdItem, nextItem   = newItemTemplates(600, 1, 1), newItemTemplates(1500, lexicon.Clusters, 400)
	secondItem, laterItem = newItemTemplates(600, lexicon.Clusters, 1), newItemTemplates(1, 1, 1)

	offerCosts                = [2]classifier.Template{ActionLayout.Add(costBands * costBands), ActionLayout.Add(costBands * costBands)}
	nextOnUpper, nextOnLower  = ActionLayout.Add(costBands * costBands), ActionLayout.Add(costBands * costBands)
	upperOnNext, lowerOnThird = ActionLayout.Add(costBands * costBands), ActionLayout.Add(costBands * costBands)
	spacing                   = ActionLayout.Add(distances * distances * 4)
	upperRight, lowerRight    = ActionLayout.Add(400), ActionLayout.Add(400)
	upperInner, upperObject   = ActionLayout.Add(treeRows), ActionLayout.Add(lexicon.BroadClusters)
	upperThenNext             = ActionLayout.Add(6000)
	lowerThenNext             = ActionLayout.Add(6000)
	upperLikeness             = ActionLayout.Add(likenesses * likenesses)
	likeness, finiteAhead     = ActionLayout.Add(256), ActionLayout.Add(distances*4 + 1)
)

var costBandOf = [...]uint8{0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7} // by half a nat

func costBand(o offer) uint32 {
	if o.cost == impossible {
		return 0
	}
	return 1 + uint32(costBandOf[min((o.cost+classifier.Nat/2-1)/(classifier.Nat/2), 16)])
}

func costsOf(substitution, adjunction offer) uint32 {
	return costBand(substitution)*costBands + costBand(adjunction)
}

// ahead is the unit so many places into the input, or -1.
func (p *Parser) ahead(n int) int {
	if p.next+n >= p.len() {
		return -1
	}
	return p.next + n
}

// treeOf is the likeliest tree of a unit, or that of punctuation for no unit.
func (p *Parser) treeOf(i int) uint32 {
	if i < 0 {
		return MarkTree
	}
	return uint32(p.items[i].all[0].tree)
}

// stateFeatures describes the stack and the input. They are good until the next call.
func (p *Parser) stateFeatures() []uint32 {
	s0, s1, s2, b0, b1, b2 := p.top(0), p.top(1), p.top(2), p.ahead(0), p.ahead(1), p.ahead(2)
	upper, lower, next, second := p.at(s0), p.at(s1), p.at(b0), p.at(b1)
	out := p.appendStacked(p.appendStacked(p.features[:0], &upperItem, s0), &lowerItem, s1)
	out = append(out,
		thirdItem.form(p.at(s2)), thirdItem.word.Row(p.at(s2).word), thirdItem.tree.Row(p.treeOf(s2)),
		nextItem.form(next), nextItem.word.Row(next.word), nextItem.cluster.Row(next.cluster), nextItem.first.Row(next.firstWord),
		nextItem.tree.Row(p.treeOf(b0)), nextItem.after.Row(uint32(next.after)),
		secondItem.form(second), secondItem.word.Row(second.word), secondItem.cluster.Row(second.cluster), secondItem.tree.Row(p.treeOf(b1)),
		secondItem.after.Row(uint32(second.after)), laterItem.form(p.at(b2)), laterItem.tree.Row(p.treeOf(b2)),

		offerCosts[Left].Row(costsOf(p.offers[substituteLeft], p.offers[adjoinLeft])),
		offerCosts[Right].Row(costsOf(p.offers[substituteRight], p.offers[adjoinRight])),

		spacing.Row((distanceBand(s0-s1)*distances+distanceBand(p.next-s0))*4+uint32(min(len(p.stack)-2, 3))),
		upperRight.Row(p.at(p.items[s0].outermost[Right]).word), lowerRight.Row(p.at(p.items[s1].outermost[Right]).word),
		upperInner.Row(p.treeOf(p.items[s0].inner)), upperObject.Row(p.at(p.items[s0].edge[Right]).broad),
		finiteAhead.Row(p.finiteAhead()))
	if upper.anchor == Conj || upper.before&commaMark != 0 { // which of the items below would it join in a list?
		item := upper
		if upper.anchor == Conj {
			item = p.at(s0 + 1)
		}
		out = append(out, upperLikeness.Row(alike(lower, item)*likenesses+alike(p.at(s2), item)))
	}
	switch next.anchor {
	case P:
		out = append(out, upperThenNext.Hashed(pair(upper.lemma, next.word)), lowerThenNext.Hashed(pair(lower.lemma, next.word)))
	case Conj:
		out = append(out, likeness.Row(alike(upper, second)*16+alike(p.at(s2), second)))
	}
	p.features = out
	return out
}

// addProspects completes the state's features with what the joins after the next would cost.
func (p *Parser) addProspects() []uint32 {
	s0, s1, s2, b0 := p.top(0), p.top(1), p.top(2), p.ahead(0)
	p.features = append(p.features,
		nextOnUpper.Row(costsOf(p.cheapest(s0, b0, Right))), nextOnLower.Row(costsOf(p.cheapest(s1, b0, Right))),
		upperOnNext.Row(costsOf(p.cheapest(b0, s0, Left))), lowerOnThird.Row(costsOf(p.cheapest(s2, s1, Right))))
	return p.features
}

// fetchAhead asks for the rows of the words and trees that the next shifts will bring into view.
func (p *Parser) fetchAhead() {
	if p.scorer == nil {
		return
	}
	out := p.features[:0]
	for k, t := range [...]*itemTemplates{&lowerItem, &upperItem, &nextItem, &secondItem} {
		i := p.ahead(k - 1)
		u := p.at(i)
		out = append(out, t.word.Row(u.word), t.cluster.Row(u.cluster), t.first.Row(u.firstWord), t.tree.Row(p.treeOf(i)), t.form(u))
	}
	p.scorer.Fetch(out)
}

func (p *Parser) appendStacked(out []uint32, t *itemTemplates, i int) []uint32 {
	it, u := &p.items[i], p.at(i)
	best := &it.all[0]
	f := &p.grammar.frames[best.tree]
	needs := uint32(min(f.numSlots[Left]-best.cursors[Left].filled, 2)*3 + min(f.numSlots[Right]-best.cursors[Right].filled, 2))
	doubt := uint32(3)
	if it.count > 1 {
		doubt = uint32(min(it.all[1].cost/classifier.Nat, 3))
	}
	return append(out, t.form(u), t.word.Row(u.word), t.cluster.Row(u.cluster), t.first.Row(u.firstWord),
		t.tree.Row(uint32(best.tree)), t.needs.Row(needs*4+doubt),
		t.before.Row(uint32(p.at(it.edge[Left]).before)), t.after.Row(uint32(p.at(it.edge[Right]).after)),
		t.outermost[Left].Row(p.treeOf(it.outermost[Left])), t.outermost[Right].Row(p.treeOf(it.outermost[Right])))
}

// finiteAhead says how far off the next finite verb is, and whether it seems to lack a subject.
func (p *Parser) finiteAhead() uint32 {
	last := &p.around[Right][p.next-1]
	if last.finite >= p.len() {
		return 0
	}
	before := p.at(last.finite - 1)
	bare := before.after&commaMark != 0 || before.anchor != N
	return 1 + distanceBand(last.finite-p.next+1)*4 + 2*classifier.Bit(bare) + classifier.Bit(last.link < last.finite)
}

// alike compares two units as conjuncts.
func alike(a, b *unit) uint32 {
	return classifier.Bit(a.symbol == b.symbol) + 2*classifier.Bit(a.sense == b.sense) + 4*classifier.Bit(a.broad == b.broad) + 8*classifier.Bit(a.tag == b.tag)
}
