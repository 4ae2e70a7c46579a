package templates

import "slices"

// SlotType says what a slot holds.
type SlotType uint8

// The types of slot.
const (
	EntitySlot SlotType = iota
	TextSlot
	PlaceSlot
	DateSlot
	NumberSlot
	MoneySlot
	ChoiceSlot
)

// SlotTypeNames spells the types as packs do.
var SlotTypeNames = []string{"entity", "text", "place", "date", "number", "money", "choice"}

func (t SlotType) String() string { return SlotTypeNames[t] }

// A Schema is an empty template.
type Schema struct {
	Name  string
	Slots []Slot // in the order that the pack declares them
}

// Index is the position of the slot with a name, or -1.
func (s *Schema) Index(name string) int {
	return slices.IndexFunc(s.Slots, func(slot Slot) bool { return slot.Name == name })
}

// A Slot is one role of a template.
type Slot struct {
	Name string
	Type SlotType
	Many bool
}
