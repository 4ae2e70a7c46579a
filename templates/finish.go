package templates

import "slices"

// Missing is the name of the first required slot that is empty, or "".
func (e *Event) Missing() string {
	for i := range e.Slots {
		if slot := &e.Schema.Slots[i]; slot.Required && len(e.Slots[i]) == 0 {
			return slot.Name
		}
	}
	return ""
}

// About keeps the fills of a dependent slot that are about an owner.
func About(fills []Fill, owner *Fill) (about []Fill) {
	for _, f := range fills {
		if f.Of != nil && Corefer(f.Of, owner) {
			about = append(about, f)
		}
	}
	return about
}

// Settle points each dependent fill at what merging has made of its owner, and
// drops it if the owner is gone.
func (e *Event) Settle() {
	for i := range e.Slots {
		e.SettleSlot(i)
	}
}

// SettleSlot is Settle for one slot.
func (e *Event) SettleSlot(i int) {
	slot, fills := &e.Schema.Slots[i], e.Slots[i]
	if !slot.Dependent {
		return
	}
	owners := e.Slots[slot.Of]
	settled := len(fills) <= len(owners)
	for k := 0; k < len(fills) && settled; k++ {
		settled = fills[k].Of == &owners[k]
	}
	if settled {
		return
	}
	e.Slots[i] = nil
	for _, f := range fills {
		at := slices.IndexFunc(owners, func(owner Fill) bool { return f.Of.Equals(&owner) })
		if at < 0 {
			at = slices.IndexFunc(owners, func(owner Fill) bool { return Corefer(f.Of, &owner) })
		}
		if at >= 0 {
			f.Of = &owners[at]
			e.Slots[i] = e.Room.Append(e.Slots[i], &f)
		}
	}
}

// Visible is the schema without its hidden slots.
func (s *Schema) Visible() *Schema {
	visible := *s
	visible.Slots = slices.DeleteFunc(slices.Clone(s.Slots), func(slot Slot) bool { return slot.Hidden })
	for i := range visible.Slots {
		if slot := &visible.Slots[i]; slot.Dependent {
			slot.Of = visible.Index(s.Slots[slot.Of].Name) // -1 if that slot is hidden
		}
	}
	return &visible
}

// Show gives the event as results have it, under the visible form of its schema.
func (e *Event) Show(visible *Schema) Event {
	shown := *e
	shown.From, shown.Schema, shown.Slots = nil, visible, make([][]Fill, 0, len(visible.Slots))
	for i, fills := range e.Slots {
		if e.Schema.Slots[i].Hidden {
			continue
		}
		for k := range fills {
			if f := &fills[k]; f.Of != nil && !f.Span.IsZero() && f.Of.Span.Covers(f.Span) && !f.Of.Origin.Named && e.Schema.Slots[i].Type <= TextSlot {
				fills = slices.Clone(fills)
				fills[k].Of = nil // a description is not about itself
			}
		}
		shown.Slots = append(shown.Slots, fills)
	}
	return shown
}

// NumberEntities numbers the things in entity slots, in output order.
func (r *Result) NumberEntities() {
	numbers := map[int32]int{}
	for _, e := range r.Events {
		for i, fills := range e.Slots {
			for k := range fills {
				if f := &fills[k]; e.Schema.Slots[i].Type == EntitySlot && !f.Span.IsZero() {
					if numbers[f.Origin.Entity] == 0 {
						numbers[f.Origin.Entity] = len(numbers) + 1
					}
					f.Entity = numbers[f.Origin.Entity]
				}
			}
		}
	}
}
