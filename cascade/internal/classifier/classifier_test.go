package classifier

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func randomWeights(r *rand.Rand, n int) []int8 {
	weights := make([]int8, n)
	for i := range weights {
		weights[i] = int8(r.Uint32())
	}
	return weights
}

func TestKernelsAgreeWithThePortableOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for trial := range 400 {
		width := Lane * (1 + trial%(MaxWidth/Lane))
		rows, classes := randomWeights(r, 100*width), randomWeights(r, 12*width)
		features := make([]uint32, trial%70)
		for i := range features {
			features[i] = r.Uint32N(100)
		}
		want, got := make([]uint8, width), make([]uint8, width)
		activatePortable(want, rows, features)
		activate(got, rows, features)
		require.Equal(t, want, got)

		wantScores, gotScores := make([]int32, 12), make([]int32, 12)
		projectPortable(wantScores, classes, want)
		project(gotScores, classes, want)
		require.Equal(t, wantScores, gotScores)

		bias := make([]int32, 1+trial%40)
		for i := range bias {
			bias[i] = r.Int32N(2*Nat) - int32(trial%2)<<24 // so that the highest is often negative
		}
		wantScores, gotScores = slices.Repeat(wantScores, 4)[:len(bias)], slices.Repeat(gotScores, 4)[:len(bias)]
		require.Equal(t, addBiasPortable(wantScores, bias), addBias(gotScores, bias))
		require.Equal(t, wantScores, gotScores)
		floor := gotScores[r.IntN(len(gotScores))]
		require.Equal(t, atLeastPortable(gotScores, floor), atLeast(gotScores, floor))
	}
}

func TestAStoredModelScoresARangeOfClasses(t *testing.T) {
	var layout Layout
	colour := layout.Add(2)
	rows, classes := make([]int8, 2*Lane), make([]int8, 3*Lane)
	rows[0], rows[Lane] = -WeightScale, WeightScale
	classes[0], classes[Lane], classes[2*Lane] = 0, -WeightScale, WeightScale
	file := New(Lane, rows, classes, []int32{5, 0, 0}).Append(nil)

	scorer := NewScorer(Open(&file), &layout)
	assert.Empty(t, file)
	assert.Equal(t, []int32{-Nat, Nat}, scorer.Score([]uint32{colour.Row(1)}, 1, 3))
	assert.Equal(t, 2, scorer.Best([]uint32{colour.Row(1)}))
	assert.Equal(t, 0, scorer.Best([]uint32{colour.Row(7)}), "an answer out of range takes row 0, which is clipped")

	layout.Add(1)
	assert.Panics(t, func() { NewScorer(scorer.Model, &layout) })
}

func TestPackedRowsScoreAsTheyWereGiven(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var layout Layout
	const width, count = 2 * Lane, 3*groupSize + 5
	layout.Add(count)
	rows, classes := randomWeights(r, count*width), randomWeights(r, block*width)
	for i := range rows {
		rows[i] = [...]int8{0, rows[i] >> 4, rows[i] >> 3, rows[i], 0}[i/width*7%5]
	}
	file := New(width, rows, classes, make([]int32, block)).Append(nil)
	assert.Less(t, len(file), len(rows)*3/4)

	scorer := NewScorer(Open(&file), &layout)
	for range 2 * firstDecisions { // before and after it unpacks them all
		features := []uint32{r.Uint32N(count), r.Uint32N(count), r.Uint32N(count)}
		hidden, want := make([]uint8, width), make([]int32, block)
		activatePortable(hidden, rows, features)
		projectPortable(want, classes, hidden)
		require.Equal(t, want, scorer.Score(features, 0, block))
	}
	assert.Equal(t, rows, scorer.rows)
}
