// Package slots scores extraction results against a JSON key.
//
// This package is not stable for other modules.
package slots

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

const name = "slots"

// Metric scores the slots that the key uses. It pairs events of the same template one to one, and their fills
// one to one, so that the most fills match.
var Metric = &scorer.Metric{
	Name:   name,
	Forms:  []keys.Form{keys.KeyForm, keys.ResultForm},
	Advice: "use the muc or gtt metric",
	NewJudge: func(key *keys.Answers) *scorer.Judge {
		_, slots := namesIn(key)
		return exactly.judge(slots)
	},
	Report: score,
}

func score(key, response *keys.Answers) (*scorer.Report, error) {

	wantedTemplates, wantedSlots := namesIn(key)
	report, err := exactly.score(key, response, wantedSlots)
	if err != nil {
		return nil, err
	}
	if report.Overlap, err = (matching{scorer.EssentialWords, scorer.Overlap}).score(key, response, wantedSlots); err != nil {
		return nil, err
	}
	givenTemplates, givenSlots := namesIn(response)
	if len(wantedSlots) > 0 && len(givenSlots) > 0 && len(without(givenSlots, wantedSlots)) == len(givenSlots) {
		return nil, fmt.Errorf("the key and the response share no slot: %s has %s, and %s has %s; is the response from another pack?",
			key.Name, listed(wantedSlots), response.Name, listed(givenSlots))
	}
	noteUnknown(report, "templates that the key never uses, so their fills count as wrong", givenTemplates, wantedTemplates)
	noteUnknown(report, "templates of the key that the response never has, so their fills count as missed", wantedTemplates, givenTemplates)
	noteUnknown(report, "slots that the key never uses, and so are not scored", givenSlots, wantedSlots)
	noteUnknown(report, "slots of the key that the response never fills", wantedSlots, givenSlots)
	for i, slot := range report.Slots {
		if c := report.Overlap.Slot(i); c.Right == 0 && c.Given > 0 && c.Wanted > 0 {
			report.Note("no fill of %q matches; are they spelt alike? The key has such as %.60q, and the response %.60q", slot, firstFill(key, slot), firstFill(response, slot))
		}
	}
	return report, nil
}

func firstFill(answers *keys.Answers, slot string) keys.Fill {
	for _, d := range answers.Documents {
		for _, e := range d.Events {
			if fills := e.Slots[slot]; len(fills) > 0 {
				return fills[0]
			}
		}
	}
	return nil
}

// namesIn lists the templates and the slots that occur, sorted.
func namesIn(answers *keys.Answers) (templates, slots []string) {
	for _, d := range answers.Documents {
		for _, e := range d.Events {
			templates = append(templates, e.Template)
			slots = slices.AppendSeq(slots, maps.Keys(e.Slots))
		}
	}
	slices.Sort(templates)
	slices.Sort(slots)
	return slices.Compact(templates), slices.Compact(slots)
}

func noteUnknown(r *scorer.Report, what string, names, known []string) {
	if unknown := without(names, known); len(unknown) > 0 {
		r.Note("%s: %s", what, listed(unknown))
	}
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func listed(names []string) string { return strings.Trim(fmt.Sprintf("%q", names), "[]") }
