package tune

import (
	"math"

	"gonum.org/v1/gonum/optimize"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/weights"
)

// An example is a decision with its right answer.
type example struct {
	document int
	features []weights.Feature
	yes      bool
}

// A problem is a set of examples, with their features numbered.
type problem struct {
	examples []example
	rows     [][]cell
	names    []string
}

type cell struct {
	column int32
	value  float32
}

// leastDocuments keeps out of a model the features that could only stand for one story.
const leastDocuments = 3

func newProblem(examples []example) *problem {
	type use struct{ documents, last, column int }
	uses := map[doc.Word]use{}
	p := &problem{examples: examples}
	for _, e := range examples {
		for i := range e.features {
			u := uses[e.features[i].Key()]
			if u.documents == 0 || u.last != e.document {
				if u.documents, u.last = u.documents+1, e.document; u.documents == leastDocuments {
					u.column, p.names = len(p.names), append(p.names, e.features[i].Name())
				}
			}
			uses[e.features[i].Key()] = u
		}
	}
	for i, e := range examples {
		var row []cell
		for k := range e.features {
			if u := uses[e.features[k].Key()]; u.documents >= leastDocuments {
				row = append(row, cell{int32(u.column), e.features[k].Value})
			}
		}
		p.rows, examples[i].features = append(p.rows, row), nil
	}
	return p
}

// A line is a weight for each column, and then the bias.
type line []float64

func (l line) at(row []cell) float64 {
	sum := l[len(l)-1]
	for _, c := range row {
		sum += l[c.column] * float64(c.value)
	}
	return sum
}

func loss(odds float64, yes bool) float64 {
	if yes {
		odds = -odds
	}
	return max(odds, 0) + math.Log1p(math.Exp(-math.Abs(odds)))
}

// fit minimises the log loss of the chosen examples, plus a penalty on the squares of the weights.
func (p *problem) fit(chosen func(example) bool, penalty float64) line {
	gradient := make(line, len(p.names)+1)
	objective := func(x []float64) (total float64) {
		for i, w := range x {
			strength := penalty
			if i == len(p.names) {
				strength = 0.01 // enough to keep the bias finite when all the answers are alike
			}
			total, gradient[i] = total+strength*w*w/2, strength*w
		}
		for i, e := range p.examples {
			if !chosen(e) {
				continue
			}
			odds := line(x).at(p.rows[i])
			slope := weights.Logistic(odds)
			if total += loss(odds, e.yes); e.yes {
				slope--
			}
			gradient[len(p.names)] += slope
			for _, c := range p.rows[i] {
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
	answers []bool
}

var penalties = []float64{30, 10, 3, 1, 0.3}

// learn chooses the penalty by cross-validation, and calibrates the models on the same held-out scores.
func learn(examples []example) *family {
	p := newProblem(examples)
	var lines [folds]line
	var odds []float64
	least, penalty := math.Inf(1), 0.0
	for _, trial := range penalties {
		var tried [folds]line
		inParallel(folds, func(fold int) { tried[fold] = p.fit(func(e example) bool { return foldOf(e.document) != fold }, trial) })
		scores, total := make([]float64, len(examples)), 0.0
		for i, e := range examples {
			scores[i] = tried[foldOf(e.document)].at(p.rows[i])
			total += loss(scores[i], e.yes)
		}
		if total >= least {
			break
		}
		least, penalty, lines, odds = total, trial, tried, scores
	}

	scaling := &problem{examples: examples, names: []string{"odds"}}
	for _, score := range odds {
		scaling.rows = append(scaling.rows, []cell{{0, float32(score)}})
	}
	everything := func(example) bool { return true }
	platt := scaling.fit(everything, 0.01)
	f := &family{whole: p.model(p.fit(everything, penalty), platt)}
	for fold := range folds {
		f.folds[fold] = p.model(lines[fold], platt)
	}
	for i, e := range examples {
		f.heldOut, f.answers = append(f.heldOut, weights.Logistic(platt.at(scaling.rows[i]))), append(f.answers, e.yes)
	}
	return f
}

// leastWeight leaves out the many weights that change no decision, which keeps the file small and quick to load.
const leastWeight = 0.03

func (p *problem) model(l, scaling line) *weights.Model {
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	named := map[string]float64{}
	for column, name := range p.names {
		if w := l[column] * scaling[0]; math.Abs(w) >= leastWeight {
			named[name] = round(w)
		}
	}
	return weights.NewModel(round(l[len(p.names)]*scaling[0]+scaling[1]), named)
}
