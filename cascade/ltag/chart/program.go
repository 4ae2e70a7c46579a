package chart

import "github.com/sluice-ie/sluice/cascade/ltag"

// A phase is one stretch in the building of a tree, which goes up its spine,
// and at each node first to the right and then to the left. In a phase any
// number of modifiers attach, until a slot or the foot is filled or the side is closed.
type phase struct {
	side      uint8 // ltag.Left, ltag.Right or around
	node      uint8 // of the spine
	leaf      uint8 // the slot or foot that ends the phase; 0 if it just stops
	foot      bool
	host      int16 // the label that may adjoin, or noLabel
	leafLabel int16
}

// siteOf is the node at which a tree attaches in the phase.
func (p *phase) siteOf(dependent *ltag.Tree) uint8 {
	if dependent.Kind == ltag.Initial {
		return p.leaf
	}
	return p.node
}

// around is the side of the last phase at a node, when a predicative tree may adjoin.
const around = 2

const noLabel = -1

// A Grammar is an ltag.Grammar laid out for chart parsing. It is immutable and may be shared.
type Grammar struct {
	*ltag.Grammar
	programs [][]phase
	sides    []uint8 // where each tree stands from its host, unless it is initial
}

// Compile lays a grammar out.
func Compile(source *ltag.Grammar) *Grammar {
	g := &Grammar{Grammar: source, programs: make([][]phase, len(source.Trees)), sides: make([]uint8, len(source.Trees))}
	var adjoins [256][3]bool
	for i := ltag.MarkTree + 1; i < len(g.Trees); i++ {
		t := &g.Trees[i]
		if g.sides[i] = uint8(t.Side()); t.Kind == ltag.Predicative {
			g.sides[i] = around
		}
		if t.Kind != ltag.Initial {
			adjoins[t.All[0].Label][g.sides[i]] = true
		}
	}
	for i := ltag.MarkTree + 1; i < len(g.Trees); i++ {
		for _, level := range g.Trees[i].Spine() {
			g.programs[i] = g.appendPhases(g.programs[i], i, level, adjoins[g.Trees[i].All[level.Node].Label])
		}
	}
	return g
}

func (g *Grammar) appendPhases(program []phase, tree int, level ltag.Level, adjoins [3]bool) []phase {
	t := &g.Trees[tree]
	for _, side := range [...]uint8{ltag.Right, ltag.Left, around} {
		p := phase{side: side, node: level.Node, host: noLabel, leafLabel: noLabel}
		if level.Open && adjoins[side] && (g.Rules == nil || !g.Rules.Trees[tree].Nodes[level.Node].Null) {
			p.host = int16(t.All[level.Node].Label)
		}
		if side != around {
			for _, leaf := range level.Leaves[side] {
				n := t.All[leaf]
				program = append(program, phase{side, p.node, leaf, n.Kind == ltag.Foot, p.host, int16(n.Label)})
			}
		}
		// Rules are checked as a node is closed, so with them every node needs its last phase.
		if p.host != noLabel || side == around && g.Rules != nil {
			program = append(program, p)
		}
	}
	return program
}

// fits reports whether a tree can attach in a phase.
func (g *Grammar) fits(host uint16, p *phase, tree uint16) bool {
	t := &g.Trees[tree]
	label := int16(t.All[0].Label)
	if t.Kind == ltag.Initial {
		return label == p.leafLabel && !p.foot
	}
	return label == p.host && g.sides[tree] == p.side && (g.Rules == nil || g.Rules.Trees[host].Nodes[p.node].Allows(tree))
}

// A state is how far a tree has been built.
type state struct {
	phase    uint8
	last     uint8 // what was last attached on this side of this node
	adjoined bool  // something has adjoined at this node; kept only where it must
}

// The values of state.last, beside 0 for nothing.
const (
	afterSlot = 1 + iota
	afterSister
	afterModifier
	afterConjunct
	afterListed
)

// next is the state after a choice: a tree that attaches, or for nil the end of the phase.
func (g *Grammar) next(host uint16, s state, dependent *ltag.Tree) state {
	program := g.programs[host]
	p := &program[s.phase]
	switch {
	case p.side == around:
		return state{phase: s.phase + 1}
	case dependent == nil && p.leaf == 0:
		return state{phase: s.phase + 1, adjoined: s.adjoined}
	case dependent == nil || dependent.Kind == ltag.Initial:
		s.phase, s.last = s.phase+1, afterSlot
		if int(s.phase) == len(program) || program[s.phase].side != p.side || program[s.phase].node != p.node {
			s.last = 0
		}
		return s
	case dependent.Kind == ltag.Sister:
		s.last = afterSister
	case dependent.Coordinates():
		s.last = afterConjunct
	case dependent.All[2].Function == ltag.Conjunct:
		s.last = afterListed
	default:
		s.last = afterModifier
	}
	s.adjoined = g.Rules != nil && g.Rules.Trees[host].Nodes[p.node].Obligatory
	return s
}
