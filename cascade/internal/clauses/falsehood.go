package clauses

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	reportNouns = doc.Words(`report claim allegation assertion accusation suggestion rumour rumor speculation story
		statement notion tweet post`)
	falseWords = doc.Words(`false untrue unfounded baseless groundless incorrect inaccurate wrong erroneous mistaken
		bogus fake fabricated spurious hoax lie fabrication nonsense fiction`)
	trueWords      = doc.Words("true correct accurate")
	mistakenly     = doc.Words("falsely wrongly incorrectly erroneously mistakenly inaccurately")
	rejectingVerbs = doc.Words("deny reject dismiss refute rebut debunk disprove retract quash scotch fabricate")
	as             = doc.WordOf("as")
)

// isDiscredited reports whether a clause is what a false or denied report says.
func (r *Reader) isDiscredited(c, report *doc.Clause) bool {
	if report.Status != doc.Negated || report.Form != doc.Nominal || !reportNouns.Has(report.Lemma) {
		return false
	}
	// Not "the report, which the paper printed".
	if r.argument(c, doc.Subject) == report.Predicate || r.argument(c, doc.Object) == report.Predicate {
		return false
	}
	return slices.ContainsFunc(r.d.ArgsOf(report), func(arg doc.Arg) bool {
		tells := arg.Role == doc.Complement || arg.Preposition == of ||
			arg.Role == doc.Relative && r.wordAt(report.Predicate+1) == that
		return tells && arg.Head == c.Predicate
	})
}

// isFalseReport reports whether a noun names a report that its sentence calls false.
func (r *Reader) isFalseReport(noun *doc.Clause) bool {
	if !reportNouns.Has(noun.Lemma) {
		return false
	}
	for _, arg := range r.d.ArgsOf(noun) {
		if arg.Role == doc.Modifier && falseWords.Has(r.token(arg.Head).Word) {
			return true
		}
	}
	clauses := r.d.Clauses[r.sentence.Clauses.First:r.sentence.Clauses.End]
	for i := range clauses {
		if verb := &clauses[i]; verb.Form != doc.Nominal && r.callsFalse(verb, noun.Predicate) {
			return true
		}
	}
	return false
}

// callsFalse finds "the report was false", "was not true", "dismissed the report" and "described it as a hoax".
func (r *Reader) callsFalse(verb *doc.Clause, report int32) bool {
	args, object := r.d.ArgsOf(verb), r.argument(verb, doc.Object)
	is := func(arg doc.Arg) bool { return arg.Head == report && arg.Role <= doc.Recipient }
	if !slices.ContainsFunc(args, is) {
		return false
	}
	denied := r.ownStatus(verb) == doc.Negated
	if object == report && rejectingVerbs.Has(verb.Lemma) {
		return !denied
	}
	return slices.ContainsFunc(args, func(arg doc.Arg) bool {
		word := r.token(arg.Head).Lemma()
		verdict := arg.Role == doc.Result || arg.Preposition == as ||
			arg.Role == doc.Complement && !r.isFinite(arg.Head)
		return verdict && (denied && trueWords.Has(word) || !denied && falseWords.Has(word))
	})
}

// isMistaken finds "falsely claimed".
func (r *Reader) isMistaken(saying *doc.Clause) bool {
	return mistakenly.Has(r.wordBefore(saying.Predicate)) || mistakenly.Has(r.wordAt(saying.Predicate+1))
}
