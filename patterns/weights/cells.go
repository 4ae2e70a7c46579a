package weights

import (
	"cmp"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// cells is a perfect hash table: each key has a cell to itself, which the seed of its bucket leads to.
// Nothing predicts whether a feature has a weight, so a search that could branch would mostly wait.
type cells struct {
	seeds []uint16
	cells []cell
}

type cell struct {
	check  uint32 // of the key
	weight uint32 // the bits of a float32
}

type entry struct {
	key    doc.Word
	weight float32
}

func scale(hash uint64, n int) int { return int(hash >> 32 * uint64(n) >> 32) }

func (t *cells) bucketOf(key doc.Word) int {
	return scale(uint64(key)*0x9E3779B97F4A7C15, len(t.seeds))
}

func (t *cells) placeOf(key doc.Word, seed uint16) int {
	return scale((uint64(key)^uint64(seed)*0x9E3779B97F4A7C15)*0xD6E8FEB86659FD93, len(t.cells))
}

func checkOf(key doc.Word) uint32 { return uint32(key>>32) ^ uint32(key) | 1 }

// at is the weight of a key, or 0.
func (t *cells) at(key doc.Word) float32 {
	if t.cells == nil {
		return 0
	}
	return t.cells[t.placeOf(key, t.seeds[t.bucketOf(key)])].weightOf(key)
}

func (c cell) weightOf(key doc.Word) float32 {
	differs := uint64(c.check ^ checkOf(key))
	return math.Float32frombits(c.weight & uint32((differs-1)>>32)) // all ones if it does not differ
}

// addTo adds the weighted features of a group to a sum.
func (t *cells) addTo(sum float32, g *Group) float32 {
	if t.cells == nil {
		return sum
	}
	own, scope := *t, g.Scope.hash // copies, which can stay in registers
	for _, f := range g.Features {
		key := scope.Then(f.key)
		sum += float32(own.cells[own.placeOf(key, own.seeds[own.bucketOf(key)])].weightOf(key) * f.Value) // the conversion forbids a fused multiply-add
	}
	return sum
}

// index files some entries. Of those with one key, the last counts.
func (t *cells) index(entries []entry) {
	t.seeds = make([]uint16, len(entries)/2+1)
	buckets, sizes := make([][]entry, len(t.seeds)), make([]int, len(t.seeds))
	for _, e := range entries {
		sizes[t.bucketOf(e.key)]++
	}
	room := make([]entry, len(entries))
	for i, size := range sizes {
		buckets[i], room = room[:0:size], room[size:]
	}
	for _, e := range slices.Backward(entries) {
		if bucket := &buckets[t.bucketOf(e.key)]; !slices.ContainsFunc(*bucket, func(later entry) bool { return later.key == e.key }) {
			*bucket = append(*bucket, e)
		}
	}
	// The fullest buckets go first, while there is most room.
	buckets = slices.DeleteFunc(buckets, func(b []entry) bool { return len(b) == 0 })
	slices.SortFunc(buckets, func(a, b []entry) int { return cmp.Compare(len(b), len(a)) })
	for size := len(entries)*5/4 + 1; ; size *= 2 {
		if t.cells = make([]cell, size); !slices.ContainsFunc(buckets, func(b []entry) bool { return !t.seat(b) }) {
			return
		}
	}
}

// seat finds the seed that leads each entry of a bucket to an empty cell.
func (t *cells) seat(bucket []entry) bool {
	for seed := range uint16(math.MaxUint16) {
		seated := 0
		for _, e := range bucket {
			c := &t.cells[t.placeOf(e.key, seed)]
			if c.check != 0 {
				break
			}
			*c, seated = cell{checkOf(e.key), math.Float32bits(e.weight)}, seated+1
		}
		if seated == len(bucket) {
			t.seeds[t.bucketOf(bucket[0].key)] = seed
			return true
		}
		for _, e := range bucket[:seated] {
			t.cells[t.placeOf(e.key, seed)] = cell{}
		}
	}
	return false
}
