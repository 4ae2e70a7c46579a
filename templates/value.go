package templates

import (
	"strconv"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// ValueKind says which fields of a Value hold it.
type ValueKind uint8

// The kinds of value.
const (
	NoValue     ValueKind = iota // "an undisclosed sum"; a description with no name
	TextValue                    // Text, and Place if the gazetteer knows it
	NumberValue                  // Amount
	DateValue                    // Date, and Until for a range
)

// A Value is what a fill means, apart from its wording.
type Value struct {
	Kind   ValueKind
	Text   string      // a canonical name or a choice, with its white space collapsed
	Place  doc.PlaceID // of a place that the gazetteer knows
	Inside bool        // the gazetteer lacks the place, which lies in Place
	Amount doc.Amount  // Upto is the end of a range
	Date   doc.Date    // zero in a range that is open at the start
	Until  doc.Date    // the end of a range
}

// Equals is ==, but quick to tell most values apart.
func (v *Value) Equals(other *Value) bool {
	return v.Kind == other.Kind && len(v.Text) == len(other.Text) && *v == *other
}

// liesIn reports whether one place is another, or lies in it.
func (v *Value) liesIn(other *Value) bool {
	if other.Inside {
		return v.Inside && v.Text == other.Text && v.Place == other.Place
	}
	return places.Within(v.Place, other.Place)
}

// Whereabouts say where a place is.
type Whereabouts struct {
	Country, CountryCode, Region string
	places.Point
	HasPoint bool
}

// Whereabouts are zero for a value that is no known place. One that only lies in a known place has no point.
func (v *Value) Whereabouts() Whereabouts {
	if v.Place == 0 {
		return Whereabouts{}
	}
	where := Whereabouts{
		Country: places.Name(places.Country(v.Place)), CountryCode: places.CountryCode(v.Place),
		Region: places.Name(places.Region(v.Place)),
	}
	if !v.Inside {
		where.Point, where.HasPoint = places.PointOf(v.Place)
	}
	return where
}

// String gives the value as a scalar: for a range, its start.
func (v *Value) String() string {
	switch {
	case v.Kind == NumberValue:
		return strconv.FormatFloat(v.Amount.Value, 'f', -1, 64)
	case v.Kind == DateValue && !v.Date.IsZero():
		return v.Date.String()
	}
	return v.Text
}
