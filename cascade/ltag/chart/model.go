package chart

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// An Entry is a tree that one word of a sentence may anchor.
type Entry struct {
	Position int // among the words that are parsed
	Tree     uint16
	Tag      doc.Tag
	Word     uint64        // the word's number in a treebank's model
	Name     doc.Word      // the word, or for a rare one its cluster, as weights know it
	Features ltag.Features // in a grammar with rules
	Count    int           // in a grammar with rules, how often the word was seen with the tree; 0 is once
	Bonus    float32       // added to the score of a derivation that uses it, but not to its probability
}

// A Choice is one step of the story that a model tells of a derivation: which
// tree comes next on one side of a node, or that none does.
type Choice struct {
	Host      *Entry // nil when the root is chosen
	Dependent *Entry // nil when the phase ends without one
	Marks     uint8  // the punctuation between the dependent and the host
	state
}

// A Model gives each choice a probability, and so a derivation the product of its choices'.
type Model interface {
	LogProb(Choice) float32
	// Prior is the log probability of an entry whatever its host, by which unlike items are compared.
	Prior(*Entry) float32
}

// Choices tells the story of a known derivation, in which word i has entries[i] and steps[i],
// with parents counted in words. It gives nil if the grammar cannot build it.
func (g *Grammar) Choices(entries []Entry, steps []doc.Step, marks []uint8) []Choice {
	var choices []Choice
	edges := make([][2]int, len(entries)) // the first and last word under each
	for i := range edges {
		edges[i] = [2]int{i, i}
	}
	for i := range entries {
		for p := steps[i].Parent; p != doc.None; p = steps[p].Parent {
			edges[p] = [2]int{min(edges[p][0], i), max(edges[p][1], i)}
		}
	}
	attached := 0
	for i := range entries {
		host := &entries[i]
		if steps[i].Parent == doc.None {
			choices, attached = append(choices, Choice{Dependent: host}), attached+1
		}
		waiting := g.dependentsOf(i, entries, steps)
		for s := (state{}); int(s.phase) < len(g.programs[host.Tree]); {
			p, c := &g.programs[host.Tree][s.phase], Choice{Host: host, state: s}
			var tree *ltag.Tree
			if queue := &waiting[p.side]; len(*queue) > 0 {
				k := (*queue)[0]
				if g.fits(host.Tree, p, entries[k].Tree) && steps[k].Site == p.siteOf(&g.Trees[entries[k].Tree]) {
					c.Dependent, tree, *queue, attached = &entries[k], &g.Trees[entries[k].Tree], (*queue)[1:], attached+1
					c.Marks = [...]uint8{ltag.Left: marks[edges[k][1]+1], ltag.Right: marks[edges[k][0]], around: 0}[p.side]
				}
			}
			if tree == nil && p.leaf != 0 && !p.foot {
				return nil
			}
			choices, s = append(choices, c), g.next(host.Tree, s, tree)
		}
	}
	if attached != len(entries) {
		return nil
	}
	return choices
}

// dependentsOf lists a word's dependents by side, from the inside out.
func (g *Grammar) dependentsOf(host int, entries []Entry, steps []doc.Step) (sides [3][]int) {
	for side, step := range [2]int{-1, 1} {
		for k := host + step; k >= 0 && k < len(entries); k += step {
			switch {
			case int(steps[k].Parent) != host:
			case g.Trees[entries[k].Tree].Kind == ltag.Predicative:
				sides[around] = append(sides[around], k)
			default:
				sides[side] = append(sides[side], k)
			}
		}
	}
	return sides
}
