package tune

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/optimize"

	"github.com/sluice-ie/sluice/patterns/weights"
)

// A line is a weight for each column, and then the bias.
type line []float64

func (l line) at(cells []cell) float64 {
	sum := l[len(l)-1]
	for _, c := range cells {
		sum += l[c.column] * float64(c.value)
	}
	return sum
}

func loss(odds, answer float64) float64 {
	return max(odds, 0) + math.Log1p(math.Exp(-math.Abs(odds))) - answer*odds
}

const noFold = -1

// fit minimises the log loss of the rows outside one fold, plus a penalty on the squares of the weights.
func (p *problem) fit(heldOut int, penalty float64) line {
	gradient := make(line, len(p.names)+1)
	objective := func(x []float64) (total float64) {
		for i, w := range x {
			strength := penalty
			if i == len(p.names) {
				strength = 0.01 // enough to keep the bias finite when all the answers are alike
			}
			total, gradient[i] = total+strength*w*w/2, strength*w
		}
		for _, e := range p.rows {
			if e.fold == heldOut {
				continue
			}
			odds := line(x).at(e.cells)
			slope := weights.Logistic(odds) - e.answer
			total += loss(odds, e.answer)
			gradient[len(p.names)] += slope
			for _, c := range e.cells {
				gradient[c.column] += slope * float64(c.value)
			}
		}
		return total
	}
	// The method asks for the gradient just after the value at the same point. If it stops early, its best point will do.
	task := optimize.Problem{Func: objective, Grad: func(out, _ []float64) { copy(out, gradient) }}
	result, _ := optimize.Minimize(task, make([]float64, len(gradient)), &optimize.Settings{MajorIterations: 80, GradientThreshold: 0.02}, &optimize.LBFGS{})
	if result == nil {
		return make(line, len(gradient))
	}
	return result.X
}

// A family is one model of all the examples, and for each fold a model that has not seen it.
type family struct {
	whole *weights.Model
	folds [folds]*weights.Model
	// heldOut is each example's probability by the model that has not seen it.
	heldOut []float64
	answers []float64
}

var penalties = []float64{30, 10, 3, 1, 0.3}

// learn chooses the penalty by cross-validation, and calibrates the models on the same held-out scores.
func learn(examples []example, names featureNames) *family {
	p := newProblem(examples, names)
	var lines [folds]line
	var odds []float64
	least, penalty := math.Inf(1), 0.0
	for _, strength := range penalties {
		var tried [folds]line
		var fits sync.WaitGroup
		for fold := range folds {
			fits.Go(func() { tried[fold] = p.fit(fold, strength) })
		}
		fits.Wait()
		scores, total := make([]float64, len(p.rows)), 0.0
		for i, e := range p.rows {
			scores[i] = tried[e.fold].at(e.cells)
			total += loss(scores[i], e.answer)
		}
		if total >= least {
			break
		}
		least, penalty, lines, odds = total, strength, tried, scores
	}

	scaling := &problem{names: make([][2]string, 1)}
	for i, score := range odds {
		scaling.rows = append(scaling.rows, row{cells: []cell{{0, float32(score)}}, answer: p.rows[i].answer})
	}
	platt := scaling.fit(noFold, 0.01)
	f := &family{whole: p.model(p.fit(noFold, penalty), platt)}
	for fold := range folds {
		f.folds[fold] = p.model(lines[fold], platt)
	}
	for _, e := range scaling.rows {
		f.heldOut, f.answers = append(f.heldOut, weights.Logistic(platt.at(e.cells))), append(f.answers, e.answer)
	}
	return f
}

// leastWeight leaves out the many weights that change no decision, which keeps the file small and quick to load.
const leastWeight = 0.06

func (p *problem) model(l, scaling line) *weights.Model {
	round := func(x float64) float64 { return math.Round(x*100) / 100 }
	named := map[string]map[string]float64{}
	for column, name := range p.names {
		if w := l[column] * scaling[0]; math.Abs(w) >= leastWeight {
			if named[name[0]] == nil {
				named[name[0]] = map[string]float64{}
			}
			named[name[0]][name[1]] = round(w)
		}
	}
	return &weights.Model{Bias: round(l[len(p.names)]*scaling[0] + scaling[1]), Weights: weights.NewTable(named)}
}
