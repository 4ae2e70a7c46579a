// Package classifier is the one scoring model of the cascade.
//
// A decision is described by a few dozen features, each the index of a row of
// int8 weights. The rows are added up, clipped at zero, and multiplied by one
// vector per class. So the cost of a feature does not depend on how many
// classes there are, and the clipping stands in for feature conjunctions.
// Everything is integer arithmetic: every machine gives the same scores.
package classifier

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/cascade/internal/flat"
)

// The fixed-point scales, which the trainer shares.
const (
	WeightScale = 64 // a weight of 1.0; int8 then reaches ±2
	HiddenScale = 32 // an activation of 1.0
	HiddenMax   = 127

	// Nat is the difference in score that makes one class e times as likely as another.
	Nat = WeightScale * HiddenScale
)

// Widths are multiples of Lane, up to MaxWidth.
const (
	Lane     = 64
	MaxWidth = 256
)

// The vector kernel scores this many classes at once.
const block = 4

// A Model is immutable and may be shared.
type Model struct {
	packed
	unpacked func() []int8 // width per feature
	classes  []int8        // width per class, padded to a whole block past the last
	bias     []int32
}

// New makes a model from its quantised weights.
func New(width int, rows, classes []int8, bias []int32) *Model {
	return newModel(pack(width, rows), append(classes, make([]int8, block*width)...), bias)
}

func newModel(rows packed, classes []int8, bias []int32) *Model {
	return &Model{rows, sync.OnceValue(rows.unpackAll), classes, bias}
}

// Open reads a model in place from the front of file.
func Open(file *[]byte) *Model {
	size := flat.Cut[int32](file)
	rows := packed{int(size[0]), int(size[1]), flat.Cut[group](file), flat.Cut[int8](file)}
	return newModel(rows, flat.Cut[int8](file), flat.Cut[int32](file))
}

// OpenWhole reads a file that holds one model.
func OpenWhole(file []byte) *Model { return Open(&file) }

// Append adds the model to file, as Open reads it.
func (m *Model) Append(file []byte) []byte {
	file = flat.Append(file, []int32{int32(m.width), int32(m.count)})
	file = flat.Append(flat.Append(file, m.groups), m.weights)
	return flat.Append(flat.Append(file, m.classes), m.bias)
}

// A Scorer applies a model. It holds scratch space, so each worker has its own.
type Scorer struct {
	*Model
	hidden [MaxWidth]uint8
	scores []int32
	queued []uint32 // the features of some decisions, end to end
	ends   []int

	rows      []int8 // all of the model's; nil for the first decisions
	decisions int
	own       []int8   // until then, those of the decision in hand
	order     []uint32 // 0, 1, 2...
}

// Unpacking a whole model takes about as long as unpacking the rows of this many decisions. A short text never pays for it.
const firstDecisions = 1000

// NewScorer makes a scorer for features of the given layout.
func NewScorer(m *Model, layout *Layout) *Scorer {
	// The vector kernel does not check bounds; this and Layout do it for it.
	if layout.Rows() != m.count {
		panic("classifier: the model was trained on other features; run sluice train")
	}
	return &Scorer{Model: m, scores: make([]int32, len(m.bias)+2*block)}
}

// gather unpacks the rows of one decision, and gives them with the features that stand for them there.
func (s *Scorer) gather(features []uint32) ([]int8, []uint32) {
	if s.decisions++; s.decisions == firstDecisions {
		s.rows = s.unpacked()
	}
	s.own, s.order = slices.Grow(s.own[:0], len(features)*s.width)[:len(features)*s.width], s.order[:0]
	for i, f := range features {
		s.unpack(s.own[i*s.width:][:s.width], f)
		s.order = append(s.order, uint32(i))
	}
	return s.own, s.order
}

// Fetch starts to bring some features' rows into the cache. Scoring mostly
// waits for memory, so it pays to say early what will be needed.
func (s *Scorer) Fetch(features []uint32) {
	if s.rows != nil {
		fetch(s.rows, s.width, features)
	}
}

// Queue fetches the rows of a decision, and keeps its features. The first of a queue is decision 0.
func (s *Scorer) Queue(decision int, features []uint32) {
	if decision == 0 {
		s.queued, s.ends = s.queued[:0], append(s.ends[:0], 0)
	}
	s.Fetch(features)
	s.queued = append(s.queued, features...)
	s.ends = append(s.ends, len(s.queued))
}

// Queued gives the features of a decision in the queue.
func (s *Scorer) Queued(decision int) []uint32 { return s.queued[s.ends[decision]:s.ends[decision+1]] }

// Score gives the scores of classes first up to end. They are good until the next call.
func (s *Scorer) Score(features []uint32, first, end int) []int32 {
	scores, _ := s.Rank(features, first, end)
	return scores
}

// Rank is Score, with the highest of the scores.
func (s *Scorer) Rank(features []uint32, first, end int) (scores []int32, top int32) {
	hidden, scores := s.hidden[:s.width], s.scores[:end-first]
	rows := s.rows
	if rows == nil {
		rows, features = s.gather(features)
	}
	activate(hidden, rows, features)
	project(s.scores[:(end-first+block-1)&^(block-1)], s.classes[first*s.width:], hidden)
	return scores, addBias(scores, s.bias[first:end])
}

// Best is the class with the highest score; of equals, the first.
func (s *Scorer) Best(features []uint32) int {
	scores, top := s.Rank(features, 0, len(s.bias))
	for class := range AtLeast(scores, top) {
		return class
	}
	return 0
}

// AtLeast yields the index of each score that is not under a floor.
func AtLeast(scores []int32, floor int32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for first := 0; first < len(scores); first += 64 {
			for set := atLeast(scores[first:min(first+64, len(scores))], floor); set != 0; set &= set - 1 {
				if !yield(first + bits.TrailingZeros64(set)) {
					return
				}
			}
		}
	}
}
