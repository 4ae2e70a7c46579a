package output

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/templates"
)

const (
	mucSlots = len(keys.MUCSlots)
	// fillColumn is where the fills start in the official files.
	fillColumn = 36
)

// MUC writes MUC-4 responses. It takes a template's slots by their names in the
// official reports, with _ for -, such as inc_type and hum_tgt_name. It keeps
// no scratch memory, so workers may share it.
type MUC struct {
	labels [mucSlots]string
	slots  map[*templates.Schema]*[mucSlots]int // each MUC slot's place in the schema, or -1
}

// NewMUC makes a writer for the events of those schemas that have an inc_type slot.
func NewMUC(schemas []*templates.Schema) (*MUC, error) {
	w := &MUC{slots: map[*templates.Schema]*[mucSlots]int{}}
	for number, slot := range keys.MUCSlots {
		w.labels[number] = fmt.Sprintf("%-4s%-*s", strconv.Itoa(number)+".", fillColumn-4, slot.Label)
	}
	for _, schema := range schemas {
		if schema.Index("inc_type") < 0 {
			continue
		}
		w.slots[schema] = new([mucSlots]int)
		for number, slot := range keys.MUCSlots {
			w.slots[schema][number] = schema.Index(strings.ReplaceAll(slot.Name, "-", "_"))
		}
	}
	if len(w.slots) == 0 {
		return nil, errors.New("the muc format needs a template with MUC-4's slots, such as inc_type; the muc4 pack has one")
	}
	return w, nil
}

// Writes reports whether an event gets a record.
func (w *MUC) Writes(e *templates.Event) bool { return w.slots[e.Schema] != nil }

// Append appends a record for each event, or the one that says there is none.
// What the format has no slot for goes in a comment before the record.
func (w *MUC) Append(dst []byte, r *templates.Result) []byte {
	if r.Document.Err != nil {
		dst = fmt.Appendf(dst, "; error: %s\n", OneLine(r.Document.Err.Error()))
	}
	written := 0
	for i := range r.Events {
		e := &r.Events[i]
		slots := w.slots[e.Schema]
		if slots == nil {
			continue
		}
		if e.Status != doc.Occurred {
			dst = fmt.Appendf(dst, "; status: %v\n", e.Status)
		}
		written++
		dst = w.appendRecord(dst, r, strconv.Itoa(written), func(dst []byte, number int) []byte {
			if slots[number] < 0 {
				return append(dst, "-\n"...)
			}
			return appendMUCFills(dst, r, keys.MUCSlots[number].Type, e.Slots[slots[number]])
		})
	}
	if written > 0 {
		return dst
	}
	return w.appendRecord(dst, r, "*", func(dst []byte, _ int) []byte { return append(dst, "*\n"...) })
}

func (w *MUC) appendRecord(dst []byte, r *templates.Result, id string, appendFills func(dst []byte, number int) []byte) []byte {
	message := strings.ReplaceAll(OneLine(shortID(r)), " ", "_") // a blank would end the id
	for number, heading := range [...]string{cmp.Or(message, "_"), id} {
		dst = append(append(append(dst, w.labels[number]...), heading...), '\n')
	}
	for number := 2; number < mucSlots; number++ {
		dst = appendFills(append(dst, w.labels[number]...), number)
	}
	return append(dst, '\n')
}

func appendMUCFills(dst []byte, r *templates.Result, slot keys.MUCSlotType, fills []templates.Fill) []byte {
	start := len(dst)
	for i := range fills {
		f := &fills[i]
		text := mucValue(r, slot, f)
		if text == "" {
			continue
		}
		if len(dst) > start {
			dst = fmt.Appendf(dst, "%*s", fillColumn, "")
		}
		dst = append(dst, text...)
		if f.Of != nil && wording(r, f.Of) != "" {
			dst = append(append(dst, ": "...), quoted(wording(r, f.Of))...)
		}
		dst = append(dst, '\n')
	}
	if len(dst) == start {
		return append(dst, "-\n"...)
	}
	return dst
}

// mucValue is empty for a fill that has nothing to say in its slot.
func mucValue(r *templates.Result, slot keys.MUCSlotType, f *templates.Fill) string {
	switch v := &f.Value; {
	case slot == keys.MUCString:
		return quoted(wording(r, f))
	case slot == keys.MUCLocation:
		return mucLocation(r, f)
	case v.Kind == templates.DateValue:
		return mucDates(v.Date, v.Until)
	case v.Kind == templates.NumberValue && v.Amount.Upto != 0:
		return v.String() + "-" + string(appendNumber(nil, v.Amount.Upto))
	case v.Place != 0 && !v.Inside:
		return unquoted(places.Name(v.Place))
	default:
		return unquoted(v.String())
	}
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quoted(text string) string {
	if text == "" {
		return ""
	}
	return `"` + escapes.Replace(strings.ToUpper(text)) + `"`
}

// unquoted spells a text as MUC's lists do, and blanks the marks that would be read as syntax.
func unquoted(text string) string {
	return OneLine(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`"/:()?*`, r) {
			return ' '
		}
		return r
	}, strings.ToUpper(doc.Fold(text))))
}

// mucDates writes a month or a year as the range of its days.
func mucDates(from, until doc.Date) string {
	const layout = "02 Jan 06"
	if until = cmp.Or(until, from); until.IsZero() {
		return ""
	}
	last := until.Time()
	switch {
	case until.Month == 0:
		last = last.AddDate(1, 0, -1)
	case until.Day == 0:
		last = last.AddDate(0, 1, -1)
	}
	text := last.Format(layout)
	switch {
	case from.IsZero():
		text = "- " + text
	case !from.Time().Equal(last):
		text = from.Time().Format(layout) + " - " + text
	}
	return strings.ToUpper(text)
}

// mucLocation puts a place under its country: the dateline's, if the gazetteer does not know the place.
func mucLocation(r *templates.Result, f *templates.Fill) string {
	place, name := f.Value.Place, cmp.Or(f.Value.Text, wording(r, f))
	if f.Value.Inside && places.LevelOf(place) == places.CountryLevel {
		return countryOf(place) + ": " + unquoted(name) + " (TOWN)"
	}
	switch places.LevelOf(place) {
	case places.CountryLevel:
		return countryOf(place)
	case places.RegionLevel:
		return countryOf(place) + ": " + unquoted(places.Name(place)) + " (DEPARTMENT)"
	case places.TownLevel:
		return countryOf(place) + ": " + unquoted(places.Name(place)) + " (CITY)"
	}
	switch {
	case strings.Contains(name, ":") && !strings.Contains(OneLine(r.Text(f.Span)), ":"):
		return strings.ToUpper(OneLine(name)) // not the story's words: the pack has spelt the location out
	case r.Place == 0, unquoted(name) == "":
		return unquoted(name)
	}
	return countryOf(r.Place) + ": " + unquoted(name)
}

func countryOf(place doc.PlaceID) string { return unquoted(places.Name(places.Country(place))) }
