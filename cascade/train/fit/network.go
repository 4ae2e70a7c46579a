package fit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sluice-ie/sluice/cascade/internal/classifier"
)

const ceiling = float32(classifier.HiddenMax) / classifier.HiddenScale

// A network is a classifier in floating point, with scratch space.
type network struct {
	Settings
	rows, classes table
	bias          []float32
	pace          []float32 // of each feature
	random        *rand.Rand

	hidden, gradient, scores []float32
	open                     []float32 // 1 where a hidden unit is not clipped, else 0
	kept, wrong              []uint32  // the features and the classes of the step in hand
	scales                   []float32
}

const oftenSeen = 8000

func newNetwork(s Settings, examples *Examples) *network {
	n := &network{
		Settings: s, random: rand.New(rand.NewPCG(1, 1)),
		rows: newTable(s.Layout.Rows(), s.Width), classes: newTable(s.Classes, s.Width), bias: make([]float32, s.Classes),
		hidden: make([]float32, s.Width), gradient: make([]float32, s.Width), open: make([]float32, s.Width),
		scores: make([]float32, s.Classes),
	}
	n.scatter(n.classes.cells, 0.2)
	seen := make([]int, s.Layout.Rows())
	for _, f := range examples.features { // this also checks their bounds, as the vector kernels do not
		seen[f]++
	}
	// A rare feature starts at zero, since training would not wash the noise out of it.
	for f, count := range seen {
		if n.pace = append(n.pace, 1); s.Damped && count > oftenSeen {
			n.pace[f] = max(0.25, float32(math.Cbrt(oftenSeen/float64(count))))
		}
		if count >= 100 {
			n.scatter(n.rows.row(f), 0.1)
		}
	}
	return n
}

func (n *network) scatter(weights []float32, reach float32) {
	for i := range weights {
		weights[i] = (float32(2*n.random.Float32()) - 1) * reach
	}
}

// A class's vector is touched far more often than a feature's row, so it takes smaller steps.
const outputRate = 0.2

// negligible is an error in a class's probability that is too small to learn from, as that of most classes is.
const negligible = 1e-3

func (n *network) learn(features []uint32, e example, rate float32) {
	n.activate(features)
	errors := n.probabilities(int(e.first), int(e.end))
	errors[e.class-e.first]--
	n.wrong, n.scales = n.wrong[:0], n.scales[:0]
	for i, p := range errors {
		if p <= -negligible || p >= negligible {
			n.wrong, n.scales = append(n.wrong, uint32(e.first)+uint32(i)), append(n.scales, p)
		}
	}
	if len(n.wrong) == 0 {
		return
	}
	sumRows(n.gradient, n.classes, n.wrong, n.scales)
	for k, class := range n.wrong {
		n.scales[k] = float32(n.scales[k] * -rate * outputRate)
		n.bias[class] += n.scales[k]
	}
	addToRows(n.hidden, n.classes, n.wrong, n.scales)

	for i, open := range n.open {
		n.gradient[i] *= open
	}
	n.scales = n.scales[:0]
	for _, f := range n.kept {
		n.scales = append(n.scales, -rate*n.pace[f])
	}
	addToRows(n.gradient, n.rows, n.kept, n.scales)
}

// activate sets the hidden layer from the features that dropout leaves. It does not branch on chance, which is slow.
func (n *network) activate(features []uint32) {
	n.kept, n.scales = slices.Grow(n.kept[:0], len(features))[:len(features)], n.scales[:0]
	count, threshold, scale := uint32(0), uint8(n.Dropout*256), 1/(1-n.Dropout)
	var dice uint64 // a byte for each of eight features
	for i, f := range features {
		if i%8 == 0 {
			dice = n.random.Uint64()
		}
		n.kept[count], n.scales = f, append(n.scales, scale)
		count += classifier.Bit(uint8(dice) >= threshold)
		dice >>= 8
	}
	n.kept = n.kept[:count]
	sumRows(n.hidden, n.rows, n.kept, n.scales)
	for i, h := range n.hidden {
		bits := int32(math.Float32bits(h)) // which are in the order of the numbers from 0 up, and negative below
		clipped := min(max(bits, 0), int32(math.Float32bits(ceiling)))
		n.hidden[i], n.open[i] = math.Float32frombits(uint32(clipped)), float32(classifier.Bit(clipped == bits))
	}
}

func (n *network) probabilities(first, end int) []float32 {
	scores, top := n.scores[first:end], float32(math.Inf(-1))
	multiply(scores, n.classes.cells[first*n.Width:end*n.Width], n.hidden)
	for i, bias := range n.bias[first:end] {
		if scores[i] += bias; scores[i] > top {
			top = scores[i]
		}
	}
	var total float32
	for i, s := range scores {
		scores[i] = exp(s - top)
		total += scores[i]
	}
	share := 1 / total
	for i := range scores {
		scores[i] *= share
	}
	return scores
}

// exp approximates e^x for x ≤ 0 as (1 + x/256)^256. Unlike math.Exp, its last
// bit does not depend on the processor's features.
func exp(x float32) float32 {
	if x < -10 {
		return 0
	}
	x = 1 + float32(x/256)
	for range 8 {
		x *= x
	}
	return x
}

func (n *network) model() *classifier.Model {
	bias := make([]int32, len(n.bias))
	for c, b := range n.bias {
		bias[c] = int32(b * classifier.Nat)
	}
	return classifier.New(n.Width, quantise(n.rows.cells), quantise(n.classes.cells), bias)
}

func quantise(weights []float32) []int8 {
	out := make([]int8, len(weights))
	for i, w := range weights {
		out[i] = int8(min(max(math.Round(float64(w)*classifier.WeightScale), -127), 127))
	}
	return out
}
