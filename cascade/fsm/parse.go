package fsm

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

// A parser reads one rule, and builds its automaton as it goes. After an error
// it has no input left, so every production returns.
type parser struct {
	Vocabulary
	rest      string
	expanding []string // the macros being read
	labels    uint8    // the captures being read
	err       error

	positions []position
	follow    [bankSize]states
}

// A fragment is the automaton of a subexpression.
type fragment struct {
	first, last states
	optional    bool
}

// whole = choice, to the end of the input
func (p *parser) whole() fragment {
	f := p.choice()
	if p.peek() != 0 {
		p.fail("unexpected %q", p.rest)
	}
	return f
}

// choice = sequence { "|" sequence }
func (p *parser) choice() fragment {
	f := p.sequence()
	for p.take('|') {
		other := p.sequence()
		f = fragment{f.first | other.first, f.last | other.last, f.optional || other.optional}
	}
	return f
}

// sequence = capture { capture }
func (p *parser) sequence() fragment {
	f := p.capture()
	for c := p.peek(); c != 0 && c != '|' && c != ')'; c = p.peek() {
		next := p.capture()
		p.link(f.last, next.first)
		if f.optional {
			f.first |= next.first
		}
		if !next.optional {
			f.last = 0
		}
		f.last |= next.last
		f.optional = f.optional && next.optional
	}
	return f
}

// capture = [ label ":" ] repeat
func (p *parser) capture() fragment {
	start, outer := p.rest, p.labels
	if name := p.name(); !p.take(':') {
		p.rest = start
	} else if label := slices.Index(p.Labels, name); label >= 0 {
		p.labels |= 1 << label
	} else {
		p.fail("no label is named %q", name)
	}
	f := p.repeat()
	p.labels = outer
	return f
}

// repeat = atom [ "?" | "*" | "+" ]
func (p *parser) repeat() fragment {
	f := p.atom()
	switch {
	case p.take('?'):
		f.optional = true
	case p.take('*'):
		f.optional = true
		p.link(f.last, f.first)
	case p.take('+'):
		p.link(f.last, f.first)
	}
	return f
}

// atom = "(" choice ")" | "." | macro | item
func (p *parser) atom() fragment {
	if p.take('(') {
		f := p.choice()
		if !p.take(')') {
			p.fail("a bracket is not closed")
		}
		return f
	}
	if p.take('.') {
		return p.place(position{})
	}
	start := p.rest
	if name := p.name(); p.Macros[name] != "" {
		return p.macro(name)
	}
	p.rest = start
	return p.item()
}

func (p *parser) macro(name string) fragment {
	if slices.Contains(p.expanding, name) {
		p.fail("macro %q contains itself", name)
		return fragment{}
	}
	after := p.rest
	p.rest, p.expanding = p.Macros[name], append(p.expanding, name)
	f := p.whole()
	p.expanding = p.expanding[:len(p.expanding)-1]
	if p.err == nil {
		p.rest = after
	}
	return f
}

// item = [ "!" ] test { "&" [ "!" ] test }
func (p *parser) item() fragment {
	var item position
	for more := true; more; more = p.take('&') {
		negated := p.take('!')
		name := p.name()
		tests, known := p.Tests[name]
		switch {
		case name == "":
			p.fail("expected a test at %q", p.rest)
		case !known:
			p.fail("no test is named %q", name)
		case negated:
			item.bans |= tests
		default:
			item.needs = append(item.needs, tests)
		}
	}
	return p.place(item)
}

// place gives an item the rule's next position.
func (p *parser) place(item position) fragment {
	if len(p.positions) == bankSize {
		p.fail("more than %d tests", bankSize)
		return fragment{}
	}
	state := states(1) << len(p.positions)
	item.labels = p.labels
	p.positions = append(p.positions, item)
	return fragment{first: state, last: state}
}

func (p *parser) link(from, to states) {
	for ; from != 0; from &= from - 1 {
		p.follow[bits.TrailingZeros64(from)] |= to
	}
}

// peek skips white space and gives the next byte, or 0 at the end.
func (p *parser) peek() byte {
	if p.rest = strings.TrimLeft(p.rest, " \t\r\n"); p.rest == "" {
		return 0
	}
	return p.rest[0]
}

func (p *parser) take(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *parser) name() string {
	p.peek()
	after := strings.TrimLeftFunc(p.rest, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	name := p.rest[:len(p.rest)-len(after)]
	p.rest = after
	return name
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.rest = ""
}
