package classes

import "github.com/sluice-ie/sluice/internal/cascade/doc"

// A WordFilter has a bit for each of some words. Most tokens are none of them, and it says so without a search.
type WordFilter []uint64

// NewWordFilter makes an empty filter of so many bits, which must be a power of two from 64.
func NewWordFilter(bits int) WordFilter { return make(WordFilter, bits/64) }

// Add puts a word in.
func (f WordFilter) Add(w doc.Word) { f[int(w/64)&(len(f)-1)] |= 1 << (w % 64) }

// MayHave is true of every word that was put in, and of few others.
func (f WordFilter) MayHave(w doc.Word) bool { return f[int(w/64)&(len(f)-1)]>>(w%64)&1 != 0 }

func (f WordFilter) addAll(other WordFilter) {
	for i := range f {
		f[i] |= other[i]
	}
}
