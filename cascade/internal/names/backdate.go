package names

import "github.com/sluice-ie/sluice/cascade/doc"

// Backdate moves a date that lies after its story to the last time that it came round, if its words
// leave that open, as "Saturday" and "Nov. 20" do and "next Saturday" and "Nov. 20, 2031" do not.
func Backdate(d *doc.Document, name *doc.Name) {
	switch cycleOf(d, name) {
	case aWeek:
		name.Date, name.Until = daysFrom(name.Date, -7), daysFrom(name.Until, -7)
	case aYear:
		if name.Date == daysFrom(d.Date, 1) { // a year ago, or today in another time zone
			name.Date, name.Until = doc.Date{}, doc.Date{}
			return
		}
		name.Date, name.Until = yearBefore(name.Date), yearBefore(name.Until)
	}
}

func yearBefore(date doc.Date) doc.Date {
	if !date.IsZero() {
		date.Year--
	}
	return valid(date)
}

// once is the cycle of a date that does not come round.
const once = -1

// cycleOf is the period after which the words of a date are true again.
func cycleOf(d *doc.Document, name *doc.Name) int {
	cycle, figures := once, 0
	for i := name.Tokens.First; i < name.Tokens.End; i++ {
		t := &d.Tokens[i]
		switch e := vocabulary().find(t.Word); {
		case isFigure(t.Shape):
			if figures++; isYearInFigures(d.TokenText(i)) || figures > 1 && name.Until.IsZero() {
				return once
			}
		case e.tests&shift != 0 && e.value > 0, t.Word == coming, e.tests&period != 0 && e.value != aWeekend:
			return once
		case e.tests&month != 0:
			cycle = aYear
		case e.tests&(weekday|period) != 0 && cycle == once:
			cycle = aWeek
		}
	}
	return cycle
}

var coming = doc.WordOf("coming")

// isYearInFigures tells "2031" from "20th".
func isYearInFigures(figure string) bool { return len(figure) == 4 && figure[3] <= '9' }
