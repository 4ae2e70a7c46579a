package service

import "github.com/sluice-ie/sluice/patterns/engine"

// An Outline says what a pack fills.
type Outline struct {
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Hash        string            `json:"hash"`
	Templates   []templateOutline `json:"templates"`
	Patterns    []string          `json:"patterns"`
}

type templateOutline struct {
	Name  string        `json:"name"`
	Slots []slotOutline `json:"slots"`
}

type slotOutline struct {
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Many    bool     `json:"many,omitzero"`
	Choices []string `json:"choices,omitempty"`
}

// OutlineOf outlines a pack that is served under a name.
func OutlineOf(name string, pack *engine.Pack) Outline {
	o := Outline{Name: name, Description: pack.Description, Hash: pack.Hash(), Patterns: pack.Patterns()}
	for _, schema := range pack.Templates() {
		t := templateOutline{Name: schema.Name}
		for _, slot := range schema.Slots {
			t.Slots = append(t.Slots, slotOutline{slot.Name, slot.Type.String(), slot.Many, slot.Choices})
		}
		o.Templates = append(o.Templates, t)
	}
	return o
}
