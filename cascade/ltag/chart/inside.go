package chart

import (
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func logAdd(a, b float64) float64 {
	a, b = max(a, b), min(a, b)
	if math.IsInf(b, -1) {
		return a
	}
	return a + math.Log1p(math.Exp(b-a))
}

// sums hold a log probability per item. The absent item counts as certain.
type sums []float64

func (p *Parser) newSums() sums { return slices.Repeat(sums{math.Inf(-1)}, len(p.items)) }

func (s sums) of(item int32) float64 {
	if item == doc.None {
		return 0
	}
	return s[item]
}

func (s sums) add(item int32, logProb float64) {
	if item != doc.None {
		s[item] = logAdd(s[item], logProb)
	}
}

// choiceOf is the choice that an edge makes; an anchor's edge makes none.
func (p *Parser) choiceOf(e edge) (c Choice, made bool) {
	c.Marks = e.marks
	if e.host != doc.None {
		c.Host, c.state = p.entry(e.host), p.items[e.host].state
	}
	if e.dependent != doc.None {
		c.Dependent = p.entry(e.dependent)
	}
	return c, c.Host != nil || c.Dependent != nil
}

// inside sums over the forest under a model, which need not be the one that pruned it.
// The edges were kept in the order they were made, so an item's are all met before it is used.
func (p *Parser) inside(m Model) (inside sums, total float64) {
	p.forest = append(p.forest, p.goals...)
	inside, total = p.newSums(), math.Inf(-1)
	for i := range p.forest {
		e := &p.forest[i]
		if c, made := p.choiceOf(*e); made {
			e.logProb = m.LogProb(c)
		}
		logProb := inside.of(e.host) + inside.of(e.dependent) + float64(e.logProb)
		if inside.add(e.result, logProb); e.result == doc.None {
			total = logAdd(total, logProb)
		}
	}
	return inside, total
}

// LogProb is the logarithm of a sentence's probability: the sum over all its
// derivations that the limits leave. It is minus infinity if there are none.
func (p *Parser) LogProb(s *Sentence) float64 {
	if !p.fill(s, true) {
		return math.Inf(-1)
	}
	_, total := p.inside(p.Model)
	return total
}

// expect reports how many times each choice is expected to be made in a sentence under a model, and gives its log probability.
func (p *Parser) expect(s *Sentence, m Model, count func(Choice, float64)) float64 {
	if !p.fill(s, true) {
		return math.Inf(-1)
	}
	inside, total := p.inside(m)
	outside := p.newSums()
	for _, e := range slices.Backward(p.forest) {
		through := outside.of(e.result) + float64(e.logProb)
		if c, made := p.choiceOf(e); made && !math.IsInf(through, -1) {
			outside.add(e.host, through+inside.of(e.dependent))
			outside.add(e.dependent, through+inside.of(e.host))
			count(c, math.Exp(through+inside.of(e.host)+inside.of(e.dependent)-total))
		}
	}
	return total
}
