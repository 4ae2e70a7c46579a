package keyfile

import (
	"errors"
	"fmt"
	"slices"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/corpora/keys"
)

// An Event is one of a record's events, as an editor shows it.
type Event struct {
	Template string                 `json:"template"`
	Slots    map[string][]keys.Fill `json:"slots"`
	Others   []string               `json:"others"` // the members that are kept but not edited: `optional: true`
}

// A Change is one step in correcting a record. The zero Change leaves it as it is.
type Change struct {
	Action   string      `json:"action"` // add, delete or fill
	Template string      `json:"template"`
	Event    int         `json:"event"`
	Slot     string      `json:"slot"`
	Fills    []keys.Fill `json:"fills"`
}

var errNotAKey = errors.New("it is not a JSON key")

// answerOf reads a record as the commands do.
func answerOf(record string) (keys.Answer, error) {
	key, err := keys.Parse("", []byte("["+record+"]"))
	if err != nil || key.Form != keys.KeyForm || len(key.Documents) != 1 {
		return keys.Answer{}, errNotAKey
	}
	return key.Documents[0], nil
}

func eventsOf(record string) (events []Event, err error) {
	answer, err := answerOf(record)
	if err != nil {
		return nil, err
	}
	var written struct {
		Events []map[string]jsontext.Value `json:"events"`
	}
	if err := json.Unmarshal([]byte(record), &written, halfCharacters); err != nil {
		return nil, err
	}
	for i, e := range answer.Events {
		event := Event{Template: e.Template, Slots: e.Slots}
		for name, value := range written.Events[i] {
			if name != "template" && name != "slots" {
				event.Others = append(event.Others, fmt.Sprintf("%s: %s", name, value))
			}
		}
		slices.Sort(event.Others)
		events = append(events, event)
	}
	return events, nil
}

func (c Change) apply(record string) (string, error) {
	if c.Action == "" {
		return record, nil
	}
	return changed(record, func(members *container) error { return members.within("events", "[]", c.applyToEvents) })
}

func (c Change) applyToEvents(events *container) (err error) {
	switch {
	case c.Action == "add":
		events.insert(len(events.items), `{"template":`+spell(c.Template)+`,"slots":{}}`)
	case c.Event < 0 || c.Event >= len(events.items):
		err = errors.New("there is no such event")
	case c.Action == "delete":
		events.remove(c.Event)
	case c.Action == "fill":
		event := &events.items[c.Event]
		event.value, err = changed(event.value, func(members *container) error {
			return members.within("slots", "{}", func(slots *container) error {
				return slots.within(c.Slot, "[]", c.replaceFills)
			})
		})
	default:
		err = fmt.Errorf("unknown action %q", c.Action)
	}
	return err
}

// replaceFills keeps the spelling of a fill that stays, so that [5] does not become ["5"].
func (c Change) replaceFills(fills *container) error {
	spellings := map[string]string{}
	for _, old := range fills.items {
		fill, err := keys.ParseFill(jsontext.Value(old.value))
		if err != nil {
			return err
		}
		spellings[spell([]string(fill))] = old.value
	}
	fills.items = fills.items[:min(len(fills.items), len(c.Fills))]
	for i, fill := range c.Fills {
		value := spell([]string(fill))
		if old, stays := spellings[value]; stays {
			value = old
		}
		if i < len(fills.items) {
			fills.items[i].value = value
		} else {
			fills.insert(i, value)
		}
	}
	return nil
}
