package names

import "github.com/sluice-ie/sluice/cascade/doc"

// A tense says on which side of the story's own date another lies.
type tense int

const (
	past tense = iota - 1
	unsure
	future
)

var (
	since       = doc.WordOf("since")
	forwardMark = doc.Words("until till by due for through to")
	futureModal = doc.Words("will shall 'll wo would should must")
	have        = doc.WordOf("have")
	// Verbs whose complement lies ahead, whatever their own tense.
	looksAhead = doc.Words("expect schedule plan set slate intend agree promise hope aim propose threaten vow postpone")
)

// How many tokens from a date its verb is looked for.
const verbReach = 30

// tenseAt reads the tense of a date from its preposition, or else from the nearest verb before it or the first after.
func (r *valueReader) tenseAt(date doc.Range) tense {
	mark := r.token(date.First - 1)
	if mark.Word == since {
		return past
	}
	found := unsure
	for i := date.First - 1; i >= max(0, date.First-verbReach) && found == unsure; i-- {
		found = r.tenseOf(i)
	}
	for i := date.End; i < date.End+verbReach && found == unsure; i++ {
		found = r.tenseOf(i)
	}
	if found == past && forwardMark.Has(mark.Word) { // "extended its offer until Friday", "had died by Friday"
		return unsure
	}
	return found
}

// tenseOf is the tense that token i gives its clause, if it gives one.
func (r *valueReader) tenseOf(i int32) tense {
	t := r.token(i)
	before := r.token(i - 1)
	if before.Tag.IsAdverb() {
		before = r.token(i - 2)
	}
	switch {
	case (t.Tag == doc.MD || r.token(i+1).Tag == doc.VB) && futureModal.Has(t.Word) && r.token(i+1).Verb != have:
		return future
	case !t.Tag.IsVerb() || before.Tag == doc.MD:
		return unsure
	case looksAhead.Has(t.Verb) && (r.token(i+1).Tag == doc.TO || t.Tag == doc.VBN && t.Verb != agree && r.token(i+1).Tag == doc.IN):
		return future
	case t.Tag == doc.VBD, t.Tag == doc.VBN && (before.Tag != doc.VB || before.Verb == have):
		return past
	case t.Tag == doc.VB && before.Tag == doc.TO && r.headline:
		return future
	case t.Tag != doc.VBZ && t.Tag != doc.VBP:
		return unsure
	case r.headline || t.Verb == have || t.Verb == say || r.token(i+1).Tag == doc.VBN && !looksAhead.Has(r.token(i+1).Verb):
		return past
	}
	return future
}

var agree, say = doc.WordOf("agree"), doc.WordOf("say")

// nearest gives a month, or a day of one, the year that fits the tense. A date
// a little on the wrong side of today is likelier than one a year away.
func nearest(date, today doc.Date, t tense) doc.Date {
	date.Year = today.Year
	if today.Month == 0 {
		return date
	}
	if date.Day == 0 {
		today.Day = 0
	}
	latest := [...]float64{7, 150, 335}[t-past] // days ahead
	switch ahead := date.Time().Sub(today.Time()).Hours() / 24; {
	case ahead > latest:
		date.Year--
	case ahead <= latest-366:
		date.Year++
	}
	return date
}

// shiftedMonth resolves "last March", "this March" and "next March".
func shiftedMonth(date, today doc.Date, by int) doc.Date {
	date.Year = today.Year
	earlier := date.Month < today.Month || date.Month == today.Month && date.Day != 0 && date.Day < today.Day
	switch {
	case by < 0 && !earlier:
		date.Year--
	case by > 0 && (earlier || date.Month == today.Month && date.Day == 0):
		date.Year++
	}
	return date
}

// daysFrom counts days from a date, and is zero if that has no day.
func daysFrom(date doc.Date, days int) doc.Date {
	if date.Day == 0 {
		return doc.Date{}
	}
	return doc.DateOf(date.Time().AddDate(0, 0, days))
}

// sinceMonday counts the days from the start of a week to a weekday, where Sunday is 0.
func sinceMonday(weekday int) int { return (weekday + 6) % 7 }

