package scorer

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sluice-ie/sluice/corpora"
)

// Slots scores extraction results against a JSON key, over the slots that the
// key uses. It pairs events of the same template one to one, and their fills
// one to one, so that the most fills match.
func Slots(key, response *corpora.Answers) (*Report, error) {
	if err := checkForms("slots", key, response, "use the gtt metric", corpora.KeyForm, corpora.ResultForm); err != nil {
		return nil, err
	}
	wantedTemplates, wantedSlots := namesIn(key)
	report := &Report{Metric: "slots", Slots: wantedSlots}
	err := report.scoreDocuments(key, response, func(wanted, given corpora.Answer) []Counts {
		return scoreEvents(comparableEvents(wanted, wantedSlots), comparableEvents(given, wantedSlots), len(wantedSlots))
	})
	if err != nil {
		return nil, err
	}
	givenTemplates, givenSlots := namesIn(response)
	report.noteUnknown("templates that the key never uses, so their fills count as wrong", givenTemplates, wantedTemplates)
	report.noteUnknown("slots that the key never uses, and so are not scored", givenSlots, wantedSlots)
	report.noteUnknown("slots of the key that the response never fills", wantedSlots, givenSlots)
	return report, nil
}

// namesIn lists the templates and the slots that occur, sorted.
func namesIn(answers *corpora.Answers) (templates, slots []string) {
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
	unknown := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(known, name) })
	if len(unknown) > 0 {
		r.note("%s: %s", what, strings.Trim(fmt.Sprintf("%q", unknown), "[]"))
	}
}

// An event is ready to compare: its strings are normalised, and its slots are in the report's order.
type event struct {
	template string
	slots    [][]corpora.Fill
}

func normalised(e corpora.Event, slots []string, normalise func(string) string) event {
	result := event{template: e.Template, slots: make([][]corpora.Fill, len(slots))}
	for s, slot := range slots {
		for _, fill := range e.Slots[slot] {
			texts := make(corpora.Fill, len(fill))
			for i, text := range fill {
				texts[i] = normalise(text)
			}
			result.slots[s] = append(result.slots[s], texts)
		}
	}
	return result
}

// comparableEvents sorts what it normalises, so that the order of a file
// cannot decide between pairings that tie, and so move a match between slots.
func comparableEvents(answer corpora.Answer, slots []string) []event {
	events := make([]event, len(answer.Events))
	for i, e := range answer.Events {
		events[i] = normalised(e, slots, essence)
		for _, fills := range events[i].slots {
			for _, fill := range fills {
				slices.Sort(fill)
			}
			slices.SortFunc(fills, slices.Compare)
		}
	}
	slices.SortFunc(events, func(a, b event) int {
		if a.template != b.template {
			return strings.Compare(a.template, b.template)
		}
		return slices.CompareFunc(a.slots, b.slots, func(x, y []corpora.Fill) int { return slices.CompareFunc(x, y, slices.Compare) })
	})
	return events
}

func scoreEvents(wanted, given []event, slots int) []Counts {
	partners, _ := assign(len(wanted), len(given), func(w, g int) (matches int) {
		for s := range slots {
			matches += matchingFills(wanted[w], given[g], s)
		}
		return matches
	})
	counts := make([]Counts, slots)
	for s := range counts {
		for w, g := range partners {
			counts[s].Wanted += len(wanted[w].slots[s])
			if g != unpaired {
				counts[s].Found += matchingFills(wanted[w], given[g], s)
			}
		}
		for _, e := range given {
			counts[s].Given += len(e.slots[s])
		}
		counts[s].Right = counts[s].Found
	}
	return counts
}

func matchingFills(wanted, given event, slot int) int {
	accepted, offered := wanted.slots[slot], given.slots[slot]
	if wanted.template != given.template || len(accepted) == 0 || len(offered) == 0 {
		return 0
	}
	_, matches := assign(len(accepted), len(offered), func(a, o int) int {
		if slices.ContainsFunc(offered[o], func(text string) bool { return slices.Contains(accepted[a], text) }) {
			return 1
		}
		return 0
	})
	return matches
}

// essence drops case, articles, spacing, and punctuation other than a decimal
// point. A string that is nothing else keeps them, so as not to equal every other such.
func essence(text string) string {
	text = strings.ToLower(norm.NFC.String(text))
	var kept strings.Builder
	for word := range strings.FieldsSeq(text) {
		if word = withoutPunctuation(word); !isArticle(word) {
			kept.WriteString(word)
		}
	}
	if kept.Len() == 0 {
		return strings.TrimSpace(text)
	}
	return kept.String()
}

func withoutPunctuation(word string) string {
	var kept []rune
	runes := []rune(word)
	for i, r := range runes {
		decimalPoint := r == '.' && i+1 < len(runes) && unicode.IsDigit(runes[i+1]) && (i == 0 || !unicode.IsLetter(runes[i-1]))
		if decimalPoint || unicode.In(r, unicode.L, unicode.N, unicode.M) {
			kept = append(kept, r)
		}
	}
	return string(kept)
}

func isArticle(word string) bool { return word == "a" || word == "an" || word == "the" }
