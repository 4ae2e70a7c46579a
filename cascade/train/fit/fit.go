// Package fit trains a classifier by stochastic gradient descent on the
// log-loss. The same examples always give the same weights.
//
// This package is not stable for other modules.
package fit

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/internal/classifier"
)

// Examples are decisions with their right answers.
type Examples struct {
	pages [][]uint32 // of features. One slice would be copied again and again as it grew
	items []example
}

const pageSize = 1 << 16

type example struct {
	page, from, size  uint16 // its features
	class, first, end uint16 // the answer, and the classes it was chosen from
	native            bool
}

// Add records that class is the right one of classes first up to end.
func (e *Examples) Add(features []uint32, class, first, end int) {
	last := len(e.pages) - 1
	if last < 0 || len(e.pages[last])+len(features) >= pageSize {
		e.pages, last = append(e.pages, make([]uint32, 0, pageSize)), last+1
	}
	e.items = append(e.items, example{
		page: uint16(last), from: uint16(len(e.pages[last])), size: uint16(len(features)),
		class: uint16(class), first: uint16(first), end: uint16(end),
	})
	e.pages[last] = append(e.pages[last], features...)
}

// Len is the number of examples.
func (e *Examples) Len() int { return len(e.items) }

func (e *Examples) featuresOf(item example) []uint32 {
	return e.pages[item.page][item.from:][:item.size]
}

// touch reads from each cache line of some examples, so that the processor waits for them all at once.
func (e *Examples) touch(items []example) (sum uint32) {
	const perLine = 16
	for _, item := range items {
		features := e.featuresOf(item)
		for i := len(features) - 1; i >= 0; i -= perLine {
			sum += features[i] + features[0]
		}
	}
	return sum
}

// Settings describe a model and its training.
type Settings struct {
	Layout  *classifier.Layout
	Classes int
	Width   int
	Epochs  int
	Rate    float32 // the first step size; it falls evenly to zero
	Dropout float32 // the share of features hidden from each step
	// Damped gives the features that are seen most often smaller steps.
	Damped bool
	// Native, if not 0, is how many of the first examples are of the kind that matters. The last third of the epochs have only those.
	Native int
}

// Train fits a model to the examples.
func Train(examples *Examples, s Settings) *classifier.Model {
	n := newNetwork(s, examples)
	order := slices.Clone(examples.items)
	for i := range order {
		order[i].native = s.Native == 0 || i < s.Native
	}
	steps, step := float64(s.Epochs*len(order)), 0
	for epoch := range s.Epochs {
		n.random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for batch := range slices.Chunk(order, 32) {
			n.touched += examples.touch(batch)
			for _, e := range batch {
				if e.native || epoch < s.Epochs*2/3 {
					n.learn(examples.featuresOf(e), e, s.Rate*float32(1-float64(step)/steps))
				}
				step++
			}
		}
	}
	return n.model()
}
