package tune

import (
	"math"

	"gonum.org/v1/gonum/optimize"

	"github.com/sluice-ie/sluice/internal/patterns/weights"
)

// An example is a decision with its right answer, from 0 for no to 1 for yes.
type example struct {
	document int
	features []cell
	answer   float64
}

// A cell is a feature's value, under its key at first and then under its column.
type cell struct {
	id    uint64
	value float32
}

// featureNames gives the scope and the name of each key.
type featureNames map[uint64][2]string

func (n featureNames) encode(groups []weights.Group) (cells []cell) {
	size := 0
	for _, g := range groups {
		size += len(g.Features)
	}
	cells = make([]cell, 0, size)
	for _, g := range groups {
		for i := range g.Features {
			key := uint64(g.Key(&g.Features[i]))
			if _, known := n[key]; !known {
				scope, name := g.Name(&g.Features[i])
				n[key] = [2]string{scope, name}
			}
			cells = append(cells, cell{key, g.Features[i].Value})
		}
	}
	return cells
}

// A problem is a set of examples, with their features numbered.
type problem struct {
	examples []example
	names    [][2]string
}

// A feature is kept if it is in so many documents, and has a yes in one. The others could only stand for one story, or swell the file.
const leastDocuments = 3

func newProblem(examples []example, names featureNames) *problem {
	type use struct {
		documents, last int32
		column          int32 // from 1
		answered        bool
	}
	uses := map[uint64]use{}
	p := &problem{examples: examples}
	for _, e := range examples {
		for _, c := range e.features {
			u := uses[c.id]
			if u.documents == 0 || int(u.last) != e.document {
				u.documents, u.last = u.documents+1, int32(e.document)
			}
			if u.answered = u.answered || e.answer > 0; u.column == 0 && (u.documents >= leastDocuments && u.answered || u.documents >= 3*leastDocuments) {
				p.names = append(p.names, names[c.id])
				u.column = int32(len(p.names))
			}
			uses[c.id] = u
		}
	}
	for i, e := range examples {
		row := e.features[:0]
		for _, c := range e.features {
			if column := uses[c.id].column; column > 0 {
				row = append(row, cell{uint64(column - 1), c.value})
			}
		}
		examples[i].features = row
	}
	return p
}

// A line is a weight for each column, and then the bias.
type line []float64

func (l line) at(row []cell) float64 {
	sum := l[len(l)-1]
	for _, c := range row {
		sum += l[c.id] * float64(c.value)
	}
	return sum
}

func loss(odds, answer float64) float64 {
	return max(odds, 0) + math.Log1p(math.Exp(-math.Abs(odds))) - answer*odds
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
		for _, e := range p.examples {
			if !chosen(e) {
				continue
			}
			odds := line(x).at(e.features)
			slope := weights.Logistic(odds) - e.answer
			total += loss(odds, e.answer)
			gradient[len(p.names)] += slope
			for _, c := range e.features {
				gradient[c.id] += slope * float64(c.value)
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
	for _, trial := range penalties {
		var tried [folds]line
		inParallel(folds, func(fold int) { tried[fold] = p.fit(func(e example) bool { return foldOf(e.document) != fold }, trial) })
		scores, total := make([]float64, len(examples)), 0.0
		for i, e := range examples {
			scores[i] = tried[foldOf(e.document)].at(e.features)
			total += loss(scores[i], e.answer)
		}
		if total >= least {
			break
		}
		least, penalty, lines, odds = total, trial, tried, scores
	}

	scaling := &problem{names: make([][2]string, 1)}
	for i, score := range odds {
		scaling.examples = append(scaling.examples, example{features: []cell{{0, float32(score)}}, answer: examples[i].answer})
	}
	everything := func(example) bool { return true }
	platt := scaling.fit(everything, 0.01)
	f := &family{whole: p.model(p.fit(everything, penalty), platt)}
	for fold := range folds {
		f.folds[fold] = p.model(lines[fold], platt)
	}
	for _, e := range scaling.examples {
		f.heldOut, f.answers = append(f.heldOut, weights.Logistic(platt.at(e.features))), append(f.answers, e.answer)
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
