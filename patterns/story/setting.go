package story

import (
	"iter"
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/templates"
)

// maxNesting is how many prepositions deep the parser may have hung what belongs to a clause.
const maxNesting = 3

// Dependents yields the arguments of a clause, and then the prepositional and
// adverbial ones that hang on its object or on one another, the nearest first.
func (s *Story) Dependents(predicate int32) iter.Seq[doc.Arg] {
	return func(yield func(doc.Arg) bool) {
		for depth := range maxNesting + 1 {
			if !s.dependentsAt(predicate, depth, true, yield) {
				return
			}
		}
	}
}

func (s *Story) dependentsAt(head int32, depth int, top bool, yield func(doc.Arg) bool) bool {
	args := s.Args(head)
	for i, arg := range args {
		loose := arg.Role == doc.Prepositional || arg.Role == doc.Adverbial || arg.Role == doc.Complement && arg.Preposition != 0
		if depth == 0 {
			if (top || loose) && !yield(arg) {
				return false
			}
			continue
		}
		// A noun's "of" phrase is listed twice, as its object too.
		twice := arg.Role == doc.Object && i < len(args)-1 && s.IsNoun(head)
		if (loose || arg.Role != doc.Relative && !twice) && arg.Head > head && s.IsNoun(arg.Head) && !s.dependentsAt(arg.Head, depth-1, false, yield) {
			return false
		}
	}
	return true
}

// Prepositions yields the prepositional arguments of a word, with any directly
// after it that the parser has hung on its governor: "bought a stake [in Delta]".
func (s *Story) Prepositions(head int32) iter.Seq[doc.Arg] {
	return func(yield func(doc.Arg) bool) {
		c, ok := s.Clause(head)
		if !ok {
			return
		}
		for _, arg := range s.Doc.ArgsOf(&c) {
			if arg.Role == doc.Prepositional && !yield(arg) {
				return
			}
		}
		for _, arg := range s.Args(c.Governor) {
			if arg.Role == doc.Prepositional && arg.Marker == head+1 && !yield(arg) {
				return
			}
		}
	}
}

var (
	notWhen = doc.Words("since until till before after from for than like following")
	where   = doc.Words("in at near outside inside on off across throughout around within into along")
)

// DateOf is the date that a clause gives for itself.
func (s *Story) DateOf(predicate int32) (templates.Fill, bool) {
	unresolved := &noName
	for ; predicate != doc.None; predicate = s.previousConjunct(predicate) {
		for arg := range s.Dependents(predicate) {
			if arg.Role == doc.Subject || arg.Role == doc.Object || arg.Role == doc.Apposition || notWhen.Has(arg.Preposition) || s.isOfAnotherEvent(arg, predicate) {
				continue
			}
			name := s.nameIn(arg.Head, doc.DateName)
			switch {
			case name.Kind == doc.NoKind || !name.Tokens.Has(arg.Head) && !s.isTime(arg.Head):
			case !name.Date.IsZero():
				return s.named(name), true
			case unresolved.Kind == doc.NoKind:
				unresolved = name
			}
		}
	}
	if unresolved.Kind == doc.NoKind {
		return templates.Fill{}, false
	}
	return s.named(unresolved), true
}

// isOfAnotherEvent reports whether a phrase follows a noun that tells of some other happening: "for the match [on Monday]".
func (s *Story) isOfAnotherEvent(phrase doc.Arg, predicate int32) bool {
	return phrase.Role == doc.Prepositional && slices.ContainsFunc(s.Args(predicate), func(arg doc.Arg) bool {
		if arg.Head != phrase.Marker-1 || !notWhen.Has(arg.Preposition) || !s.IsNoun(arg.Head) || s.Doc.NameAt(arg.Head) != nil {
			return false
		}
		sense := cascade.SenseOf(&s.Doc.Tokens[arg.Head])
		return sense == doc.EventSense || sense == doc.ActSense
	})
}

func (s *Story) isTime(head int32) bool {
	return s.nameOf(head).Kind.Sense() == doc.TimeSense || cascade.SenseOf(&s.Doc.Tokens[head]) == doc.TimeSense
}

// previousConjunct is the verb that a verb is coordinated with, whose date and place it shares, or doc.None.
func (s *Story) previousConjunct(verb int32) int32 {
	c, ok := s.Clause(verb)
	if !ok || c.Form == doc.Nominal || s.opensWithItsOwnSetting(verb) {
		return doc.None
	}
	for i := s.Doc.Links[verb].Parent; i != doc.None && i != c.Governor; i = s.Doc.Links[i].Parent {
		if other := s.Doc.ClauseAt(i); other != nil && other.Form != doc.Nominal {
			return i
		}
	}
	return doc.None
}

// opensWithItsOwnSetting reports whether a clause says when it was before its verb: "and after the vote she left".
func (s *Story) opensWithItsOwnSetting(verb int32) bool {
	return slices.ContainsFunc(s.Args(verb), func(arg doc.Arg) bool {
		return arg.Head < verb && (notWhen.Has(arg.Preposition) || laterWords.Has(s.Doc.Tokens[arg.Head].Word))
	})
}

var laterWords = doc.Words("later earlier subsequently eventually")
