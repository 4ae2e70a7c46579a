package story

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/templates"
)

var (
	noneWords   = doc.Words("no none nobody nothing neither")
	vagueCounts = doc.Words("several many some few numerous various dozens scores hundreds thousands millions most others")
	pluralWords = doc.Words("they them we us people police personnel staff cattle these those both")
	hyphen      = doc.WordOf("-")
)

// Count gives the number of things in some fills: the stated number, 1 for a
// singular, and the sum over several. It reports false if any is unknown.
func (s *Story) Count(fills []templates.Fill) (total templates.Fill, known bool) {
	for i := range fills {
		n, ok := s.countOf(&fills[i])
		switch {
		case !ok:
			return total, false
		case i == 0:
			total = n
		default:
			qualifier := max(total.Value.Amount.Qualifier, n.Value.Amount.Qualifier)
			total = templates.Fill{Value: NumberValue(total.Value.Amount.Value + n.Value.Amount.Value)}
			total.Value.Amount.Qualifier = qualifier
		}
	}
	return total, len(fills) > 0
}

func (s *Story) countOf(f *templates.Fill) (templates.Fill, bool) {
	if f.Span.IsZero() {
		return *f, f.Value.Kind == templates.NumberValue
	}
	head := f.Origin.Head
	// "No fewer than ten" is a number.
	if first := s.Doc.Group(head).First; noneWords.Has(s.Doc.Tokens[first].Word) && s.nameOf(first).Kind != doc.Number {
		return templates.Fill{Value: NumberValue(0)}, true
	}
	for _, mention := range [...]int32{head, f.Origin.Referent} {
		if number := s.numberOf(mention); number.Kind == doc.Number {
			return s.named(number), number.Amount.Known
		}
	}
	return templates.Fill{Value: NumberValue(1)}, s.isOne(head)
}

// numberOf is the number that counts a noun: in its group, or before it as in "12 of the men".
func (s *Story) numberOf(head int32) *doc.Name {
	group := s.Doc.Group(head)
	sentence := s.Doc.Sentences[s.Doc.SentenceOf(head)].Tokens
	if whole := group.First - 2; sentence.Has(whole) && s.Doc.Tokens[whole+1].Word == of && s.nameOf(whole).Kind == doc.Number {
		return s.nameOf(whole)
	}
	for i := group.First; i <= head; i++ {
		name := s.nameOf(i)
		if name.Kind != doc.Number {
			continue
		}
		// Not a measure or a label: "a 25-year-old man", "a 747 jet".
		inCompound := name.Tokens.End <= head && s.Doc.Tokens[name.Tokens.End].Word == hyphen || name.Tokens.First > group.First && s.Doc.Tokens[name.Tokens.First-1].Word == hyphen
		if !inCompound && (name.Tokens.Has(head) || name.Tokens.First == group.First || s.IsPlural(head)) {
			return name
		}
	}
	return &noName
}

// IsPlural reports whether a noun or pronoun is plural.
func (s *Story) IsPlural(head int32) bool {
	t := &s.Doc.Tokens[head]
	return s.Doc.NameAt(head) == nil && (t.Tag.IsPlural() || pluralWords.Has(t.Word) || vagueCounts.Has(t.Word))
}

func (s *Story) isOne(head int32) bool {
	t := &s.Doc.Tokens[head]
	if name := s.nameOf(head); name.Kind != doc.NoKind {
		return name.Kind.IsProper() && (name.Kind != doc.Nationality || t.Noun == t.Word)
	}
	return (t.Tag.IsNoun() || s.isPronoun(head)) && !s.IsPlural(head) && cascade.SenseOf(t) != doc.GroupSense
}

// IsQuantity reports whether a phrase only says how many: "12", "dozens", "some".
func (s *Story) IsQuantity(head int32) bool {
	t := &s.Doc.Tokens[head]
	return s.nameOf(head).Kind == doc.Number || t.Tag == doc.CD || t.Tag == doc.DT || vagueCounts.Has(t.Word) || noneWords.Has(t.Word)
}

var ordinals = strings.Fields(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
	fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`)

// Ordinal is the rank that a noun group states: 24 for "its 24th visit".
func (s *Story) Ordinal(f *templates.Fill) (templates.Fill, bool) {
	for i := s.Doc.Group(f.Origin.Head).First; i <= f.Origin.Head; i++ {
		word := strings.ToLower(s.Doc.TokenText(i))
		rank := 1 + slices.Index(ordinals, word)
		if figure := strings.TrimRight(word, "stndrh"); rank == 0 && len(figure) == len(word)-len("th") {
			rank, _ = strconv.Atoi(strings.ReplaceAll(figure, ",", "")) // 0 if it is no figure
		}
		// Not the end of "twenty-first", nor the day of a date.
		if rank > 0 && (i == 0 || s.Doc.Tokens[i-1].Word != hyphen) && s.nameOf(i).Kind != doc.DateName {
			ordinal := s.Tokens(doc.Range{First: i, End: i + 1})
			ordinal.Value = NumberValue(float64(rank))
			return ordinal, true
		}
	}
	return templates.Fill{}, false
}
