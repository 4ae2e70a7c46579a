package names

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// agree gives a word that stands alone the kind of the full name that it is
// short for: "Acme" after "Acme Corp", and "Okoro" after "Mr Okoro".
func (f *Finder) agree() {
	f.agreeWithMentions()
	tagged, k := len(f.proper), 0
	for i := int32(0); int(i) < len(f.tokens); i++ {
		if !f.notes[i].candidate || !f.tokens[i].Shape.HasCapital() || f.notes[i].value != doc.NoKind {
			continue
		}
		for k < tagged && f.proper[k].Tokens.End <= i {
			k++
		}
		named := k < tagged && f.proper[k].Tokens.Has(i)
		if named && f.proper[k].Tokens.Len() > 1 {
			continue
		}
		switch kind := f.shortFor(i); {
		case kind == doc.NoKind:
		case named:
			settle(&f.proper[k], kind)
		case f.tokens[i].Tag.IsProper() || !IsDictionaryWord(f.entry(i)) || f.casing == doc.Ordinary && i > 0 && f.tokens[i-1].Shape != doc.Mark:
			f.proper = append(f.proper, doc.Name{Tokens: doc.Range{First: i, End: i + 1}, Kind: kind})
		}
	}
	if len(f.proper) > tagged {
		slices.SortFunc(f.proper, byPosition)
	}
}

// shortFor is the kind of the full names in the document that token i could stand for, if they are of one kind.
func (f *Finder) shortFor(i int32) doc.Kind {
	found, text := f.evidenceOf(f.tokens[i].Word), f.text(i)
	var kind doc.Kind
	switch {
	case f.terms[i].cue != noCue:
		return doc.NoKind
	case found&(opensCompany|afterTitle) == opensCompany, len(text) > 5 && strings.EqualFold(text[len(text)-4:], "corp"):
		kind = doc.Organization
	case found&(endsPerson|beforeBody|afterLocative) == endsPerson:
		kind = doc.Person
	default:
		return doc.NoKind
	}
	if match := f.gazetteer.Lookup(f.tokens[i:]); match.Fame() > places.Obscure {
		return doc.NoKind
	}
	return kind
}
