package fit

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/internal/classifier"
)

func TestLearnsExclusiveOrTheSameWayEachTime(t *testing.T) {
	var layout classifier.Layout
	left, right := layout.Add(2), layout.Add(2)
	features := func(i uint32) []uint32 { return []uint32{left.Row(i & 1), right.Row(i >> 1 & 1)} }
	var examples Examples
	for i := range uint32(400) {
		examples.Add(features(i), int((i^i>>1)&1), 0, 2)
	}
	settings := Settings{Layout: &layout, Classes: 2, Width: classifier.Lane, Epochs: 10, Rate: 0.1}
	model := Train(&examples, settings)

	scorer := classifier.NewScorer(model, &layout)
	for i, want := range []int{0, 1, 1, 0} {
		assert.Equal(t, want, scorer.Best(features(uint32(i))))
	}
	assert.Equal(t, model.Append(nil), Train(&examples, settings).Append(nil))
}
