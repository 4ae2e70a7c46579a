package story

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/templates"
)

var (
	some        = doc.WordOf("some")
	auxiliaries = doc.Words("have be")
)

// descriptionReach is how many tokens away a name's other mentions are looked for, so that a long document takes linear time.
const descriptionReach = 1500

// Description is the noun group or title that describes a thing, as opposed to naming it.
func (s *Story) Description(f *templates.Fill) (templates.Fill, bool) {
	own := [...]int32{f.Origin.Referent, f.Origin.Head, f.Origin.Entity}
	for _, head := range own {
		if description, ok := s.descriptionAt(head); ok {
			return description, true
		}
	}
	tokens := s.Doc.Tokens
	for i := max(0, f.Origin.Head-descriptionReach); i < min(int32(len(tokens)), f.Origin.Head+descriptionReach) && f.Origin.Named; i++ {
		if word := tokens[i].Word; word != tokens[own[0]].Word && (word != tokens[own[1]].Word || s.Doc.NameAt(own[1]) == nil) {
			continue
		}
		s.Chunk(s.Doc.SentenceOf(i))
		if name := s.nameOf(i); name.Kind.IsProper() && s.Entity(name.Tokens.End-1) == f.Origin.Entity {
			if description, ok := s.descriptionAt(name.Tokens.End - 1); ok {
				return description, true
			}
		}
	}
	return templates.Fill{}, false
}

func (s *Story) descriptionAt(head int32) (templates.Fill, bool) {
	s.Chunk(s.Doc.SentenceOf(head))
	if !s.nameOf(head).Kind.IsProper() && !s.isPronoun(head) {
		return s.Local(head), true
	}
	if title := s.titleOf(head); title != doc.None {
		return s.Tokens(doc.Range{First: s.Doc.Group(head).First, End: title + 1}), true
	}
	for apposed := range s.Heads(head, doc.Apposition) {
		if s.nameOf(apposed).Kind == doc.NoKind && s.IsNoun(apposed) {
			return s.Local(apposed), true
		}
	}
	return templates.Fill{}, false
}

// Bare cuts the determiners and numbers off the front of a description, "has" or "was" off a verb, and the qualifier off an amount.
func (s *Story) Bare(f templates.Fill) templates.Fill {
	if name := s.nameOf(f.Origin.Referent); name.Kind != doc.NoKind {
		for i := name.Tokens.First; name.Amount.Qualifier != "" && i < f.Origin.Referent && s.qualifies(i); i++ {
			f.Span.Start = max(f.Span.Start, s.Doc.Tokens[i+1].Start)
		}
		return f
	}
	for i := s.TokensOf(&f).First; i < f.Origin.Referent; i++ {
		t := &s.Doc.Tokens[i]
		counts := auxiliaries.Has(t.Verb) && s.Doc.PhraseAt(i).Kind == doc.VerbGroup && s.Doc.PhraseAt(i).Head != i || t.Tag == doc.DT || t.Tag == doc.PDT || t.Tag == doc.PRPS || t.Tag == doc.CD || s.nameOf(i).Kind == doc.Number || vagueCounts.Has(t.Word)
		if next := &s.Doc.Tokens[i+1]; !counts || next.Word == hyphen && !s.nameOf(i).Tokens.Has(i+1) { // "a 12-year-old girl"
			break
		}
		f.Span.Start = s.Doc.Tokens[i+1].Start
	}
	return f
}

// qualifies tells the words of "about", "no more than" and "an estimated" from those of the figure after them.
func (s *Story) qualifies(i int32) bool {
	t := &s.Doc.Tokens[i]
	if t.Tag == doc.DT {
		return s.Doc.Tokens[i+1].Tag != doc.CD && !s.Doc.Tokens[i+1].Tag.IsNoun() || t.Word == some // not "a dozen"
	}
	return t.Shape.IsWord() && t.Tag != doc.CD && t.Tag != doc.Currency && !t.Tag.IsNoun() && s.Doc.Tokens[i+1].Spaced
}

// After cuts a description from after the last member of a class that comes before its head.
func (s *Story) After(f templates.Fill, class *classes.Class) templates.Fill {
	head := f.Origin.Referent
	if s.nameOf(head).Kind != doc.NoKind {
		return f
	}
	for i := s.TokensOf(&f).First; i < head; i++ {
		member, ok := s.At(class, i)
		if end := member.Tokens.End; ok && end <= head && s.Doc.Tokens[end].Spaced {
			f.Span.Start = max(f.Span.Start, s.Doc.Tokens[end].Start)
		}
	}
	return f
}

// WithOf stretches a fill over its "of" phrase, and over that one's.
func (s *Story) WithOf(f templates.Fill) templates.Fill {
	for head, grew := f.Origin.Referent, true; grew; {
		grew = false
		for arg := range s.Prepositions(head) {
			if arg.Preposition == of && arg.Marker == head+1 && arg.Head > head && s.IsNoun(arg.Head) {
				head, grew, f.Span.End = arg.Head, true, max(f.Span.End, s.Doc.Tokens[arg.Head].End)
				break
			}
		}
	}
	return f
}

// WithOwner stretches a fill over its possessors: "the mayor's office".
func (s *Story) WithOwner(f templates.Fill) templates.Fill {
	for head := f.Origin.Referent; ; {
		owner := s.First(head, doc.Possessor)
		if owner == doc.None || owner >= head {
			return f
		}
		head, f.Span.Start = owner, min(f.Span.Start, s.Doc.Tokens[s.Doc.Group(owner).First].Start)
	}
}

// Full stretches a fill over all that hangs on its head to the right, as far as the next punctuation mark.
func (s *Story) Full(f templates.Fill) templates.Fill {
	head := f.Origin.Referent
	sentence := s.Doc.SentenceOf(head)
	s.Parse(sentence)
	for i := head + 1; i < s.Doc.Sentences[sentence].Tokens.End; i = s.Doc.PhraseAt(i).Tokens.End {
		p := s.Doc.PhraseAt(i)
		above := p.Head
		for above != doc.None && above != head {
			above = s.Doc.Links[above].Parent
		}
		if p.Kind == doc.Punctuation || above == doc.None {
			break
		}
		f.Span.End = max(f.Span.End, s.Doc.Tokens[p.Head].End)
	}
	return f
}

// TokensOf gives the tokens under the span of a fill.
func (s *Story) TokensOf(f *templates.Fill) doc.Range {
	tokens := doc.Range{First: f.Origin.Referent, End: f.Origin.Referent + 1}
	for tokens.First > 0 && s.Doc.Tokens[tokens.First-1].Start >= f.Span.Start {
		tokens.First--
	}
	for int(tokens.End) < len(s.Doc.Tokens) && s.Doc.Tokens[tokens.End].End <= f.Span.End {
		tokens.End++
	}
	return tokens
}
