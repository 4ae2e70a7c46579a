package clauses

import (
	"iter"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// A relation is what the derivation makes of a phrase, seen from the phrase it is attached to.
type relation uint8

const (
	root relation = iota
	subject
	object      // a noun phrase in any other slot
	predicative // is [a judge]
	complement  // a clause or anything else in a slot
	conjunction
	conjunct // what follows a conjunction
	listed   // an item in the middle of a list
	modifier
)

// A node is a phrase's head in the derivation tree.
type node struct {
	firstChild, nextSibling int32
	tree                    *ltag.Tree
	relation                relation
	anchor, top             ltag.Label
	judged                  bool // its clause has its status
}

func (r *Reader) node(i int32) *node { return &r.nodes[i-r.sentence.Tokens.First] }

func (r *Reader) parent(i int32) int32 { return r.d.Links[i].Parent }

func (r *Reader) token(i int32) *doc.Token { return &r.d.Tokens[i] }

// link finds each head's relation and children.
func (r *Reader) link(phrases []doc.Phrase) {
	r.nodes = append(r.nodes[:0], make([]node, r.sentence.Tokens.Len())...)
	for i := range phrases {
		p := &phrases[i]
		tree := r.grammar.TreeAt(r.d, p.Head)
		*r.node(p.Head) = node{firstChild: doc.None, nextSibling: doc.None, tree: tree, anchor: ltag.HeadAnchor(r.d, p), top: tree.Top().Label}
	}
	for i := len(phrases) - 1; i >= 0; i-- {
		head := phrases[i].Head
		if n, parent := r.node(head), r.parent(head); parent != doc.None && phrases[i].Kind != doc.Punctuation {
			n.relation = r.relationOf(head)
			n.nextSibling, r.node(parent).firstChild = r.node(parent).firstChild, head
		}
	}
}

func (r *Reader) relationOf(i int32) relation {
	n := r.node(i)
	if r.d.Links[i].Operation != doc.Substitution {
		switch {
		case n.tree.Coordinates():
			return conjunction
		case n.tree.Top().Function == ltag.Conjunct && r.laterSibling(i, conjunction):
			return listed
		}
		return modifier
	}
	switch site := r.grammar.SiteOf(r.d, i); {
	case site.Parent == 0 && r.node(r.parent(i)).tree.Coordinates():
		return conjunct
	case site.Function == ltag.Subject:
		return subject
	case site.Function == ltag.Predicative:
		return predicative
	case site.Label == ltag.NP || site.Label == ltag.WHNP:
		return object
	}
	return complement
}

// laterSibling is for link, which has met only the children to the right of i.
func (r *Reader) laterSibling(i int32, want relation) bool {
	return r.child(r.parent(i), want) != doc.None
}

// children yields the heads attached to head i, from left to right.
func (r *Reader) children(i int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for c := r.node(i).firstChild; c != doc.None && yield(c); c = r.node(c).nextSibling {
		}
	}
}

// child is the first child of i in a relation, or None.
func (r *Reader) child(i int32, want relation) int32 {
	for c := range r.children(i) {
		if r.node(c).relation == want {
			return c
		}
	}
	return doc.None
}

// filler is the child in the last filled slot of i, or None.
func (r *Reader) filler(i int32) int32 {
	last := doc.None
	for c := range r.children(i) {
		if r.d.Links[c].Operation == doc.Substitution {
			last = c
		}
	}
	return last
}

// previousConjunct is the head that i is coordinated with, or None.
func (r *Reader) previousConjunct(i int32) int32 {
	switch r.node(i).relation {
	case listed:
		return r.parent(i)
	case conjunct:
		return r.parent(r.parent(i))
	}
	return doc.None
}

// firstConjunct is the head that is attached to the sentence on behalf of i.
func (r *Reader) firstConjunct(i int32) int32 {
	for previous := i; previous != doc.None; previous = r.previousConjunct(i) {
		i = previous
	}
	return i
}

// conjunctIn is the conjunct that a child brings to its parent, or None.
func (r *Reader) conjunctIn(child int32) int32 {
	switch r.node(child).relation {
	case listed:
		return child
	case conjunction:
		return r.child(child, conjunct)
	}
	return doc.None
}

func (r *Reader) isVerb(i int32) bool {
	return r.node(i).anchor == ltag.V && r.d.Links[i].Clause != doc.None
}

func (r *Reader) isNoun(i int32) bool {
	return r.d.PhraseAt(i).Kind == doc.NounGroup && r.node(i).top != ltag.SBAR
}

// isLink reports whether i is a preposition, complementiser or relative word, which leads on to its filler.
func (r *Reader) isLink(i int32) bool {
	n := r.node(i)
	return n.top == ltag.PP || n.top == ltag.SBAR || n.anchor == ltag.P && n.top != ltag.S
}

// isNominal reports whether i heads a noun phrase, whatever its part of speech.
func (r *Reader) isNominal(i int32) bool {
	top := r.node(i).top
	return top == ltag.NP || top == ltag.NML || top == ltag.N
}
