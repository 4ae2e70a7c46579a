package ltag

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/flat"
)

// MarkTree is the number of the tree that all punctuation anchors.
const MarkTree = 0

// Tables are what a grammar holds beside its trees.
type Tables struct {
	// Heads gives for each anchor the run of trees that the supertagger chooses from.
	Heads [NumAnchors]doc.Range
	// Inner gives the tree of a word inside a basic phrase, by the phrase's kind and the word's tag.
	Inner [doc.NumPhraseKinds][doc.NumTags]int32
}

// A Grammar is immutable and may be shared.
type Grammar struct {
	Trees  []Tree // those in Heads come first
	Labels []string
	Tables
	Rules  *Rules // of a grammar written by hand; nil for one from a treebank
	frames []frame
}

// NewGrammar prepares a treebank's trees for parsing.
func NewGrammar(trees []Tree, tables Tables) *Grammar {
	g := &Grammar{Trees: trees, Labels: labelNames[:], Tables: tables, frames: make([]frame, len(trees))}
	for i := range trees {
		g.frames[i] = frameOf(&trees[i])
	}
	return g
}

// OpenGrammar reads a grammar in place.
func OpenGrammar(file []byte) *Grammar {
	tables := flat.Cut[Tables](&file)[0]
	return NewGrammar(flat.Cut[Tree](&file), tables)
}

// Bytes is the grammar as OpenGrammar reads it.
func (g *Grammar) Bytes() []byte { return flat.Append(flat.Append(nil, []Tables{g.Tables}), g.Trees) }

// TreeAt is the tree that token i anchors.
func (g *Grammar) TreeAt(d *doc.Document, i int32) *Tree { return &g.Trees[d.Links[i].Tree] }

// SiteOf is the node that the tree of token i is attached to. The token must have a parent.
func (g *Grammar) SiteOf(d *doc.Document, i int32) Node {
	return g.TreeAt(d, d.Links[i].Parent).All[d.Links[i].Site]
}

// Show gives a tree in brackets, after its name if it has one.
func (g *Grammar) Show(tree uint16) string {
	if g.Rules != nil {
		return g.Rules.Trees[tree].Name + " " + g.Trees[tree].Spell(g.Labels)
	}
	return g.Trees[tree].Spell(g.Labels)
}
