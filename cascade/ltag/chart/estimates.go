package chart

import (
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/flat"
)

// Vocabulary bounds Entry.Word in a treebank's model.
const Vocabulary = 8192

// A factor is one of the three parts of a choice, as in Chiang (2000): the tree,
// then its tag and the punctuation before it, then its word. Each is conditioned
// on a chain of contexts, the most telling first, and backs off along it.
type factor struct {
	outcome  uint64
	contexts [4]uint64 // 0 past the last
	outcomes float64   // how many there could be, for when no context helps
}

func mix(parts ...uint64) uint64 {
	h := uint64(len(parts))
	for _, part := range parts {
		hi, lo := bits.Mul64(h^part^0xA0761D6478BD642F, 0x9E3779B97F4A7C15)
		h = hi ^ lo
	}
	return h | 1
}

func (g *Grammar) factors(c Choice) (all [3]factor, n int) {
	var place, node, hostTag, hostWord uint64
	if c.Host != nil {
		t, p := &g.Trees[c.Host.Tree], &g.programs[c.Host.Tree][c.phase]
		node = 1 + uint64(t.All[p.node].Label)<<8 | uint64(p.side)<<16 | uint64(uint8(p.leafLabel))<<24 | uint64(t.All[p.leaf].Function)<<32
		place, hostTag, hostWord = uint64(c.Host.Tree)<<8|uint64(c.phase), uint64(c.Host.Tag), c.Host.Word
	}
	now := node | uint64(c.last)<<40
	all[0] = factor{0, [4]uint64{mix(1, now, hostTag, hostWord), mix(2, now, place, hostTag), mix(3, now, hostTag), mix(4, now)}, float64(len(g.Trees))}
	if c.Dependent == nil {
		return all, 1
	}
	tree, tag := uint64(c.Dependent.Tree), uint64(c.Dependent.Tag)
	all[0].outcome = tree
	all[1] = factor{tag<<8 | uint64(c.Marks), [4]uint64{mix(5, tree, now, hostTag), mix(6, tree, node), mix(7, tree)}, float64(doc.NumTags) * 8}
	all[2] = factor{c.Dependent.Word, [4]uint64{mix(8, tag, node, hostWord), mix(9, tag, tree, node, hostTag), mix(10, tag, tree), mix(11, tag)}, Vocabulary}
	return all, 3
}

func priorFactor(e *Entry) factor {
	return factor{uint64(e.Tree), [4]uint64{mix(12, e.Word), mix(13, uint64(e.Tag)), mix(14)}, 2048}
}

func wordFactor(e *Entry) factor { return factor{e.Word, [4]uint64{mix(15)}, Vocabulary} }

// Counts gather the choices of a treebank's derivations.
type Counts struct {
	grammar *Grammar
	seen    map[uint64]map[uint64]int // by context and outcome
}

// NewCounts starts counting for a grammar.
func NewCounts(g *Grammar) *Counts { return &Counts{g, map[uint64]map[uint64]int{}} }

// Add counts one choice.
func (c *Counts) Add(choice Choice) {
	all, n := c.grammar.factors(choice)
	factors := all[:n]
	if choice.Dependent != nil {
		factors = append(factors, priorFactor(choice.Dependent), wordFactor(choice.Dependent))
	}
	for _, f := range factors {
		for _, context := range f.contexts {
			if context == 0 {
				break
			}
			if c.seen[context] == nil {
				c.seen[context] = map[uint64]int{}
			}
			c.seen[context][f.outcome]++
		}
	}
}

const (
	// diversity is Witten-Bell's weight on the number of different outcomes that a context has had.
	diversity = 4
	// A context met less often than this tells too little to be worth its room.
	leastContext = 8
	// A cell of the table is a fingerprint of its key above a negative logarithm in these units.
	valueBits = 12
	perNat    = 128
)

// Table smooths the counts into the file that OpenEstimates reads. Under a context it has the share
// that is left to the next context, and under a context with an outcome the share that the outcome gets.
func (c *Counts) Table() []byte {
	shares := map[uint64]float64{}
	for context, outcomes := range c.seen {
		total := 0
		for _, n := range outcomes {
			total += n
		}
		if total < leastContext {
			continue
		}
		mass := float64(total + diversity*len(outcomes))
		shares[context] = float64(diversity*len(outcomes)) / mass
		for outcome, n := range outcomes {
			shares[mix(context, outcome)] = float64(n) / mass
		}
	}
	t := make(table, len(shares)*4/3+1)
	for _, key := range slices.Sorted(maps.Keys(shares)) {
		t[t.slot(key)] = fingerprint(key) | uint32(min(math.Round(-math.Log(shares[key])*perNat), 1<<valueBits-1))
	}
	return flat.Append(nil, t)
}

type table []uint32

func fingerprint(key uint64) uint32 { return uint32(key) << valueBits }

func (t table) slot(key uint64) int {
	at, _ := bits.Mul64(key, uint64(len(t)))
	for t[at] != 0 && t[at]>>valueBits<<valueBits != fingerprint(key) {
		if at++; at == uint64(len(t)) {
			at = 0
		}
	}
	return int(at)
}

func (t table) share(key uint64) (float64, bool) {
	cell := t[t.slot(key)]
	if cell == 0 {
		return 0, false
	}
	return math.Exp(-float64(cell&(1<<valueBits-1)) / perNat), true
}

// Estimates are the model of a treebank's grammar. They keep a cache, so each worker has its own.
type Estimates struct {
	grammar *Grammar
	table   table
	cache   [1 << 16]struct {
		key     uint64
		logProb float32
	}
}

// OpenEstimates reads a model in place.
func OpenEstimates(g *Grammar, file []byte) *Estimates {
	return &Estimates{grammar: g, table: flat.Cut[uint32](&file)}
}

// LogProb implements Model.
func (e *Estimates) LogProb(c Choice) (sum float32) {
	all, n := e.grammar.factors(c)
	for i := range n {
		sum += e.logProb(&all[i])
	}
	return sum
}

// Prior implements Model.
func (e *Estimates) Prior(entry *Entry) float32 {
	word := wordFactor(entry)
	return e.TreeGivenWord(entry) + e.logProb(&word)
}

// TreeGivenWord is the log probability that an entry's word anchors its tree.
func (e *Estimates) TreeGivenWord(entry *Entry) float32 {
	tree := priorFactor(entry)
	return e.logProb(&tree)
}

func (e *Estimates) logProb(f *factor) float32 {
	key := mix(f.contexts[0]+3*f.contexts[1], f.outcome)
	cached := &e.cache[key>>48]
	if cached.key == key {
		return cached.logProb
	}
	p := 1 / f.outcomes
	for _, context := range slices.Backward(f.contexts[:]) {
		if context == 0 {
			continue
		}
		if rest, known := e.table.share(context); known {
			own, _ := e.table.share(mix(context, f.outcome))
			p = own + rest*p
		}
	}
	cached.key, cached.logProb = key, float32(math.Log(p))
	return cached.logProb
}
