// Package fit trains a classifier by stochastic gradient descent on the
// log-loss. The same examples always give the same weights.
//
// This package is not stable for other modules.
package fit

import "github.com/sluice-ie/sluice/cascade/internal/classifier"

// Examples are decisions with their right answers.
type Examples struct {
	features []uint32
	items    []example
}

type example struct {
	from, to          uint32 // its features
	class, first, end uint16 // the answer, and the classes it was chosen from
}

// Add records that class is the right one of classes first up to end.
func (e *Examples) Add(features []uint32, class, first, end int) {
	from := uint32(len(e.features))
	e.features = append(e.features, features...)
	e.items = append(e.items, example{from, uint32(len(e.features)), uint16(class), uint16(first), uint16(end)})
}

// Len is the number of examples.
func (e *Examples) Len() int { return len(e.items) }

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
	order := make([]int32, examples.Len())
	for i := range order {
		order[i] = int32(i)
	}
	steps, step := float32(s.Epochs*len(order)), 0
	for epoch := range s.Epochs {
		n.random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for _, i := range order {
			if e := examples.items[i]; s.Native == 0 || int(i) < s.Native || epoch < s.Epochs*2/3 {
				n.learn(examples.features[e.from:e.to], e, s.Rate*(1-float32(step)/steps))
			}
			step++
		}
	}
	return n.model()
}
