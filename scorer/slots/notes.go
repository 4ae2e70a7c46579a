package slots

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

// compareNames notes the templates and slots that only one side has. It refuses sides with no slot in common.
func compareNames(r *scorer.Report, key, response *keys.Answers, in *scope) error {
	_, wantedSlots := namesIn(key)
	givenTemplates, givenSlots := namesIn(response)
	if len(wantedSlots) > 0 && len(givenSlots) > 0 && len(without(givenSlots, wantedSlots)) == len(givenSlots) {
		return fmt.Errorf("the key and the response share no slot: %s has %s, and %s has %s; "+
			"is the response from another pack?", key.Name, listed(wantedSlots), response.Name, listed(givenSlots))
	}
	fate := "and so are not scored"
	if in.isPlain() {
		fate = "so their fills count as wrong"
	}
	noteUnknown(r, "templates that the key never uses, "+fate, givenTemplates, in.templates)
	noteUnknown(r, "templates of the key that the response never has, so their fills count as missed",
		in.templates, givenTemplates)
	noteUnknown(r, "slots that the key never uses, and so are not scored", givenSlots, wantedSlots)
	noteUnknown(r, "slots of the key that the response never fills", wantedSlots, givenSlots)
	return nil
}

func noteSpellings(r *scorer.Report, key, response *keys.Answers) {
	for i, slot := range r.Slots {
		if c := r.Overlap.Slot(i); c.Right == 0 && c.Given > 0 && c.Wanted > 0 {
			r.Note("no fill of %q matches; are they spelt alike? The key has such as %.60q, and the response %.60q",
				slot, firstFill(key, slot), firstFill(response, slot))
		}
	}
}

func firstFill(answers *keys.Answers, slot string) keys.Fill {
	for _, d := range answers.Documents {
		for _, e := range d.Events {
			if fills := withStatus(e).Slots[slot]; len(fills) > 0 {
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
