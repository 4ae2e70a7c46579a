// Package ltag is the lexicalised tree-adjoining grammar and its parser. Each
// word anchors an elementary tree; a supertagger proposes a few trees for the
// head of each basic phrase, and the parser joins them by substitution and
// adjunction, in time linear in the sentence.
//
// This package is not stable for other modules.
package ltag

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// NodeKind is the part that a node plays in its tree.
type NodeKind uint8

// The kinds of node, with the sign that each is printed with.
const (
	Inner  NodeKind = iota
	Anchor          // ◇ the word itself
	Slot            // ↓ an initial tree is substituted here
	Foot            // * where the host's subtree goes; in a sister tree, … the host's other children
	Empty           // ε an unspoken subject, or the object that a passive has promoted
	Gap             // t the place of a phrase that has moved to the front
)

// Function is what a phrase does for its parent, where its label cannot tell.
type Function uint8

// The functions.
const (
	NoFunction Function = iota
	Subject
	Attribute // "is [a judge]"
	Agent     // "by [rebels]"
	Conjunct  // an item of a list, other than the first and the last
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

// The kinds of tree. Any number of modifiers and sisters may attach at one
// node, and then one predicative tree.
const (
	Initial     TreeKind = iota // it is substituted
	Modifier                    // an auxiliary tree whose foot is the first or last child of its root
	Sister                      // its root stands for the host node, whose children its own join
	Predicative                 // an auxiliary tree that takes its host as an argument, and may wrap round it
)

var treeKindNames = [...]string{"initial", "modifier", "sister", "predicative"}

func (k TreeKind) String() string { return treeKindNames[k] }

// Operation is how a tree of this kind is attached.
func (k TreeKind) Operation() doc.Operation {
	return [...]doc.Operation{doc.Substitution, doc.Adjunction, doc.Sister, doc.Adjunction}[k]
}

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
	for at != 0 && (t.Kind == Initial || t.All[at].Parent != 0 || t.Kind == Predicative) {
		at = t.All[at].Parent
	}
	return t.All[at]
}

// Side is the side of its host that a tree stands on, unless it is initial.
func (t *Tree) Side() int {
	if t.Find(Foot) < t.Find(Anchor) {
		return Right
	}
	return Left
}

// A Level is a node on the way up from a tree's anchor, with the slots and the foot that hang from it.
type Level struct {
	Node   uint8
	Open   bool       // trees may adjoin here
	Leaves [2][]uint8 // by side, from the inside out
}

// Spine lists the levels from the anchor to the root. Trees adjoin nowhere
// else, and not at the root of a modifier or sister: its host takes them instead.
func (t *Tree) Spine() []Level {
	var spine []Level
	levels, anchor := [MaxNodes]int{}, t.Find(Anchor)
	for at := uint8(anchor); len(spine) == 0 || spine[len(spine)-1].Node != 0; at = t.All[at].Parent {
		spine = append(spine, Level{Node: at, Open: at != 0 || t.Kind == Initial || t.Kind == Predicative})
		levels[at] = len(spine)
	}
	for at, n := range t.Nodes() {
		if levels[at] == 0 {
			levels[at] = levels[n.Parent]
		}
	}
	for side, step := range [2]int{-1, 1} {
		for at := anchor + step; at >= 0 && at < int(t.Size); at += step {
			if kind, leaves := t.All[at].Kind, &spine[levels[at]-1].Leaves[side]; kind == Slot || kind == Foot && t.Kind == Predicative {
				*leaves = append(*leaves, uint8(at))
			}
		}
	}
	return spine
}

// Coordinates reports whether the tree joins a second conjunct to its host.
func (t *Tree) Coordinates() bool {
	last := t.All[t.Size-1]
	return t.Kind == Modifier && last.Kind == Slot && last.Parent == 0
}

// Address is the Gorn address of a node: 0 for the root, 2.1 for the first child of its second child.
func (t *Tree) Address(node uint8) string {
	if node == 0 {
		return "0"
	}
	parent, rank := t.All[node].Parent, byte('0')
	for _, n := range t.All[1 : node+1] {
		if n.Parent == parent && (n.Kind != Foot || t.Kind != Sister) {
			rank++
		}
	}
	if parent == 0 {
		return string(rank)
	}
	return t.Address(parent) + "." + string(rank)
}

// String gives the tree in brackets: (S NP-SBJ↓ (VP V◇ NP↓)).
func (t *Tree) String() string { return t.Spell(labelNames[:]) }

// Spell is String for a grammar with labels of its own.
func (t *Tree) Spell(labels []string) string {
	var b strings.Builder
	t.write(&b, labels, 0)
	return b.String()
}

// NodeName is a node's label, with its function and its sign.
func (t *Tree) NodeName(labels []string, at uint8) string {
	n := t.All[at]
	if n.Kind == Foot && t.Kind == Sister {
		return "…"
	}
	return labels[n.Label] + functionSuffixes[n.Function] + [...]string{Anchor: "◇", Slot: "↓", Foot: "*", Empty: ":ε", Gap: ":t"}[n.Kind]
}

func (t *Tree) write(b *strings.Builder, labels []string, at uint8) {
	if t.All[at].Kind != Inner {
		b.WriteString(t.NodeName(labels, at))
		return
	}
	b.WriteString("(" + t.NodeName(labels, at))
	for child := at + 1; child < t.Size; child++ {
		if t.All[child].Parent == at {
			b.WriteByte(' ')
			t.write(b, labels, child)
		}
	}
	b.WriteByte(')')
}

// WordModifier is the tree of a bare word that comes before the head of its host.
func WordModifier(anchor, host Label) Tree {
	return Tree{All: [MaxNodes]Node{{Label: host}, {Label: anchor, Kind: Anchor}, {Label: host, Kind: Foot}}, Size: 3, Kind: Sister}
}

// CutFunction takes the function off the end of a label such as NP-SBJ.
func CutFunction(name string) (label string, f Function) {
	for f := Subject; int(f) < len(functionSuffixes); f++ {
		if label, ok := strings.CutSuffix(name, functionSuffixes[f]); ok {
			return label, f
		}
	}
	return name, NoFunction
}
