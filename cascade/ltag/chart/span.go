package chart

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// A span is the scratch space of the cell being built.
type span struct {
	first, end int
	here       *cell
	known      map[uint64]int32
	agenda     agenda
}

// An agenda orders a span's items so that each is taken after all that it can be built from:
// the wider gaps first, and then the earlier phases. The item is in the low half.
type agenda []uint64

func (a *agenda) Len() int           { return len(*a) }
func (a *agenda) Less(i, j int) bool { return (*a)[i] < (*a)[j] }
func (a *agenda) Swap(i, j int)      { (*a)[i], (*a)[j] = (*a)[j], (*a)[i] }
func (a *agenda) Push(x any)         { *a = append(*a, x.(uint64)) }
func (a *agenda) Pop() any           { *a = (*a)[:len(*a)-1]; return nil }

// push is heap.Push without an allocation.
func (a *agenda) push(x uint64) {
	*a = append(*a, x)
	heap.Fix(a, len(*a)-1)
}

func (p *Parser) build(first, end int) {
	p.first, p.end, p.here = first, end, p.cell(first, end)
	if p.known == nil {
		p.known = map[uint64]int32{}
	}
	clear(p.known)
	if end == first+1 {
		p.addAnchors()
	}
	for split := first + 1; split < end; split++ {
		before, after := p.cell(first, split), p.cell(split, end)
		p.extend(before.open[ltag.Right], after, [2]uint8{uint8(split), uint8(end)}, p.sentence.Marks[split])
		p.extend(after.open[ltag.Left], before, [2]uint8{uint8(first), uint8(split)}, p.sentence.Marks[split])
	}
	for len(p.agenda) > 0 {
		at := int32(uint32(p.agenda[0]))
		heap.Pop(&p.agenda)
		if !p.isHopeless(p.merit(&p.items[at])) {
			p.settle(at)
		}
	}
	for side := range p.here.open {
		p.here.open[side] = p.prune(p.here.open[side])
	}
	p.here.finished = p.prune(p.here.finished)
}

func (p *Parser) addAnchors() {
	for i := range p.sentence.Entries {
		if e := &p.sentence.Entries[i]; e.Position == p.first {
			p.add(item{entry: int32(i), features: p.number(e.Features), score: e.Bonus, best: edge{host: doc.None, dependent: doc.None}})
		}
	}
}

// extend grows each host over a neighbouring cell: by one of its finished trees, or by taking it as the gap under the foot.
func (p *Parser) extend(hosts []int32, beside *cell, words [2]uint8, marks uint8) {
	for _, host := range hosts {
		from, tree := p.phaseOf(host), p.entry(host).Tree
		floor := p.merit(&p.items[host])
		for _, dependent := range beside.finished {
			if p.fits(tree, from, p.entry(dependent).Tree) && !p.isHopeless(floor+p.merit(&p.items[dependent])+mostGain) {
				p.choose(host, dependent, marks, p.items[host].gap)
			}
		}
		if from.foot && slices.ContainsFunc(beside.open[around], func(at int32) bool { return p.phaseOf(at).host == from.leafLabel }) {
			p.choose(host, doc.None, 0, words)
		}
	}
}

// mostGain is as much as knowing its host is taken to raise a dependent's score.
const mostGain = 8

// settle files an item whose score is final, and takes the steps that need no more words.
func (p *Parser) settle(at int32) {
	from, gap := p.phaseOf(at), p.items[at].gap
	switch {
	case from == nil && gap == [2]uint8{}:
		p.here.finished = append(p.here.finished, at)
	case from == nil:
		for _, host := range p.cell(int(gap[0]), int(gap[1])).open[around] {
			if p.fits(p.entry(host).Tree, p.phaseOf(host), p.entry(at).Tree) {
				p.choose(host, at, 0, p.items[host].gap)
			}
		}
	default:
		if p.mayGrow(from) {
			p.here.open[from.side] = append(p.here.open[from.side], at)
		}
		if from.leaf == 0 {
			p.choose(at, doc.None, 0, gap)
		}
	}
}

// mayGrow reports whether anything beyond this span could attach in a phase.
func (p *Parser) mayGrow(from *phase) bool {
	if from.side == around || from.leaf != 0 {
		return from.leaf != 0 || from.host != noLabel
	}
	return p.offered[from.side][[2]int{p.first, p.end}[from.side]]&labelBit(from.host) != 0
}

// choose builds what follows from a host when it takes a dependent, or None.
func (p *Parser) choose(host, dependent int32, marks uint8, gap [2]uint8) {
	p.tried++
	it := p.items[host]
	choice := Choice{Host: p.entry(host), Marks: marks, state: it.state}
	var tree *ltag.Tree
	if dependent != doc.None {
		choice.Dependent = p.entry(dependent)
		tree = &p.Trees[choice.Dependent.Tree]
		if it.score += p.items[dependent].score; p.sentence.Bonus != nil {
			it.score += p.sentence.Bonus[choice.Host.Position][choice.Dependent.Position]
		}
	}
	if p.Rules != nil {
		var unified bool
		if it.features, unified = p.unify(host, dependent); !unified {
			return
		}
	}
	it.best = edge{host: host, dependent: dependent, marks: marks, logProb: p.Model.LogProb(choice)}
	it.state, it.gap, it.score = p.next(choice.Host.Tree, it.state, tree), gap, it.score+it.best.logProb
	p.add(it)
}

// add puts an item in this span, unless it has a better one that is the same in all that matters from here on.
func (p *Parser) add(it item) {
	merit := p.merit(&it)
	if p.isHopeless(merit) {
		return
	}
	if it.gap == [2]uint8{} {
		p.here.best = max(p.here.best, merit)
	}
	key := uint64(it.entry)<<44 | uint64(it.phase)<<36 | uint64(it.last)<<33 | uint64(it.gap[0])<<24 | uint64(it.gap[1])<<16 | uint64(it.features)
	if it.adjoined {
		key |= 1 << 32
	}
	at, known := p.known[key]
	if !known {
		at = int32(len(p.items))
		p.items, p.known[key] = append(p.items, it), at
		p.agenda.push(uint64(255-(it.gap[1]-it.gap[0]))<<40 | uint64(it.phase)<<32 | uint64(at))
	} else if it.score > p.items[at].score {
		p.items[at] = it
	}
	if p.keeping {
		it.best.result = at
		p.forest = append(p.forest, it.best)
	}
}

// merit makes the items of a span comparable, by adding what each has yet to account for.
func (p *Parser) merit(it *item) float32 {
	merit := it.score + p.priors[it.entry]
	if it.gap != [2]uint8{} {
		merit += p.cell(int(it.gap[0]), int(it.gap[1])).best
	}
	return merit
}

func (p *Parser) isHopeless(merit float32) bool { return p.Beam > 0 && merit < p.here.best-p.Beam }

func (p *Parser) prune(items []int32) []int32 {
	items = slices.DeleteFunc(items, func(at int32) bool { return p.isHopeless(p.merit(&p.items[at])) })
	if p.Width == 0 || len(items) <= p.Width {
		return items
	}
	slices.SortStableFunc(items, func(a, b int32) int { return cmp.Compare(p.merit(&p.items[b]), p.merit(&p.items[a])) })
	return items[:p.Width]
}
