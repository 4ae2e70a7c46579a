package workbench

import (
	"cmp"

	"github.com/sluice-ie/sluice/templates"
)

// mostListed is as many changes or matches as the page lists. All are counted.
const mostListed = 300

type changes struct {
	Won   int      `json:"won"`
	Lost  int      `json:"lost"`
	Fills []change `json:"fills"`
}

type change struct {
	fill
	Story int  `json:"story"`
	Won   bool `json:"won"`
}

type fill struct {
	Template string `json:"template"`
	Status   string `json:"status"`
	Slot     string `json:"slot"`
	Text     string `json:"text"`
	Value    string `json:"value"`
}

func fillsOf(r *templates.Result) (all []fill) {
	for _, e := range r.Events {
		for slot, fills := range e.Slots {
			for _, f := range fills {
				all = append(all, fill{e.Schema.Name, e.Status.String(), e.Schema.Slots[slot].Name, cmp.Or(r.Text(f.Span), f.Value.String()), f.Value.String()})
			}
		}
	}
	return all
}

func compare(before, now *run) (c changes) {
	for story := 0; story < len(now.results) && before != now; story++ {
		old, fresh := fillsOf(before.results[story]), fillsOf(now.results[story])
		lost, won := c.note(story, false, old, fresh), c.note(story, true, fresh, old)
		c.Lost, c.Won = c.Lost+lost, c.Won+won
	}
	return c
}

// note lists the fills that the others lack, and counts them.
func (c *changes) note(story int, won bool, fills, others []fill) (n int) {
	left := map[fill]int{}
	for _, f := range others {
		left[f]++
	}
	for _, f := range fills {
		if left[f]--; left[f] >= 0 {
			continue
		}
		if n++; len(c.Fills) < mostListed {
			c.Fills = append(c.Fills, change{f, story, won})
		}
	}
	return n
}
