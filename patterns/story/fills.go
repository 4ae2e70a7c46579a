package story

import (
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/templates"
)

// Phrase is the fill for the phrase that head heads, as a member of a class if
// that is not nil. It shows the name or antecedent that says best what is meant.
func (s *Story) Phrase(head int32, class *classes.Class) templates.Fill {
	f := s.Local(head)
	if f.Value.Inside {
		return f
	}
	reading, _ := s.readingIn(head, class)
	if reading.rival != doc.None {
		rival := s.Phrase(reading.rival, class)
		rival.Mention, rival.Origin.Head = f.Span, head
		return rival
	}
	if kind := s.nameOf(head).Kind; s.isPronoun(head) || s.IsNoun(head) && kind == doc.NoKind || kind == doc.Person || kind == doc.Organization || kind == doc.OtherName {
		if referent := s.Referent(head); referent != head && referent != doc.None && (kind == doc.NoKind || s.nameOf(referent).Kind.IsProper()) {
			mention := f.Span
			f = s.Local(referent)
			f.Mention, f.Origin.Head = mention, head
		}
		if entity := s.Entity(head); entity != doc.None {
			f.Origin.Entity = entity
		}
	}
	if reading.second && f.Value.Place != 0 { // it is not the place after all
		f.Value = s.asWritten(f.Origin.Referent).Value
	}
	member := reading.Member
	if member.Level != nil && member.Tokens.Has(head) {
		return s.Tokens(member.Tokens)
	}
	return s.asMember(f, member)
}

func (s *Story) asMember(f templates.Fill, member classes.Member) templates.Fill {
	if (member.Ground == classes.Listed || member.Level != nil) && member.Tokens.Has(f.Origin.Referent) {
		entry := s.Span(member.Tokens) // "member of parliament" is more than one group
		f.Span = templates.Span{Start: min(f.Span.Start, entry.Start), End: max(f.Span.End, entry.End)}
	}
	return WithValue(f, member.Value())
}

// AppendPhrases appends the fill for a phrase; for "they" or "the two firms", one for each that the text has named.
func (s *Story) AppendPhrases(fills []templates.Fill, head int32, class *classes.Class) []templates.Fill {
	first, second := s.membersOf(head)
	if first == doc.None {
		return append(fills, s.Phrase(head, class))
	}
	for _, member := range [...]int32{first, second} {
		f := s.Phrase(member, class)
		f.Mention = s.Local(head).Span
		fills = append(fills, f)
	}
	return fills
}

// WithValue gives a fill a canonical value, unless that is empty.
func WithValue(f templates.Fill, value string) templates.Fill {
	if value != "" {
		f.Value = templates.Value{Kind: templates.TextValue, Text: value, Place: f.Value.Place, Inside: f.Value.Inside}
		f.Origin.Named, f.Origin.Vague = true, false
	}
	return f
}

// Local is the fill for the name that head is in, or else for its basic group, whatever it refers to.
func (s *Story) Local(head int32) templates.Fill {
	s.Chunk(s.Doc.SentenceOf(head))
	if f, ok := s.ownPlace(head); ok {
		return f
	}
	if name := s.nameOf(head); name.Kind != doc.NoKind && name.Kind != doc.Multiword {
		return s.named(name)
	}
	f := s.Tokens(s.Doc.Group(head))
	f.Origin.Vague = s.isPronoun(head) || s.Doc.Tokens[head].Tag == doc.CD
	f.Origin.Count = s.numberOf(head).Amount.Value
	return f
}

// Tokens is the fill for a run of tokens, with the last as its head.
func (s *Story) Tokens(tokens doc.Range) templates.Fill {
	head := tokens.End - 1
	return templates.Fill{Span: s.Span(tokens), Origin: templates.Origin{Head: head, Referent: head, Entity: head, Lemma: s.Doc.Tokens[head].Lemma()}}
}

