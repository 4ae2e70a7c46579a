package patterns

import (
	"encoding/json/v2"
	"strconv"
	"time"
)

// A Value is what a fill means, apart from its wording: a number, a date, a
// canonical name or a choice. Values compare with ==, and the zero Value is none.
type Value struct {
	text     string
	isNumber bool
}

// String spells any value: 1200000000, 2024-03-04, Norvik AS. A date is as
// exact as the text was, so it may be 2025-01 or 1989. No value is "".
func (v Value) String() string { return v.text }

// Number gives the value, and reports whether it is a number.
func (v Value) Number() (float64, bool) {
	if !v.isNumber {
		return 0, false
	}
	n, err := strconv.ParseFloat(v.text, 64)
	return n, err == nil
}

// Time gives the first moment, in UTC, of a value that spells a day, a month or a year, and reports whether it does.
func (v Value) Time() (time.Time, bool) {
	for _, layout := range []string{time.DateOnly, "2006-01", "2006"} {
		if t, err := time.Parse(layout, v.text); err == nil && !v.isNumber {
			return t, true
		}
	}
	return time.Time{}, false
}

// MarshalJSON writes a number or a string.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.isNumber {
		return []byte(v.text), nil
	}
	return json.Marshal(v.text)
}

// UnmarshalJSON reads a number or a string.
func (v *Value) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && (data[0] == '-' || '0' <= data[0] && data[0] <= '9') {
		*v = Value{string(data), true}
		return nil
	}
	*v = Value{}
	return json.Unmarshal(data, &v.text)
}
