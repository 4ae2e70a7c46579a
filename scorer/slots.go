package scorer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// bySlots scores extraction results against a JSON key, over the slots that the
// key uses. It pairs events of the same template one to one, and their fills
// one to one, so that the most fills match.
func bySlots(key, response *keys.Answers) (*Report, error) {
	if err := CheckForms(slotsMetric, key, response); err != nil {
		return nil, err
	}
	wantedTemplates, wantedSlots := namesIn(key)
	report, err := exactly.score(key, response, wantedSlots)
	if err != nil {
		return nil, err
	}
	if report.Overlap, err = (matching{essentialWords, overlap}).score(key, response, wantedSlots); err != nil {
		return nil, err
	}
	givenTemplates, givenSlots := namesIn(response)
	if len(wantedSlots) > 0 && len(givenSlots) > 0 && len(without(givenSlots, wantedSlots)) == len(givenSlots) {
		return nil, fmt.Errorf("the key and the response share no slot: %s has %s, and %s has %s; is the response from another pack?",
			key.Name, listed(wantedSlots), response.Name, listed(givenSlots))
	}
	report.noteUnknown("templates that the key never uses, so their fills count as wrong", givenTemplates, wantedTemplates)
	report.noteUnknown("templates of the key that the response never has, so their fills count as missed", wantedTemplates, givenTemplates)
	report.noteUnknown("slots that the key never uses, and so are not scored", givenSlots, wantedSlots)
	report.noteUnknown("slots of the key that the response never fills", wantedSlots, givenSlots)
	for i, slot := range report.Slots {
		if c := report.Overlap.Slot(i); c.Right == 0 && c.Given > 0 && c.Wanted > 0 {
			report.note("no fill of %q matches; are they spelt alike? The key has such as %.60q, and the response %.60q", slot, firstFill(key, slot), firstFill(response, slot))
		}
	}
	return report, nil
}

func firstFill(answers *keys.Answers, slot string) keys.Fill {
	for _, d := range answers.Documents {
		for _, event := range d.Events {
			if fills := event.Slots[slot]; len(fills) > 0 {
				return fills[0]
			}
		}
	}
	return nil
}

// namesIn lists the templates and the slots that occur, sorted.
func namesIn(answers *keys.Answers) (templates, slots []string) {
	for _, d := range answers.Documents {
		for _, event := range d.Events {
			templates = append(templates, event.Template)
			slots = slices.AppendSeq(slots, maps.Keys(event.Slots))
		}
	}
	slices.Sort(templates)
	slices.Sort(slots)
	return slices.Compact(templates), slices.Compact(slots)
}

func (r *Report) noteUnknown(what string, names, known []string) {
	if unknown := without(names, known); len(unknown) > 0 {
		r.note("%s: %s", what, listed(unknown))
	}
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func listed(names []string) string { return strings.Trim(fmt.Sprintf("%q", names), "[]") }

// A matching says when a response's string is one that the key accepts.
type matching struct {
	normalise func(string) string
	matches   func(a, b string) bool
}

var exactly = matching{Essence, func(a, b string) bool { return a == b }}

func (m matching) score(key, response *keys.Answers, slots []string) (*Report, error) {
	return (&Report{Metric: slotsMetric, Slots: slots}).scoreDocuments(key, response, m.judge(slots).pair)
}

func (m matching) judge(slots []string) *Judge {
	return &Judge{metric: slotsMetric, Slots: slots, PackSlots: slots, pair: func(key, response keys.Answer) []Pair {
		wanted, given := m.events(key, slots), m.events(response, slots)
		partners := assign(len(given), len(wanted), func(g, w int) int { return len(m.correctFills(wanted[w], given[g])) })
		return pairEvents(wanted, given, partners, m.correctFills)
	}}
}

// events sorts what it normalises, so that the order of a file cannot decide
// between pairings that tie, and so move a match between slots.
func (m matching) events(answer keys.Answer, slots []string) []event {
	events := make([]event, len(answer.Events))
	for i, e := range answer.Events {
		events[i] = normalised(i, e, slots, m.normalise)
		for _, fills := range events[i].slots {
			for _, f := range fills {
				slices.Sort(f.texts)
			}
			slices.SortStableFunc(fills, compareFills)
		}
	}
	slices.SortStableFunc(events, compareEvents)
	return events
}

func (m matching) correctFills(wanted, given event) (correct []FillPair) {
	for slot, accepted := range wanted.slots {
		offered := given.slots[slot]
		if wanted.template != given.template || len(accepted) == 0 || len(offered) == 0 {
			continue
		}
		weight := func(a, o int) int { return m.weight(accepted[a], offered[o]) }
		partners := assign(len(accepted), len(offered), weight)
		for a, o := range partners {
			if o != Unpaired && weight(a, o) > 0 {
				correct = append(correct, FillPair{slot, accepted[a].index, offered[o].index, Correct})
			}
		}
	}
	return correct
}

// weight is 1 for fills that match, and else 0.
func (m matching) weight(accepted, offered fill) int {
	for _, a := range accepted.texts {
		if slices.ContainsFunc(offered.texts, func(o string) bool { return m.matches(a, o) }) {
			return 1
		}
	}
	return 0
}
