package centering

import (
	"math/bits"
	"slices"

	"github.com/sluice-ie/sluice/internal/cascade/doc"
)

// A search looks at no more than this many earlier uses of a word, which keeps
// time linear. Evidence from farther back arrives through their own links.
const maxRepeats = 16

// repeats ties each token to the last one with the same singular, so that a
// distant mention is found without analysing what lies between.
type repeats struct {
	previous []int32 // by token, as far as has been asked
	latest   []int32 // open addressing; a token's index plus one
}

func (x *repeats) reset() { x.previous, x.latest = x.previous[:0], x.latest[:0] }

func (x *repeats) extend(tokens []doc.Token, last int32) {
	if len(x.latest) == 0 {
		size := 1 << bits.Len(uint(len(tokens)))
		x.latest = slices.Grow(x.latest, size)[:size]
		clear(x.latest)
	}
	mask := len(x.latest) - 1
	for i := int32(len(x.previous)); i <= last; i++ {
		word := tokens[i].Noun
		slot := int(word*0x9E3779B97F4A7C15>>33) & mask
		for x.latest[slot] != 0 && tokens[x.latest[slot]-1].Noun != word {
			slot = (slot + 1) & mask
		}
		x.previous, x.latest[slot] = append(x.previous, x.latest[slot]-1), i+1
	}
}

// earlierUses lists the tokens before i that are the same word, nearest first, in room.
func (r *Resolver) earlierUses(i int32, room *[maxRepeats]int32) []int32 {
	r.repeats.extend(r.d.Tokens, i)
	uses := room[:0]
	for at := r.repeats.previous[i]; at != doc.None && len(uses) < maxRepeats; at = r.repeats.previous[at] {
		uses = append(uses, at)
	}
	return uses
}
