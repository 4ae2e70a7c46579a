package corpora

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Date is a day, a month (Day is 0) or a year (Month is 0 too). It converts
// to the cascade's doc.Date.
type Date struct {
	Year       int16
	Month, Day uint8
}

// A DateOrder says how to read 03/04/2024. The zero value refuses it.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

func dayOf(t time.Time) Date { return Date{int16(t.Year()), uint8(t.Month()), uint8(t.Day())} }

// ParseDate reads a date whose spelling leaves no doubt. It ignores a time after the day, so the day is the one in the writer's time zone.
func ParseDate(text string) (Date, error) { return DateOrder("").Parse(text) }

// trimmings are a weekday, a time of day with all that follows it, and the ending of an ordinal.
var trimmings = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(t|\s+at\s+|\s)\d\d?:\d\d.*|(\d)(st|nd|rd|th)\b|\bof\b`)
})

// Layouts of a day whose marks have been turned into blanks.
var (
	plainLayouts = []string{"2006 1 2", "20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06", "2006 Jan 2"}
	layoutsIn    = map[DateOrder][]string{DayFirst: {"2 1 2006", "2 1 06"}, MonthFirst: {"1 2 2006", "1 2 06"}}
)

// usualLayouts are those that programs write. They are tried first, since trimming costs more than all the rest of a short record.
var usualLayouts = []string{time.DateOnly, "Mon, 02 Jan 2006"}

func isTimeOfDay(rest string) bool {
	return rest[0] == 'T' || len(rest) > 3 && rest[0] == ' ' && rest[3] == ':'
}

// Parse is ParseDate with a way to settle 03/04/2024.
func (order DateOrder) Parse(text string) (Date, error) {
	for _, layout := range usualLayouts {
		if n := len(layout); len(text) == n || len(text) > n && isTimeOfDay(text[n:]) {
			if date, ok := parseAny(text[:n], layout); ok {
				return date, nil
			}
		}
	}
	if date, ok := parseTimestamp(text); ok {
		return date, nil
	}
	bare := strings.Join(strings.FieldsFunc(trimmings().ReplaceAllString(text, "$3"), func(r rune) bool { return strings.ContainsRune(" \u00a0,./-", r) }), " ")
	bare = strings.Replace(bare, "Sept ", "Sep ", 1)
	if date, ok := parseAny(bare, plainLayouts...); ok {
		return date, nil
	}
	if date, ok := parseAny(bare, "2006 01", "Jan 2006", "January 2006"); ok {
		return Date{date.Year, date.Month, 0}, nil
	}
	if date, ok := parseAny(bare, "2006"); ok {
		return Date{Year: date.Year}, nil
	}
	return order.parseFigures(text, bare)
}

func (order DateOrder) parseFigures(text, bare string) (Date, error) {
	dayFirst, isDayFirst := parseAny(bare, layoutsIn[DayFirst]...)
	monthFirst, isMonthFirst := parseAny(bare, layoutsIn[MonthFirst]...)
	switch {
	case order == "" && isDayFirst && isMonthFirst && dayFirst != monthFirst:
		return Date{}, fmt.Errorf("date %q could have the day or the month first; give --date-order dmy or mdy, or write it as YYYY-MM-DD", text)
	case isDayFirst && order != MonthFirst:
		return dayFirst, nil
	case isMonthFirst && order != DayFirst:
		return monthFirst, nil
	case isDayFirst || isMonthFirst:
		return Date{}, fmt.Errorf("date %q is no day in the order %s", text, order)
	}
	return Date{}, fmt.Errorf("date %.40q is not a day; write it as YYYY-MM-DD", text)
}

func parseAny(text string, layouts ...string) (Date, bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil && t.Year() > 0 {
			return dayOf(t), true
		}
	}
	return Date{}, false
}

// parseTimestamp reads a number by its length: Unix time in UTC, from seconds to nanoseconds, or YYYYMMDDhhmmss.
func parseTimestamp(text string) (Date, bool) {
	whole, _, _ := strings.Cut(text, ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	switch digits := len(whole); {
	case err != nil || n <= 0 || digits < 9:
		return Date{}, false
	case digits == len("20060102150405"):
		return parseAny(whole, "20060102150405")
	case digits%3 == 2:
		return Date{}, false
	}
	for n >= 1e10 {
		n /= 1000
	}
	return dayOf(time.Unix(n, 0).UTC()), true
}
