package clauses

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

var (
	negations  = doc.Words("not n't never")
	exceptions = doc.Words("only just merely until till") // "not only" denies nothing
	noneWords  = doc.Words("no none nobody nothing neither")
	hedges     = doc.Words("perhaps possibly maybe")
	// "Should it rain, ..."
	invertedConditions = doc.Words("should had were")
	accordingTo        = doc.WordOf("according").Then(doc.WordOf("to"))
	questionMark       = doc.WordOf("?")
	going              = doc.WordOf("going")
)

// judge sets the status and the source of a clause, after those of its governor.
func (r *Reader) judge(c *doc.Clause) {
	n := r.node(c.Predicate)
	if n.judged {
		return
	}
	n.judged = true
	var governed doc.Status
	if governor, how := r.attitudeTowards(c); governor != nil {
		r.judge(governor)
		if c.Source = governor.Source; how == reports || how == denies {
			c.Source = r.speakerOf(governor)
		}
		governed = statusUnder[how][governor.Status]
		if how == neutral && r.isInfinitive(c) {
			governed = statusUnder[intends][governor.Status]
		}
		if how == denies && r.leavesOpen(governor.Predicate) {
			governed = doc.Possible
		}
	} else if r.isInfinitive(c) {
		governed = doc.Planned // Acme to Buy Delta
	}
	if status, ok := r.statusAfterIdiom(c); ok {
		governed = status
	} else if status, ok := r.statusInReport(c); ok {
		governed = status
	}
	if source := r.ownSource(c); source != doc.None {
		c.Source = source
	}
	switch own := r.ownStatus(c); {
	case own == doc.Negated && governed == doc.Negated:
		c.Status = doc.Possible
	case c.Form != doc.Nominal && c.Tense == doc.Past && governed == doc.Planned:
		c.Status = own // agreed that it had sold
	default:
		c.Status = max(own, governed)
	}
	r.reconcileDates(c)
}

// isInfinitive reports whether a clause is a plain infinitive, which tells of something still to come.
func (r *Reader) isInfinitive(c *doc.Clause) bool {
	if c.Form == doc.Nominal {
		return false
	}
	first, _ := r.auxiliaries(c.Predicate)
	return first != doc.None && r.token(first).Tag == doc.TO && (first+1 == r.sentence.Tokens.End || r.token(first+1).Verb != have)
}

// attitudeTowards gives the clause that governs c, if any, and its attitude to c.
func (r *Reader) attitudeTowards(c *doc.Clause) (*doc.Clause, attitude) {
	governor := r.describer(c)
	if governor == nil {
		return nil, neutral
	}
	for _, arg := range r.d.ArgsOf(governor) {
		if arg.Head != c.Predicate {
			continue
		}
		how := r.attitudeOf(governor, arg)
		switch plain := how &^ onlyClauses; {
		case arg.Role == doc.Complement, c.Form == doc.Nominal && plain == how && (arg.Role == doc.Object || arg.Role == doc.Prepositional):
			return governor, plain
		case arg.Role == doc.Subject && r.argument(governor, doc.Object) == doc.None && (how == cancels || how == realises):
			return governor, how // the deal collapsed
		case how == realises && governor.Particle == on && r.isInfinitive(c):
			return governor, how // went on to win, which the parser may take for a purpose
		}
	}
	return governor, neutral
}

// describer is c's governor, or for a noun a relative clause that cancels it: "the sale, which was called off".
func (r *Reader) describer(c *doc.Clause) *doc.Clause {
	if c.Form == doc.Nominal {
		if relative := r.argument(c, doc.Relative); relative != doc.None && r.isVerb(relative) {
			if clause := r.d.ClauseAt(relative); r.attitudeOf(clause, doc.Arg{}) == cancels {
				return clause
			}
		}
	}
	if c.Governor == doc.None {
		return nil
	}
	return r.d.ClauseAt(c.Governor)
}

func (r *Reader) attitudeOf(governor *doc.Clause, arg doc.Arg) attitude {
	table, word := attitudes(), governor.Lemma
	if result := r.argument(governor, doc.Result); result != doc.None && word == be {
		word = r.token(result).Word // is likely to
	} else if r.token(governor.Predicate).Word == going {
		word = going
	}
	for _, second := range [...]doc.Word{governor.Particle, arg.Preposition} {
		if how := table.Of(word.Then(second)); second != 0 && how != neutral {
			return how
		}
	}
	if arg.Role == doc.Prepositional && (governor.Form != doc.Nominal || arg.Preposition != of) {
		return neutral
	}
	how := table.Of(word)
	if how == reports|onlyClauses && r.isMistaken(governor) {
		return denies | onlyClauses
	}
	return how
}

