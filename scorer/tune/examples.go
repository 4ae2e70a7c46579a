package tune

import "github.com/sluice-ie/sluice/patterns/weights"

// An example is a decision with its right answer, from 0 for no to 1 for yes.
type example struct {
	document int
	features []feature
	answer   float64
}

// A feature is a value under its key.
type feature struct {
	key   uint64
	value float32
}

// featureNames gives the scope and the name of each key.
type featureNames map[uint64][2]string

func (n featureNames) encode(groups []weights.Group) (features []feature) {
	size := 0
	for _, g := range groups {
		size += len(g.Features)
	}
	features = make([]feature, 0, size)
	for _, g := range groups {
		for i := range g.Features {
			key := uint64(g.Key(&g.Features[i]))
			if _, known := n[key]; !known {
				scope, name := g.Name(&g.Features[i])
				n[key] = [2]string{scope, name}
			}
			features = append(features, feature{key, g.Features[i].Value})
		}
	}
	return features
}

// A problem is a set of examples, with their features numbered.
type problem struct {
	rows  []row
	names [][2]string // by column
}

type row struct {
	fold   int
	cells  []cell
	answer float64
}

// A cell is small, and those of all the rows lie together, since fitting does little but read them.
type cell struct {
	column uint32
	value  float32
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
	p, size := &problem{}, 0
	for _, e := range examples {
		size += len(e.features)
		for _, c := range e.features {
			u := uses[c.key]
			if u.documents == 0 || int(u.last) != e.document {
				u.documents, u.last = u.documents+1, int32(e.document)
			}
			if u.answered = u.answered || e.answer > 0; u.column == 0 && (u.documents >= leastDocuments && u.answered || u.documents >= 3*leastDocuments) {
				p.names = append(p.names, names[c.key])
				u.column = int32(len(p.names))
			}
			uses[c.key] = u
		}
	}
	cells := make([]cell, 0, size)
	for _, e := range examples {
		first := len(cells)
		for _, f := range e.features {
			if column := uses[f.key].column; column > 0 {
				cells = append(cells, cell{uint32(column - 1), f.value})
			}
		}
		p.rows = append(p.rows, row{foldOf(e.document), cells[first:], e.answer})
	}
	return p
}
