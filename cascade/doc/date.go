package doc

import (
	"fmt"
	"time"
)

// A Date is as exact as its text was: Day, or Month and Day, may be 0.
type Date struct {
	Year       int16
	Month, Day uint8
}

// DateOf is the calendar day of t in its own time zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{int16(year), uint8(month), uint8(day)}
}

// IsZero reports whether the date is unknown.
func (d Date) IsZero() bool { return d.Year == 0 }

// Time is the first moment of the date, in UTC.
func (d Date) Time() time.Time {
	return time.Date(int(d.Year), time.Month(max(d.Month, 1)), int(max(d.Day, 1)), 0, 0, 0, 0, time.UTC)
}

// Covers reports whether other is d, or lies within it.
func (d Date) Covers(other Date) bool {
	return d.Year == other.Year && (d.Month == 0 || d.Month == other.Month) && (d.Day == 0 || d.Day == other.Day)
}

// String gives the ISO 8601 form: 1989, 2025-01 or 2024-03-04.
func (d Date) String() string {
	switch {
	case d.IsZero():
		return ""
	case d.Month == 0:
		return fmt.Sprintf("%04d", d.Year)
	case d.Day == 0:
		return fmt.Sprintf("%04d-%02d", d.Year, d.Month)
	}
	return d.Time().Format(time.DateOnly)
}
