package train

import (
	"cmp"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// baselines are the supertaggers of Joshi and Srinivas, for comparison: each
// word's commonest tree, and a trigram hidden Markov model. A word is known
// with its part of speech, and an unknown word by that alone.
type baselines struct {
	trees map[taggedWord]map[uint16]int
	grams map[[3]uint16]int // of one, two and three trees, padded on the left with absent
	after map[[3]uint16]int // how often each history was followed by anything
}

type taggedWord struct {
	word doc.Word
	tag  doc.Tag
}

const (
	absent      = math.MaxUint16
	trigramBeam = 40
	mostPerWord = 30
)

var gramWeights = [3]float64{0.5, 0.4, 0.1}

func histories(a, b uint16) [3][3]uint16 {
	return [3][3]uint16{{a, b}, {absent, b}, {absent, absent}}
}

func newBaselines(sentences []derivation, numbers map[ltag.Tree]uint16) *baselines {
	b := &baselines{map[taggedWord]map[uint16]int{}, map[[3]uint16]int{}, map[[3]uint16]int{}}
	for _, sentence := range sentences {
		var second, last uint16
		for i, w := range sentence.words {
			tree := numbers[sentence.steps[i].Tree]
			for _, key := range [...]taggedWord{{doc.WordOf(w.text), w.tag}, {0, w.tag}} {
				if b.trees[key] == nil {
					b.trees[key] = map[uint16]int{}
				}
				b.trees[key][tree]++
			}
			for _, gram := range histories(second, last) {
				b.after[gram]++
				gram[2] = tree
				b.grams[gram]++
			}
			second, last = last, tree
		}
	}
	return b
}

type weighedTree struct {
	tree  uint16
	count float64
}

// candidates lists the trees of a token, the commonest first.
func (b *baselines) candidates(t *doc.Token) []weighedTree {
	own, all := b.trees[taggedWord{t.Word, t.Tag}], b.trees[taggedWord{0, t.Tag}]
	total := 0
	for _, n := range all {
		total += n
	}
	list := []weighedTree{{ltag.MarkTree, 1e-9}}
	for tree, n := range all {
		list = append(list, weighedTree{tree, float64(own[tree]) + float64(n)/float64(total)})
	}
	slices.SortFunc(list, func(x, y weighedTree) int { return cmp.Or(cmp.Compare(y.count, x.count), cmp.Compare(x.tree, y.tree)) })
	return list[:min(len(list), mostPerWord)]
}

type path struct {
	tree, before uint16
	logProb      float64
	from         *path
}

// trigram finds the likeliest trees of some tokens by a beam search.
func (b *baselines) trigram(tokens []doc.Token) []uint16 {
	paths := []*path{{}}
	for i := range tokens {
		var next []*path
		for _, c := range b.candidates(&tokens[i]) {
			emission := c.count / float64(1+b.grams[[3]uint16{absent, absent, c.tree}])
			best := map[uint16]*path{}
			for _, from := range paths {
				logProb := from.logProb + math.Log(emission*b.transition(from, c.tree))
				if p := best[from.tree]; p == nil {
					best[from.tree] = &path{c.tree, from.tree, logProb, from}
					next = append(next, best[from.tree])
				} else if logProb > p.logProb {
					p.logProb, p.from = logProb, from
				}
			}
		}
		slices.SortStableFunc(next, func(x, y *path) int { return cmp.Compare(y.logProb, x.logProb) })
		paths = next[:min(len(next), trigramBeam)]
	}
	trees := make([]uint16, len(tokens))
	for i, p := len(tokens)-1, paths[0]; i >= 0; i, p = i-1, p.from {
		trees[i] = p.tree
	}
	return trees
}

func (b *baselines) transition(from *path, tree uint16) (p float64) {
	for k, gram := range histories(from.before, from.tree) {
		seen := b.after[gram]
		gram[2] = tree
		p += gramWeights[k] * float64(b.grams[gram]) / float64(max(seen, 1))
	}
	return max(p, 1e-12)
}
