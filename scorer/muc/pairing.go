package muc

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

// identifyingSlots say who and what an incident was about. Two templates pair only if one of them agrees.
var identifyingSlots = [...]int{9, 10, 12, 13, 18, 19, 20}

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
func scoreTemplates(dst []scorer.FillPair, key, response *mucTemplate) (_ []scorer.FillPair, mayPair bool) {
	sameType, identified, anonymous := false, false, true
	for number := firstSlot; number < len(key.slots); number++ {
		slot, start := mucSlot{number, key.slots[number], response.slots[number]}, len(dst)
		dst = slot.score(dst)
		switch outcomes := tallyOf(dst[start:]); {
		case number == TypeSlot:
			sameType = slot.agrees(outcomes)
		case slices.Contains(identifyingSlots[:], number):
			identified = identified || slot.agrees(outcomes)
			anonymous = anonymous && outcomes[scorer.Blank] > 0
		}
	}
	return dst, sameType && (identified || anonymous)
}

// pairTemplates is greedy: the pairs with the highest recall go first.
func pairTemplates(keys, responses []*mucTemplate) []scorer.Pair {
	type candidate struct {
		key, response *mucTemplate
		recall        float64
	}
	var (
		candidates []candidate
		scratch    []scorer.FillPair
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

	var pairs []scorer.Pair
	nobody, taken := &mucTemplate{index: scorer.Unpaired}, map[*mucTemplate]bool{}
	add := func(key, response *mucTemplate, counts bool) {
		pair := scorer.Pair{Key: key.index, Response: response.index}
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

func compare(key keys.Answer, event int, response keys.Answer) scorer.Counts {
	wanted, given := prepareTemplates(key.Templates[event:event+1]), prepareTemplates(response.Templates[:1])
	fills, _ := scoreTemplates(nil, wanted[0], given[0])
	return scorer.Sum(scorer.CountFills([]scorer.Pair{{Fills: fills}}, len(keys.MUCSlots)))
}
