package templates

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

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
	Keep  [doc.NumStatuses]bool
	Merge Strategy
	Reach int // how many sentences may pass before an event needs a reason to go on
}

// Index is the position of the slot with a name, or -1.
func (s *Schema) Index(name string) int {
	return slices.IndexFunc(s.Slots, func(slot Slot) bool { return slot.Name == name })
}

// A Slot is one role of a template.
type Slot struct {
	Name        string
	Description string
	Type        SlotType
	Many        bool
	Required    bool
	Hidden      bool // it serves the pack's own rules, and is not in results
	Identifies  bool // sharing a fill speaks for merging two events, and sharing none against
	Pick        Pick
	Dependent   bool
	Of          int // the earlier slot that a dependent slot is about

	Choices []string
	Broader map[string]string // for a choice, the next broader one
}

// Covers reports whether one choice is another, or is broader than it.
func (s *Slot) Covers(broad, narrow string) bool {
	for ; narrow != ""; narrow = s.Broader[narrow] {
		if narrow == broad {
			return true
		}
	}
	return false
}

// Pick says which of two values that clash a single slot keeps.
type Pick uint8

// The ways to pick. With NoPick, a clash blocks the merge.
const (
	NoPick Pick = iota
	PickFirst
	PickLast
	PickMax
	PickSum
)

// PickNames spells the ways to pick, from PickFirst on, as packs do.
var PickNames = []string{"first", "last", "max", "sum"}

// Strategy says which compatible events are one event.
type Strategy uint8

// The strategies.
const (
	ByDiscourse Strategy = iota // those that the story stays on, or comes back to
	ByRecency                   // each joins the latest that it is compatible with
	NoMerging                   // only those that one word triggers
)

// StrategyNames spells the strategies as packs do.
var StrategyNames = []string{"discourse", "recency", "none"}
