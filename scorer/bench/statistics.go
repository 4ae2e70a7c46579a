package bench

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sluice-ie/sluice/scorer"
)

// The samples are seeded, so that the same runs always give the same figures.
const (
	bootstrapSamples = 1000
	shuffles         = 9999
)

// interval is the 95% bootstrap interval of a report's F, over its documents.
func interval(report *scorer.Report, beta float64) (low, high float64) {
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
	var gaps [][2]scorer.Counts // if the scores are not swapped, and if they are: a branch on a random bit would be slow
	for i := range a {
		if a[i] != b[i] {
			gaps = append(gaps, [2]scorer.Counts{1: b[i].Sub(a[i])})
		}
	}
	sumA, sumB := scorer.Sum(a), scorer.Sum(b)
	observed := math.Abs(sumB.F(beta).Value - sumA.F(beta).Value)
	random, asLarge := rand.NewPCG(1, 2), 0
	for range shuffles {
		var swapped scorer.Counts
		for i := range gaps {
			gap := &gaps[i][random.Uint64()&1]
			swapped.Right += gap.Right
			swapped.Given += gap.Given
			swapped.Found += gap.Found
			swapped.Wanted += gap.Wanted
			swapped.Half += gap.Half
		}
		if math.Abs(sumB.Sub(swapped).F(beta).Value-sumA.Add(swapped).F(beta).Value) >= observed-1e-9 {
			asLarge++
		}
	}
	return float64(asLarge+1) / (shuffles + 1)
}
