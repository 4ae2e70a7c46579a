package chart

import (
	"fmt"
	"math"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// unification numbers the feature structures met in a sentence, so that an item holds only a number.
type unification struct {
	structures []ltag.Features
	numbers    map[string]uint16
}

func (p *Parser) number(f ltag.Features) uint16 {
	if p.Rules == nil || p.Rules.Features == 0 {
		return 0
	}
	if p.numbers == nil {
		p.numbers = map[string]uint16{}
	}
	key := fmt.Sprint(f)
	n, known := p.numbers[key]
	if !known {
		if len(p.structures) == math.MaxUint16 {
			p.tried = math.MaxInt / 2 // past any budget
		}
		n = uint16(len(p.structures))
		p.structures, p.numbers[key] = append(p.structures, f), n
	}
	return n
}

// unify gives the features of a host once it has taken a dependent, or None, if the rules allow that.
func (p *Parser) unify(host, dependent int32) (uint16, bool) {
	it, from := &p.items[host], p.phaseOf(host)
	if dependent == doc.None && from.side == around && p.Rules.Trees[p.entry(host).Tree].Nodes[from.node].Obligatory && !it.adjoined {
		return 0, false
	}
	if p.Rules.Features == 0 {
		return 0, true
	}
	f := p.structures[it.features]
	switch {
	case dependent != doc.None:
		t := &p.Trees[p.entry(dependent).Tree]
		f = p.Rules.Attach(f, from.siteOf(t), t, p.structures[p.items[dependent].features])
	case from.side != around:
		return it.features, true
	default:
		f = p.Rules.Close(f, from.node)
	}
	if f == nil {
		return 0, false
	}
	return p.number(f), true
}