// listed is the fill for a member of a class.
func (s *Story) listed(member classes.Member) templates.Fill {
	if f, ok := s.ownPlace(member.Tokens.End - 1); ok && f.Span == s.Span(member.Tokens) {
		return WithValue(f, member.Value())
	}
	if name := s.nameOf(member.Tokens.End - 1); name.Kind != doc.NoKind && name.Tokens == member.Tokens {
		return WithValue(s.named(name), member.Value())
	}
	f := s.Tokens(member.Tokens)
	if s.nameOf(f.Origin.Head).Kind.IsProper() || s.Doc.Tokens[f.Origin.Head].Tag.IsProper() {
		f = WithValue(f, Collapse(s.Text(f.Span)))
	}
	return WithValue(f, member.Value())
}

func (s *Story) named(name *doc.Name) templates.Fill {
	if name.Date.After(s.Doc.Date) {
		s.Parse(s.Doc.SentenceOf(name.Tokens.First)) // its clause may put it in the past
	}
	f := s.Tokens(name.Tokens)
	switch {
	case name.Place != 0 && name.Kind == doc.Location:
		f.Value, f.Origin.Named = PlaceValue(name.Place), true
	case name.Kind.IsProper():
		f = WithValue(f, Collapse(s.Text(f.Span)))
		f.Value.Place = name.Place
	case name.Amount.Known:
		f.Value = templates.Value{Kind: templates.NumberValue, Amount: name.Amount}
	case !name.Date.IsZero() || !name.Until.IsZero():
		f.Value = templates.Value{Kind: templates.DateValue, Date: name.Date, Until: name.Until}
	}
	f.Origin.Vague = name.Kind == doc.Number
	return f
}

// PlaceValue is the value of a place in the gazetteer.
func PlaceValue(id doc.PlaceID) templates.Value {
	return templates.Value{Kind: templates.TextValue, Text: places.Name(id), Place: id}
}

// NumberValue is the value of a plain number.
func NumberValue(n float64) templates.Value {
	return templates.Value{Kind: templates.NumberValue, Amount: doc.Amount{Known: true, Value: n}}
}

// Collapse turns each run of white space into one blank, and drops the marks that change no word.
func Collapse(text string) string {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b >= utf8.RuneSelf || b == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ') {
			return doc.Plain(text)
		}
	}
	return text
}

var nameKinds = map[templates.SlotType]doc.Kind{templates.DateSlot: doc.DateName, templates.MoneySlot: doc.Money}

// Fit makes of a fill what a slot of some type holds: the count of "40 cars", or
// the date in "Monday night". It reports false if the fill has nothing for such a slot.
func (s *Story) Fit(f *templates.Fill, slot templates.SlotType) (ok bool) {
	switch {
	case f.Span.IsZero() || slot == templates.EntitySlot:
	case slot == templates.ChoiceSlot:
		*f = templates.Fill{Value: templates.Value{Kind: f.Value.Kind, Text: f.Value.Text}}
	case slot == templates.TextSlot:
		if !f.Mention.IsZero() && !s.isPronoun(f.Origin.Head) {
			*f = s.Local(f.Origin.Head)
		}
	case slot == templates.NumberSlot:
		if f.Value.Kind != templates.NumberValue {
			*f, ok = s.countOf(f)
			return ok
		}
	case f.Value.Kind == templates.NoValue && slot == templates.PlaceSlot:
		if place, ok := s.placeIn(f.Origin.Referent); ok {
			*f = place
		}
	case f.Value.Kind == templates.NoValue:
		if name := s.nameIn(f.Origin.Referent, nameKinds[slot]); name.Kind != doc.NoKind {
			*f = s.named(name)
		}
	}
	return true
}

// AppendInside appends the members of a class among the words of a fill's own noun group, and in its possessor.
func (s *Story) AppendInside(fills []templates.Fill, f *templates.Fill, class *classes.Class) []templates.Fill {
	head := f.Origin.Head
	tokens := s.Doc.Group(head)
	if possessor := s.First(head, doc.Possessor); possessor != doc.None {
		tokens.First = min(tokens.First, s.Doc.Group(possessor).First)
	}
	if f.Mention.IsZero() {
		tokens.First = min(tokens.First, s.TokensOf(f).First)
	}
	return s.AppendWithin(fills, tokens, class)
}
