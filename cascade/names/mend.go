package names

import "github.com/sluice-ie/sluice/cascade/doc"

var ampersand = doc.WordOf("&")

// mend applies the conventions that hold whatever the tagger thinks: a company's
// name runs up to its legal form, and a person's leaves out the title.
func (f *Finder) mend() {
	for i := int32(1); int(i) < len(f.tokens); i++ {
		if f.isLegalForm(i) {
			f.endCompanyAt(i)
		}
	}
	kept := f.proper[:0]
	for _, name := range f.proper {
		span := &name.Tokens
		if name.Kind != doc.Organization && span.Len() == 1 && f.termAt(span.First-1).cue == honorific && f.token(span.First-1).Shape.HasCapital() {
			name.Kind = doc.Person
		}
		for name.Kind == doc.Person && span.Len() > 0 && f.isTitleIn(*span) {
			span.First++
		}
		if span.Len() > 0 {
			kept = append(kept, name)
		}
	}
	f.proper = kept
}

// isTitleIn reports whether a name starts with a title. King and Bishop by themselves are surnames.
func (f *Finder) isTitleIn(span doc.Range) bool {
	c := f.terms[span.First].cue
	return c == honorific || c == office && span.Len() > 1
}

func (f *Finder) isLegalForm(i int32) bool {
	t, next := &f.tokens[i], f.token(i+1)
	switch f.terms[i].cue {
	case legalForm:
		return t.Shape.HasCapital() && !t.Tag.IsVerb() && (next.Word != hyphen || next.Spaced)
	case weakLegalForm:
		return f.casing != doc.Caseless && (t.Shape == doc.Upper || t.Shape == doc.Mixed) && f.tokens[i-1].Shape.HasCapital()
	}
	return false
}

// endCompanyAt makes one organisation of the legal form at token last and the name before it.
func (f *Finder) endCompanyAt(last int32) {
	before := last - 1
	if f.termAt(before).tests&comma != 0 {
		before--
	}
	if f.token(before).Tag == doc.CloseBracket { // Acme (U.K.) Ltd
		for open := before - 2; open >= before-4; open-- {
			if f.token(open).Tag == doc.OpenBracket {
				before = open - 1
				break
			}
		}
	}
	span := doc.Range{First: before + 1, End: last + 1}
	for f.belongsToCompany(span.First - 1) {
		span.First--
	}
	if span.First > before {
		return
	}
	kept := f.proper[:0]
	at := 0
	for _, name := range f.proper {
		switch {
		case name.Tokens.End <= span.First:
			at++
		case name.Tokens.First < span.End:
			span = doc.Range{First: min(span.First, name.Tokens.First), End: max(span.End, name.Tokens.End)}
			continue
		}
		kept = append(kept, name)
	}
	f.proper = append(kept, doc.Name{})
	copy(f.proper[at+1:], f.proper[at:])
	f.proper[at] = doc.Name{Tokens: span, Kind: doc.Organization}
}

// belongsToCompany reports whether token i goes with the company's name that follows it.
func (f *Finder) belongsToCompany(i int32) bool {
	t := f.token(i)
	switch {
	case i < 0 || f.notes[i].value != doc.NoKind || f.terms[i].cue.isTitle() && !t.Tag.IsProper():
		return false
	case t.Word == ampersand, f.terms[i].tests&and != 0 && partners[f.token(i+1).Word]:
		return f.token(i - 1).Shape.HasCapital()
	case !t.Shape.HasCapital() && t.Shape != doc.Alphanumeric:
		return false
	case f.casing == doc.Ordinary && i > 0:
		return t.Tag != doc.DT
	}
	return t.Tag.IsProper()
}

// "And" before one of these joins the parts of one name.
var partners = doc.Words("co co. cos company sons son partners associates")
