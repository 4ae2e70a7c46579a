package doc

import (
	"iter"
	"strings"
)

// A Table maps words to values. Words are hashes already, so it is quicker
// than a map, and every stage asks one about every token. The zero Table is empty.
type Table[T any] struct {
	cells  []cell[T] // open addressing: a power of two of them, at most half used
	used   int
	filter []uint64 // a bit for each word, since most that are asked for are absent and a search would mispredict
}

type cell[T any] struct {
	word  Word // 0 in an empty cell
	value T
}

// find is the cell that holds w, or would.
func (t *Table[T]) find(w Word) *cell[T] {
	for at := w * 0x9E3779B97F4A7C15 >> 32; ; at++ {
		if c := &t.cells[int(at)&(len(t.cells)-1)]; c.word == w || c.word == 0 {
			return c
		}
	}
}

// Of is the value of a word, or the zero value.
func (t *Table[T]) Of(w Word) (value T) {
	if at := uint(w>>6) & uint(len(t.filter)-1); at < uint(len(t.filter)) && t.filter[at]>>(w&63)&1 != 0 {
		value = t.find(w).value
	}
	return value
}

// Edit gives the place of a word's value, which is good until the next Edit.
func (t *Table[T]) Edit(w Word) *T {
	if 2*t.used >= len(t.cells) {
		old := t.cells
		t.cells = make([]cell[T], max(4, 2*len(old)))
		t.filter, t.used = make([]uint64, len(t.cells)/4), 0
		for _, c := range old {
			if c.word != 0 {
				*t.Edit(c.word) = c.value
			}
		}
	}
	c := t.find(w)
	if c.word == 0 {
		c.word, t.used = w, t.used+1
		t.filter[int(w>>6)&(len(t.filter)-1)] |= 1 << (w & 63)
	}
	return &c.value
}

// Reset empties the table, and keeps its memory unless that is large.
func (t *Table[T]) Reset() {
	if len(t.cells) > 1<<12 {
		*t = Table[T]{}
	}
	clear(t.cells)
	clear(t.filter)
	t.used = 0
}

// All yields every word with its value.
func (t *Table[T]) All() iter.Seq2[Word, T] {
	return func(yield func(Word, T) bool) {
		for _, c := range t.cells {
			if c.word != 0 && !yield(c.word, c.value) {
				return
			}
		}
	}
}

// WordTable maps each word of some blank-separated lists to its list's key.
// No word may be in two lists.
func WordTable[T comparable](lists map[T]string) (table Table[T]) {
	for value, list := range lists {
		for w := range strings.FieldsSeq(list) {
			before := table.used
			if *table.Edit(WordOf(w)) = value; table.used == before {
				panic("doc: " + w + " is listed twice")
			}
		}
	}
	return table
}

// A WordSet is a closed class of words.
type WordSet struct{ members Table[bool] }

// Words makes a set of the words in a blank-separated list.
func Words(list string) (set WordSet) {
	for w := range strings.FieldsSeq(list) {
		*set.members.Edit(WordOf(w)) = true
	}
	return set
}

// Has reports whether a word is in the set.
func (s *WordSet) Has(w Word) bool { return s.members.Of(w) }
