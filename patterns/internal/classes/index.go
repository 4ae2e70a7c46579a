package classes

import "github.com/sluice-ie/sluice/cascade/doc"

// A set has a bit for each of some classes. In a large pack several classes
// share a bit, so a set can say only that a class is surely not in it.
type set [setWords]uint64

const setWords = 8

func (s *set) add(c *Class) { s[c.serial/64%setWords] |= 1 << (c.serial % 64) }

func (s *set) mayHave(c *Class) bool { return s[c.serial/64%setWords]>>(c.serial%64)&1 != 0 }

func (s *set) addAll(other *set) {
	s[0], s[1], s[2], s[3] = s[0]|other[0], s[1]|other[1], s[2]|other[2], s[3]|other[3] // the compiler does not unroll a loop
	s[4], s[5], s[6], s[7] = s[4]|other[4], s[5]|other[5], s[6]|other[6], s[7]|other[7]
}

// An Index says which classes each word has to do with. A token is looked up in
// it once, and then one bit answers nearly every question. It is immutable.
type Index struct {
	words doc.Table[int32] // an index into uses; 0 for a word of no class
	uses  []use            // words that are listed alike share one
	open  set
}

// A use is the classes in which a word is part of an entry, and those that it is a cue to.
type use struct{ part, cue set }

// Index indexes the table's classes, which must all be complete. It links those that nothing has named, so that a clone never has to.
func (t *Table) Index() *Index {
	x := &Index{uses: make([]use, 1)}
	above, reached := make([]use, len(t.all)), make([][2]*Class, len(t.all))
	for _, c := range t.all {
		c.Link()
		c.spread(c, true, above, reached)
		if c.IsOpen() {
			x.open.add(c)
		}
	}
	for _, c := range t.all {
		grown := map[[2]int32]int32{}
		for w, occurrences := range c.byWord.All() {
			at, isCue := x.words.Edit(w), int32(0)
			for _, o := range occurrences {
				if o.Cue() == w {
					isCue = 1
				}
			}
			key := [2]int32{*at, isCue}
			if grown[key] == 0 {
				u := x.uses[*at]
				if u.part.addAll(&above[c.serial].part); isCue == 1 {
					u.cue.addAll(&above[c.serial].cue)
				}
				grown[key], x.uses = int32(len(x.uses)), append(x.uses, u)
			}
			*at = grown[key]
		}
	}
	return x
}

// spread notes that the words of c, and of each class that it rests on, have to do with top: as parts
// of its members, or only as cues to its built phrases. Reached has the last top of each class, either way.
func (c *Class) spread(top *Class, parts bool, above []use, reached [][2]*Class) {
	last := &reached[c.serial]
	if last[0] == top || !parts && last[1] == top {
		return
	}
	last[1] = top
	if above[c.serial].cue.add(top); parts {
		last[0] = top
		above[c.serial].part.add(top)
	}
	for _, other := range c.includes {
		other.spread(top, parts, above, reached)
	}
	for _, level := range c.levels {
		for _, anchor := range level.Anchors {
			anchor.spread(top, false, above, reached)
		}
	}
}
