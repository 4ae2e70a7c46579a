package bench

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sluice-ie/sluice/internal/scorer"
)

// The samples are seeded, so that the same runs always give the same figures.
const (
	bootstrapSamples = 1000
	shuffles         = 9999
)

// Interval is the 95% bootstrap interval of a report's F, over its documents.
func Interval(report *scorer.Report, beta float64) (low, high float64) {
	var totals []scorer.Counts
	for _, d := range report.Documents {
		totals = append(totals, scorer.Sum(d.Slots))
	}
	random, samples := rand.New(rand.NewPCG(1, 1)), make([]float64, bootstrapSamples)
	for i := range samples {
		var sum scorer.Counts
		for range totals {
			sum = sum.Add(totals[random.IntN(len(totals))])
		}
		samples[i] = sum.F(beta).Value
	}
	slices.Sort(samples)
	return samples[bootstrapSamples/40], samples[bootstrapSamples-1-bootstrapSamples/40]
}

// significance is the paired randomisation test: how often F would differ as
// much, either way, if each document's two scores were as likely to have come from the other run.
func significance(a, b []scorer.Counts, beta float64) float64 {
	var gaps []scorer.Counts
	for i := range a {
		if a[i] != b[i] {
			gaps = append(gaps, b[i].Sub(a[i]))
		}
	}
	sumA, sumB := scorer.Sum(a), scorer.Sum(b)
	observed := math.Abs(sumB.F(beta).Value - sumA.F(beta).Value)
	random, asLarge := rand.New(rand.NewPCG(1, 2)), 0
	for range shuffles {
		var swapped scorer.Counts
		for _, gap := range gaps {
			if random.Uint64()&1 == 1 {
				swapped = swapped.Add(gap)
			}
		}
		if math.Abs(sumB.Sub(swapped).F(beta).Value-sumA.Add(swapped).F(beta).Value) >= observed-1e-9 {
			asLarge++
		}
	}
	return float64(asLarge+1) / (shuffles + 1)
}
