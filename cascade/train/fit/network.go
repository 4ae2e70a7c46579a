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
	rows    table
	output  table     // a row for each hidden unit and a last for the bias, so that the many idle units cost nothing
	pace    []float32 // of each feature
	random  *rand.Rand
	touched uint32 // kept only so that the reads are not optimised away

	hidden, gradient, scores []float32
	kept, active, likely     weighted // the features, hidden units and classes of the step in hand
}

// weighted is a list of rows or classes, with a number for each.
type weighted struct {
	items   []uint32
	weights []float32
}

func (w *weighted) resize(n int) {
	w.items, w.weights = slices.Grow(w.items[:0], n)[:n], slices.Grow(w.weights[:0], n)[:n]
}

func wholeLanes(n int) int { return (n + classifier.Lane - 1) / classifier.Lane * classifier.Lane }

const oftenSeen = 8000

func newNetwork(s Settings, examples *Examples) *network {
	n := &network{
		Settings: s, random: rand.New(rand.NewPCG(1, 1)),
		// The spare lane lets a run of classes start anywhere.
		rows: newTable(s.Layout.Rows(), s.Width), output: newTable(s.Width+1, wholeLanes(s.Classes)+classifier.Lane),
		hidden: make([]float32, s.Width), gradient: make([]float32, s.Width), scores: make([]float32, wholeLanes(s.Classes)),
	}
	for unit := range s.Width {
		n.scatter(n.output.row(unit)[:s.Classes], 0.2)
	}
	seen := make([]int, s.Layout.Rows())
	for _, page := range examples.pages {
		for _, f := range page {
			seen[f]++ // this also checks their bounds, as the vector kernels do not
		}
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

func (n *network) scatter(weights []float32, most float32) {
	for i := range weights {
		weights[i] = (float32(2*n.random.Float32()) - 1) * most
	}
}

// A class's vector is touched far more often than a feature's row, so it takes smaller steps.
const outputRate = 0.2

// negligible is an error in a class's probability that is too small to learn from, as that of most classes is.
const negligible = 1e-3

func (n *network) learn(features []uint32, e example, rate float32) {
	n.dropOut(features)
	n.activate()
	if n.findErrors(e); len(n.likely.items) == 0 {
		return
	}
	clear(n.gradient)
	for k, unit := range n.active.items {
		row, activation := n.output.row(int(unit)), n.active.weights[k]
		step, gradient := float32(-rate*outputRate)*activation, float32(0)
		for c, class := range n.likely.items {
			gradient += float32(n.likely.weights[c] * row[class])
			row[class] += float32(n.likely.weights[c] * step)
		}
		if int(unit) < n.Width && activation < ceiling {
			n.gradient[unit] = gradient
		}
	}
	for k, f := range n.kept.items {
		n.kept.weights[k] = -rate * n.pace[f]
	}
	addToRows(n.gradient, n.rows, n.kept.items, n.kept.weights)
}

// dropOut keeps a share of the features. Like activate, it does not branch on chance, which is slow.
func (n *network) dropOut(features []uint32) {
	n.kept.resize(len(features))
	items, weights := n.kept.items, n.kept.weights
	count, threshold, scale := uint32(0), uint8(n.Dropout*256), 1/(1-n.Dropout)
	var dice uint64 // a byte for each of eight features
	for i, f := range features {
		if i%8 == 0 {
			dice = n.random.Uint64()
		}
		items[count], weights[count] = f, scale
		count += classifier.Bit(uint8(dice) >= threshold)
		dice >>= 8
	}
	n.kept.resize(int(count))
}

// activate lists the hidden units that are above zero, and the bias.
func (n *network) activate() {
	sumRows(n.hidden, n.rows, n.kept.items, n.kept.weights)
	n.active.resize(n.Width + 1)
	items, weights, count := n.active.items, n.active.weights, uint32(0)
	for unit, h := range n.hidden {
		bits := min(int32(math.Float32bits(h)), int32(math.Float32bits(ceiling))) // in order from 0 up, and negative below
		items[count], weights[count] = uint32(unit), math.Float32frombits(uint32(bits))
		count += classifier.Bit(bits > 0)
	}
	items[count], weights[count] = uint32(n.Width), 1
	n.active.resize(int(count) + 1)
}

// reach is how far below the best score so far a class's may be, in nats, and still count.
const reach = 8

// findErrors lists the classes whose probability is wrong, with how much too high it is.
func (n *network) findErrors(e example) {
	scores := n.scores[:wholeLanes(int(e.end-e.first))]
	sumRows(scores, table{n.output.cells[e.first:], n.output.width}, n.active.items, n.active.weights)
	items, weights := n.likely.items[:0], n.likely.weights[:0]
	top := scores[e.class-e.first]
	for i, score := range scores[:e.end-e.first] {
		if score > top-reach || i == int(e.class-e.first) {
			items, weights, top = append(items, uint32(e.first)+uint32(i)), append(weights, score), max(top, score)
		}
	}
	var total float32
	for k, score := range weights {
		weights[k] = exp(max(score-top, -2*reach))
		total += weights[k]
	}
	n.likely = weighted{items[:0], weights[:0]}
	for k, class := range items {
		excess := float32(weights[k]/total) - float32(classifier.Bit(class == uint32(e.class)))
		if excess <= -negligible || excess >= negligible {
			n.likely = weighted{append(n.likely.items, class), append(n.likely.weights, excess)}
		}
	}
}

// exp approximates e^x for x ≤ 0 as (1 + x/256)^256. Unlike math.Exp, its last
// bit does not depend on the processor's features.
func exp(x float32) float32 {
	x = 1 + float32(x/256)
	for range 8 {
		x *= x
	}
	return x
}

func (n *network) model() *classifier.Model {
	bias, classes := make([]int32, n.Classes), make([]float32, 0, n.Classes*n.Width)
	for class := range bias {
		bias[class] = int32(n.output.row(n.Width)[class] * classifier.Nat)
		for unit := range n.Width {
			classes = append(classes, n.output.row(unit)[class])
		}
	}
	return classifier.New(n.Width, quantise(n.rows.cells), quantise(classes), bias)
}

func quantise(weights []float32) []int8 {
	out := make([]int8, len(weights))
	for i, w := range weights {
		out[i] = int8(min(max(math.Round(float64(w)*classifier.WeightScale), -127), 127))
	}
	return out
}
