package scorer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// byGTT scores by the template F1 of Du, Rush and Cardie. Either side may be GTT
// templates or MUC templates. The first slot of the report is the incident type.
func byGTT(key, response *keys.Answers) (*Report, error) {
	if err := CheckForms(gttMetric, key, response); err != nil {
		return nil, err
	}
	report := &Report{Metric: gttMetric}
	j := gttJudge(func(id string) {
		report.note("%q has too many like templates to rule out every other pairing; the best one found is scored", id)
	})
	report.Slots = j.Slots
	if key.Form == keys.MUCForm {
		report.note("the key is converted from MUC templates, with its optional fills; published figures use GTT's own gold files, and differ")
	}
	return report.scoreDocuments(key, response, j.pair)
}

// gttJudge calls inexact for a document whose best pairing it cannot be sure of.
func gttJudge(inexact func(id string)) *Judge {
	j := &Judge{metric: gttMetric, Slots: append([]string{"incident_type"}, keys.GTTRoles...)}
	inMUC := mucJudge().PackSlots
	for _, number := range append([]int{mucTypeSlot}, mucRoleSlots[:]...) {
		j.PackSlots = append(j.PackSlots, inMUC[number-firstMUCSlot])
	}
	j.pair = func(wanted, given keys.Answer) []Pair {
		pairs, exact := pairGTT(distinctGold(gttTemplates(wanted)), gttEvents(gttTemplates(given), gttMention))
		if !exact {
			inexact(wanted.ID)
		}
		return pairs
	}
	return j
}

// mucRoleSlots are the MUC slots that give GTT's roles, in their order.
var mucRoleSlots = [...]int{9, 10, 12, 18, 6}

// gttTemplates gives a document's templates in GTT form.
func gttTemplates(answer keys.Answer) []keys.Event {
	events := slices.Clone(answer.Events)
	for _, template := range answer.Templates {
		e := keys.Event{Template: keys.GTTDefaultType, Slots: map[string][]keys.Fill{}}
		if types := template.Slots[mucTypeSlot]; len(types) > 0 {
			e.Template = strings.ToLower(strings.Join(mentionsOf(types[0]), " / "))
		}
		for i, role := range keys.GTTRoles {
			for _, fill := range template.Slots[mucRoleSlots[i]] {
				e.Slots[role] = append(e.Slots[role], mentionsOf(fill))
			}
		}
		events = append(events, e)
	}
	return events
}

// mentionsOf leaves the quotes on, since normalising removes them.
func mentionsOf(fill keys.MUCFill) (mentions keys.Fill) {
	for _, choice := range fill.Choices() {
		mentions = append(mentions, choice.Text)
	}
	return mentions
}

// gttEvents makes the type the one fill of the first slot, since it is counted as an entity is.
func gttEvents(templates []keys.Event, normalise func(string) string) []event {
	events := make([]event, len(templates))
	for i, template := range templates {
		events[i] = normalised(i, template, keys.GTTRoles, normalise)
		events[i].slots = slices.Insert(events[i].slots, 0, []fill{{}})
	}
	return events
}

// distinctGold drops entities that have no mention, and then templates that are written the same as an earlier one.
func distinctGold(templates []keys.Event) (distinct []event) {
	written, events := gttEvents(templates, func(text string) string { return text }), gttEvents(templates, gttMention)
	for i := range events {
		for _, e := range []event{written[i], events[i]} {
			for role := 1; role < len(e.slots); role++ {
				e.slots[role] = slices.DeleteFunc(e.slots[role], func(entity fill) bool { return len(entity.texts) == 0 })
			}
		}
		if all(written[:i], func(earlier event) bool { return compareEvents(earlier, written[i]) != 0 }) {
			distinct = append(distinct, events[i])
		}
	}
	return distinct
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

func pairGTT(gold, predicted []event) (pairs []Pair, exact bool) {
	gains := make([][]gain, len(predicted))
	for p := range predicted {
		for g := range gold {
			gains[p] = append(gains[p], gainOf(fittingEntities(gold[g], predicted[p])))
		}
	}
	partners, exact := bestPairing(gains, len(gold), Counts{Given: countEntities(predicted), Wanted: countEntities(gold)})
	return pairEvents(gold, predicted, partners, fittingEntities), exact
}

func countEntities(events []event) (n int) {
	for _, e := range events {
		for _, entities := range e.slots {
			n += len(entities)
		}
	}
	return n
}

func gainOf(fits []FillPair) (sum gain) {
	for _, c := range countFills([]Pair{{Fills: fits}}, 1+len(keys.GTTRoles)) {
		sum = sum.plus(gain{c.Right, c.Found})
	}
	return sum
}

// fittingEntities pairs a predicted entity with each gold one that has all its mentions, if the types agree.
func fittingEntities(gold, predicted event) (fits []FillPair) {
	if !strings.Contains(gold.template, predicted.template) {
		return nil
	}
	for role, entities := range gold.slots {
		for _, g := range entities {
			for _, p := range predicted.slots[role] {
				if all(p.texts, func(mention string) bool { return slices.Contains(g.texts, mention) }) {
					fits = append(fits, FillPair{role, g.index, p.index, Correct})
				}
			}
		}
	}
	return fits
}
