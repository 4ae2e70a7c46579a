package learn

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/patterns/engine"
)

// A schema is the templates that a key implies, by name.
type schema map[string]*shape

type shape struct {
	events, documents int
	slots             map[string]*slotShape
}

type slotShape struct {
	kind            doc.Kind // of name that most of its fills are
	filled, several int      // events
}

// newSchema reads a key. With a pack, it keeps only the slots that the pack has.
func newSchema(key *keys.Answers, kinds map[[2]string]map[doc.Kind]int, base *engine.Pack) (schema, error) {
	s := schema{}
	for _, answer := range key.Documents {
		seen := map[string]bool{}
		for _, e := range answer.Events {
			if e.Optional {
				continue // it has few fills, and would make the usual ones look rare
			}
			t := cmp.Or(s[e.Template], &shape{slots: map[string]*slotShape{}})
			if s[e.Template], t.events = t, t.events+1; !seen[e.Template] {
				seen[e.Template], t.documents = true, t.documents+1
			}
			for name, fills := range e.Slots {
				if err := checkName("slot", name); err != nil {
					return nil, fmt.Errorf("%s: %w", answer.Where, err)
				}
				slot := cmp.Or(t.slots[name], &slotShape{kind: majority(kinds[[2]string{e.Template, name}])})
				t.slots[name], slot.filled, slot.several = slot, slot.filled+min(len(fills), 1), slot.several+min(len(fills)/2, 1)
			}
		}
	}
	if base == nil {
		return s, nil
	}
	shared := schema{}
	for _, t := range base.Templates() {
		if own := s[t.Name]; own != nil {
			maps.DeleteFunc(own.slots, func(name string, _ *slotShape) bool { return t.Index(name) < 0 })
			shared[t.Name] = own
		}
	}
	if len(shared) == 0 {
		return nil, fmt.Errorf("the pack has none of the key's templates, which are %q", slices.Sorted(maps.Keys(s)))
	}
	return shared, nil
}

func majority(kinds map[doc.Kind]int) (best doc.Kind) {
	for kind := range doc.NumKinds {
		if kinds[kind] > kinds[best] {
			best = kind
		}
	}
	return best
}

func (s schema) has(template, slot string) bool {
	return s[template] != nil && s[template].slots[slot] != nil
}

// isCore reports whether a slot's fill is enough to show that there is an event: most events have it, and it is not their setting.
func (s schema) isCore(template, slot string) bool {
	t := s[template]
	return 2*t.slots[slot].filled > t.events && typeOf(t.slots[slot].kind) == "entity"
}

func (t *shape) isAlone() bool { return 10*t.events <= 11*t.documents }

func (s *slotShape) isMany() bool { return 8*s.several > s.filled }

// keepsFirst reports whether a slot will have only the first fill that is found in a document.
func (s schema) keepsFirst(template, slot string) bool {
	return s[template].isAlone() && !s[template].slots[slot].isMany()
}

func typeOf(kind doc.Kind) string {
	return cmp.Or(map[doc.Kind]string{doc.Location: "place", doc.DateName: "date", doc.Money: "money", doc.Number: "number"}[kind], "entity")
}

func (s schema) write() (text string) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		t, key := s[name], name
		if checkName("template", name) != nil {
			key = quote(name)
		}
		if len(t.slots) == 0 {
			continue
		}
		alone := t.isAlone()
		if alone {
			text += fmt.Sprintf("\n# The key seldom has two of these in a story, so all that is found in one is merged.\n[templates.%s]\nmerge = \"recency\"\n", key)
		}
		text += fmt.Sprintf("\n[templates.%s.slots]\n", key)
		for _, slot := range slices.Sorted(maps.Keys(t.slots)) {
			text += fmt.Sprintf("%s = { type = %q%s }\n", slot, typeOf(t.slots[slot].kind), t.slots[slot].manner(alone, s.isCore(name, slot)))
		}
	}
	return text
}

// manner says what a slot does with a second fill.
func (s *slotShape) manner(alone, core bool) string {
	switch {
	case s.isMany():
		return ", many = true"
	case alone || !core:
		return `, pick = "first"`
	}
	return ", identifies = true"
}
