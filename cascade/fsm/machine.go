// Package fsm is the cascade's finite-state matcher. A rule is a regular
// expression over named tests, and an item of input is the bit set of the
// tests that it passes, so one matcher reads tokens, names and phrases alike.
//
//	det? (adj|noun)* head:noun     sequence, choice, repetition and a capture
//	noun&!plural                   one item that passes a test and fails another
//	.                              any item
//
// Rules compile to position (Glushkov) automata whose live states fit a
// machine word: matching neither backtracks nor allocates.
//
// This package is not stable for other modules.
package fsm

import "math/bits"

const (
	// MaxLength bounds a match, so that trying every position of an input
	// takes linear time whatever the rules are.
	MaxLength = 64
	// MaxLabels is the number of capture labels that a machine may have.
	MaxLabels = 8

	bankSize = 64 // the bits of a states word
)

// states is a set of the positions of one bank. A position is one occurrence
// of a test in a rule; they are numbered from left to right, rule after rule.
type states = uint64

// A Machine matches a list of rules. It is immutable, and safe to share.
type Machine struct {
	banks []*bank
}

// A bank runs as many whole rules at once as have bankSize positions.
type bank struct {
	opening uint64 // an item that passes none of these tests starts no match...
	anyOpen bool   // ...unless a rule starts with "." or a negation

	first, last states
	used        uint64     // the tests with an entry in byTest
	byTest      [64]states // the positions whose first need the test meets
	needless    states     // the positions with no need
	compound    states     // the positions that byTest alone does not settle
	follow      [bankSize]states
	positions   []position
}

type position struct {
	needs  []uint64 // the item must pass a test of each set
	bans   uint64   // and none of these
	rule   int
	labels uint8 // the captures that it lies within
}

// A Span is the half-open run [First, End) of the input.
type Span struct{ First, End int }

// IsEmpty reports whether the span holds no item.
func (s Span) IsEmpty() bool { return s.First == s.End }

// A Match is a span of the input and the index of the rule that it fits.
type Match struct {
	Span
	Rule int
	bank int
}

// Match finds the longest non-empty match that starts at items[at]. Of rules
// that match equally far, the earliest wins.
func (m *Machine) Match(items []uint64, at int) (match Match, ok bool) {
	match.Span = Span{at, at}
	window := items[at:min(len(items), at+MaxLength)]
	if len(window) == 0 {
		return match, false
	}
	for i, b := range m.banks {
		if window[0]&b.opening == 0 && !b.anyOpen {
			continue
		}
		if length, final := b.longest(window); at+length > match.End {
			match.End, match.Rule, match.bank = at+length, b.positions[bits.TrailingZeros64(final)].rule, i
		}
	}
	return match, !match.IsEmpty()
}

// Captures gives the span under each label, in the order of Vocabulary.Labels,
// for a match that Match found in the same items. A label that took no item
// has an empty span, and one that took several runs covers them all. Where a
// rule fits in several ways each item, from the last backwards, takes the
// leftmost test that it can: in "a:x* b:x*", a takes everything.
func (m *Machine) Captures(items []uint64, match Match) (spans [MaxLabels]Span) {
	b := m.banks[match.bank]
	var trail [MaxLength]states
	open := b.first
	for i, item := range items[match.First:match.End] {
		trail[i] = b.accepting(open, item)
		open = b.after(trail[i])
	}
	next := -1
	for at := match.End - 1; at >= match.First; at-- {
		next = b.before(trail[at-match.First], next)
		for labels := b.positions[next].labels; labels != 0; labels &= labels - 1 {
			span := &spans[bits.TrailingZeros8(labels)]
			span.First, span.End = at, max(span.End, at+1)
		}
	}
	return spans
}

// longest gives the length of the longest match at the start of items, and
// the positions at which it can end.
func (b *bank) longest(items []uint64) (length int, final states) {
	open := b.first
	for i, item := range items {
		live := b.accepting(open, item)
		if ends := live & b.last; ends != 0 {
			length, final = i+1, ends
		}
		if open = b.after(live); open == 0 {
			break
		}
	}
	return length, final
}

// accepting is those of the open positions that the item passes.
func (b *bank) accepting(open states, item uint64) states {
	live := b.needless
	for tests := item & b.used; tests != 0; tests &= tests - 1 {
		live |= b.byTest[bits.TrailingZeros64(tests)]
	}
	live &= open
	for doubtful := live & b.compound; doubtful != 0; doubtful &= doubtful - 1 {
		if p := bits.TrailingZeros64(doubtful); !b.positions[p].accepts(item) {
			live &^= 1 << p
		}
	}
	return live
}

// after is the positions that may come next.
func (b *bank) after(live states) (open states) {
	for ; live != 0; live &= live - 1 {
		open |= b.follow[bits.TrailingZeros64(live)]
	}
	return open
}

// before is the leftmost live position that leads to position next, or that
// ends a rule if next is negative.
func (b *bank) before(live states, next int) int {
	if next < 0 {
		return bits.TrailingZeros64(live & b.last)
	}
	for b.follow[bits.TrailingZeros64(live)]>>next&1 == 0 {
		live &= live - 1
	}
	return bits.TrailingZeros64(live)
}

func (p *position) accepts(item uint64) bool {
	for _, need := range p.needs {
		if item&need == 0 {
			return false
		}
	}
	return item&p.bans == 0
}
