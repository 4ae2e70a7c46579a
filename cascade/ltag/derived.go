package ltag

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A Derived is a node of a derived tree: the phrase structure that a derivation builds.
type Derived struct {
	Node
	Token    int32 // of an anchor, else None
	Children []*Derived
}

// Span is the run of tokens under the node; it is empty if none is spoken.
func (n *Derived) Span() doc.Range {
	if n.Token != doc.None {
		return doc.Range{First: n.Token, End: n.Token + 1}
	}
	var span doc.Range
	for _, child := range n.Children {
		if s := child.Span(); span.Len() == 0 {
			span = s
		} else if s.Len() > 0 {
			span.End = s.End
		}
	}
	return span
}

// insert makes a child of a spoken tree, in the order of the sentence.
func (n *Derived) insert(child *Derived) {
	at, first := 0, child.Span().First
	for i, c := range n.Children {
		if s := c.Span(); s.Len() > 0 && s.First < first || s.Len() == 0 && at == i && at > 0 {
			at = i + 1
		}
	}
	n.Children = slices.Insert(n.Children, at, child)
}

// A deriver carries out the operations of one sentence's derivation.
type deriver struct {
	*Grammar
	d        *doc.Document
	attached map[int32][]int32
}

// Derive builds the derived tree of each fragment of sentence s, without its punctuation.
func (g *Grammar) Derive(d *doc.Document, s int) []*Derived {
	x := deriver{g, d, Attachments(d, s)}
	var fragments []*Derived
	for _, root := range x.attached[doc.None] {
		n := x.build(root, 0, nil)
		if g.TreeAt(d, root).Kind != Initial && len(n.Children) == 1 {
			n = n.Children[0] // it found no host
		}
		fragments = append(fragments, n)
	}
	return fragments
}

// Attachments lists the words of sentence s under their parents, from left to right, with the roots under None.
func Attachments(d *doc.Document, s int) map[int32][]int32 {
	attached := map[int32][]int32{}
	for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
		if d.Links[i].Tree != MarkTree {
			attached[d.Links[i].Parent] = append(attached[d.Links[i].Parent], i)
		}
	}
	return attached
}

// build derives one node of a token's tree. Foot is what goes at the tree's foot.
func (x *deriver) build(token int32, node uint8, foot *Derived) *Derived {
	t := x.TreeAt(x.d, token)
	n := &Derived{Node: t.All[node], Token: doc.None}
	var adjuncts []int32
	for _, child := range x.attached[token] {
		if step := x.d.Links[child].Step; step.Site == node && step.Operation == doc.Substitution {
			filler := x.build(child, 0, nil)
			filler.Function = n.Function
			return filler
		} else if step.Site == node {
			adjuncts = append(adjuncts, child)
		}
	}
	switch n.Kind {
	case Foot:
		return foot
	case Anchor:
		n.Token = token
	case Inner:
		for child := node + 1; child < t.Size; child++ {
			if t.All[child].Parent != node {
				continue
			}
			if built := x.build(token, child, foot); built != nil {
				n.Children = append(n.Children, built)
			}
		}
	}
	return x.adjoinAll(n, token, adjuncts)
}

// adjoinAll attaches the trees that share a node. The derivation does not say
// how those on the left nest with those on the right, so the treebanks' habits decide.
func (x *deriver) adjoinAll(n *Derived, host int32, adjuncts []int32) *Derived {
	at, _ := slices.BinarySearch(adjuncts, host)
	before, after := slices.Clone(adjuncts[:at]), adjuncts[at:]
	slices.Reverse(before)
	adjoins := func(token int32) bool { return x.TreeAt(x.d, token).Kind != Sister }
	// A sister just after an auxiliary is the auxiliary's: "has [never] left".
	if !slices.ContainsFunc(before, adjoins) {
		for _, token := range before {
			n = x.addSister(n, token)
		}
		before = nil
	}
	previous := doc.None // the last tree to adjoin on the right, while its root is the top
	for len(before)+len(after) > 0 {
		if len(after) > 0 && (len(before) == 0 || x.comesFirst(after[0], n)) {
			if n = x.adjoinAfter(n, after[0], previous); adjoins(after[0]) {
				previous = after[0]
			}
			after = after[1:]
			continue
		}
		end := len(before)
		if next := slices.IndexFunc(before, adjoins); next >= 0 {
			n, previous = x.build(before[next], 0, n), doc.None
			if slices.ContainsFunc(before[next+1:], adjoins) {
				end = next + 1
			}
		}
		for _, token := range before[:end] {
			if !adjoins(token) {
				n = x.addSister(n, token)
			}
		}
		before = before[end:]
	}
	return n
}

// comesFirst reports whether a tree on the right of n goes under the auxiliaries on its left.
func (x *deriver) comesFirst(token int32, n *Derived) bool {
	t := x.TreeAt(x.d, token)
	if t.Kind == Predicative || x.Rules != nil || !t.Coordinates() && t.Top().Function != Conjunct {
		return t.Kind != Predicative
	}
	// Like is joined with like: "will [buy and sell]", but "[has bought] and [will sell]".
	return x.verbForm(n) == x.verbForm(x.build(token, 0, nil))
}

// verbForm is the tag of the first verb or "to" under n, with all the finite ones alike.
func (x *deriver) verbForm(n *Derived) doc.Tag {
	span := n.Span()
	for _, t := range x.d.Tokens[span.First:span.End] {
		switch t.Tag {
		case doc.VB, doc.VBG, doc.VBN, doc.TO:
			return t.Tag
		case doc.VBD, doc.VBP, doc.VBZ, doc.MD:
			return doc.MD
		}
	}
	return doc.Untagged
}

func (x *deriver) adjoinAfter(n *Derived, token, previous int32) *Derived {
	lists := func(token int32) bool {
		t := x.TreeAt(x.d, token)
		return t.Coordinates() || t.Top().Function == Conjunct
	}
	// The treebanks put a run of modifiers, or of conjuncts, on one level.
	if x.TreeAt(x.d, token).Kind == Sister || x.Rules == nil && previous != doc.None && lists(previous) == lists(token) {
		return x.addSister(n, token)
	}
	return x.build(token, 0, n)
}

func (x *deriver) addSister(n *Derived, token int32) *Derived {
	if n.Kind == Anchor {
		n = &Derived{Node: Node{Label: n.Label}, Token: doc.None, Children: []*Derived{n}}
	}
	for _, child := range x.build(token, 0, nil).Children {
		n.insert(child)
	}
	return n
}
