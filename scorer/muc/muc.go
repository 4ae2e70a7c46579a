// Package muc scores as the official MUC-4 program does with no human judge.
//
// This package is not stable for other modules.
package muc

import (
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

const name = "muc"

// Metric has the ALL TEMPLATES row for its total. A message that the key lacks is one with no templates.
var Metric = &scorer.Metric{
	Name:     name,
	Forms:    []keys.Form{keys.MUCForm},
	Advice:   "it takes MUC templates on both sides, such as extract --format muc writes",
	NewJudge: newJudge,
	Report:   score,
}

const firstSlot = 2 // those before it hold ids

// TypeSlot is the number of the incident's type.
const TypeSlot = 4

// PackSlot is what a pack calls the slot with a number.
func PackSlot(number int) string { return strings.ReplaceAll(keys.MUCSlots[number].Name, "-", "_") }

func score(key, response *keys.Answers) (*scorer.Report, error) {
	report := &scorer.Report{Metric: name, ScoresUnkeyed: true, Summarise: summarise}
	return report.ScoreDocuments(key, response, newJudge(key))
}

func newJudge(*keys.Answers) *scorer.Judge {
	j := &scorer.Judge{Sheets: sheets, Compare: compare, Pair: func(wanted, given keys.Answer) []scorer.Pair {
		return pairTemplates(prepareTemplates(wanted.Templates), prepareTemplates(given.Templates))
	}}
	for number := firstSlot; number < len(keys.MUCSlots); number++ {
		j.Slots, j.PackSlots = append(j.Slots, keys.MUCSlots[number].Name), append(j.PackSlots, PackSlot(number))
	}
	return j
}
