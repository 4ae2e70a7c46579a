package ltag

import (
	"math/bits"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// The sides of an anchor.
const (
	Left = iota
	Right
)

// A join is a set of ways for two trees to combine: a bit per label for
// substitution, and above those a bit per label for adjunction.
type join uint64

const substitutions join = 1<<32 - 1

func substitutionAt(l Label) join { return 1 << l }

func adjunctionAt(l Label) join { return 1 << 32 << l }

const maxSlots = 4 // on one side

// A frame is a tree as the parser needs it. Its spine runs from the anchor, at
// level 0, to its top; trees attach on each side from the inside out.
type frame struct {
	offers    [2]join // how it attaches, by the side of its host that it stands on
	fresh     [2]join // what it accepts before anything is attached
	operation doc.Operation
	height    uint8
	spine     [MaxNodes]site
	slots     [2][maxSlots]site
	numSlots  [2]uint8
}

type site struct {
	label       Label
	node, level uint8
}

func frameOf(t *Tree) frame {
	f, root := frame{operation: t.Kind.Operation()}, t.All[0].Label
	if t.Kind == Initial {
		f.offers = [2]join{substitutionAt(root), substitutionAt(root)}
	} else {
		f.offers[t.Side()] = adjunctionAt(root)
	}
	for i, level := range t.Spine() {
		if level.Open {
			f.spine[i], f.height = site{t.All[level.Node].Label, level.Node, uint8(i)}, uint8(i+1)
		}
		for side, leaves := range level.Leaves {
			for _, leaf := range leaves {
				if n := t.All[leaf]; n.Kind == Slot && f.numSlots[side] < maxSlots {
					f.slots[side][f.numSlots[side]] = site{n.Label, leaf, uint8(i)}
					f.numSlots[side]++
				}
			}
		}
	}
	f.fresh = [2]join{f.accepts(Left, cursor{}), f.accepts(Right, cursor{})}
	return f
}

// A cursor is how far one side of a tree has been built.
type cursor struct{ filled, level uint8 }

// accepts gives the ways that the next tree on one side may attach: in the next
// slot, or at a node of the spine that is not past that slot.
func (f *frame) accepts(side int, c cursor) join {
	var ways join
	end := f.height
	if c.filled < f.numSlots[side] {
		slot := f.slots[side][c.filled]
		ways, end = substitutionAt(slot.label), min(end, slot.level+1)
	}
	for level := c.level; level < end; level++ {
		ways |= adjunctionAt(f.spine[level].label)
	}
	return ways
}

// attach moves the cursor past a tree that comes in one of the ways accepted, and gives its node.
func (f *frame) attach(side int, c *cursor, way join) (node uint8) {
	at := f.spine[min(1, f.height-1)]
	if way&substitutions != 0 {
		at = f.slots[side][c.filled]
		c.filled++
	} else if host, ok := f.host(way, c.level); ok {
		at = host
	}
	c.level = at.level
	return at.node
}

// host is the lowest node of the spine, from a level up, that a tree can adjoin at.
func (f *frame) host(way join, from uint8) (site, bool) {
	label := Label(bits.TrailingZeros64(uint64(way >> 32)))
	for level := from; level < f.height; level++ {
		if f.spine[level].label == label {
			return f.spine[level], true
		}
	}
	return site{}, false
}
