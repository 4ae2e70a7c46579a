package output

import (
	"math"
	"strconv"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/jsonout"
	"github.com/sluice-ie/sluice/templates"
)

// JSONLines writes a line per document. The zero value is ready to use.
type JSONLines struct {
	WithText bool // add the document's text

	offsets jsonout.Offsets
}

// Append appends the line of a result.
func (w *JSONLines) Append(dst []byte, r *templates.Result) []byte {
	d := &r.Document
	w.offsets.Reset(d.Text)
	dst = jsonout.AppendString(append(dst, `{"id":`...), d.ID)
	dst = appendOptional(dst, "date", r.Date.String())
	dst = appendOptional(appendOptional(dst, "title", d.Title), "pack", r.Pack)
	if r.Foreign {
		dst = append(dst, `,"english":false`...)
	}
	if d.Err != nil {
		dst = appendOptional(dst, "error", d.Err.Error())
	}
	dst = append(dst, `,"events":[`...)
	for i := range r.Events {
		dst = jsonout.AppendString(append(jsonout.OpenItem(dst), `"id":`...), EventID(r, i))
		dst = append(w.appendEvent(dst, r, &r.Events[i]), '}')
	}
	dst = append(dst, ']')
	if d.Meta != nil {
		dst = append(appendName(dst, "meta"), d.Meta...)
	}
	if (w.WithText || d.Rendered) && d.Err == nil {
		dst = jsonout.AppendString(appendName(dst, "text"), d.Text)
	}
	return append(dst, "}\n"...)
}

// appendName starts a member whose name needs no escapes.
func appendName(dst []byte, name string) []byte {
	return append(append(append(jsonout.Separate(dst), '"'), name...), `":`...)
}

// appendOptional leaves out a member whose text is empty.
func appendOptional(dst []byte, name, text string) []byte {
	if text == "" {
		return dst
	}
	return jsonout.AppendString(appendName(dst, name), text)
}

func (w *JSONLines) appendEvent(dst []byte, r *templates.Result, e *templates.Event) []byte {
	dst = appendOptional(dst, "template", e.Schema.Name)
	dst = appendOptional(dst, "status", e.Status.String())
	if e.Confidence > 0 {
		dst = strconv.AppendFloat(append(dst, `,"confidence":`...), e.Confidence, 'f', 2, 64)
	}
	dst = w.appendSpanObject(dst, "source", r, e.Source)
	dst = append(dst, `,"evidence":[`...)
	for _, evidence := range e.Evidence {
		dst = w.appendSpan(jsonout.OpenItem(dst), r, evidence.Sentence)
		dst = append(appendOptional(dst, "trigger", r.Text(evidence.Trigger)), '}')
	}
	dst = append(dst, `],"slots":{`...)
	for slot, fills := range e.Slots {
		if len(fills) == 0 {
			continue
		}
		dst = append(jsonout.AppendString(jsonout.Separate(dst), e.Schema.Slots[slot].Name), ":["...)
		for i := range fills {
			dst = append(w.appendFill(jsonout.OpenItem(dst), r, &fills[i]), '}')
		}
		dst = append(dst, ']')
	}
	return append(dst, '}')
}

func (w *JSONLines) appendFill(dst []byte, r *templates.Result, f *templates.Fill) []byte {
	dst = w.appendThing(dst, r, f)
	dst = w.appendSpanObject(dst, "mention", r, f.Mention)
	if f.Of != nil {
		dst = append(w.appendThing(append(appendName(dst, "of"), '{'), r, f.Of), '}')
	}
	return appendOptional(dst, "pattern", f.Pattern)
}

// appendThing appends the members that say what a fill is.
func (w *JSONLines) appendThing(dst []byte, r *templates.Result, f *templates.Fill) []byte {
	dst = appendValue(w.appendSpan(dst, r, f.Span), &f.Value)
	if f.Entity > 0 {
		dst = strconv.AppendInt(appendName(dst, "entity"), int64(f.Entity), 10)
	}
	return dst
}

func (w *JSONLines) appendSpan(dst []byte, r *templates.Result, s templates.Span) []byte {
	if s.IsZero() {
		return dst
	}
	dst = jsonout.AppendString(appendName(dst, "text"), r.Text(s))
	return w.offsets.AppendSpan(append(dst, ','), s.Start, s.End)
}

func (w *JSONLines) appendSpanObject(dst []byte, name string, r *templates.Result, s templates.Span) []byte {
	if s.IsZero() {
		return dst
	}
	return append(w.appendSpan(append(appendName(dst, name), '{'), r, s), '}')
}

func appendValue(dst []byte, v *templates.Value) []byte {
	switch v.Kind {
	case templates.TextValue:
		return appendPlace(appendOptional(dst, "value", v.Text), v)
	case templates.DateValue:
		return appendOptional(appendOptional(dst, "value", v.Date.String()), "value_end", v.Until.String())
	case templates.NumberValue:
		return appendAmount(dst, &v.Amount)
	}
	return dst
}

func appendPlace(dst []byte, v *templates.Value) []byte {
	if v.Place == 0 {
		return dst
	}
	where := v.Whereabouts()
	dst = appendOptional(append(appendName(dst, "place"), '{'), "country", where.Country)
	dst = appendOptional(appendOptional(dst, "country_code", where.CountryCode), "region", where.Region)
	if where.HasPoint {
		dst = appendFinite(append(appendName(dst, "coordinates"), '{'), "latitude", where.Latitude)
		dst = append(appendFinite(dst, "longitude", where.Longitude), '}')
	}
	return append(dst, '}')
}

func appendAmount(dst []byte, a *doc.Amount) []byte {
	dst = appendFinite(dst, "value", a.Value)
	if a.Upto != 0 {
		dst = appendFinite(dst, "value_end", a.Upto)
	}
	dst = appendOptional(dst, "unit", a.Unit)
	dst = appendOptional(dst, "qualifier", a.Qualifier)
	return appendOptional(dst, "per", a.Per)
}

// appendFinite leaves out a number that JSON cannot hold, such as a pack's division by zero.
func appendFinite(dst []byte, name string, n float64) []byte {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return dst
	}
	return appendNumber(appendName(dst, name), n)
}
