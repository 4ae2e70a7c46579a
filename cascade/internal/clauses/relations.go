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
	parent, firstChild, nextSibling int32
	lead                            int32 // the word whose step attaches the phrase; None for the host of a predicative tree
	tree                            *ltag.Tree
	relation                        relation
	anchor, top                     ltag.Label
	judged                          bool // its clause has its status
}

func (r *Reader) node(i int32) *node { return &r.nodes[i-r.sentence.Tokens.First] }

func (r *Reader) parent(i int32) int32 { return r.node(i).parent }

func (r *Reader) token(i int32) *doc.Token { return &r.d.Tokens[i] }

// wordAt is the word of token i, or 0 past the end of the sentence.
func (r *Reader) wordAt(i int32) doc.Word {
	if i >= r.sentence.Tokens.End {
		return 0
	}
	return r.token(i).Word
}

// link lifts the derivation from words to phrases, and finds each head's relation and children.
func (r *Reader) link(phrases []doc.Phrase) {
	r.nodes = append(r.nodes[:0], make([]node, r.sentence.Tokens.Len())...)
	for i := range phrases {
		p := &phrases[i]
		n := node{parent: doc.None, firstChild: doc.None, nextSibling: doc.None, lead: r.leadOf(p), anchor: ltag.HeadAnchor(r.d, p)}
		n.tree = r.grammar.TreeAt(r.d, n.lead)
		if n.top = n.tree.Top().Label; r.d.Links[n.lead].Parent != doc.None && p.Kind != doc.Punctuation {
			n.parent = r.d.PhraseAt(r.d.Links[n.lead].Parent).Head
		}
		if n.top == ltag.SBAR && n.anchor == ltag.V {
			n.top = ltag.S // its complementiser is unspoken
		}
		*r.node(p.Head) = n
		if i > 0 && p.Kind == doc.VerbGroup && phrases[i-1].Kind == doc.NounGroup {
			r.moveInfinitive(&phrases[i-1], p)
		}
	}
	// A predicative tree adjoins to its own complement, so in meaning it is the higher.
	for i := len(phrases) - 1; i >= 0; i-- {
		if n := r.node(phrases[i].Head); n.tree.Kind == ltag.Predicative && n.parent != doc.None && n.lead != doc.None {
			host := r.node(n.parent)
			n.parent, n.lead, host.parent, host.lead = host.parent, host.lead, phrases[i].Head, doc.None
		}
	}
	r.joinCorrelatives(phrases)
	for i := len(phrases) - 1; i >= 0; i-- {
		head := phrases[i].Head
		if n := r.node(head); n.parent != doc.None {
			if n.relation != listed {
				n.relation = r.relationOf(head)
			}
			n.nextSibling, r.node(n.parent).firstChild = r.node(n.parent).firstChild, head
		}
	}
}

// leadOf is the word of a phrase that is highest in the derivation. The chart
// parser works on words, so there it need not be the head.
func (r *Reader) leadOf(p *doc.Phrase) int32 {
	lead := p.Head
	if p.Tokens.Len() > 1 {
		for i := lead; i != doc.None; i = r.d.Links[i].Parent {
			if p.Tokens.Has(i) {
				lead = i
			}
		}
	}
	return lead
}

func (r *Reader) relationOf(i int32) relation {
	lead := r.node(i).lead
	if lead == doc.None {
		return complement
	}
	if tree := r.grammar.TreeAt(r.d, lead); r.d.Links[lead].Operation != doc.Substitution {
		switch {
		case tree.Coordinates():
			return conjunction
		case r.isAge(i):
		case r.isListedNoun(i) && r.child(i, conjunction) != doc.None:
			return listed
		case (tree.Top().Function == ltag.Conjunct || r.isListedNoun(i)) && r.laterSibling(i, conjunction):
			return listed
		}
		return modifier
	}
	switch site := r.grammar.SiteOf(r.d, lead); {
	case site.Parent == 0 && r.node(r.parent(i)).tree.Coordinates() && r.parent(r.parent(i)) != doc.None:
		return conjunct
	case site.Function == ltag.Subject:
		return subject
	case site.Function == ltag.Attribute:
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
		for c := r.node(i).firstChild; c != doc.None; c = r.node(c).nextSibling {
			if !yield(c) {
				return
			}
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
		if relation := r.node(c).relation; relation <= complement || relation == conjunct {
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
