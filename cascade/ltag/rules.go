package ltag

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// Rules are what a grammar written by hand says beyond the shapes of its trees.
type Rules struct {
	Start    Label
	Features int  // how many features a feature structure has
	Counted  bool // some lexeme has a count
	Trees    []TreeRules
	Words    map[doc.Word][]Lexeme
}

// TreeRules constrain one tree.
type TreeRules struct {
	Name  string
	Nodes [MaxNodes]Constraint
}

// A Constraint says what may adjoin at a node. The zero value allows anything.
type Constraint struct {
	Null       bool     // nothing may
	Only       []uint16 // selective adjunction: if any trees are listed, only they may
	Obligatory bool     // something must
}

// Allows reports whether a tree may adjoin.
func (c *Constraint) Allows(tree uint16) bool {
	return !c.Null && (c.Only == nil || slices.Contains(c.Only, tree))
}

// A Lexeme is a tree that a word anchors, with the features that it starts with.
type Lexeme struct {
	Tree     uint16
	Features Features
	Count    int // how often it was seen, if the grammar says
}
