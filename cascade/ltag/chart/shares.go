package chart

import "math"

// shares is the model of a grammar in a file. At each choice every tree that fits is as likely as
// another, and so is every word that anchors it; or, if the grammar has counts, as likely as they say.
// It remembers its sums, so each worker has its own.
type shares struct {
	grammar *Grammar
	seen    []int // per tree, the sum of its words' counts
	total   int
	fitting map[[2]uint16]int // by host and phase, the weight of the trees that fit
}

// newShares makes the model of a grammar with rules.
func newShares(g *Grammar) *shares {
	s := &shares{grammar: g, seen: make([]int, len(g.Trees)), fitting: map[[2]uint16]int{}}
	for _, lexemes := range g.Rules.Words {
		for _, lexeme := range lexemes {
			s.seen[lexeme.Tree] += max(lexeme.Count, 1)
			s.total += max(lexeme.Count, 1)
		}
	}
	return s
}

// A grammar's counts do not say how often a node took no more modifiers. In a treebank, a kind of node does so about once in this many words.
const wordsPerStop = 3

// LogProb implements Model.
func (s *shares) LogProb(c Choice) float32 {
	g, host, mayStop := s.grammar, uint16(0), false
	p := &phase{host: noLabel, leafLabel: int16(g.Rules.Start)}
	if c.Host != nil {
		host, p = c.Host.Tree, &g.programs[c.Host.Tree][c.phase]
		mustAdjoin := p.side == around && g.Rules.Trees[host].Nodes[p.node].Obligatory && !c.adjoined
		mayStop = p.foot || p.leaf == 0 && !mustAdjoin
	}
	trees, stop := s.weightOfFitting(host, c.phase, p), 0
	if mayStop {
		if stop = 1; g.Rules.Counted {
			stop += s.total / wordsPerStop
		}
	}
	chosen := float64(stop)
	if e := c.Dependent; e != nil {
		chosen = float64(s.weight(e.Tree)*max(e.Count, 1)) / float64(s.seen[e.Tree])
	}
	return float32(math.Log(chosen / float64(trees+stop)))
}

func (s *shares) weight(tree uint16) int {
	if s.grammar.Rules.Counted {
		return s.seen[tree]
	}
	return min(s.seen[tree], 1)
}

func (s *shares) weightOfFitting(host uint16, at uint8, p *phase) int {
	key := [2]uint16{host, uint16(at)}
	sum, known := s.fitting[key]
	if !known {
		for tree := range uint16(len(s.seen)) {
			if s.grammar.fits(host, p, tree) {
				sum += s.weight(tree)
			}
		}
		s.fitting[key] = sum
	}
	return sum
}

// Prior implements Model.
func (s *shares) Prior(e *Entry) float32 {
	return float32(math.Log(float64(max(e.Count, 1)) / float64(s.total)))
}
