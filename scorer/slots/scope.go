package slots

import (
	"maps"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
)

// A scope is what a key scores.
type scope struct {
	templates, slots []string // sorted

	// used has the slots of each template, if the key gives a status or marks an event optional. Such a key speaks
	// only of those. It is nil for a plain key, which scores each of its slots in every template.
	used map[string]map[string]bool
}

func scopeOf(key *keys.Answers) *scope {
	s, plain := &scope{used: map[string]map[string]bool{}}, true
	for _, d := range key.Documents {
		for _, e := range d.Events {
			if s.used[e.Template] == nil {
				s.used[e.Template] = map[string]bool{}
			}
			for slot := range withStatus(e).Slots {
				s.used[e.Template][slot] = true
			}
			plain = plain && e.Status == "" && !e.Optional
		}
	}
	for _, slots := range s.used {
		s.slots = slices.AppendSeq(s.slots, maps.Keys(slots))
	}
	slices.Sort(s.slots)
	s.templates, s.slots = slices.Sorted(maps.Keys(s.used)), slices.Compact(s.slots)
	if plain {
		s.used = nil
	}
	return s
}

func (s *scope) isPlain() bool { return s.used == nil }

// withStatus makes an event's status one more fill.
func withStatus(e keys.Event) keys.Event {
	if e.Status != "" {
		slots := map[string][]keys.Fill{}
		maps.Copy(slots, e.Slots)
		slots[scorer.StatusSlot] = []keys.Fill{{e.Status}}
		e.Slots = slots
	}
	return e
}

// scored gives an event with just the fills that count, and reports whether its template does.
func (s *scope) scored(e keys.Event) (_ keys.Event, counts bool) {
	if s.isPlain() {
		return e, true
	}
	used, all := s.used[e.Template], withStatus(e).Slots
	e.Slots = map[string][]keys.Fill{}
	for slot := range used {
		e.Slots[slot] = all[slot]
	}
	return e, used != nil
}

func (s *scope) sheets(answer keys.Answer) (sheets []scorer.Sheet) {
	status := slices.Index(s.slots, scorer.StatusSlot)
	for _, e := range answer.Events {
		e, _ = s.scored(e)
		sheet := scorer.SheetOf(e, s.slots)
		if !s.isPlain() && status >= 0 && len(sheet[status]) > 0 {
			sheet[status][0].Quoted = false
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}
