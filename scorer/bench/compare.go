package bench

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/scorer"
)

// A Difference is how two runs do on one slot or template, or on all.
type Difference struct {
	Slot   string         `json:"slot"`
	A      scorer.Percent `json:"a"`
	B      scorer.Percent `json:"b"`
	Change float64        `json:"change"`
	P      float64        `json:"p"`
}

// A Change is a fill that only one of two runs has.
type Change struct {
	Document string `json:"document"`
	Slot     string `json:"slot"`
	Fill     string `json:"fill"`
}

// A Comparison says how run B differs from run A.
type Comparison struct {
	Metric    string       `json:"metric"`
	Total     Difference   `json:"total"`
	Slots     []Difference `json:"slots"`
	Templates []Difference `json:"templates,omitempty"`
	Won       []Change     `json:"won"`
	Lost      []Change     `json:"lost"`
	Added     []Change     `json:"spurious_added"`
	Removed   []Change     `json:"spurious_removed"`
}

// Compare needs two runs that were scored by one metric against one key.
func Compare(a, b *Saved, beta float64) (*Comparison, error) {
	switch {
	case a.Metric != b.Metric:
		return nil, fmt.Errorf("one run was scored by the %s metric and the other by %s", a.Metric, b.Metric)
	case a.KeyHash != b.KeyHash || !slices.Equal(a.Slots, b.Slots):
		return nil, errors.New("the runs were scored against different keys, or the key has been edited between them, " +
			"or one is from a release that did not read its status and optional")
	}
	c := &Comparison{Metric: a.Metric, Won: []Change{}, Lost: []Change{}, Added: []Change{}, Removed: []Change{}}
	pairs := pairDocuments(a, b)
	for _, pair := range pairs {
		before, after := &pair[0], &pair[1]
		c.Won, c.Lost = a.appendOnly(c.Won, after, after.Found, before.Found), a.appendOnly(c.Lost, before, before.Found, after.Found)
		c.Added, c.Removed = a.appendOnly(c.Added, after, after.Spurious, before.Spurious), a.appendOnly(c.Removed, before, before.Spurious, after.Spurious)
	}
	for slot, name := range a.Slots {
		c.Slots = append(c.Slots, difference(name, pairs, beta, func(d *SavedDocument) [][5]int {
			return d.Counts[min(slot, len(d.Counts)):min(slot+1, len(d.Counts))]
		}))
	}
	for _, name := range templatesOf(a, b) {
		counts := func(d *SavedDocument) [][5]int { return [][5]int{d.Templates[name]} }
		c.Templates = append(c.Templates, difference(scorer.TemplateLabel(name), pairs, beta, counts))
	}
	c.Total = difference("total", pairs, beta, func(d *SavedDocument) [][5]int { return d.Counts })
	return c, nil
}

// templatesOf lists those of either run, or none if one was saved without them.
func templatesOf(a, b *Saved) []string {
	if len(a.Templates) == 0 || len(b.Templates) == 0 {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.Templates, b.Templates))))
}

// difference compares the sums of some of each document's counts.
func difference(name string, pairs [][2]SavedDocument, beta float64, counts func(*SavedDocument) [][5]int) Difference {
	var sides [2][]scorer.Counts
	for _, pair := range pairs {
		for side := range pair {
			var sum scorer.Counts
			for _, c := range counts(&pair[side]) {
				sum = sum.Add(unpacked(c))
			}
			sides[side] = append(sides[side], sum)
		}
	}
	before, after := scorer.Sum(sides[0]).F(beta), scorer.Sum(sides[1]).F(beta)
	return Difference{name, before, after, after.Value - before.Value, significance(sides[0], sides[1], beta)}
}

// pairDocuments goes by id. Under the muc metric a run may have a document that the key, and so the other run, lacks.
func pairDocuments(a, b *Saved) (pairs [][2]SavedDocument) {
	places := map[string]int{}
	for side, run := range []*Saved{a, b} {
		for _, d := range run.Documents {
			if _, known := places[d.ID]; !known {
				places[d.ID], pairs = len(pairs), append(pairs, [2]SavedDocument{})
			}
			pairs[places[d.ID]][side] = d
		}
	}
	return pairs
}

// appendOnly adds the fills of a document that the other run does not have as often.
func (s *Saved) appendOnly(changes []Change, d *SavedDocument, fills, others []SavedFill) []Change {
	left := map[SavedFill]int{}
	for _, f := range others {
		left[f]++
	}
	for _, f := range fills {
		if left[f]--; left[f] < 0 {
			changes = append(changes, Change{d.ID, s.Slots[f.Slot], f.Text})
		}
	}
	return changes
}
