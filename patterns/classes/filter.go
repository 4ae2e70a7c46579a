package classes

import "github.com/sluice-ie/sluice/cascade/doc"

const filterBits = 1 << 13

// A wordFilter has a bit for each of some words. Most tokens are in no class, and it says so without a search.
type wordFilter [filterBits / 64]uint64

func (f *wordFilter) add(w doc.Word) { f[w%filterBits/64] |= 1 << (w % 64) }

func (f *wordFilter) mayHave(w doc.Word) bool { return f[w%filterBits/64]>>(w%64)&1 != 0 }

func (f *wordFilter) addAll(other *wordFilter) {
	for i := range f {
		f[i] |= other[i]
	}
}
