package scorer

import (
	"math"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// A Tally counts outcomes. Its figures are the official MUC ones, which are rounded early.
type Tally [numOutcomes]int

func tallyOf(fills []FillPair) (t Tally) {
	for _, f := range fills {
		t[f.Outcome]++
	}
	return t
}

// Counts gives the exact figures. Wanted is MUC's POS, and Given its ACT.
func (t Tally) Counts() Counts {
	both := t[Correct] + t[Partial] + t[Incorrect]
	return Counts{Right: t[Correct], Given: both + t[Spurious], Found: t[Correct], Wanted: both + t[Missing], Half: t[Partial]}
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

// A scope says which unpaired templates a row counts, besides the pairs.
type scope struct{ keys, responses bool }

var everyTemplate = scope{keys: true, responses: true}

// mucRow sums the outcomes of the slots that pass a test, by their MUC number.
func (r *Report) mucRow(name string, in scope, counted func(slot int) bool) Row {
	var t Tally
	for pair := range r.pairs() {
		if pair.Response == Unpaired && !in.keys || pair.Key == Unpaired && !in.responses {
			continue
		}
		for _, f := range pair.Fills {
			if counted(firstMUCSlot + f.Slot) {
				t[f.Outcome]++
			}
		}
	}
	return Row{name, t.Counts(), &t}
}

func between(first, last int) func(int) bool {
	return func(slot int) bool { return first <= slot && slot <= last }
}

func ofType(slotType keys.MUCSlotType) func(int) bool {
	return func(slot int) bool { return keys.MUCSlots[slot].Type == slotType }
}

func (r *Report) mucRows() Rows {
	everySlot := between(firstMUCSlot, len(keys.MUCSlots)-1)
	rows := Rows{
		Total: r.mucRow("ALL TEMPLATES", everyTemplate, everySlot),
		Others: []Row{
			r.templateIDRow(),
			r.mucRow("inc-total", everyTemplate, between(2, 7)),
			r.mucRow("perp-total", everyTemplate, between(8, 11)),
			r.mucRow("phys-tgt-total", everyTemplate, between(12, 17)),
			r.mucRow("hum-tgt-total", everyTemplate, between(18, 24)),
			r.mucRow("MATCHED/MISSING", scope{keys: true}, everySlot),
			r.mucRow("MATCHED/SPURIOUS", scope{responses: true}, everySlot),
			r.mucRow("MATCHED ONLY", scope{}, everySlot),
			r.mucRow("SET FILLS ONLY", scope{keys: true}, ofType(keys.MUCSet)),
			r.mucRow("STRING FILLS ONLY", scope{keys: true}, ofType(keys.MUCString)),
		},
	}
	for i, name := range r.Slots {
		rows.Slots = append(rows.Slots, r.mucRow(name, everyTemplate, between(firstMUCSlot+i, firstMUCSlot+i)))
	}
	return rows
}

func (r *Report) templateIDRow() Row {
	var t Tally
	for pair := range r.pairs() {
		switch {
		case len(pair.Fills) == 0: // optional, and alone
		case pair.Response == Unpaired:
			t[Missing]++
		case pair.Key == Unpaired:
			t[Spurious]++
		default:
			t[Correct]++
		}
	}
	return Row{"template-id", t.Counts(), &t}
}
