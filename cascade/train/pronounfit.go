package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sluice-ie/sluice/cascade/internal/centering"
)

// A choice is the readings of one pronoun. Several may be right, as mentions of one entity.
type choice []option

type option struct {
	features []uint32
	right    bool
}

func (c choice) isAnswered() bool {
	return slices.ContainsFunc(c, func(o option) bool { return o.right })
}

const (
	choiceEpochs  = 6
	choiceRate    = 0.015
	choiceDamping = 1.0 // keeps the first steps of a rare feature short
)

// fitChoices sets weights so as to give the right options, together, the most
// belief. It takes AdaGrad steps on the log-loss.
func fitChoices(into centering.Weights, choices []choice) {
	weights, squares, gradient := make([]float64, len(into)), make([]float64, len(into)), make([]float64, len(into))
	random := rand.New(rand.NewPCG(1, 3))
	var odds []float64
	for range choiceEpochs {
		random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		for _, c := range choices {
			odds = c.odds(odds[:0], weights)
			c.addGradient(gradient, odds)
			for _, o := range c {
				for _, f := range o.features {
					if g := gradient[f]; g != 0 {
						squares[f] += g * g
						weights[f] -= choiceRate * g / math.Sqrt(choiceDamping+squares[f])
						gradient[f] = 0
					}
				}
			}
		}
	}
	for f, w := range weights {
		into[f] = int16(math.Round(w * centering.WeightScale))
	}
}

func (c choice) odds(odds, weights []float64) []float64 {
	for _, o := range c {
		var score float64
		for _, f := range o.features {
			score += weights[f]
		}
		odds = append(odds, centering.Odds(score))
	}
	return odds
}

func (c choice) addGradient(gradient, odds []float64) {
	var all, right float64
	for i, o := range c {
		if all += odds[i]; o.right {
			right += odds[i]
		}
	}
	for i, o := range c {
		g := odds[i] / all
		if o.right {
			g -= odds[i] / right
		}
		for _, f := range o.features {
			gradient[f] += g
		}
	}
}
