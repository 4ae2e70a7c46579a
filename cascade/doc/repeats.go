package doc

import (
	"math/bits"
	"slices"
)

// repeats ties each token to those with the same singular, so that a distant
// mention is found without reading what lies between.
type repeats struct {
	links  []repeat // by token; empty until one is asked for
	latest []int32  // open addressing; a token's index plus one
}

type repeat struct{ earlier, later int32 }

// Earlier is the last token before i with the same singular, or None.
func (d *Document) Earlier(i int32) int32 { return d.repeatOf(i).earlier }

// Later is the first token after i with the same singular, or None.
func (d *Document) Later(i int32) int32 { return d.repeatOf(i).later }

func (d *Document) repeatOf(i int32) repeat {
	if len(d.repeats.links) == 0 {
		d.repeats.link(d.Tokens)
	}
	return d.repeats.links[i]
}

func (x *repeats) link(tokens []Token) {
	size := 1 << bits.Len(uint(len(tokens)))
	x.links, x.latest = slices.Grow(x.links, len(tokens)), slices.Grow(x.latest[:0], size)[:size]
	clear(x.latest)
	for i := range int32(len(tokens)) {
		word := tokens[i].Noun
		slot := int(word*0x9E3779B97F4A7C15>>33) & (size - 1)
		for x.latest[slot] != 0 && tokens[x.latest[slot]-1].Noun != word {
			slot = (slot + 1) & (size - 1)
		}
		earlier := x.latest[slot] - 1
		if x.links, x.latest[slot] = append(x.links, repeat{earlier, None}), i+1; earlier != None {
			x.links[earlier].later = i
		}
	}
}
