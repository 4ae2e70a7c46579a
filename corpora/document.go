// Package corpora reads files: documents, keys and treebanks.
package corpora

import (
	"fmt"
	"time"
)

// A Document is one story, or the record of a failure to read one.
type Document struct {
	ID   string
	Text string // valid UTF-8
	Date Date   // zero if the input gives none
	Meta []byte // the input's other fields, in order, as one compact JSON object; nil if there are none
	Err  error  // why it could not be read, with the file and line; Text is then empty
}

// A Date is a day, a month (Day is 0) or a year (Month is 0 too). It converts
// to the cascade's doc.Date.
type Date struct {
	Year       int16
	Month, Day uint8
}

// otherDayLayouts are the usual spellings that can be read only one way, unlike 03/04/2024.
var otherDayLayouts = [...]string{
	"2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006", time.RFC1123, time.RFC1123Z,
}

// ParseDate reads an ISO 8601 year, month or day, or a day whose spelling leaves
// no doubt. It ignores a time after the day, so the day is the one in the writer's time zone.
func ParseDate(text string) (Date, error) {
	day := text
	if n := len(time.DateOnly); len(text) > n && (text[n] == 'T' || text[n] == ' ') {
		day = text[:n]
	}
	for fields, layout := range [...]string{time.DateOnly, "2006-01", "2006"} {
		if t, err := time.Parse(layout, day); err == nil && t.Year() > 0 {
			year, month := int16(t.Year()), uint8(t.Month())
			return [...]Date{{year, month, uint8(t.Day())}, {year, month, 0}, {year, 0, 0}}[fields], nil
		}
	}
	for _, layout := range otherDayLayouts {
		if t, err := time.Parse(layout, text); err == nil && t.Year() > 0 {
			return Date{int16(t.Year()), uint8(t.Month()), uint8(t.Day())}, nil
		}
	}
	return Date{}, fmt.Errorf("date %q is not a day written as YYYY-MM-DD", text)
}
