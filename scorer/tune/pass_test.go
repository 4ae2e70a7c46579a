package tune

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/weights"
)

func TestATrialHoldsOnlyWhileEveryAnswerIsTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		threshold := rapid.SampledFrom([]float64{0, 0.1, 0.3, 0.5, 0.7, 0.9})
		then, now := threshold.Draw(t, "then"), threshold.Draw(t, "now")
		r, same := newTrial(), true
		for _, odds := range rapid.SliceOfN(rapid.Float64Range(-3, 3), 0, 3).Draw(t, "odds") {
			r.narrow(engine.Observation{Decision: weights.Fill}, &weights.Model{Least: then, Bias: odds})
			p := weights.Logistic(odds)
			same = same && (then == 0) == (now == 0) && (p >= then) == (p >= now)
		}
		assert.Equal(t, same, r.holdsFor(thresholds{weights.Fill: now}))
	})
}
