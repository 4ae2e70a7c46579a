// Package gtt scores by the template F1 of Du, Rush and Cardie.
//
// This package is not stable for other modules.
package gtt

import (
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/muc"
)

const name = "gtt"

// Metric takes GTT templates or MUC templates on either side. Its first slot is the incident type.
var Metric = &scorer.Metric{
	Name:     name,
	Forms:    []keys.Form{keys.GTTForm, keys.MUCForm},
	Advice:   "use the slots metric with a JSON key, or extract with --format muc",
	NewJudge: func(*keys.Answers) *scorer.Judge { return newJudge(func(string) {}) },
	Report:   score,
}

func score(key, response *keys.Answers) (*scorer.Report, error) {
	report := &scorer.Report{Metric: name}
	if key.Form == keys.MUCForm {
		report.Note("the key is converted from MUC templates, with its optional fills; " +
			"published figures use GTT's own gold files, and differ")
	}
	return report.ScoreDocuments(key, response, newJudge(func(id string) {
		report.Note("%q has too many like templates to rule out every other pairing; the best one found is scored", id)
	}))
}

// newJudge calls inexact for a document whose best pairing it cannot be sure of.
func newJudge(inexact func(id string)) *scorer.Judge {
	j := &scorer.Judge{Slots: append([]string{"incident_type"}, keys.GTTRoles...), Sheets: sheets}
	for _, number := range append([]int{muc.TypeSlot}, mucRoleSlots[:]...) {
		j.PackSlots = append(j.PackSlots, muc.PackSlot(number))
	}
	j.Pair = func(wanted, given keys.Answer) []scorer.Pair {
		pairs, exact := pairGTT(distinctGold(gttTemplates(wanted)), gttEvents(gttTemplates(given), gttMention))
		if !exact {
			inexact(wanted.ID)
		}
		return pairs
	}
	j.Compare = func(key keys.Answer, event int, response keys.Answer) scorer.Counts {
		return scorer.Sum(j.Score(keys.Answer{Events: gttTemplates(key)[event : event+1]}, response).Slots)
	}
	return j
}

func sheets(answer keys.Answer) (all []scorer.Sheet) {
	for _, e := range gttTemplates(answer) {
		incidentType := scorer.Sheet{{{Strings: []string{e.Template}}}}
		all = append(all, append(incidentType, scorer.SheetOf(e, keys.GTTRoles)...))
	}
	return all
}
