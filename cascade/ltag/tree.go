// Package ltag is the lexicalised tree-adjoining grammar and its parser. Each
// word anchors an elementary tree; a supertagger proposes a few trees for the
// head of each basic phrase, and the parser joins them by substitution and
// adjunction, in time linear in the sentence.
package ltag

import "strings"

// NodeKind is the part that a node plays in its tree.
type NodeKind uint8

// The kinds of node, with the sign that each is printed with.
const (
	Inner  NodeKind = iota
	Anchor          // ◇ the word itself
	Slot            // ↓ an initial tree is substituted here
	Foot            // * where the host's subtree goes; in a modifier tree, … the host's other children
	Empty           // ε an unspoken subject, or the object that a passive has promoted
	Gap             // t the place of a phrase that has moved to the front
)

// Function is what a phrase does for its parent, where its label cannot tell.
type Function uint8

// The functions.
const (
	NoFunction Function = iota
	Subject
	Predicative // "is [a judge]"
	Agent       // "by [rebels]"
	Conjunct    // an item of a list, other than the first and the last
)

var functionSuffixes = [...]string{"", "-SBJ", "-PRD", "-LGS", "-CONJ"}

// A Node is one node of an elementary tree.
type Node struct {
	Label    Label
	Kind     NodeKind
	Function Function
	Parent   uint8 // the root is its own parent
}

// TreeKind is the way that a tree joins others.
type TreeKind uint8

// The kinds of tree.
const (
	Initial   TreeKind = iota // by substitution
	Auxiliary                 // by adjunction
	Modifier                  // by sister-adjunction: its root stands for the host node
)

// MaxNodes is the size of the largest elementary tree.
const MaxNodes = 15

// A Tree is an elementary tree with its word left out. Trees compare with ==.
type Tree struct {
	All  [MaxNodes]Node // in preorder
	Size uint8
	Kind TreeKind
}

// Nodes lists the nodes in preorder, so the leaves come in the order of the sentence.
func (t *Tree) Nodes() []Node { return t.All[:t.Size] }

// Find is the index of the first node of a kind, or -1.
func (t *Tree) Find(kind NodeKind) int {
	for i, n := range t.Nodes() {
		if n.Kind == kind {
			return i
		}
	}
	return -1
}

// Has reports whether the tree has a node of this label, kind and function.
func (t *Tree) Has(label Label, kind NodeKind, function Function) bool {
	for _, n := range t.Nodes() {
		if n.Label == label && n.Kind == kind && n.Function == function {
			return true
		}
	}
	return false
}

// Top is the anchor's own highest node: the root, or in a tree that adjoins, the root's child.
func (t *Tree) Top() Node {
	at := uint8(t.Find(Anchor))
	for at != 0 && (t.Kind == Initial || t.All[at].Parent != 0) {
		at = t.All[at].Parent
	}
	return t.All[at]
}

// Coordinates reports whether the tree joins a second conjunct to its host.
func (t *Tree) Coordinates() bool {
	last := t.All[t.Size-1]
	return t.Kind == Auxiliary && last.Kind == Slot && last.Parent == 0
}

// Address is the Gorn address of a node: 0 for the root, 2.1 for the first child of its second child.
func (t *Tree) Address(node uint8) string {
	if node == 0 {
		return "0"
	}
	parent, rank := t.All[node].Parent, byte('0')
	for _, n := range t.All[1 : node+1] {
		if n.Parent == parent && (n.Kind != Foot || t.Kind == Auxiliary) {
			rank++
		}
	}
	if parent == 0 {
		return string(rank)
	}
	return t.Address(parent) + "." + string(rank)
}

// String gives the tree in brackets: (S NP-SBJ↓ (VP V◇ NP↓)).
func (t *Tree) String() string {
	var b strings.Builder
	t.write(&b, 0)
	return b.String()
}

func (t *Tree) write(b *strings.Builder, at uint8) {
	n := t.All[at]
	name := n.Label.String() + functionSuffixes[n.Function]
	switch {
	case n.Kind == Foot && t.Kind == Modifier:
		b.WriteString("…")
	case n.Kind != Inner:
		b.WriteString(name + [...]string{Anchor: "◇", Slot: "↓", Foot: "*", Empty: ":ε", Gap: ":t"}[n.Kind])
	default:
		b.WriteString("(" + name)
		for child := at + 1; child < t.Size; child++ {
			if t.All[child].Parent == at {
				b.WriteByte(' ')
				t.write(b, child)
			}
		}
		b.WriteByte(')')
	}
}

// WordModifier is the tree of a bare word that comes before the head of its host.
func WordModifier(anchor, host Label) Tree {
	return Tree{All: [MaxNodes]Node{{Label: host}, {Label: anchor, Kind: Anchor}, {Label: host, Kind: Foot}}, Size: 3, Kind: Modifier}
}
