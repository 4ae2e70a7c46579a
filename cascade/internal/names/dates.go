package names

import (
	"time"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// The lengths of period.
const (
	aDay = iota
	aWeekend
	aWeek
	aMonth
	aYear
)

func (t *termTable) addDateTerms() {
	for m := time.January; m <= time.December; m++ {
		name := m.String()
		t.addValue(month, float64(m), name+" mid-"+name)
		t.addValue(month|shortMonth, float64(m), name[:3]+" "+name[:3]+".")
	}
	t.addValue(month|shortMonth, 9, "sept sept.")
	t.add(weak, "march april may june august")
	t.addSeries(weekday, 0, 1, "sunday monday tuesday wednesday thursday friday saturday")
	t.addSeries(weekday|weak, 0, 1, "sun mon tue wed thu fri sat")
	t.addSeries(weekday|weak, 1, 1, "mon. tue. wed. thu. fri. sat.")
	t.addSeries(day, 1, 1, `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
		fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`)
	t.addValue(day, 30, "thirtieth")
	t.addSeries(today, -2, 1, "the_day_before_yesterday yesterday today tomorrow the_day_after_tomorrow")
	t.addValue(today, 0, "tonight")
	t.addValue(today, -2, "the_night_before_last")
	t.add(dayPart, "morning afternoon evening night")
	t.addSeries(shift, -1, 1, "last this next")
	t.addValue(shift, -1, "this_past")
	t.addValue(shift, 1, "this_coming")
	t.addSeries(period, aDay, 1, "day weekend week month year")
	t.addSeries(period, aDay, 1, "days weekends weeks months years")
	t.add(the|period, "the_weekend")
	t.add(season, "spring summer autumn fall winter")
	t.add(edge, "early late earlier later mid")
	t.add(ago, "ago")
	t.add(on, "on")
	t.add(clock, "noon midday midnight")
	t.add(meridiem, "a.m. p.m. a.m p.m am pm o'clock")
	t.add(zone, "gmt utc est edt cst cdt mst mdt pst pdt bst cet local_time")
}

var dateRules = []rule{
	{doc.DateName, `edge? (weekday day_part? comma?)? month:month day:day ((dash|to|and) high:day)? of_year?`, (*valueReader).readCalendar},
	{doc.DateName, `edge? (weekday day_part? comma? the?)? day:day ((dash|to|and) high:day)? of? month:month of_year?`, (*valueReader).readCalendar},
	{doc.DateName, `day:day dash? month:short_month dash? year:(short_year|year)`, (*valueReader).readCalendar},
	{doc.DateName, `edge? (shift:shift month:month day:day? | month:month of_year?)`, (*valueReader).readCalendar},
	{doc.DateName, `numeric_date`, (*valueReader).readNumericDate},
	{doc.DateName, `edge? (low:today day_part? | shift:shift day_part)`, (*valueReader).readToday},
	{doc.DateName, `edge? shift:shift? low:weekday&!weak day_part?`, (*valueReader).readWeekday},
	{doc.DateName, `low:weekday&!weak day_part? (of|comma)? shift:shift unit:period`, (*valueReader).readWeekday},
	{doc.DateName, `edge? shift:shift unit:period comma? on? low:weekday&!weak day_part?`, (*valueReader).readWeekday},
	{doc.DateName, `edge? shift:shift unit:(period|season)`, (*valueReader).readShifted},
	{doc.DateName, `the&period`, (*valueReader).readWeekend},
	{doc.DateName, `qualifier? low:(number|a) unit:period&!the ago`, (*valueReader).readAgo},
	{doc.DateName, `(edge | season of?)? year:year (dash high:(year|short_year))?`, (*valueReader).readYear},
	{doc.DateName, `edge? year:decade`, (*valueReader).readDecade},
	{doc.Time, `qualifier? (clock clock_at? | hour clock_at | bare_clock zone)`, (*valueReader).readTime},
	{doc.Time, `bare_clock`, (*valueReader).readBareClock},
}

var (
	// What may come before a month or a year that stands alone.
	timePrepositions = doc.Words("in since until till by from of during before after through between for around throughout circa year fiscal")
	in, at           = doc.WordOf("in"), doc.WordOf("at")
	may, march       = doc.WordOf("may"), doc.WordOf("march")
)

// mayBeMonth rules out the modal "may", and a "march" with a small letter.
func (r *valueReader) mayBeMonth(i int) bool {
	t := &r.tokens[i]
	if t.Word != may && t.Word != march {
		return true
	}
	next := r.token(int32(i) + 1)
	if t.Shape == doc.Lower {
		return t.Tag.IsProper()
	}
	return t.Tag != doc.MD || next.Tag != doc.VB && next.Tag != doc.RB || r.casing == doc.Ordinary && i > 0
}

func (r *valueReader) readCalendar(name *doc.Name) bool {
	m, d := r.captured(monthLabel), r.captured(dayLabel)
	date := doc.Date{Month: uint8(m.value)}
	if d != nil {
		if date.Day = uint8(d.value); !r.isDayOf(m, d, name) {
			return false
		}
	} else if r.captured(yearLabel) == nil && !r.standsAsMonth(m, name) {
		return false
	}
	y, by, unit := r.captured(yearLabel), r.captured(shiftLabel), r.captured(unitLabel)
	if y == nil {
		r.yearless = yearless{name.Tokens.End, date}
	}
	switch today := r.document.Date; {
	case y != nil:
		date.Year = fullYear(int(y.value), today)
	case unit != nil && unit.value != aYear:
		return false
	case today.IsZero():
	case unit != nil:
		date.Year = today.Year + int16(by.value)
	case by != nil:
		date = shiftedMonth(date, today, int(by.value))
	default:
		date = nearest(date, today, r.tenseAt(name.Tokens))
	}
	if high := r.captured(highLabel); high != nil {
		until := doc.Date{Year: date.Year, Month: date.Month, Day: uint8(high.value)}
		if until.Day <= date.Day || high.first > m.first && r.countsNoun(name.Tokens.End) {
			return false
		}
		// "On 3 March and 12 were hurt" is no pair of days.
		if r.passing(and) != nil && high.first > m.first && until.Day != date.Day+1 && !r.passes(r.match.First-1, between) {
			return false
		}
		name.Until = valid(until)
	}
	name.Date = valid(date)
	return true
}

// isDayOf rules out the counts in "in March 20 people died" and "killed 12 March 3".
func (r *valueReader) isDayOf(m, d *item, name *doc.Name) bool {
	if r.captured(yearLabel) != nil {
		return true
	}
	if !isFigure(r.token(d.first).Shape) { // "the first March", "in May first aid"
		return d.first < m.first && r.passing(of) != nil || d.first > m.first && !r.token(name.Tokens.End).Tag.IsNoun()
	}
	before := r.token(name.Tokens.First - 1)
	if d.first < m.first {
		return !r.passes(r.match.End, day) || before.Tag == doc.IN || r.countsNoun(name.Tokens.End+1)
	}
	counts := r.countsNoun(name.Tokens.End) || r.token(name.Tokens.End).Tag.IsVerb()
	return !counts || before.Word != in && r.passing(shift|edge) == nil
}

// standsAsMonth reports whether a month with neither day nor year is one, rather than a name or a parade.
func (r *valueReader) standsAsMonth(m *item, name *doc.Name) bool {
	before := r.token(name.Tokens.First - 1)
	switch {
	case m.term.tests&(weak|shortMonth) == 0:
		return true
	case m.term.tests&weak == 0:
		return r.text(m.first)[len(r.text(m.first))-1] == '.' || before.Word == in
	case r.token(m.first).Shape == doc.Lower:
		return timePrepositions.Has(before.Word)
	case name.Tokens.Len() > 1:
		return r.casing == doc.Ordinary || m.term.key != march || before.Tag != doc.DT && r.token(name.Tokens.First).Tag != doc.DT
	case timePrepositions.Has(before.Word) || r.isMonthBeyond(r.match.First-1, -1) || r.isMonthBeyond(r.match.End, 1):
		return true
	}
	opens := before.Tag == doc.DT || before.Tag == doc.PRPS
	return opens && r.token(name.Tokens.End).Tag.IsNoun() && (r.casing == doc.Ordinary || m.term.key != march)
}

// isMonthBeyond reports whether an item joins a list or range to a month on its far side.
func (r *valueReader) isMonthBeyond(link, step int) bool {
	return r.passes(link, and|to|dash|comma) && r.passes(link+step, month)
}

// fullYear gives a two-digit year the century that puts it at most twenty years after the story.
func fullYear(year int, today doc.Date) int16 {
	if year >= 100 {
		return int16(year)
	}
	latest := 2049
	if !today.IsZero() {
		latest = int(today.Year) + 20
	}
	return int16(latest - (latest-year)%100)
}

// valid is the date, or zero if it has no year or the calendar lacks it.
func valid(date doc.Date) doc.Date {
	if date.IsZero() || date.Day != 0 && doc.DateOf(date.Time()) != date {
		return doc.Date{}
	}
	return date
}

func (r *valueReader) readYear(name *doc.Name) bool {
	first := r.captured(yearLabel)
	name.Date.Year = int16(first.value)
	if high := r.captured(highLabel); high != nil {
		name.Until.Year = fullYear(int(high.value), doc.Date{Year: name.Date.Year + 50})
		return name.Until.Year > name.Date.Year && name.Until.Year-name.Date.Year < 120 && (!r.countsNoun(name.Tokens.End) || int(high.value)%100 != 0)
	}
	before, counts := r.token(name.Tokens.First-1), r.countsNoun(name.Tokens.End)
	recent := 1800 < first.value && first.value <= 2060
	switch {
	case name.Tokens.Len() > 1:
		return true
	case r.token(name.Tokens.End).Word == hyphen && !r.token(name.Tokens.End).Spaced && r.token(name.Tokens.End+1).Shape.IsWord():
		return false // a 2000-page report
	case before.Word == in:
		return !counts || recent && int(first.value)%100 != 0
	case timePrepositions.Has(before.Word):
		return recent && !counts
	case before.Tag == doc.DT || before.Tag == doc.PRPS || before.Tag == doc.POS:
		return recent && (!counts || int(first.value)%100 != 0)
	case r.passes(r.match.First-1, to|and|comma):
		if n := len(r.found); n > 0 && r.found[n-1].Kind == doc.DateName && r.found[n-1].Tokens.End == name.Tokens.First-1 {
			return !counts
		}
	}
	return recent && !counts && (before.Tag.IsPunctuation() || before.Tag == doc.Untagged) && !r.token(name.Tokens.End).Tag.IsVerb()
}

func (r *valueReader) readDecade(name *doc.Name) bool {
	name.Date.Year = int16(r.captured(yearLabel).value)
	if name.Until.Year = name.Date.Year + 9; name.Date.Year%100 == 0 && name.Date.Year < 2000 {
		name.Until.Year += 90
	}
	return true
}

// readTime refuses the verb in "the 2 am I sure of".
func (r *valueReader) readTime(name *doc.Name) bool {
	last := r.token(name.Tokens.End - 1)
	return !last.Tag.IsVerb() || r.token(name.Tokens.End).Tag != doc.PRP
}

// readBareClock takes the likes of "at 0630" and "at about 2100 yesterday".
func (r *valueReader) readBareClock(name *doc.Name) bool {
	before := r.match.First - 1
	if r.passes(before, qualifier) && before > 0 {
		before--
	}
	introduced := before >= 0 && r.token(r.items[before].first).Word == at
	dated := r.passes(r.match.End, today|shift|weekday) || r.passes(r.match.End+1, day|month|weekday)
	return introduced && (dated || r.text(name.Tokens.First)[0] == '0' || r.casing == doc.Caseless && !r.countsNoun(name.Tokens.End))
}

// A yearless is the latest date that was written with no year, and the token after it.
type yearless struct {
	end  int32
	date doc.Date
}

// joinDates makes one range of "3 March to 5 April", if the name is the second half of one.
func (r *valueReader) joinDates(second *doc.Name) bool {
	if second.Kind != doc.DateName || len(r.found) == 0 {
		return false
	}
	first, link := &r.found[len(r.found)-1], r.token(second.Tokens.First-1)
	if first.Kind != doc.DateName || first.Tokens.End != second.Tokens.First-1 || !first.Until.IsZero() || !second.Until.IsZero() {
		return false
	}
	opened := r.termAt(first.Tokens.First-1).tests&between != 0
	if !rangeLinks.Has(link.Word) && (!opened || !r.passes(r.match.First-1, and)) || (first.Date.Day == 0) != (second.Date.Day == 0) && !first.Date.IsZero() {
		return false
	}
	start, end := first.Date, second.Date
	if r.yearless.end == first.Tokens.End && end.Month != 0 { // the one year serves both
		start = r.yearless.date
		if start.Year = end.Year; start.Time().After(end.Time()) {
			start.Year--
		}
	}
	if !start.IsZero() && !end.IsZero() && !start.Time().Before(end.Time()) {
		return false
	}
	first.Tokens.End, first.Date, first.Until = second.Tokens.End, valid(start), end
	return true
}

var rangeLinks = doc.Words("to through until till - –")
