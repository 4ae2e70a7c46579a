package clauses

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/names"
)

var (
	whenPrepositions = doc.Words("on in at over during around of between")
	laterThan        = doc.Words("after following since")
	earlierThan      = doc.Words("before until till pending")
	aheadOf          = doc.WordOf("ahead").Then(of)
	// What goes by a timetable, so that a bare noun or a present tense may tell of the future.
	timetabledNouns = doc.Words(`election vote poll ballot referendum runoff meeting summit conference talk session
		hearing trial sentencing debate speech visit trip ceremony funeral wedding festival concert show parade rally
		match game race final launch opening closing start release auction expiry expiration deadline`)
	timetabledVerbs = doc.Words(`be begin start open resume end close finish expire mature run take come go arrive
		leave depart return meet convene vote visit host hold play face appear speak report retire`)
)

// reconcileDates sees to it that what has occurred is not dated after its story. A date was resolved
// before there was a parse, by the nearest verb; here either it goes back, or the event is still to come.
func (r *Reader) reconcileDates(c *doc.Clause) {
	if c.Status > doc.Attempted || r.d.Date.IsZero() {
		return
	}
	for _, arg := range r.d.ArgsOf(c) {
		date := r.d.NameAt(arg.Head)
		if date == nil || !date.Date.After(r.d.Date) || !saysWhen(c, arg) {
			continue
		}
		event := r.eventOf(c)
		if event == nil || event.Status > doc.Attempted || r.looksAhead(event) && event.Form != doc.Active {
			continue
		}
		if r.isOver(event, arg.Head) {
			names.Backdate(r.d, date)
		}
		if event == c && c.Tense != doc.Past && date.Date.After(r.d.Date) {
			c.Status = doc.Planned
		}
	}
}

// saysWhen tells "on Friday" and "Friday's" from "until Friday" and "for Friday".
func saysWhen(c *doc.Clause, date doc.Arg) bool {
	if date.Preposition != 0 {
		return whenPrepositions.Has(date.Preposition) || date.Preposition == by && c.Tense == doc.Past
	}
	return date.Role == doc.Adverbial || date.Role == doc.Modifier || date.Role == doc.Possessor
}

// eventOf is the event that a date on a clause is the date of, or nil: "a fire in [Toledo] on Saturday".
func (r *Reader) eventOf(c *doc.Clause) *doc.Clause {
	for c.Form == doc.Nominal && !r.isHappening(c) {
		if c.Governor == doc.None || c.Governor > c.Predicate {
			return nil
		}
		c = r.d.ClauseAt(c.Governor)
	}
	return c
}

func (r *Reader) isHappening(noun *doc.Clause) bool {
	sense := r.senseOf(noun.Predicate)
	return noun.Verb != 0 || sense == doc.ActSense || sense == doc.EventSense || timetabledNouns.Has(noun.Lemma)
}

// looksAhead finds the likes of "is expected [on Friday]" and "a plan [in June]", whose date is another event's.
func (r *Reader) looksAhead(c *doc.Clause) bool {
	return r.attitudeOf(c, doc.Arg{})&^onlyClauses == intends
}

// isOver reports whether an event that nothing denies or puts off must lie in the past, given its date's head.
func (r *Reader) isOver(event *doc.Clause, date int32) bool {
	if event.Form == doc.Nominal {
		return r.nounIsOver(event)
	}
	// The date of "are searching after a fire [on Saturday]" is the fire's, wherever it hangs.
	recalls := slices.ContainsFunc(r.d.ArgsOf(event), func(arg doc.Arg) bool {
		return laterThan.Has(arg.Preposition) && event.Predicate < arg.Head && arg.Head < date
	})
	switch {
	case recalls || event.Tense == doc.Past || laterThan.Has(r.linkAbove(event)):
		return true
	case event.Lemma == be && r.resultIsOver(event):
		return true
	case event.Tense == doc.Present:
		return !timetabledVerbs.Has(event.Lemma) && !r.isProgressive(event) && !r.looksAhead(event)
	}
	return !timetabledVerbs.Has(event.Lemma) && !r.servesWhatIsAhead(event)
}

// resultIsOver finds "it is the second [theft] in May".
func (r *Reader) resultIsOver(copula *doc.Clause) bool {
	result := r.argument(copula, doc.Result)
	if result == doc.None {
		return false
	}
	noun := r.d.ClauseAt(result)
	return noun != nil && noun.Form == doc.Nominal && r.isHappening(noun) && r.nounIsOver(noun)
}

func (r *Reader) nounIsOver(noun *doc.Clause) bool {
	link := r.linkAbove(noun)
	switch {
	case earlierThan.Has(link) || link == aheadOf:
		return false
	case timetabledNouns.Has(noun.Lemma):
		return laterThan.Has(link) && !r.servesWhatIsAhead(noun)
	case noun.Governor == doc.None || laterThan.Has(link):
		return true
	}
	governor := r.d.ClauseAt(noun.Governor)
	if governor.Status == doc.Planned && timetabledVerbs.Has(governor.Lemma) && link == 0 {
		return false // will hold a strike on Friday
	}
	return r.attitudeOf(governor, doc.Arg{Preposition: link})&^onlyClauses != intends
}

// servesWhatIsAhead reports whether the clause that governs c is still to come.
func (r *Reader) servesWhatIsAhead(c *doc.Clause) bool {
	return c.Governor != doc.None && r.d.ClauseAt(c.Governor).Status == doc.Planned
}

// linkAbove is the preposition that leads on to a clause, or 0.
func (r *Reader) linkAbove(c *doc.Clause) doc.Word {
	if above := r.parent(r.firstConjunct(c.Predicate)); above != doc.None && r.isLink(above) {
		return r.wordsOf(above)
	}
	return 0
}
