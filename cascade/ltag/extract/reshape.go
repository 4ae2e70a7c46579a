package extract

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// reshape gives each possessor and each coordination a node of its own.
func reshape(c *constituent) {
	for _, child := range c.children {
		reshape(child)
	}
	n := len(c.children)
	if n > 1 && c.children[n-1].label == ltag.Poss && (n > 2 || c.children[0].label != ltag.NP) {
		groupConjuncts(c.wrap(0, n-1, ltag.NP))
	}
	groupConjuncts(c)
}

// conjunctionAfter is the index of the first conjunction past a child that has a conjunct after it, or -1.
func (c *constituent) conjunctionAfter(child int) int {
	for i := child + 1; i+1 < len(c.children); i++ {
		if next := c.children[i+1]; c.children[i].isConjunction() && next.isSpoken() && !next.isConjunction() {
			return i
		}
	}
	return -1
}

func groupConjuncts(c *constituent) {
	start := c.first(func(child *constituent) bool { return !child.isConjunction() })
	if start < 0 || c.label == ltag.CONJP || c.conjunctionAfter(start) < 0 {
		return
	}
	if c.isNominal() {
		groupWordsOfConjuncts(c)
	}
	at := c.conjunctionAfter(start)
	if at < 0 {
		return
	}
	// The conjuncts are of the kind found on both sides, or else just the nearest.
	before := &constituent{children: c.children[:at]}
	first := before.last(func(child *constituent) bool { return !child.isConjunction() })
	for _, after := range c.children[at+1:] {
		if like := before.first(labelled(after.label)); like >= 0 && after.isSpoken() && !after.isConjunction() {
			first = like
			break
		}
	}
	if first < 0 {
		return
	}
	head, end := c.children[first], 0
	for ; at >= 0; at = c.conjunctionAfter(end - 1) {
		end = at + 2
		rest := &constituent{children: c.children[at+1:]}
		if like, next := rest.first(labelled(head.label)), rest.first((*constituent).isConjunction); like > 0 && (next < 0 || like < next) {
			c.wrap(at+1, at+2+like, head.label) // and [then left]
		}
	}
	group := c.wrap(first, end, head.label)
	group.joined, group.function, group.adverbial = true, head.function, head.adverbial
}

// groupWordsOfConjuncts makes a phrase of each conjunct that the treebank left as bare words.
func groupWordsOfConjuncts(c *constituent) {
	for end := len(c.children); end > 0; end-- {
		if last := c.children[end-1]; !last.isWord() || last.isConjunction() {
			continue
		}
		first := end - 1
		for first > 0 && !c.children[first].afterComma && !c.children[first-1].isConjunction() {
			first--
		}
		c.wrap(first, end, c.label)
		end = first + 1
	}
}

var perfectAuxiliaries = doc.Words("have has had having 've 'd")

// restore puts in the unspoken subjects and the objects that passives have
// promoted. Doing so by rule lets treebanks that lack them teach the same trees.
func restore(c *constituent, perfect bool) {
	if c.label == ltag.S && !c.joined && c.first(serving(ltag.Subject)) < 0 {
		if at := c.first(labelled(ltag.VP)); at >= 0 {
			c.children = slices.Insert(c.children, at, &constituent{label: ltag.NP, kind: ltag.Empty, function: ltag.Subject})
		}
	}
	perfect = perfect && (c.label == ltag.VP || c.isWord())
	if verb := c.first(labelled(ltag.V)); verb >= 0 && !c.joined {
		v := c.children[verb]
		if c.first(labelled(ltag.VP)) > verb {
			perfect = perfectAuxiliaries.Has(v.word)
		} else if c.label == ltag.VP && v.tag == doc.VBN && !perfect {
			c.children = slices.Insert(c.children, verb+1, &constituent{label: ltag.NP, kind: ltag.Empty})
		}
	}
	for _, child := range c.children {
		restore(child, perfect && (c.joined || c.first(labelled(ltag.VP)) >= 0))
	}
}
