package ltag

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

var pennBrackets = strings.NewReplacer("(", "-LRB-", ")", "-RRB-")

// Penn gives the derived tree of sentence s as a treebank would write it, punctuation and all.
func (g *Grammar) Penn(d *doc.Document, s int) *treebanks.Tree {
	top := &Derived{Node: Node{Label: FRAG}, Token: doc.None, Children: g.Derive(d, s)}
	if len(top.Children) == 1 && top.Children[0].Kind == Inner {
		top = top.Children[0]
	}
	for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
		if d.Links[i].Tree == MarkTree {
			lowestAround(top, i).insert(&Derived{Node: Node{Kind: Anchor}, Token: i})
		}
	}
	trees := g.penn(d, top)
	if len(trees) == 1 {
		return trees[0]
	}
	return &treebanks.Tree{Label: "FRAG", Children: trees}
}

func lowestAround(n *Derived, token int32) *Derived {
	for _, child := range n.Children {
		if child.Span().Has(token) {
			return lowestAround(child, token)
		}
	}
	return n
}

func (g *Grammar) penn(d *doc.Document, n *Derived) []*treebanks.Tree {
	t := &treebanks.Tree{Label: g.Labels[n.Label]}
	switch n.Kind {
	case Anchor:
		t.Word = pennBrackets.Replace(d.TokenText(n.Token))
		if tag := d.Tokens[n.Token].Tag; g.Rules == nil {
			t.Label = tag.String()
		} else if d.Links[n.Token].Tree == MarkTree {
			t.Label = t.Word
		}
		return []*treebanks.Tree{t}
	case Slot:
		return nil // the parser found nothing for it
	case Empty:
		t.Children = []*treebanks.Tree{{Label: "-NONE-", Word: "*"}}
	case Gap:
		t.Children = []*treebanks.Tree{{Label: "-NONE-", Word: "*T*"}}
	}
	children := n.Children
	if g.Rules == nil {
		children = flattened(n)
	}
	for _, child := range children {
		t.Children = append(t.Children, g.penn(d, child)...)
	}
	if g.Rules == nil {
		if n.Label < NumAnchors || len(t.Children) == 0 {
			return t.Children // a treebank has no node for coordinated words
		}
		t.Label = pennLabel(n)
	}
	if n.Function != Conjunct {
		t.Label += functionSuffixes[n.Function]
	}
	return []*treebanks.Tree{t}
}

// pennLabel tells apart, by their children, the labels that the grammar treats as one.
func pennLabel(n *Derived) string {
	find := func(test func(*Derived) bool) int { return slices.IndexFunc(n.Children, test) }
	labelled := func(l Label) int { return find(func(c *Derived) bool { return c.Label == l }) }
	subject := find(func(c *Derived) bool { return c.Function == Subject && c.Span().Len() > 0 })
	switch {
	case n.Label == S && subject >= 0 && labelled(V) >= 0 && labelled(V) < subject:
		return "SQ"
	case n.Label == S && labelled(VP) >= 0 && labelled(VP) < subject:
		return "SINV"
	case n.Label == SBAR && labelled(S) >= 0 && pennLabel(n.Children[labelled(S)]) == "SQ":
		return "SBARQ"
	case n.Label == PP && labelled(WHNP) >= 0:
		return "WHPP"
	case n.Label == WHADVP && labelled(A) >= 0:
		return "WHADJP"
	}
	return n.Label.String()
}

// flattened gives the children of a node. A treebank leaves a coordination of single nouns flat: (NP arms and men).
func flattened(n *Derived) []*Derived {
	var words []*Derived
	for _, child := range n.Children {
		if child.Label == n.Label && len(child.Children) == 1 {
			child = child.Children[0]
		}
		words = append(words, child)
	}
	conjoins := func(c *Derived) bool { return c.Label == Conj }
	phrasal := func(c *Derived) bool { return c.Kind != Anchor }
	if n.Label != NP && n.Label != NML || !slices.ContainsFunc(words, conjoins) || slices.ContainsFunc(words, phrasal) {
		return n.Children
	}
	return words
}
