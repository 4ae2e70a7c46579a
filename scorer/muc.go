package scorer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/keys"
)

const (
	firstMUCSlot = 2 // those before it hold ids
	mucTypeSlot  = 4
)

// identifyingSlots say who and what an incident was about. Two templates pair only if one of them agrees.
var identifyingSlots = [...]int{9, 10, 12, 13, 18, 19, 20}

// byMUC scores as the official MUC-4 program does with no human judge. The total
// is its ALL TEMPLATES row. As there, a message that the key lacks is one with no templates.
func byMUC(key, response *keys.Answers) (*Report, error) {
	if err := CheckForms(mucMetric, key, response); err != nil {
		return nil, err
	}
	j := mucJudge()
	return (&Report{Metric: mucMetric, Slots: j.Slots}).scoreDocuments(key, response, j.pair)
}

func mucJudge() *Judge {
	j := &Judge{metric: mucMetric, pair: func(wanted, given keys.Answer) []Pair {
		return pairTemplates(prepareTemplates(wanted.Templates), prepareTemplates(given.Templates))
	}}
	for _, slot := range keys.MUCSlots[firstMUCSlot:] {
		j.Slots, j.PackSlots = append(j.Slots, slot.Name), append(j.PackSlots, strings.ReplaceAll(slot.Name, "-", "_"))
	}
	return j
}

type mucTemplate struct {
	index    int // as read
	optional bool
	slots    [len(keys.MUCSlots)][]mucFill
}

// prepareTemplates sorts by id as text, and among equal ids puts the later first (accident).
func prepareTemplates(written []keys.MUCTemplate) []*mucTemplate {
	templates := make([]*mucTemplate, len(written))
	for i := range written {
		templates[i] = &mucTemplate{index: i, optional: written[i].Optional}
		for slot, fills := range written[i].Slots {
			for _, f := range fills {
				templates[i].slots[slot] = append(templates[i].slots[slot], prepareFill(f))
			}
		}
	}
	slices.SortFunc(templates, func(a, b *mucTemplate) int {
		return cmp.Or(cmp.Compare(written[a.index].ID, written[b.index].ID), b.index-a.index)
	})
	return templates
}

// scoreTemplates appends the outcomes of every slot, and reports whether the two may pair.
func scoreTemplates(dst []FillPair, key, response *mucTemplate) (_ []FillPair, mayPair bool) {
	sameType, identified, anonymous := false, false, true
	for number := firstMUCSlot; number < len(key.slots); number++ {
		slot, start := mucSlot{number, key.slots[number], response.slots[number]}, len(dst)
		dst = slot.score(dst)
		switch outcomes := tallyOf(dst[start:]); {
		case number == mucTypeSlot:
			sameType = slot.agrees(outcomes)
		case slices.Contains(identifyingSlots[:], number):
			identified = identified || slot.agrees(outcomes)
			anonymous = anonymous && outcomes[Blank] > 0
		}
	}
	return dst, sameType && (identified || anonymous)
}

// pairTemplates is greedy: the pairs with the highest recall go first.
func pairTemplates(keys, responses []*mucTemplate) []Pair {
	type candidate struct {
		key, response *mucTemplate
		recall        float64
	}
	var (
		candidates []candidate
		scratch    []FillPair
		mayPair    bool
	)
	for _, key := range keys {
		for _, response := range responses {
			if scratch, mayPair = scoreTemplates(scratch[:0], key, response); mayPair {
				candidates = append(candidates, candidate{key, response, tallyOf(scratch).Recall().Value})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.recall, a.recall) })

	var pairs []Pair
	nobody, taken := &mucTemplate{index: Unpaired}, map[*mucTemplate]bool{}
	add := func(key, response *mucTemplate, counts bool) {
		pair := Pair{Key: key.index, Response: response.index}
		if counts {
			pair.Fills, _ = scoreTemplates(nil, key, response)
		}
		pairs, taken[key], taken[response] = append(pairs, pair), true, true
	}
	for _, c := range candidates {
		if !taken[c.key] && !taken[c.response] {
			add(c.key, c.response, true)
		}
	}
	for _, key := range keys {
		if !taken[key] {
			add(key, nobody, !key.optional)
		}
	}
	for _, response := range responses {
		if !taken[response] {
			add(nobody, response, !response.optional)
		}
	}
	return pairs
}

func compareMUC(key, response *keys.MUCTemplate) Counts {
	fills, _ := scoreTemplates(nil, prepareTemplates([]keys.MUCTemplate{*key})[0], prepareTemplates([]keys.MUCTemplate{*response})[0])
	return Sum(countFills([]Pair{{Fills: fills}}, len(keys.MUCSlots)))
}
