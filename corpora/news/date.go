package news

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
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

var (
	errDateInDoubt    = errors.New("could have the day or the month first")
	errDateOutOfOrder = errors.New("is no day in the order")
)

const weekday = `(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b`

// trimmings are a weekday, the ending of an ordinal, and all from a time, a zone or a weekday that follows the day.
var trimmings = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^` + weekday + `|(?:t|\s+at\s+|\s)\d\d?(?::\d\d|\s*[ap]\.?m\b).*` +
		`|(\d)(?:st\b|nd\b|rd\b|th\b|[t _]\d{6}.*|t\d\d.*|[\s,(]+` + weekday + `.*|\s*(?:z|utc|gmt|\+\d\d:?\d\d)$)` +
		`|\b(?:of|the)\b`)
})

// clock is a time of day with its zone, and any weekday after them, where some of the date is still to come.
var clock = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d\d?:\d\d(:\d\d(\.\d+)?)?(?i:\s*[ap]\.?m\b\.?)?(\s*(UTC|[A-Z]{1,4}T)\b)?` +
		`(\s*[+-]\d\d:?\d\d)?(?i:[\s,]*` + weekday + `)?`)
})

// shortDashed is 24-03-06, whose year is first as often as last.
var shortDashed = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d\d-\d\d-\d\d\b`) })

// Layouts of a day whose marks have been turned into blanks.
var (
	plainLayouts = []string{
		"2006 1 2", "20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06", "2006 Jan 2",
		"2006 January 2", "2Jan2006",
	}
	layoutsIn = map[DateOrder][]string{DayFirst: {"2 1 2006", "2 1 06"}, MonthFirst: {"1 2 2006", "1 2 06"}}
)

// usualLayouts are those that programs write. They are tried first, since trimming costs more than all the rest of a short record.
var usualLayouts = []string{time.DateOnly, "Mon, 02 Jan 2006"}

func isTimeOfDay(rest string) bool {
	return rest[0] == 'T' || len(rest) > 3 && rest[0] == ' ' && rest[3] == ':'
}

func errNotADay(text string) error {
	return fmt.Errorf("date %.40q is not a day; write it as YYYY-MM-DD", text)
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
	date, err := order.parseBare(text, bareDate(text))
	if date.Day == 0 && strings.Contains(text, ":") { // Wed Mar 06 10:00:00 +0000 2024
		if day, _ := order.parseBare(text, bareDate(clock().ReplaceAllString(text, " "))); day.Day != 0 {
			return day, nil
		}
	}
	return date, err
}

// bareDate leaves the day, month and year, with a blank between them.
func bareDate(text string) string {
	isMark := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",./-年月日", r) }
	words := strings.FieldsFunc(trimmings().ReplaceAllString(strings.TrimSuffix(text, ".0"), "$1"), isMark)
	if at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "sept") }); at >= 0 {
		words[at] = "Sep"
	}
	return strings.Join(words, " ")
}

func (order DateOrder) parseBare(text, bare string) (Date, error) {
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
	case order == "" && isDayFirst && (isMonthFirst && dayFirst != monthFirst || shortDashed().MatchString(text)):
		const advice = "give --date-order dmy or mdy, or write it as YYYY-MM-DD"
		return Date{}, fmt.Errorf("date %q %w; %s", text, errDateInDoubt, advice)
	case isDayFirst && order != MonthFirst:
		return dayFirst, nil
	case isMonthFirst && order != DayFirst:
		return monthFirst, nil
	case isDayFirst || isMonthFirst:
		return Date{}, fmt.Errorf("date %q %w %s", text, errDateOutOfOrder, order)
	}
	return Date{}, errNotADay(text)
}

func parseAny(text string, layouts ...string) (Date, bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil && t.Year() > 0 {
			return dayOf(t), true
		}
	}
	return Date{}, false
}

// parseTimestamp reads a long number: a day and its time run together, or else Unix time in UTC, from seconds to
// nanoseconds. As Unix time, one that starts with 19 or 20 would be in 1976 or in the 2030s.
func parseTimestamp(text string) (Date, bool) {
	const runTogether = "20060102150405"
	whole, fraction, _ := strings.Cut(text, ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	digits := len(whole)
	if err != nil || n <= 0 || digits < 9 || strings.Trim(fraction, "0123456789") != "" {
		return Date{}, false
	}
	startsWithYear := strings.HasPrefix(whole, "19") || strings.HasPrefix(whole, "20")
	if startsWithYear && slices.Contains([]int{10, 12, 17}, digits) || digits == len(runTogether) {
		length := min(digits, len(runTogether))
		if date, ok := parseAny(whole[:length], runTogether[:length]); ok {
			return date, true
		}
	}
	isTicks := digits == 18 && strings.HasPrefix(whole, "63") // .NET's count from the year 1
	if digits%3 == 2 || startsWithYear && digits%3 == 0 || isTicks {
		return Date{}, false
	}
	for n >= 1e10 {
		n /= 1000
	}
	if n >= 1<<32 { // past 2106
		return Date{}, false
	}
	return dayOf(time.Unix(n, 0).UTC()), true
}

// parseSerial reads a spreadsheet's count of days, as a date cell is saved once it has lost its format.
// Only those from 1982 to 2064 are taken, since a smaller number may count from 1960 or 1970, as other programs do.
func parseSerial(text string) (Date, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if len(whole) != len("45357") || strings.Trim(fraction, "0123456789") != "" {
		return Date{}, false
	}
	days, err := strconv.Atoi(whole)
	if err != nil || days < 30_000 || days > 60_000 {
		return Date{}, false
	}
	return dayOf(time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC)), true
}
