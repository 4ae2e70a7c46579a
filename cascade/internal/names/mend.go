package names

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/places"
)

var ampersand = doc.WordOf("&")

// mend applies the conventions that hold whatever the tagger thinks: a company's
// name runs up to its legal form, and a person's leaves out the title.
func (f *Finder) mend() {
	for i := int32(1); int(i) < len(f.tokens); i++ {
		if f.isLegalForm(i) {
			f.endCompanyAt(i)
		}
	}
	for k := range f.values {
		if date := f.values[k].Tokens; f.values[k].Kind == doc.DateName && f.namesABody(date) {
			f.addOrganization(doc.Range{First: date.First, End: date.End + 1})
		}
	}
	kept := f.proper[:0]
	for _, name := range f.proper {
		span := &name.Tokens
		if name.Kind != doc.Organization && span.Len() == 1 && f.termAt(span.First-1).cue == honorific && f.token(span.First-1).Shape.HasCapital() {
			settle(&name, doc.Person)
		}
		if f.isHeadlineVerb(*span, kept) {
			f.tokens[span.First].Tag = doc.VBZ
			if f.tokens[span.First].Noun == f.tokens[span.First].Word {
				f.tokens[span.First].Tag = doc.VBD
			}
			span.First++
		}
		if name.Kind == doc.Person && f.isCountry(*span) {
			settle(&name, doc.Location)
		}
		if name.Kind == doc.Person && f.dateline { // the source
			settle(&name, doc.Organization)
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

// isCountry reports whether a lone word is a country, as Chad and Jordan are in news unless the story has someone of that name.
func (f *Finder) isCountry(span doc.Range) bool {
	if span.Len() != 1 {
		return false
	}
	match := f.gazetteer.Lookup(f.tokens[span.First:span.End])
	return match.Fame() == places.Sovereign && !match.IsDemonym() && f.evidenceOf(f.tokens[span.First].Word)&(endsPerson|afterTitle) == 0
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
	if span.First <= before {
		f.addOrganization(span)
	}
}

// namesABody reports whether a date is what an organisation is called after: "the 4 May Movement".
func (f *Finder) namesABody(date doc.Range) bool {
	body, next := f.token(date.End), f.token(date.End+1)
	return date.Len() == 2 && f.termAt(date.First-1).tests&the != 0 && f.token(date.First).Shape == doc.Digits &&
		f.termAt(date.End).cue == bodyNoun && body.Shape.HasCapital() && (f.casing == doc.Ordinary || next.Tag != doc.NN)
}

func (f *Finder) addOrganization(span doc.Range) { f.addName(span, doc.Organization) }

// addName adds a name, which takes in any that it overlaps.
func (f *Finder) addName(span doc.Range, kind doc.Kind) {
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
	f.proper = slices.Insert(kept, at, doc.Name{Tokens: span, Kind: kind})
}

// belongsToCompany reports whether token i goes with the company's name that follows it.
func (f *Finder) belongsToCompany(i int32) bool {
	t := f.token(i)
	switch {
	case i < 0 || f.notes[i].value != doc.NoKind || f.terms[i].cue.isTitle() && !t.Tag.IsProper():
		return false
	case f.casing == doc.TitleCase && i > 0 && f.isLegalForm(i) && !f.isLegalForm(i+1):
		return false // it ends another name: "Acme Ltd Buys Delta Inc"
	case t.Word == ampersand, f.terms[i].tests&and != 0 && partners.Has(f.token(i+1).Word):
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

// addUnclassified makes a name of each run of proper nouns that the tagger could give no kind, where capitals can be trusted.
func (f *Finder) addUnclassified() {
	if f.casing != doc.Ordinary {
		return
	}
	tagged, k := len(f.proper), 0
	isFree := func(i int32) bool {
		for k < tagged && f.proper[k].Tokens.End <= i {
			k++
		}
		t := f.token(i)
		return t.Tag.IsProper() && t.Shape.HasCapital() && f.notes[i].value == doc.NoKind && (k == tagged || !f.proper[k].Tokens.Has(i))
	}
	for i := int32(0); int(i) < len(f.tokens); i++ {
		run, titled := doc.Range{First: i}, false
		for ; isFree(i); i++ {
			titled = titled || f.terms[i].cue.isTitle()
		}
		// A post, a word that only opens the sentence, and a word in front of another name are no names.
		if run.End = i; run.Len() > 0 && !titled && !f.token(i).Tag.IsProper() && f.standsAsName(run) {
			kind := doc.OtherName
			if run.Len() == 1 && f.tokens[run.First].Shape == doc.Upper && f.termAt(run.First-1).tests&the != 0 && !f.token(i).Tag.IsNoun() {
				kind = doc.Organization // "the FA"
			}
			f.proper = append(f.proper, doc.Name{Tokens: run, Kind: kind})
		}
	}
	if len(f.proper) > tagged {
		slices.SortFunc(f.proper, byPosition)
	}
}

func (f *Finder) standsAsName(run doc.Range) bool {
	return run.Len() > 1 || run.First > 0 && (f.tokens[run.First].Shape == doc.Upper || !IsDictionaryWord(f.entry(run.First)))
}

// isHeadlineVerb reports whether a name's first word is the verb of the name before it: "Acme Ltd [Buys] Delta".
func (f *Finder) isHeadlineVerb(span doc.Range, previous []doc.Name) bool {
	e, t := f.entry(span.First), &f.tokens[span.First]
	return f.casing == doc.TitleCase && span.Len() > 1 && len(previous) > 0 && previous[len(previous)-1].Tokens.End == span.First &&
		t.Verb != t.Word && e.Readings&lexicon.InflectedVerb != 0 && e.Readings&lexicon.MostlyVerb != 0
}
