package story

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/templates"
)

// At tests one token, whose sentence is chunked, against a class with its built phrases. The longest member wins.
func (s *Story) At(class *classes.Class, i int32) (classes.Member, bool) {
	member, ok := s.Words.At(class, i)
	for _, level := range class.Levels() {
		if tokens, built := s.Built(level, i); built && (!ok || tokens.Len() >= member.Tokens.Len()) {
			member, ok = classes.Member{Tokens: tokens, Level: level}, true
		}
	}
	return member, ok
}

// MayAllOccur reports, from its tokens alone, whether a sentence may have a member of each of some classes.
func (s *Story) MayAllOccur(all []*classes.Class, sentence int) bool {
	return !slices.ContainsFunc(all, func(class *classes.Class) bool { return !s.Words.MayOccur(class, sentence) })
}

// surelyIn reports whether the phrase that head heads is in a class, by its head, its
// apposition or title, or its antecedent.
func (s *Story) surelyIn(head int32, class *classes.Class) (classes.Member, bool) {
	member, decided := s.ownWordsIn(head, class)
	if !decided && s.mayReferBack(head) && s.Words.MayAllOccur([]*classes.Class{class}) {
		antecedent := s.Antecedent(head)
		if antecedent != doc.None {
			member, decided = s.ownWordsIn(antecedent, class)
		}
		if !decided {
			if referent := s.Referent(head); referent != head && referent != antecedent {
				member, decided = s.ownWordsIn(referent, class)
			}
		}
	}
	return member, decided && member.Ground != classes.Excluded
}

// ownWordsIn tests a phrase's head, title and appositions, until one is in the class or is ruled out of it.
func (s *Story) ownWordsIn(head int32, class *classes.Class) (member classes.Member, decided bool) {
	sentence := s.Doc.SentenceOf(head)
	s.Chunk(sentence)
	decides := func(word int32) (ok bool) {
		if word != doc.None {
			member, ok = s.At(class, word)
		}
		return ok || member.Ground == classes.Excluded
	}
	if decides(head) || decides(s.headOfName(head)) || decides(s.titleOf(head)) {
		return member, true
	}
	if !s.Words.MayOccur(class, sentence) { // which spares the parse
		return member, false
	}
	for _, arg := range s.Args(head) {
		if arg.Role == doc.Apposition && s.isSameThing(head, arg.Head) && decides(arg.Head) {
			return member, true
		}
	}
	return member, false
}

// isSameThing tells an apposition from an age, an address or a list: "Ann Lee, 34", "Lima, Peru", "farmers, barns".
func (s *Story) isSameThing(host, apposed int32) bool {
	a, b := s.nameOf(host).Kind, s.nameOf(apposed).Kind
	if a == doc.NoKind && b == doc.NoKind {
		return cascade.SenseOf(&s.Doc.Tokens[host]) == cascade.SenseOf(&s.Doc.Tokens[apposed])
	}
	return a == doc.NoKind && b.IsProper() || b == doc.NoKind && a.IsProper()
}

var (
	of        = doc.WordOf("of")
	definites = doc.Words("the this that these those both")
)

// headOfName is "Bank" in "Bank of Lima", else doc.None.
func (s *Story) headOfName(head int32) int32 {
	name := s.nameOf(head)
	for i := name.Tokens.First + 1; name.Kind.IsProper() && i < name.Tokens.End; i++ {
		if s.Doc.Tokens[i].Word == of {
			return i - 1
		}
	}
	return doc.None
}

// titleOf is "judge" in "federal judge Eva Solano", else doc.None.
func (s *Story) titleOf(head int32) int32 {
	name := s.nameOf(head)
	if title := name.Tokens.First - 1; name.Kind.IsProper() && s.Doc.Group(head).Has(title) && s.Doc.Tokens[title].Tag.IsNoun() && s.Doc.NameAt(title) == nil {
		return title
	}
	return doc.None
}

