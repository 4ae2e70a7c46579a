package story

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	openers = doc.Words("meanwhile separately elsewhere")
	others  = doc.Words("another other separate second third fourth similar previous unrelated different")
)

// MarksNew reports whether the words around a trigger say that this is another
// event than the last: "meanwhile", "another fire", "in a separate incident".
func (s *Story) MarksNew(trigger int32) bool {
	sentence := s.Doc.Sentences[s.Doc.SentenceOf(trigger)].Tokens
	for i := sentence.First; i < sentence.End; i++ {
		if openers.Has(s.Doc.Tokens[i].Word) {
			return true
		}
	}
	if s.IsNoun(trigger) && s.isAnother(trigger) {
		return true
	}
	for _, arg := range s.Args(trigger) {
		switch {
		case !s.IsNoun(arg.Head) || !s.isAnother(arg.Head):
		case arg.Role == doc.Subject && !s.IsPlural(arg.Head), arg.Role == doc.Prepositional && where.Has(arg.Preposition) && arg.Head < trigger:
			return true
		}
	}
	return false
}

func (s *Story) isAnother(head int32) bool {
	for i := s.Doc.Group(head).First; i <= head; i++ {
		if others.Has(s.Doc.Tokens[i].Word) && s.Doc.NameAt(i) == nil {
			return true
		}
	}
	return false
}

// RefersBack reports whether a trigger, or its subject, is a description that
// takes its event as known: "the sale", "the storm closed roads".
func (s *Story) RefersBack(trigger int32) bool {
	if s.IsNoun(trigger) {
		return s.isKnown(trigger)
	}
	subject := s.First(trigger, doc.Subject)
	if subject == doc.None || !s.IsNoun(subject) || s.Doc.NameAt(subject) != nil {
		return false
	}
	sense := cascade.SenseOf(&s.Doc.Tokens[subject])
	return sense != doc.PersonSense && sense != doc.OrganizationSense && sense != doc.GroupSense && s.isKnown(subject)
}

// isKnown tells "the sale" from "the sale of Delta", which says itself what it means.
func (s *Story) isKnown(noun int32) bool {
	return s.IsDefinite(noun) && !slices.ContainsFunc(s.Args(noun), func(arg doc.Arg) bool {
		return arg.Role == doc.Prepositional && !where.Has(arg.Preposition) || arg.Role == doc.Relative
	})
}
