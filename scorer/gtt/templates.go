package gtt

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/pairing"
	"github.com/sluice-ie/sluice/scorer/muc"
)

// mucRoleSlots are the MUC slots that give GTT's roles, in their order.
var mucRoleSlots = [...]int{9, 10, 12, 18, 6}

// gttTemplates gives a document's templates in GTT form.
func gttTemplates(answer keys.Answer) []keys.Event {
	events := slices.Clone(answer.Events)
	for _, template := range answer.Templates {
		e := keys.Event{Template: keys.GTTDefaultType, Slots: map[string][]keys.Fill{}}
		if types := template.Slots[muc.TypeSlot]; len(types) > 0 {
			e.Template = strings.ToLower(strings.Join(mentionsOf(types[0]), " / "))
		}
		for i, role := range keys.GTTRoles {
			for _, f := range template.Slots[mucRoleSlots[i]] {
				e.Slots[role] = append(e.Slots[role], mentionsOf(f))
			}
		}
		events = append(events, e)
	}
	return events
}

// mentionsOf leaves the quotes on, since normalising removes them.
func mentionsOf(f keys.MUCFill) (mentions keys.Fill) {
	for _, choice := range f.Choices() {
		mentions = append(mentions, choice.Text)
	}
	return mentions
}

// gttEvents makes the type the one fill of the first slot, since it is counted as an entity is.
func gttEvents(templates []keys.Event, normalise func(string) string) []pairing.Event {
	events := make([]pairing.Event, len(templates))
	for i, template := range templates {
		events[i] = pairing.Normalised(i, template, keys.GTTRoles, normalise)
		events[i].Slots = slices.Insert(events[i].Slots, 0, []pairing.Fill{{}})
	}
	return events
}

// distinctGold drops entities that have no mention, and then templates that are written the same as an earlier one.
func distinctGold(templates []keys.Event) (distinct []pairing.Event) {
	written, events := gttEvents(templates, func(text string) string { return text }), gttEvents(templates, gttMention)
	for i := range events {
		for _, e := range []pairing.Event{written[i], events[i]} {
			for role := 1; role < len(e.Slots); role++ {
				e.Slots[role] = slices.DeleteFunc(e.Slots[role], hasNoMention)
			}
		}
		differs := func(earlier pairing.Event) bool { return pairing.CompareEvents(earlier, written[i]) != 0 }
		if pairing.All(written[:i], differs) {
			distinct = append(distinct, events[i])
		}
	}
	return distinct
}

func hasNoMention(entity pairing.Fill) bool { return len(entity.Texts) == 0 }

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
		if scorer.IsArticle(word) {
			return " "
		}
		return word
	})
	return strings.Join(strings.Fields(text), " ")
}

func pairGTT(gold, predicted []pairing.Event) (pairs []scorer.Pair, exact bool) {
	gains := make([][]gain, len(predicted))
	for p := range predicted {
		for g := range gold {
			gains[p] = append(gains[p], gainOf(fittingEntities(gold[g], predicted[p])))
		}
	}
	totals := scorer.Counts{Given: countEntities(predicted), Wanted: countEntities(gold)}
	partners, exact := bestPairing(gains, len(gold), totals)
	return pairing.Pairs(gold, predicted, partners, fittingEntities), exact
}

func countEntities(events []pairing.Event) (n int) {
	for _, e := range events {
		for _, entities := range e.Slots {
			n += len(entities)
		}
	}
	return n
}

func gainOf(fits []scorer.FillPair) (sum gain) {
	for _, c := range scorer.CountFills([]scorer.Pair{{Fills: fits}}, 1+len(keys.GTTRoles)) {
		sum = sum.plus(gain{c.Right, c.Found})
	}
	return sum
}

// fittingEntities pairs a predicted entity with each gold one that has all its mentions, if the types agree.
func fittingEntities(gold, predicted pairing.Event) (fits []scorer.FillPair) {
	if !strings.Contains(gold.Template, predicted.Template) {
		return nil
	}
	for role, entities := range gold.Slots {
		for _, g := range entities {
			for _, p := range predicted.Slots[role] {
				if pairing.All(p.Texts, func(mention string) bool { return slices.Contains(g.Texts, mention) }) {
					fits = append(fits, scorer.FillPair{Slot: role, Key: g.Index, Response: p.Index, Outcome: scorer.Correct})
				}
			}
		}
	}
	return fits
}