// IsDefinite reports whether a noun group opens with "the", "this" or the like.
func (s *Story) IsDefinite(head int32) bool {
	return definites.Has(s.Doc.Tokens[s.Doc.Group(head).First].Word)
}

func (s *Story) mayReferBack(head int32) bool {
	return s.isPronoun(head) || s.IsNoun(head) && (s.IsDefinite(head) || s.nameOf(head).Kind.IsProper())
}

// AppendGroups appends the noun groups of a sentence whose heads are among some tokens and in a class.
func (s *Story) AppendGroups(fills []templates.Fill, sentence int, among doc.Range, class *classes.Class) []templates.Fill {
	s.Chunk(sentence)
	for _, p := range s.Doc.PhrasesOf(sentence) {
		if p.Kind != doc.NounGroup || !among.Has(p.Head) {
			continue
		}
		if member, ok := s.At(class, p.Head); ok {
			fills = append(fills, s.asMember(s.Local(p.Head), member))
		}
	}
	return fills
}

// AppendWithin appends the members of a class among some tokens of one sentence.
func (s *Story) AppendWithin(found []templates.Fill, tokens doc.Range, class *classes.Class) []templates.Fill {
	sentence := s.Doc.SentenceOf(tokens.First)
	if !s.Words.MayOccur(class, sentence) {
		return found
	}
	s.Chunk(sentence)
	for i := s.Words.Next(class, tokens.First, tokens.End); i < tokens.End; i = s.Words.Next(class, i+1, tokens.End) {
		if member, ok := s.At(class, i); ok {
			found, i = append(found, s.listed(member)), member.Tokens.End-1
		}
	}
	return found
}

// Find lists the members of a class in the whole story, in text order. It
// chunks only the sentences that may have one. The caller must not change the list, nor keep it past this story.
func (s *Story) Find(class *classes.Class) []templates.Fill {
	found := s.found[class]
	if found == nil {
		found = new(members)
		s.found[class] = found
	}
	if found.text != s.texts {
		found.fills = found.fills[:0]
		for _, sentence := range s.Doc.Sentences {
			found.fills = s.AppendWithin(found.fills, sentence.Tokens, class)
		}
		found.text = s.texts
	}
	return found.fills
}

// Has reports whether Find would give any member. It looks first in the sentences that are chunked already.
func (s *Story) Has(class *classes.Class) bool {
	var room [4]templates.Fill
	for _, chunked := range [...]bool{true, false} {
		for k := range s.Doc.Sentences {
			sentence := &s.Doc.Sentences[k]
			if (sentence.Depth >= doc.Chunked) == chunked && len(s.AppendWithin(room[:0], sentence.Tokens, class)) > 0 {
				return true
			}
		}
	}
	return false
}

// members are those of a class in one of the texts that a story has had.
type members struct {
	text  int
	fills []templates.Fill
}

// Holds reports whether a fill, at its likeliest reading, is in a class, and gives its canonical value there.
// A computed fill is in a class that lists its value.
func (s *Story) Holds(f *templates.Fill, class *classes.Class) (value string, in bool) {
	if !f.Span.IsZero() {
		for _, head := range [...]int32{f.Origin.Head, f.Origin.Referent} {
			if member, ok := s.surelyIn(head, class); ok || member.Ground == classes.Excluded {
				return member.Value(), ok
			}
		}
	}
	if f.Value.Kind != templates.TextValue || !f.Span.IsZero() && f.Value.Place == 0 {
		return "", false
	}
	return s.Words.Lists(class, f.Value.Text)
}

// IsUnder reports whether one of some prepositions introduces an argument.
func (s *Story) IsUnder(arg doc.Arg, prepositions *classes.Class) bool {
	if arg.Marker == doc.None {
		return false
	}
	member, ok := s.Words.At(prepositions, arg.Marker)
	// "according to" is not "to".
	return ok && member.Tokens.First <= s.Doc.PhraseAt(arg.Marker).Tokens.First
}
