package names

import (
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// An order is the way round that a date in figures has its day and month.
type order uint8

const (
	dayFirst order = 1 << iota
	monthFirst
	eitherOrder = dayFirst | monthFirst
)

// dateInFigures reads 2024-03-04 or 25/03/24, with the year as it is written,
// and says which orders it allows. Where both do, it takes the day first.
func dateInFigures(text string) (date doc.Date, allowed order) {
	var parts [3]int
	fields := strings.FieldsFunc(text, func(c rune) bool { return c == '/' || c == '-' || c == '.' })
	if len(fields) != len(parts) {
		return date, 0
	}
	for i, field := range fields {
		parts[i], _ = strconv.Atoi(field)
	}
	d, m, y := parts[0], parts[1], parts[2]
	switch allowed = dayFirst; {
	case len(fields[0]) == 4:
		d, y = y, d
	case len(fields[2]) != 4 && (len(fields[2]) != 2 || strings.Contains(text, ".")):
		return date, 0
	case m > 12:
		d, m, allowed = m, d, monthFirst
	case d <= 12:
		allowed = eitherOrder
	}
	if m < 1 || m > 12 || d < 1 || d > 31 {
		return date, 0
	}
	return doc.Date{Year: int16(y), Month: uint8(m), Day: uint8(d)}, allowed
}

// readNumericDate gives 03/04/2024 only its year, unless the document's other figures settle the order.
func (r *valueReader) readNumericDate(name *doc.Name) bool {
	date, allowed := dateInFigures(r.figureText(name.Tokens.First))
	if allowed == eitherOrder && date.Day != date.Month {
		switch r.documentOrder() {
		case dayFirst:
		case monthFirst:
			date.Day, date.Month = date.Month, date.Day
		default:
			date.Day, date.Month = 0, 0
		}
	}
	date.Year = fullYear(int(date.Year), r.document.Date)
	name.Date = valid(date)
	return true
}

// documentOrder is the orders that all the document's dates allow, of those with the year last.
func (s *sentence) documentOrder() order {
	if v := &s.survey; !v.hasOrder {
		v.order, v.hasOrder = eitherOrder, true
		for i, t := range s.document.Tokens {
			if t.Shape != doc.Numeric {
				continue
			}
			text := doc.Visible(s.document.TokenText(int32(i)))
			if _, allowed := dateInFigures(text); allowed != 0 && strings.IndexAny(text, "/-.") <= 2 {
				v.order &= allowed
			}
		}
	}
	return s.survey.order
}