func (r *valueReader) readToday(name *doc.Name) bool {
	by := r.captured(lowLabel)
	if by == nil {
		// Not "next morning", which follows some other day.
		if by = r.captured(shiftLabel); by.value > 0 || r.isCounted(name) {
			return false
		}
	}
	name.Date = daysFrom(r.document.Date, int(by.value))
	return true
}

// isCounted tells "the last week of the war" and "his last night" from "last week".
func (r *valueReader) isCounted(name *doc.Name) bool {
	before := r.token(name.Tokens.First - 1)
	return r.passes(r.match.First-1, the) || before.Tag == doc.PRPS || before.Tag == doc.POS
}

func (r *valueReader) readWeekday(name *doc.Name) bool {
	today := r.document.Date
	ahead := sinceMonday(int(r.captured(lowLabel).value)) - sinceMonday(int(today.Time().Weekday()))
	back := (ahead - 7) % 7 // from -6 to 0
	switch by, unit := r.captured(shiftLabel), r.captured(unitLabel); {
	case unit != nil && (unit.value != aWeek || r.isCounted(name)):
		return false
	case unit != nil:
		ahead += 7 * int(by.value)
	case by != nil && by.value < 0:
		ahead = (ahead-6)%7 - 1
	case by != nil && by.value > 0:
		ahead = back + 7
	default:
		t := r.tenseAt(name.Tokens)
		if ahead = back; back != 0 && (t == future || t == unsure && back < -3) {
			ahead += 7
		}
	}
	name.Date = daysFrom(today, ahead)
	return true
}

func (r *valueReader) readShifted(name *doc.Name) bool {
	unit, by := r.captured(unitLabel), int(r.captured(shiftLabel).value)
	if t := r.token(unit.first); r.isCounted(name) || t.Tag.IsPlural() || t.Tag.IsVerb() {
		return false
	}
	if unit.term.tests&season != 0 { // which months it has depends on the hemisphere
		return true
	}
	if unit.value == aWeekend && by == 0 {
		return r.readWeekend(name)
	}
	name.Date, name.Until = periodFrom(r.document.Date, int(unit.value), by)
	return unit.value != aDay
}

// readWeekend reads "this weekend" and "over the weekend", which on a working day may be the last or the next.
func (r *valueReader) readWeekend(name *doc.Name) bool {
	today, by := r.document.Date, 0
	if r.tenseAt(name.Tokens) == past && sinceMonday(int(today.Time().Weekday())) < 5 {
		by = -1
	}
	name.Date, name.Until = periodFrom(today, aWeekend, by)
	next := r.token(name.Tokens.End)
	return r.passing(the) == nil || r.token(name.Tokens.First-1).Tag == doc.IN && !next.Tag.IsNoun() && r.termAt(name.Tokens.End).tests&of == 0
}

func (r *valueReader) readAgo(name *doc.Name) bool {
	count := r.captured(lowLabel).value
	if r.passes(r.captures[lowLabel].First, article) {
		count = 1
	}
	if count == float64(int(count)) && count < 1000 {
		name.Date, name.Until = periodFrom(r.document.Date, int(r.captured(unitLabel).value), -int(count))
	}
	return true
}

// periodFrom is the day, week, month or year that lies some number of them from today.
func periodFrom(today doc.Date, unit, by int) (date, until doc.Date) {
	monday := 7*by - sinceMonday(int(today.Time().Weekday()))
	switch {
	case today.IsZero():
	case unit == aDay:
		date = daysFrom(today, by)
	case unit == aWeekend:
		date, until = daysFrom(today, monday+5), daysFrom(today, monday+6)
	case unit == aWeek:
		date, until = daysFrom(today, monday), daysFrom(today, monday+6)
	case unit == aYear:
		date.Year = today.Year + int16(by)
	case today.Month != 0:
		today.Day = 1
		date = doc.DateOf(today.Time().AddDate(0, by, 0))
		date.Day = 0
	}
	return date, until
}
