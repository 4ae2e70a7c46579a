package fsm

import (
	"fmt"
	"math/bits"
)

// A Vocabulary gives meaning to the names in rules.
type Vocabulary struct {
	// Tests maps a name to its bit. Given several bits, it passes an item that has any.
	Tests map[string]uint64
	// Macros maps a name to an expression, which stands in its place as if bracketed.
	Macros map[string]string
	// Labels lists the names of captures, at most MaxLabels of them.
	Labels []string
}

// Compile builds a machine from rules, which it numbers from 0.
func Compile(v Vocabulary, rules ...string) (*Machine, error) {
	if len(v.Labels) > MaxLabels {
		return nil, fmt.Errorf("%d labels, but a machine has room for %d", len(v.Labels), MaxLabels)
	}
	m := &Machine{}
	for i, rule := range rules {
		p := parser{Vocabulary: v, rest: rule}
		whole := p.whole()
		if p.err != nil {
			return nil, fmt.Errorf("rule %q: %w", rule, p.err)
		}
		m.bankFor(len(p.positions)).add(i, &p, whole)
	}
	return m, nil
}

// MustCompile is Compile for rules that are part of the program.
func MustCompile(v Vocabulary, rules ...string) *Machine {
	m, err := Compile(v, rules...)
	if err != nil {
		panic("fsm: " + err.Error())
	}
	return m
}

// bankFor is the last bank, or a new one if that has no room: rules stay in order.
func (m *Machine) bankFor(positions int) *bank {
	if len(m.banks) == 0 || len(m.banks[len(m.banks)-1].positions)+positions > bankSize {
		m.banks = append(m.banks, &bank{positions: make([]position, 0, bankSize)})
	}
	return m.banks[len(m.banks)-1]
}

// add moves a parsed rule's positions into the bank's next free ones.
func (b *bank) add(rule int, parsed *parser, whole fragment) {
	base := len(b.positions)
	b.first |= whole.first << base
	b.last |= whole.last << base
	for i, p := range parsed.positions {
		p.rule = rule
		b.positions = append(b.positions, p)
		b.follow[base+i] = parsed.follow[i] << base
		b.index(&p, 1<<(base+i))
	}
}

func (b *bank) index(p *position, state states) {
	if len(p.needs) > 1 || p.bans != 0 {
		b.compound |= state
	}
	opens := b.first&state != 0
	if len(p.needs) == 0 {
		b.needless |= state
		b.anyOpen = b.anyOpen || opens
		return
	}
	b.used |= p.needs[0]
	if opens {
		b.opening |= p.needs[0]
	}
	for tests := p.needs[0]; tests != 0; tests &= tests - 1 {
		b.byTest[bits.TrailingZeros64(tests)] |= state
	}
}
