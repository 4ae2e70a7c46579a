package scorer

import (
	"math"
)

// A Tally counts outcomes. Its figures are the official MUC ones, which are rounded early.
type Tally [numOutcomes]int

// Counts gives the exact figures. Wanted is MUC's POS, and Given its ACT.
func (t Tally) Counts() Counts {
	both := t[Correct] + t[Partial] + t[Incorrect]
	return Counts{
		Right: t[Correct], Given: both + t[Spurious], Found: t[Correct], Wanted: both + t[Missing], Half: t[Partial],
	}
}

// Precision is a whole percentage.
func (t Tally) Precision() Percent { return t.rounded(t.Counts().Given) }

// Recall is a whole percentage.
func (t Tally) Recall() Percent { return t.rounded(t.Counts().Wanted) }

// rounded cuts the figure to tenths before it rounds it (accident).
func (t Tally) rounded(whole int) Percent {
	if whole == 0 {
		return Percent{}
	}
	tenths := 500 * (2*t[Correct] + t[Partial]) / whole
	return Percent{math.RoundToEven(float64(tenths) / 10), true}
}

// F comes from the rounded precision and recall, and has two decimals.
func (t Tally) F(beta float64) Percent {
	p, r := t.Precision(), t.Recall()
	return Percent{math.Round(100*fMeasure(p.Value, r.Value, beta)) / 100, p.Defined || r.Defined}
}
