// Package chart is the probabilistic parser for tree-adjoining grammars. It
// builds each tree outwards from its anchor, over ever longer spans. An item
// of a predicative tree also has a gap under its foot, which is what lets it
// wrap round its host; any other item is known by its span alone.
//
// This package is not stable for other modules.
package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// maxWords is the length of the longest sentence that the parser takes.
const maxWords = 120

// A Sentence is the parser's input.
type Sentence struct {
	Entries []Entry // in the order of their words
	Marks   []uint8 // the punctuation before each word, and after the last
	// Bonus, if not nil, has for each host and dependent word what their attachment adds to a derivation's score.
	Bonus [][]float32
}

func (s *Sentence) len() int { return len(s.Marks) - 1 }

// Limits trade accuracy for speed. With the zero value the parser is exact.
type Limits struct {
	Beam   float32 // how far below the best of its span an item may score
	Width  int     // how many items of each sort a span keeps
	Budget int     // how many ways to build an item may be tried in a sentence
}

// A Parser holds scratch space, so each worker has its own.
type Parser struct {
	*Grammar
	Model Model
	Limits

	sentence *Sentence
	priors   []float32
	items    []item
	cells    []cell
	goals    []edge
	offered  [2][]uint64 // the labels that could adjoin from before and from after each position
	tried    int
	forest   []edge // every way that each item was built, if keeping
	keeping  bool
	span
	unification
}

// An item is a tree, built as far as its state over the span of its cell.
type item struct {
	entry int32
	state
	gap      [2]uint8 // the words under its foot
	features uint16
	score    float32
	best     edge
}

// An edge builds an item by a choice, from its host's item and its dependent's. Either may be absent.
type edge struct {
	result, host, dependent int32
	marks                   uint8
	logProb                 float32
}

// A cell lists the surviving items of a span by what they can do next.
type cell struct {
	open     [3][]int32 // by the side of their phase
	finished []int32
	best     float32
}

func (p *Parser) cell(first, end int) *cell { return &p.cells[first*(p.sentence.len()+1)+end] }

func (p *Parser) entry(item int32) *Entry { return &p.sentence.Entries[p.items[item].entry] }

// phaseOf is the phase that an item is in, or nil if it is finished.
func (p *Parser) phaseOf(item int32) *phase {
	if program, at := p.programs[p.entry(item).Tree], p.items[item].phase; int(at) < len(program) {
		return &program[at]
	}
	return nil
}

// Parse finds the best derivation: a step for each word, with parents counted in words.
// It gives nil if there is none, or if finding it would go over the budget.
func (p *Parser) Parse(s *Sentence) []doc.Step {
	if !p.fill(s, false) {
		return nil
	}
	goal := slices.MaxFunc(p.goals, func(a, b edge) int {
		return cmp.Compare(p.items[a.dependent].score+a.logProb, p.items[b.dependent].score+b.logProb)
	})
	steps := make([]doc.Step, s.len())
	p.trace(steps, goal.dependent, doc.Step{Parent: doc.None})
	return steps
}

// trace records the best derivation of a finished item, which is attached by step.
func (p *Parser) trace(steps []doc.Step, at int32, step doc.Step) {
	entry := p.entry(at)
	step.Tree = entry.Tree
	steps[entry.Position] = step
	for e := p.items[at].best; e.host != doc.None; e = p.items[e.host].best {
		if e.dependent != doc.None {
			t := &p.Trees[p.entry(e.dependent).Tree]
			p.trace(steps, e.dependent, doc.Step{Parent: int32(entry.Position), Site: p.phaseOf(e.host).siteOf(t), Operation: t.Kind.Operation()})
		}
	}
}

// fill builds the chart, and reports whether the sentence has a derivation.
func (p *Parser) fill(s *Sentence, keeping bool) bool {
	if p.tried = 0; s == nil || s.len() == 0 || s.len() > maxWords {
		return false
	}
	n := s.len()
	p.reset(s, keeping)
	for length := 1; length <= n; length++ {
		for first := 0; first+length <= n; first++ {
			p.build(first, first+length)
			if p.Budget > 0 && p.tried > p.Budget {
				return false
			}
		}
	}
	for _, at := range p.cell(0, n).finished {
		e := p.entry(at)
		if t := &p.Trees[e.Tree]; t.Kind == ltag.Initial && (p.Rules == nil || t.All[0].Label == p.Rules.Start) {
			p.goals = append(p.goals, edge{doc.None, doc.None, at, 0, p.Model.LogProb(Choice{Dependent: e})})
		}
	}
	return len(p.goals) > 0
}

func (p *Parser) reset(s *Sentence, keeping bool) {
	n := s.len()
	p.sentence, p.keeping = s, keeping
	p.items, p.goals, p.forest, p.priors = p.items[:0], p.goals[:0], p.forest[:0], p.priors[:0]
	p.cells = slices.Grow(p.cells[:0], (n+1)*(n+1))[:(n+1)*(n+1)]
	for i := range p.cells {
		c := &p.cells[i]
		*c = cell{[3][]int32{c.open[0][:0], c.open[1][:0], c.open[2][:0]}, c.finished[:0], float32(math.Inf(-1))}
	}
	p.unification = unification{}
	for side := range p.offered {
		p.offered[side] = append(p.offered[side][:0], make([]uint64, n+1)...)
	}
	for i := range s.Entries {
		e := &s.Entries[i]
		p.priors = append(p.priors, p.Model.Prior(e))
		if t, side := &p.Trees[e.Tree], p.sides[e.Tree]; t.Kind != ltag.Initial && side != around {
			p.offered[side][e.Position+1-int(side)] |= labelBit(int16(t.All[0].Label))
		}
	}
	for i := range n {
		p.offered[ltag.Left][i+1] |= p.offered[ltag.Left][i]
		p.offered[ltag.Right][n-i-1] |= p.offered[ltag.Right][n-i]
	}
}

// labelBit may be shared by two labels, which only keeps an item that could have been dropped.
func labelBit(label int16) uint64 { return 1 << (label & 63) }
