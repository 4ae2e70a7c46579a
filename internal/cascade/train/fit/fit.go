// Package fit trains a classifier by stochastic gradient descent on the
// log-loss. The same examples always give the same weights.
package fit

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas/gonum"

	"github.com/sluice-ie/sluice/internal/cascade/classifier"
)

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
	bias := make([]int32, len(n.bias))
	for c, b := range n.bias {
		bias[c] = int32(b * classifier.Nat)
	}
	return classifier.New(s.Width, quantise(n.rows), quantise(n.classes), bias)
}

var blas gonum.Implementation

const ceiling = float32(classifier.HiddenMax) / classifier.HiddenScale

// A network is a classifier in floating point, with scratch space.
type network struct {
	Settings
	rows, classes, bias      []float32
	hidden, gradient, scores []float32
	pace                     []float32 // of each feature
	kept                     []uint32
	random                   *rand.Rand
}

const oftenSeen = 8000

func newNetwork(s Settings, examples *Examples) *network {
	n := &network{
		Settings: s, random: rand.New(rand.NewPCG(1, 1)),
		rows: make([]float32, s.Layout.Rows()*s.Width), classes: make([]float32, s.Classes*s.Width), bias: make([]float32, s.Classes),
		hidden: make([]float32, s.Width), gradient: make([]float32, s.Width), scores: make([]float32, s.Classes),
	}
	n.scatter(n.classes, 0.2)
	seen := make([]int, s.Layout.Rows())
	for _, f := range examples.features {
		seen[f]++
	}
	// A rare feature starts at zero, since training would not wash the noise out of it.
	for f, count := range seen {
		if n.pace = append(n.pace, 1); s.Damped && count > oftenSeen {
			n.pace[f] = max(0.25, float32(math.Cbrt(oftenSeen/float64(count))))
		}
		if count >= 100 {
			n.scatter(n.vector(n.rows, f), 0.1)
		}
	}
	return n
}

func (n *network) scatter(weights []float32, reach float32) {
	for i := range weights {
		weights[i] = (2*n.random.Float32() - 1) * reach
	}
}

func (n *network) vector(table []float32, i int) []float32 { return table[i*n.Width:][:n.Width] }

func (n *network) add(to []float32, scale float32, v []float32) {
	blas.Saxpy(n.Width, scale, v, 1, to, 1)
}

func (n *network) learn(features []uint32, e example, rate float32) {
	n.kept = n.kept[:0]
	clear(n.hidden)
	for _, f := range features {
		if n.random.Float32() >= n.Dropout {
			n.kept = append(n.kept, f)
			n.add(n.hidden, 1/(1-n.Dropout), n.vector(n.rows, int(f)))
		}
	}
	var open [classifier.MaxWidth]bool
	for i, h := range n.hidden {
		open[i] = h >= 0 && h < ceiling
		n.hidden[i] = min(max(h, 0), ceiling)
	}

	clear(n.gradient)
	for i, p := range n.probabilities(int(e.first), int(e.end)) {
		class := int(e.first) + i
		if class == int(e.class) {
			p--
		}
		if p > -1e-3 && p < 1e-3 {
			continue // most classes, and too small to matter
		}
		weights := n.vector(n.classes, class)
		n.add(n.gradient, p, weights)
		n.add(weights, -rate*p*outputRate, n.hidden)
		n.bias[class] -= rate * p * outputRate
	}
	for i := range n.gradient {
		if !open[i] {
			n.gradient[i] = 0
		}
	}
	for _, f := range n.kept {
		n.add(n.vector(n.rows, int(f)), -rate*n.pace[f], n.gradient)
	}
}

// A class's vector is touched far more often than a feature's row, so it takes smaller steps.
const outputRate = 0.2

func (n *network) probabilities(first, end int) []float32 {
	scores, top := n.scores[first:end], float32(math.Inf(-1))
	for i := range scores {
		scores[i] = n.bias[first+i] + blas.Sdot(n.Width, n.hidden, 1, n.vector(n.classes, first+i), 1)
		top = max(top, scores[i])
	}
	var total float32
	for i, s := range scores {
		scores[i] = exp(s - top)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
	return scores
}

// exp approximates e^x for x ≤ 0 as (1 + x/256)^256. Unlike math.Exp, its last
// bit does not depend on the processor's features.
func exp(x float32) float32 {
	if x < -16 {
		return 0
	}
	x = 1 + x/256
	for range 8 {
		x *= x
	}
	return x
}

func quantise(weights []float32) []int8 {
	out := make([]int8, len(weights))
	for i, w := range weights {
		out[i] = int8(min(max(math.Round(float64(w)*classifier.WeightScale), -127), 127))
	}
	return out
}
