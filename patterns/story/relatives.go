package story

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	relativeWords = doc.Words("which that who whom")
	whichWord     = doc.WordOf("which")
	thatWord      = doc.WordOf("that")
)

// maxClimb bounds a walk up the clauses.
const maxClimb = 6

// OtherHosts lists what else a relative clause could be about, where the parse gives host to its verb. They
// are the nouns whose phrases end just before the clause, nearest first: "a stake in Tarn, which was fined".
func (s *Story) OtherHosts(verb, host int32) []int32 {
	link := s.relativeWord(verb, host)
	if link == doc.None {
		return nil
	}
	var nouns []int32
	for noun := s.nounBefore(link, host); noun != doc.None && len(nouns) < maxClimb; noun = s.nounAbove(noun) {
		nouns = append(nouns, noun)
	}
	if !slices.Contains(nouns, host) {
		return nil
	}
	return slices.DeleteFunc(nouns, func(noun int32) bool { return noun == host || !s.suitsRelative(noun, link) })
}

// relativeWord is the "which" or "who" by which a verb describes host, or doc.None.
func (s *Story) relativeWord(verb, host int32) int32 {
	for relative := range s.Heads(host, doc.Relative) {
		if relative < host || !s.isAtOrUnder(verb, relative) {
			continue
		}
		for i := relative - 1; i > host; i-- {
			if t := &s.Doc.Tokens[i]; relativeWords.Has(t.Word) && t.Tag != doc.DT {
				return i
			}
		}
	}
	return doc.None
}

func (s *Story) isAtOrUnder(verb, above int32) bool {
	for range maxClimb {
		c := s.clause(verb)
		if c == nil || verb == above {
			return c != nil
		}
		verb = c.Governor
	}
	return false
}

// nounBefore passes over a comma, a bracket and the "in" of "in which". It looks no further back than token least.
func (s *Story) nounBefore(link, least int32) int32 {
	bracketed := false
	for i := link - 1; i >= least; i-- {
		switch tag := s.Doc.Tokens[i].Tag; {
		case tag == doc.CloseBracket || tag == doc.OpenBracket:
			bracketed = tag == doc.CloseBracket
		case bracketed || tag.IsPunctuation() || tag == doc.IN || tag == doc.TO:
		case s.IsNoun(i):
			return i
		default:
			return doc.None
		}
	}
	return doc.None
}

// nounAbove is the earlier noun that a noun hangs on, or doc.None.
func (s *Story) nounAbove(noun int32) int32 {
	if c := s.clause(noun); c != nil && c.Governor != doc.None && c.Governor < noun && s.IsNoun(c.Governor) {
		return c.Governor
	}
	return doc.None
}

// suitsRelative keeps "who" for people and "which" for the rest, and a date or an amount from either.
func (s *Story) suitsRelative(noun, link int32) bool {
	kind, word := s.nameOf(noun).Kind, s.Doc.Tokens[link].Word
	if kind != doc.NoKind && !kind.IsProper() {
		return false
	}
	person := kind == doc.Person || kind == doc.NoKind && cascade.SenseOf(&s.Doc.Tokens[noun]) == doc.PersonSense
	switch word {
	case thatWord:
		return kind == doc.NoKind // a name needs nothing to say which one is meant
	case whichWord:
		return !person || s.nameOf(noun).Second != doc.NoKind
	}
	return person
}
