package ltag

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A Lesson takes one decision: its features, its right class, and the run of classes it is chosen from.
type Lesson func(features []uint32, class, first, end int)

// RehearseSupertags gives the supertagger's decisions on sentence s, whose heads have their right Steps.
func (p *Parser) RehearseSupertags(d *doc.Document, s int, teach Lesson) {
	p.begin(d, s, p.lexicon)
	for i := range p.len() {
		u := p.at(i)
		if tree, trees := d.Links[u.head].Tree, p.grammar.Heads[u.anchor]; trees.Has(int32(tree)) {
			teach(p.of(i), int(tree), int(trees.First), int(trees.End))
		}
	}
}

// RehearseActions gives the parser's decisions on the way to the right
// derivation of sentence s, which its heads hold. It stops where the grammar cannot follow.
func (p *Parser) RehearseActions(d *doc.Document, s int, teach Lesson) {
	p.start(d, s)
	gold := func(i int) doc.Step { return d.Links[p.at(i).head].Step }
	waiting := map[int32]int{} // how many dependents each head has yet to get
	for i := range p.items {
		waiting[gold(i).Parent]++
		p.include(i, gold(i).Tree)
	}
	for len(p.stack) > 1 || p.next < p.len() {
		choices, action := p.weighOffers(), shift
		host, dependent := p.top(0), p.top(1)
		switch {
		case dependent < 0:
		case gold(dependent).Parent == p.at(host).head:
			action = substituteLeft
		case gold(host).Parent == p.at(dependent).head && waiting[p.at(host).head] == 0:
			action, host, dependent = substituteRight, dependent, host
		}
		if action != shift && gold(dependent).Operation != doc.Substitution {
			action++
		}
		if !p.allows(action) {
			return
		}
		if choices > 1 {
			p.stateFeatures()
			teach(p.addProspects(), action, 0, NumActions)
		}
		if action != shift {
			waiting[p.at(host).head]--
			if !p.keepRightTree(action, host, dependent, gold(host).Tree, gold(dependent).Tree) {
				return
			}
		}
		p.perform(action)
	}
}

func (it *item) find(tree uint16) int {
	return slices.IndexFunc(it.candidates(), func(c candidate) bool { return c.tree == tree })
}

// include makes a tree the last candidate of unit i, if the supertagger has missed it.
func (p *Parser) include(i int, tree uint16) {
	if it := &p.items[i]; it.find(tree) < 0 && tree != MarkTree {
		last := min(it.count, maxCandidates-1)
		it.all[last].begin(p.grammar, tree, beam)
		it.keep(last + 1)
	}
}

// keepRightTree lets an action take the dependent's cheapest tree, as it would
// in earnest, unless the host's right tree would be lost by it.
func (p *Parser) keepRightTree(action, host, dependent int, hostTree, dependentTree uint16) bool {
	side, o := action/2, &p.offers[action]
	h := p.items[host].find(hostTree)
	fits := func(k int) bool {
		return h < 0 || k >= 0 && p.items[host].all[h].accepts[side]&p.items[dependent].all[k].offers[side] != 0
	}
	if !fits(o.dependent) {
		o.dependent = p.items[dependent].find(dependentTree)
	}
	return fits(o.dependent)
}

// A trainer adds one of these features to the examples from a treebank whose
// conventions are not the grammar's, so that the model can tell them apart.
var (
	ForeignSupertag = SupertagLayout.Add(1).Row(0)
	ForeignWord     = WordLayout.Add(1).Row(0)
)
