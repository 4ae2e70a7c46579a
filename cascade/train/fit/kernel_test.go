package fit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/internal/classifier"
)

func TestKernelsRoundAsThePortableOnesDo(t *testing.T) {
	n := network{random: rand.New(rand.NewPCG(1, 1))}
	for _, width := range []int{classifier.Lane, 3 * classifier.Lane} {
		own, vector, scales := newTable(9, width), make([]float32, width), make([]float32, 4)
		for _, numbers := range [][]float32{own.cells, vector, scales} {
			n.scatter(numbers, 2)
		}
		portable, rows := table{slices.Clone(own.cells), width}, []uint32{8, 0, 3, 3}
		want, got := make([]float32, width), make([]float32, width)

		sumRowsPortable(want, portable, rows, scales)
		sumRows(got, own, rows, scales)
		assert.Equal(t, want, got)
		addToRowsPortable(vector, portable, rows, scales)
		addToRows(vector, own, rows, scales)
		assert.Equal(t, portable, own)
	}
}
