// Package extract takes a Penn-style tree apart into elementary trees, one for
// each word, and the derivation that puts them together again.
//
// A word's tree is its chain of projections, with a slot for each complement.
// An auxiliary verb, a conjunction and whatever follows a complete noun phrase
// adjoin; every other modifier is sister-adjoined.
//
// This package is not stable for other modules.
package extract

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A Step is one word's part in a derivation.
type Step struct {
	Tree      ltag.Tree // of no size for punctuation, and where it would be too large
	Parent    int32
	Site      uint8
	Operation doc.Operation
}

// A draft is a node of an elementary tree in the making.
type draft struct {
	ltag.Node
	children []*draft
	index    uint8
}

// A projection is a word, with its tree so far.
type projection struct {
	token int
	top   *draft
}

type extractor struct {
	steps []Step
	sites []*draft
}

// Derivation gives a step for each word of a tree. Tags has the words' parts of speech.
func Derivation(tree *treebanks.Tree, tags []doc.Tag) []Step {
	x := &extractor{steps: make([]Step, len(tags)), sites: make([]*draft, len(tags))}
	for i := range x.steps {
		x.steps[i].Parent = doc.None
	}
	root := (&reader{tags: tags}).read(tree)
	if root == nil || !root.isSpoken() {
		return x.steps
	}
	reshape(root)
	restore(root, false)
	p := x.project(root)
	x.finish(p.token, p.top, ltag.Initial)
	for i, site := range x.sites {
		if site != nil {
			x.steps[i].Site = site.index
		}
	}
	return x.steps
}

func (x *extractor) project(c *constituent) projection {
	if c.kind == ltag.Anchor {
		return projection{c.token, &draft{Node: ltag.Node{Label: c.label, Kind: ltag.Anchor}}}
	}
	head := c.head()
	if bridge := c.bridge(head); bridge != nil {
		return x.projectThrough(c, bridge)
	}
	p := x.project(c.children[head])
	// The levels that the treebank stacks up for modifiers are made by adjunction.
	stacked := p.top.Label == c.label
	if !stacked {
		p.top = &draft{Node: ltag.Node{Label: c.label}, children: []*draft{p.top}}
	}
	for i := head - 1; i >= 0; i-- {
		x.join(c, i, head, p, stacked)
	}
	for i := head + 1; i < len(c.children); i++ {
		if c.joined && c.conjunctionAfter(i-1) == i {
			x.coordinate(c.children[i], c.children[i+1], p)
			i++
		} else {
			x.join(c, i, head, p, stacked)
		}
	}
	return p
}

// projectThrough makes clause c a predicative auxiliary tree, with its foot
// where the inner clause was, and adjoins it to that clause.
func (x *extractor) projectThrough(c, inner *constituent) projection {
	clause := *inner
	*inner = constituent{label: ltag.S, kind: ltag.Foot}
	host, p := x.project(&clause), x.project(c)
	x.finish(p.token, p.top, ltag.Predicative)
	x.link(p.token, host.token, host.top, doc.Adjunction)
	return host
}

// join attaches child i of c to the projection of c's head.
func (x *extractor) join(c *constituent, i, head int, host projection, stacked bool) {
	child := c.children[i]
	beside := func(drafts []*draft, d *draft) []*draft {
		if i < head {
			return slices.Insert(drafts, 0, d)
		}
		return append(drafts, d)
	}
	if !child.isSpoken() || c.isComplement(i, head) {
		if host.top.Kind == ltag.Inner {
			host.top.children = beside(host.top.children, x.slotFor(child, host.token))
			return
		}
		if !child.isSpoken() {
			return
		}
	}
	p, kind := x.project(child), ltag.Sister
	if c.isAuxiliary(i) || stacked && i > head && (c.label == ltag.NP || c.joined) {
		kind = ltag.Modifier
	}
	if c.joined && child.label == c.label {
		p.top.Function = ltag.Conjunct
	}
	x.adjoin(p.token, beside([]*draft{foot(host)}, p.top), kind, host)
}

func foot(host projection) *draft {
	return &draft{Node: ltag.Node{Label: host.top.Label, Kind: ltag.Foot}}
}

func (x *extractor) coordinate(conjunction, conjunct *constituent, host projection) {
	p := x.project(conjunction)
	slot := x.slotFor(conjunct, p.token)
	slot.Function = ltag.NoFunction
	x.adjoin(p.token, []*draft{foot(host), p.top, slot}, ltag.Modifier, host)
}

// slotFor makes the node that stands for a complement in its governor's tree, and substitutes the complement there.
func (x *extractor) slotFor(c *constituent, governor int) *draft {
	slot := &draft{Node: ltag.Node{Label: c.label, Kind: c.kind, Function: c.function}}
	if c.kind == ltag.Foot {
		return slot
	}
	if c.lacksComplementiser() {
		slot.children = []*draft{x.slotFor(c.children[0], governor)}
	} else if c.isSpoken() {
		slot.Kind = ltag.Slot
		p := x.project(c)
		x.finish(p.token, p.top, ltag.Initial)
		x.link(p.token, governor, slot, doc.Substitution)
	}
	return slot
}

func (x *extractor) adjoin(token int, children []*draft, kind ltag.TreeKind, host projection) {
	x.finish(token, &draft{Node: ltag.Node{Label: host.top.Label}, children: children}, kind)
	x.link(token, host.token, host.top, kind.Operation())
}

func (x *extractor) link(token, parent int, site *draft, operation doc.Operation) {
	x.steps[token].Parent, x.steps[token].Operation, x.sites[token] = int32(parent), operation, site
}

// finish lays a word's draft out as its tree.
func (x *extractor) finish(token int, root *draft, kind ltag.TreeKind) {
	var nodes []ltag.Node
	var visit func(d *draft, parent uint8)
	visit = func(d *draft, parent uint8) {
		d.Parent, d.index = parent, uint8(len(nodes))
		nodes = append(nodes, d.Node)
		for _, child := range d.children {
			visit(child, d.index)
		}
	}
	visit(root, 0)
	if tree := &x.steps[token].Tree; len(nodes) <= ltag.MaxNodes {
		tree.Kind, tree.Size = kind, uint8(copy(tree.All[:], nodes))
	}
}
