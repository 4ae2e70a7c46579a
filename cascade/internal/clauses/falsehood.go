package clauses

import "github.com/sluice-ie/sluice/cascade/doc"

var (
	reportNouns = doc.Words(`report claim allegation assertion accusation suggestion rumour rumor speculation story
		statement notion tweet post news`)
	falseWords = doc.Words(`false untrue unfounded baseless groundless incorrect inaccurate wrong erroneous mistaken
		bogus fake fabricated spurious hoax lie fabrication nonsense fiction`)
	trueWords      = doc.Words("true correct accurate")
	mistakenly     = doc.Words("falsely wrongly incorrectly erroneously mistakenly inaccurately")
	rejectingVerbs = doc.Words("deny reject dismiss refute rebut debunk disprove retract quash scotch")
	namingVerbs    = doc.Words("call describe label brand declare term")
	linkingVerbs   = doc.Words("be have prove turn appear seem")
	// What opens a clause that a report takes for granted, or that is no part of it.
	outsideReport = doc.Words("who which whose where when after before because since while but although ; :")
)

// statusInReport is the status of what a report says, if its sentence calls it false or will not say.
// It goes by the order of the words, which leaves no doubt however far the verdict is from the report.
func (r *Reader) statusInReport(c *doc.Clause) (doc.Status, bool) {
	link := r.openerOf(c)
	switch {
	case link == doc.None:
	case r.leavesOpen(link - 1):
		return doc.Possible, true
	case r.namesReport(link-1) && r.isCalledFalse(link-1, c.Predicate):
		return doc.Negated, true
	}
	return doc.Occurred, false
}

func (r *Reader) namesReport(i int32) bool {
	t := r.token(i)
	return reportNouns.Has(t.Lemma()) && (t.Tag.IsNoun() || i == r.sentence.Tokens.First)
}

// openerOf is the "that" before a verb, or the "of" before an event, or None.
func (r *Reader) openerOf(c *doc.Clause) int32 {
	first, start := r.sentence.Tokens.First, r.d.PhraseAt(c.Predicate).Tokens.First
	if start-1 > first && r.token(start-1).Word == of {
		return start - 1
	}
	if c.Form == doc.Nominal {
		return doc.None
	}
	link := start - 1
	for link > first && r.token(link).Word != that {
		link--
	}
	if link <= first {
		return doc.None
	}
	for i := link + 1; i <= c.Predicate; i++ {
		t := r.token(i)
		says := t.Tag.IsVerb() && attitudes().Of(t.Verb) == reports|onlyClauses &&
			(i < c.Predicate || r.child(i, subject) == doc.None) // ", saying ..."
		if says || outsideReport.Has(t.Word) {
			return doc.None
		}
	}
	return link
}

// isCalledFalse reports whether there is a verdict against a report, before it or after an event that it tells of.
func (r *Reader) isCalledFalse(report, event int32) bool {
	start := r.d.PhraseAt(report).Tokens.First
	for i := max(start-1, r.sentence.Tokens.First); i < report; i++ {
		if falseWords.Has(r.token(i).Word) {
			return true
		}
	}
	if start == r.sentence.Tokens.First {
		return r.hasVerdictAfter(event)
	}
	switch before := r.token(start - 1); {
	case before.Tag.IsVerb() && rejectingVerbs.Has(before.Verb):
		verb := r.d.ClauseAt(start - 1)
		return verb == nil || r.ownStatus(verb) != doc.Negated
	case before.Tag.IsVerb() && namingVerbs.Has(before.Verb):
		return r.endsInFalseWord(event)
	case before.Tag.IsVerb():
		return attitudes().Of(before.Verb) == reports|onlyClauses && r.hasVerdictAfter(event)
	default:
		return (before.Tag != doc.IN || before.Word == that) && r.hasVerdictAfter(event)
	}
}

// hasVerdictAfter finds "were false", "is not true", "turned out to be a hoax" and "have been denied".
func (r *Reader) hasVerdictAfter(event int32) bool {
	linked, denied := false, false
	for i := event + 1; i < r.sentence.Tokens.End; i++ {
		switch t := r.token(i); {
		case t.Tag.IsVerb() && linkingVerbs.Has(t.Verb):
			linked = true
		case !linked:
		case r.negates(i):
			denied = !denied
		case discredits(t):
			return !denied
		case trueWords.Has(t.Word):
			return denied
		case !mayPrecedeVerdict(t):
			if t.Tag.IsVerb() && r.d.PhraseAt(i).Head == i && r.child(i, subject) < event {
				return false // the report has some other predicate
			}
			linked, denied = false, false
		}
	}
	return false
}

func discredits(t *doc.Token) bool {
	return falseWords.Has(t.Lemma()) || falseWords.Has(t.Word) || t.Tag.IsVerb() && rejectingVerbs.Has(t.Verb)
}

func mayPrecedeVerdict(t *doc.Token) bool {
	return t.Tag.IsAdverb() || t.Tag == doc.DT || t.Tag == doc.TO || t.Tag == doc.RP || particles.Has(t.Word)
}

// endsInFalseWord finds the last word of "called the report that it sold false".
func (r *Reader) endsInFalseWord(event int32) bool {
	for i := event + 1; i < r.sentence.Tokens.End; i++ {
		if falseWords.Has(r.token(i).Word) && (i+1 == r.sentence.Tokens.End || !r.token(i+1).Tag.IsNoun()) {
			return true
		}
	}
	return false
}

// isMistaken finds "falsely claimed".
func (r *Reader) isMistaken(saying *doc.Clause) bool {
	return mistakenly.Has(r.wordBefore(saying.Predicate)) || mistakenly.Has(r.wordAt(saying.Predicate+1))
}
