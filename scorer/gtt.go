package scorer

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/sluice-ie/sluice/corpora"
)

// GTT scores by the template F1 of Du, Rush and Cardie. Either side may be GTT
// templates or MUC templates. The first slot of the report is the incident type.
func GTT(key, response *corpora.Answers) (*Report, error) {
	const advice = "use the slots metric with a JSON key, or extract with --format muc"
	if err := checkForms("gtt", key, response, advice, corpora.GTTForm, corpora.MUCForm); err != nil {
		return nil, err
	}
	report := &Report{Metric: "gtt", Slots: append([]string{"incident_type"}, corpora.GTTRoles...)}
	if key.Form == corpora.MUCForm {
		report.note("the key is converted from MUC templates, with its optional fills; published figures use GTT's own gold files, and differ")
	}
	err := report.scoreDocuments(key, response, func(wanted, given corpora.Answer) []Counts {
		counts, exact := scoreGTT(gttEvents(distinctGold(gttTemplates(wanted))), gttEvents(gttTemplates(given)))
		if !exact {
			report.note("%q has too many like templates to rule out every other pairing; the best one found is scored", wanted.ID)
		}
		return counts
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

// The MUC slots that give GTT's type, and its roles in their order.
const mucTypeSlot = 4

var mucRoleSlots = [...]int{9, 10, 12, 18, 6}

// gttTemplates gives a document's templates in GTT form.
func gttTemplates(answer corpora.Answer) []corpora.Event {
	events := slices.Clone(answer.Events)
	for _, template := range answer.Templates {
		e := corpora.Event{Template: corpora.GTTDefaultType, Slots: map[string][]corpora.Fill{}}
		if types := template.Slots[mucTypeSlot]; len(types) > 0 {
			e.Template = strings.ToLower(strings.Join(mentionsOf(types[0]), " / "))
		}
		for i, role := range corpora.GTTRoles {
			for _, fill := range template.Slots[mucRoleSlots[i]] {
				e.Slots[role] = append(e.Slots[role], mentionsOf(fill))
			}
		}
		events = append(events, e)
	}
	return events
}

// mentionsOf leaves the quotes on, since normalising removes them.
func mentionsOf(fill corpora.MUCFill) (mentions corpora.Fill) {
	for _, choice := range fill.Choices() {
		mentions = append(mentions, choice.Text)
	}
	return mentions
}

// distinctGold drops entities that have no mention, and then repeated templates.
func distinctGold(templates []corpora.Event) (distinct []corpora.Event) {
	for _, template := range templates {
		e := corpora.Event{Template: template.Template, Slots: map[string][]corpora.Fill{}}
		for role, entities := range template.Slots {
			for _, entity := range entities {
				if len(entity) > 0 {
					e.Slots[role] = append(e.Slots[role], entity)
				}
			}
		}
		if !slices.ContainsFunc(distinct, func(earlier corpora.Event) bool { return reflect.DeepEqual(earlier, e) }) {
			distinct = append(distinct, e)
		}
	}
	return distinct
}

func gttEvents(templates []corpora.Event) []event {
	events := make([]event, len(templates))
	for i, template := range templates {
		events[i] = normalised(template, corpora.GTTRoles, gttMention)
	}
	return events
}

var wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN]+`) })

// gttMention normalises a mention exactly as GTT's scorer does.
func gttMention(text string) string {
	text = strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII && unicode.In(r, unicode.P, unicode.S) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
	text = wordPattern().ReplaceAllStringFunc(text, func(word string) string {
		if isArticle(word) {
			return " "
		}
		return word
	})
	return strings.Join(strings.Fields(text), " ")
}

// scoreGTT gives a document's counts for the type and each role.
func scoreGTT(gold, predicted []event) (counts []Counts, exact bool) {
	counts = make([]Counts, 1+len(corpora.GTTRoles))
	counts[0] = Counts{Given: len(predicted), Wanted: len(gold)}
	for role := range corpora.GTTRoles {
		for _, e := range predicted {
			counts[1+role].Given += len(e.slots[role])
		}
		for _, e := range gold {
			counts[1+role].Wanted += len(e.slots[role])
		}
	}
	gains := make([][]gain, len(predicted))
	for p := range predicted {
		for g := range gold {
			earned := sumOf(gttPair(gold[g], predicted[p]))
			gains[p] = append(gains[p], gain{earned.Right, earned.Found})
		}
	}
	partners, exact := bestPairing(gains, len(gold), sumOf(counts))
	for p, g := range partners {
		if g != unpaired {
			for i, earned := range gttPair(gold[g], predicted[p]) {
				counts[i].add(earned)
			}
		}
	}
	return counts, exact
}

func sumOf(counts []Counts) (sum Counts) {
	for _, c := range counts {
		sum.add(c)
	}
	return sum
}

// gttPair gives the numerators that two templates earn together, for the type and each role.
func gttPair(gold, predicted event) []Counts {
	if !strings.Contains(gold.template, predicted.template) {
		return nil
	}
	earned := make([]Counts, 1+len(gold.slots))
	earned[0] = Counts{Right: 1, Found: 1}
	for role, entities := range gold.slots {
		for _, p := range predicted.slots[role] {
			if slices.ContainsFunc(entities, func(g corpora.Fill) bool { return fits(p, g) }) {
				earned[1+role].Right++
			}
		}
		for _, g := range entities {
			if slices.ContainsFunc(predicted.slots[role], func(p corpora.Fill) bool { return fits(p, g) }) {
				earned[1+role].Found++
			}
		}
	}
	return earned
}

func fits(predicted, gold corpora.Fill) bool {
	return !slices.ContainsFunc(predicted, func(mention string) bool { return !slices.Contains(gold, mention) })
}
