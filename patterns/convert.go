package patterns

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/jsonout"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

// A converter makes the public form of the engine's results. It must agree with output.JSONLines, which
// TestTheLibraryGivesWhatTheCommandPrints checks.
type converter struct {
	from    *templates.Result
	offsets jsonout.Offsets
}

func (c *converter) result(from *templates.Result) *Result {
	c.from = from
	c.offsets.Reset(from.Document.Text)
	r := &Result{
		ID: own(from.Document.ID), Date: from.Date.String(), Title: own(from.Document.Title), Pack: own(from.Pack),
		Events: make([]Event, len(from.Events)),
	}
	if from.Foreign {
		r.English = new(false)
	}
	for i := range from.Events {
		r.Events[i] = c.event(own(output.EventID(from, i)), &from.Events[i])
	}
	return r
}

// own copies a text, so that a kept result does not keep its whole story, and mends bytes that JSON would refuse.
func own(text string) string {
	if utf8.ValidString(text) {
		return strings.Clone(text)
	}
	return string([]rune(text))
}

func (c *converter) event(id string, from *templates.Event) Event {
	e := Event{
		ID: id, Template: from.Schema.Name, Status: from.Status.String(), Source: c.span(from.Source),
		Evidence: make([]Evidence, len(from.Evidence)), Slots: map[string][]Fill{},
	}
	if from.Confidence > 0 {
		// Arithmetic would round some halves otherwise than the record does.
		e.Confidence, _ = strconv.ParseFloat(strconv.FormatFloat(from.Confidence, 'f', 2, 64), 64)
	}
	for i, evidence := range from.Evidence {
		e.Evidence[i] = Evidence{c.span(evidence.Sentence), own(c.from.Text(evidence.Trigger))}
	}
	for slot, fills := range from.Slots {
		if len(fills) > 0 {
			e.Slots[from.Schema.Slots[slot].Name] = c.fills(fills)
		}
	}
	return e
}

func (c *converter) fills(from []templates.Fill) []Fill {
	fills := make([]Fill, len(from))
	for i := range from {
		fills[i] = c.thing(&from[i])
		fills[i].Mention, fills[i].Pattern = c.span(from[i].Mention), from[i].Pattern
		if from[i].Of != nil {
			fills[i].Of = new(c.thing(from[i].Of))
		}
	}
	return fills
}

// thing has the members that say what a fill is.
func (c *converter) thing(from *templates.Fill) Fill {
	f := Fill{Span: c.span(from.Span), Entity: from.Entity}
	switch v := &from.Value; v.Kind {
	case templates.TextValue:
		where := v.Whereabouts()
		f.Value = Value{text: own(v.Text)}
		f.Place = Place{where.Country, where.CountryCode, where.Region, Coordinates(where.Point)}
	case templates.DateValue:
		f.Value, f.ValueEnd = Value{text: v.Date.String()}, Value{text: v.Until.String()}
	case templates.NumberValue:
		f.Value = numberValue(v.Amount.Value)
		if v.Amount.Upto != 0 {
			f.ValueEnd = numberValue(v.Amount.Upto)
		}
		f.Unit, f.Qualifier, f.Per = own(v.Amount.Unit), own(v.Amount.Qualifier), own(v.Amount.Per)
	}
	return f
}

// numberValue is no value for a number that JSON cannot hold, such as a pack's division by zero.
func numberValue(n float64) Value {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return Value{}
	}
	return Value{strconv.FormatFloat(n, 'f', -1, 64), true}
}

func (c *converter) span(s templates.Span) Span {
	if s.IsZero() {
		return Span{}
	}
	return Span{own(c.from.Text(s)), int(c.offsets.At(s.Start)), int(c.offsets.At(s.End))}
}

func (r *Result) addExplanations(accounts []engine.Account) {
	// Any accounts after those of the result's events are of events that were dropped.
	for i := range min(len(accounts), len(r.Events)) {
		seen := map[string]int{}
		for _, a := range accounts[i].Fills {
			why := &Explanation{a.Where, a.Rule, a.Set, a.Sentence, a.Clause, a.Antecedent}
			r.Events[i].Slots[a.Slot][seen[a.Slot]].Why = why
			seen[a.Slot]++
		}
	}
}
