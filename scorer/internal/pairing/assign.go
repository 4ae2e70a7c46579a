package pairing

import (
	"math"

	"github.com/sluice-ie/sluice/scorer"
)

// Assign pairs rows with columns one to one so that the sum of the weights,
// none of which is negative, is greatest. It gives each row's column.
func Assign(rows, columns int, weight func(row, column int) int) (partners []int) {
	short, long := min(rows, columns), max(rows, columns)
	cell := func(s, l int) (row, column int) {
		if rows > columns {
			return l, s
		}
		return s, l
	}
	costs := make([]int, 0, short*long)
	for s := range short {
		for l := range long {
			costs = append(costs, -weight(cell(s, l)))
		}
	}
	partners = make([]int, rows)
	for row := range partners {
		partners[row] = scorer.Unpaired
	}
	for l, s := range cheapestAssignment(costs, short, long) {
		if s != scorer.Unpaired {
			row, column := cell(s, l)
			partners[row] = column
		}
	}
	return partners
}

// cheapestAssignment is the Hungarian method for rows <= columns, and gives
// each column's row. It adds a row at a time along a shortest augmenting path.
// The potentials keep every reduced cost non-negative, and 0 on assigned cells.
func cheapestAssignment(costs []int, rows, columns int) []int {
	start := columns // a spare column, which holds the row being added
	owner, previous := make([]int, columns+1), make([]int, columns)
	rowPotential, columnPotential := make([]int, rows), make([]int, columns+1)
	slack, reached := make([]int, columns+1), make([]bool, columns+1)
	for c := range owner {
		owner[c] = scorer.Unpaired
	}
	for row := range rows {
		for c := range slack {
			slack[c], reached[c] = math.MaxInt, false
		}
		owner[start] = row
		at := start
		for owner[at] != scorer.Unpaired {
			reached[at] = true
			from, step, next := owner[at], math.MaxInt, start
			for c, cost := range costs[from*columns : (from+1)*columns] {
				if reached[c] {
					continue
				}
				if reduced := cost - rowPotential[from] - columnPotential[c]; reduced < slack[c] {
					slack[c], previous[c] = reduced, at
				}
				if slack[c] < step || slack[c] == step && owner[c] == scorer.Unpaired { // a free column ends the path
					step, next = slack[c], c
				}
			}
			for c := range slack {
				if reached[c] {
					rowPotential[owner[c]] += step
					columnPotential[c] -= step
				} else {
					slack[c] -= step
				}
			}
			at = next
		}
		for ; at != start; at = previous[at] {
			owner[at] = owner[previous[at]]
		}
	}
	return owner[:columns]
}
