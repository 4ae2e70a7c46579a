package output

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/templates"
)

// whereaboutsColumns are those that a table has for a slot of places.
var whereaboutsColumns = []struct {
	suffix  string
	numeric bool
	say     func(templates.Whereabouts) string
}{
	{"_country", false, func(w templates.Whereabouts) string { return w.Country }},
	{"_country_code", false, func(w templates.Whereabouts) string { return w.CountryCode }},
	{"_region", false, func(w templates.Whereabouts) string { return w.Region }},
	{"_latitude", true, func(w templates.Whereabouts) string { return degrees(w.Latitude, w.HasPoint) }},
	{"_longitude", true, func(w templates.Whereabouts) string { return degrees(w.Longitude, w.HasPoint) }},
}

func degrees(angle float64, known bool) string {
	if !known {
		return ""
	}
	return string(appendNumber(nil, angle))
}

// addWhereabouts adds the columns for slots with one name, if any holds places. They come after
// all the others, for the sake of programs that count columns.
func (t *Table) addWhereabouts(namesakes []templates.Slot) {
	if !slices.ContainsFunc(namesakes, func(slot templates.Slot) bool { return slot.Type == templates.PlaceSlot }) {
		return
	}
	name := namesakes[0].Name
	many := slices.ContainsFunc(namesakes, func(slot templates.Slot) bool { return slot.Many || slot.Dependent })
	for _, column := range whereaboutsColumns {
		say := func(_ *templates.Result, f *templates.Fill) string { return column.say(f.Value.Whereabouts()) }
		t.addColumn(Column{Heading: name + column.suffix, Numeric: column.numeric, Many: many})
		t.placeCells = append(t.placeCells, slotCell{name, say})
	}
}

func endsWithWhereabouts(headings []string) bool {
	first := len(headings) - len(whereaboutsColumns)
	for i, column := range whereaboutsColumns {
		if first < 0 || !strings.HasSuffix(headings[first+i], column.suffix) {
			return false
		}
	}
	return true
}

// describeWhereabouts gives "(Texas, United States, US; 33.66, -95.56)", less what the value itself says.
func describeWhereabouts(v *templates.Value) string {
	where := v.Whereabouts()
	text := where.CountryCode
	for _, name := range []string{where.Country, where.Region} {
		if name != "" && name != v.Text {
			text = name + ", " + text
		}
	}
	if where.HasPoint {
		text += fmt.Sprintf("; %.2f, %.2f", where.Latitude, where.Longitude)
	}
	return "(" + text + ")"
}
