package story

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/templates"
)

// A reading is how a phrase comes to be in a class.
type reading struct {
	classes.Member
	rival  int32 // the antecedent that a pronoun takes in place of its likeliest, or doc.None
	second bool  // a name is taken for its second kind
}

// In reports whether the phrase that head heads can be read as a member of a class: by its head, apposition,
// title or antecedent, else by a reading that came a close second. Every phrase is in a nil class.
func (s *Story) In(head int32, class *classes.Class) (classes.Member, bool) {
	r, ok := s.readingIn(head, class)
	return r.Member, ok
}

func (s *Story) readingIn(head int32, class *classes.Class) (reading, bool) {
	if class == nil {
		return reading{rival: doc.None}, true
	}
	r, ok := s.mentionIn(head, class)
	if ok || r.Ground == classes.Excluded || !s.Words.MayAllOccur([]*classes.Class{class}) {
		return r, ok
	}
	if first, second := s.membersOf(head); first != doc.None {
		_, firstIn := s.mentionIn(first, class)
		_, secondIn := s.mentionIn(second, class)
		return r, firstIn && secondIn
	}
	if !s.isPronoun(head) {
		return r, false
	}
	for _, rival := range s.Rivals(head) {
		if other, ok := s.mentionIn(rival, class); ok {
			other.rival = rival
			return other, true
		}
	}
	return r, false
}

func (s *Story) mentionIn(head int32, class *classes.Class) (reading, bool) {
	member, ok := s.surelyIn(head, class)
	if ok || member.Ground == classes.Excluded {
		return reading{Member: member, rival: doc.None}, ok
	}
	member, ok = s.SecondIn(head, class)
	return reading{Member: member, rival: doc.None, second: ok}, ok
}

// SecondIn tests the name that a phrase is or refers to by its second kind. A fuller name that is in no doubt prevails.
func (s *Story) SecondIn(head int32, class *classes.Class) (classes.Member, bool) {
	name := s.nameOf(head)
	if !class.HasNames() || name.Kind != doc.NoKind && name.Second == doc.NoKind || !s.mayReferBack(head) {
		return classes.Member{}, false
	}
	return s.Words.AtSecond(class, s.Referent(head))
}

// membersOf gives the two that "they", "the pair" or "the two firms" stands for, or doc.None twice.
func (s *Story) membersOf(head int32) (first, second int32) {
	if s.mayReferBack(head) && (s.IsPlural(head) || pairWords.Has(s.Doc.Tokens[head].Word)) {
		return s.Members(head)
	}
	return doc.None, doc.None
}

var pairWords = doc.Words("two pair duo couple")

// Fullest gives a fill the longest name that its entity has anywhere in the story, if it has one.
func (s *Story) Fullest(f templates.Fill) templates.Fill {
	own := s.nameOf(f.Origin.Referent)
	if !own.Kind.IsProper() || f.Value.Place != 0 {
		return f
	}
	head := s.FullestName(f.Origin.Referent)
	if head == doc.None || head == f.Origin.Referent || !s.nameOf(head).Kind.IsProper() {
		return f
	}
	full := s.asWritten(head)
	full.Pattern, full.Origin.Head, full.Origin.Entity = f.Pattern, f.Origin.Head, f.Origin.Entity
	if full.Mention = f.Mention; f.Mention.IsZero() {
		full.Mention = f.Span
	}
	if canonical := f.Value.Text; canonical != Collapse(s.Text(s.Span(own.Tokens))) {
		full = WithValue(full, canonical)
	}
	return full
}

// asWritten is the fill for the name that head is in, with no place behind it.
func (s *Story) asWritten(head int32) templates.Fill {
	f := s.Tokens(s.nameOf(head).Tokens)
	return WithValue(f, Collapse(s.Text(f.Span)))
}
