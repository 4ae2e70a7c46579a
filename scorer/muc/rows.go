package muc

import (
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

func tallyOf(fills []scorer.FillPair) (t scorer.Tally) {
	for _, f := range fills {
		t[f.Outcome]++
	}
	return t
}

// A scope says which unpaired templates a row counts, besides the pairs.
type scope struct{ keys, responses bool }

var everyTemplate = scope{keys: true, responses: true}

// row sums the outcomes of the slots that pass a test, by their MUC number.
func row(r *scorer.Report, name string, in scope, counted func(slot int) bool) scorer.Row {
	var t scorer.Tally
	for pair := range r.Pairs() {
		if pair.Response == scorer.Unpaired && !in.keys || pair.Key == scorer.Unpaired && !in.responses {
			continue
		}
		for _, f := range pair.Fills {
			if counted(firstSlot + f.Slot) {
				t[f.Outcome]++
			}
		}
	}
	return scorer.Row{Name: name, Counts: t.Counts(), Tally: &t}
}

func between(first, last int) func(int) bool {
	return func(slot int) bool { return first <= slot && slot <= last }
}

func ofType(slotType keys.MUCSlotType) func(int) bool {
	return func(slot int) bool { return keys.MUCSlots[slot].Type == slotType }
}

func summarise(r *scorer.Report) scorer.Rows {
	everySlot := between(firstSlot, len(keys.MUCSlots)-1)
	rows := scorer.Rows{
		Total: row(r, "ALL TEMPLATES", everyTemplate, everySlot),
		Others: []scorer.Row{
			templateIDRow(r),
			row(r, "inc-total", everyTemplate, between(2, 7)),
			row(r, "perp-total", everyTemplate, between(8, 11)),
			row(r, "phys-tgt-total", everyTemplate, between(12, 17)),
			row(r, "hum-tgt-total", everyTemplate, between(18, 24)),
			row(r, "MATCHED/MISSING", scope{keys: true}, everySlot),
			row(r, "MATCHED/SPURIOUS", scope{responses: true}, everySlot),
			row(r, "MATCHED ONLY", scope{}, everySlot),
			row(r, "SET FILLS ONLY", scope{keys: true}, ofType(keys.MUCSet)),
			row(r, "STRING FILLS ONLY", scope{keys: true}, ofType(keys.MUCString)),
		},
	}
	for i, name := range r.Slots {
		rows.Slots = append(rows.Slots, row(r, name, everyTemplate, between(firstSlot+i, firstSlot+i)))
	}
	return rows
}

func templateIDRow(r *scorer.Report) scorer.Row {
	var t scorer.Tally
	for pair := range r.Pairs() {
		switch {
		case len(pair.Fills) == 0: // optional, and alone
		case pair.Response == scorer.Unpaired:
			t[scorer.Missing]++
		case pair.Key == scorer.Unpaired:
			t[scorer.Spurious]++
		default:
			t[scorer.Correct]++
		}
	}
	return scorer.Row{Name: "template-id", Counts: t.Counts(), Tally: &t}
}