// speakerOf is who speaks in a clause of reporting.
func (r *Reader) speakerOf(c *doc.Clause) int32 {
	if speaker := r.argument(c, doc.Subject); speaker != doc.None && c.Lemma != be {
		return speaker
	}
	return c.Source
}

// ownSource finds "according to the police" and ", the police said," on a clause or on one coordinated with it.
func (r *Reader) ownSource(c *doc.Clause) int32 {
	if c.Form == doc.Nominal {
		return doc.None
	}
	if first := r.d.ClauseAt(r.firstConjunct(c.Predicate)); first != nil && first != c && first.Form != doc.Nominal {
		if source := r.ownSource(first); source != doc.None {
			return source
		}
	}
	for _, arg := range r.d.ArgsOf(c) {
		if arg.Preposition == accordingTo {
			return arg.Head
		}
		if arg.Role == doc.Adverbial && arg.Marker == doc.None && r.isFinite(arg.Head) {
			if aside := r.d.ClauseAt(arg.Head); attitudes().Of(aside.Lemma) == reports|onlyClauses && r.argument(aside, doc.Complement) == doc.None {
				return r.argument(aside, doc.Subject)
			}
		}
	}
	return doc.None
}

// ownStatus is what a clause's own words say, whatever governs it.
func (r *Reader) ownStatus(c *doc.Clause) doc.Status {
	if c.Form == doc.Nominal {
		return r.nounStatus(c)
	}
	v, status := c.Predicate, doc.Occurred
	first, _ := r.auxiliaries(v)
	if first != doc.None && r.token(first).Tag == doc.MD {
		status = modalStatuses.Of(r.token(first).Word)
	}
	// A conjunct that shares an auxiliary shares its "not".
	denied := first != doc.None && r.negates(first+1)
	for i := range r.helpers(v) {
		switch {
		case r.negates(i):
			denied = true
		case hedges.Has(r.token(i).Word):
			status = doc.Possible
		}
	}
	if denied && !r.readDelay(c) || r.isUnderNeither(v, first) {
		return doc.Negated
	}
	if denied && c.Tense == doc.Present || r.isUnfinished(c) {
		status = max(status, doc.Planned)
	}
	for _, arg := range r.d.ArgsOf(c) {
		switch {
		case arg.Role <= doc.Object && !arg.Conjunct && r.isNone(arg.Head), r.isNeither(arg):
			return doc.Negated
		case arg.Role == doc.Adverbial && linkStatuses.Of(arg.Preposition) == doc.Possible && status == doc.Planned:
			status = doc.Possible
		}
	}
	if status == doc.Planned && invertedConditions.Has(r.token(r.sentence.Tokens.First).Word) {
		status = doc.Possible
	}
	top := r.firstConjunct(v)
	if above := r.parent(top); above != doc.None && r.isLink(above) {
		status = max(status, linkStatuses.Of(r.token(above).Word))
	} else if above == doc.None && r.isQuestion() {
		status = max(status, doc.Possible)
	}
	return status
}

func (r *Reader) negates(i int32) bool {
	return negations.Has(r.wordAt(i)) && !exceptions.Has(r.wordAt(i+1))
}

func (r *Reader) nounStatus(c *doc.Clause) doc.Status {
	if r.isNone(c.Predicate) {
		return doc.Negated
	}
	status := doc.Occurred
	for _, arg := range r.d.ArgsOf(c) {
		if arg.Role == doc.Modifier {
			status = max(status, adjectiveStatuses.Of(r.token(arg.Head).Word))
		}
	}
	return status
}

// isNone reports whether a noun group says that there is no such thing: no one, no bomb.
func (r *Reader) isNone(noun int32) bool {
	first := r.d.PhraseAt(noun).Tokens.First
	return r.node(r.d.PhraseAt(noun).Head).anchor != ltag.V && noneWords.Has(r.token(first).Word) &&
		(first == noun || r.token(first+1).Tag != doc.JJR) // no fewer than ten
}

func (r *Reader) isQuestion() bool {
	for i := r.sentence.Tokens.End - 1; i >= r.sentence.Tokens.First && r.token(i).Tag.IsPunctuation(); i-- {
		if r.token(i).Word == questionMark {
			return true
		}
	}
	return false
}
