package centering

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/places"
)

var (
	legalForms = doc.Words(`inc inc. corp corp. corporation incorporated co co. company cos cos. ltd ltd. limited plc llc lp l.p. ag sa s.a.
		nv n.v. bv b.v. ab as asa oy gmbh spa s.p.a. pty group holdings , . & and`)
	generations = doc.Words("jr jr. sr sr. ii iii iv")
	connectives = doc.Words("of and for the on in de del la las los el y van von der al bin & - , . 's")
)

// A likeness is how an earlier name compares with the one in hand. A greater one is a better antecedent.
type likeness uint8

const (
	unlike  likeness = iota
	shorter          // "Ruiz" before "Ana Ruiz"
	extends          // "Acme Foods" before "Acme": it may be another company
	same
	fuller // "Ana Ruiz" before "Ruiz"; "Acme Corp." before "Acme"
)

// alias is the earlier name that name m repeats, shortens or spells out, or nil.
func (r *Resolver) alias(m *mention) *mention {
	if glossed := r.glossedBy(m); glossed != nil {
		return glossed
	}
	var best *mention
	bestLikeness, rival := unlike, false
	words := r.core(m)
	for i := words.First; i < words.End && bestLikeness < same; i++ {
		if i > words.First && (m.kind != doc.Person || connectives.Has(r.d.Tokens[i].Word) || r.d.Tokens[i].Shape == doc.Initial) {
			continue
		}
		for _, use := range r.earlierUses(i, new([maxRepeats]int32)) {
			c := r.nameOver(use)
			if c == nil || c == m {
				continue
			}
			// Of equal names the farthest is taken, which keeps chains short.
			switch l := r.compare(c, m); {
			case l == fuller:
				return c
			case l == unlike:
				rival = rival || c.kind == doc.Person || c.kind == doc.Organization && m.kind == doc.Organization
			case l >= bestLikeness:
				best, bestLikeness = c, l
			}
		}
	}
	switch {
	case bestLikeness == shorter && rival:
		return nil // the short name was the other's
	case best == nil && r.isAcronym(m):
		return r.spelledOut(m)
	}
	return best
}

// nameOver is the name that token i is part of, or nil. It analyses nothing for a word in lower case.
func (r *Resolver) nameOver(i int32) *mention {
	if r.d.Tokens[i].Shape == doc.Lower {
		return nil
	}
	if m := r.mentionOver(i); m != nil && m.form == named && m.words.Has(i) {
		return m
	}
	return nil
}

// core is a name without its legal form.
func (r *Resolver) core(m *mention) doc.Range {
	words := m.words
	for words.Len() > 1 && m.kind != doc.Person && legalForms.Has(r.d.Tokens[words.End-1].Word) {
		words.End--
	}
	return words
}

func (r *Resolver) compare(earlier, m *mention) likeness {
	a, b := r.core(earlier), r.core(m)
	if earlier.gender.clashes(m.gender) && (earlier.gender.isCertain() || m.gender.isCertain()) {
		return unlike
	}
	if a.Len() == b.Len() && r.startsWith(a, b) {
		switch {
		case earlier.words.Len() > m.words.Len() && !r.isKnownPlace(m):
			return fuller
		case earlier.words.Len() != m.words.Len() && (r.isKnownPlace(m) || r.isKnownPlace(earlier)):
			return unlike
		}
		return same
	}
	switch {
	case earlier.kind == doc.Person && r.mayBePerson(m) && r.shortensPerson(a, b):
		return fuller
	case m.kind == doc.Person && r.mayBePerson(earlier) && r.shortensPerson(b, a):
		return shorter
	case r.shortensCompany(earlier, m):
		return extends
	case m.sentence > earlier.sentence && (r.d.Sentences[earlier.sentence].Headline || b != m.words) &&
		r.shortensCompany(m, earlier):
		return shorter
	}
	return unlike
}

// mayBePerson allows for the kind of a short name being a guess.
func (r *Resolver) mayBePerson(m *mention) bool {
	return m.kind == doc.Person || m.words.Len() <= 2 && !r.isKnownPlace(m) && r.core(m) == m.words
}

func (r *Resolver) isKnownPlace(m *mention) bool {
	return m.kind == doc.Location && places.Lookup(r.d.Tokens[m.words.First:m.words.End]).Fame() >= places.Regional
}

func (r *Resolver) startsWith(long, short doc.Range) bool {
	if long.Len() < short.Len() {
		return false
	}
	for k := range short.Len() {
		if r.d.Tokens[long.First+k].Word != r.d.Tokens[short.First+k].Word {
			return false
		}
	}
	return true
}

// shortensPerson reports whether short has only words of long, or their
// initials, in order. So either of two surnames will do, or both.
func (r *Resolver) shortensPerson(long, short doc.Range) bool {
	if short.Len() > 1 && generations.Has(r.d.Tokens[long.End-1].Word) && !generations.Has(r.d.Tokens[short.End-1].Word) {
		return false // the father
	}
	at, spelled := short.First, false
	for i := long.First; i < long.End && at < short.End; i++ {
		switch t := &r.d.Tokens[at]; {
		case t.Word == r.d.Tokens[i].Word:
			at, spelled = at+1, spelled || t.Shape != doc.Initial
		case t.Shape == doc.Initial && r.initial(at) == r.initial(i):
			at++
		}
	}
	return at == short.End && spelled && (long.Len() > short.Len() || r.d.Tokens[short.First].Shape == doc.Initial)
}

// shortensCompany reports whether short is the first words of long. With a legal form of its own it is another company.
func (r *Resolver) shortensCompany(long, short *mention) bool {
	if long.kind != doc.Organization && long.kind != doc.OtherName || r.core(short) != short.words || r.isKnownPlace(short) {
		return false
	}
	// "Bank" does not shorten "Bank of Lima", nor "Ana Ruiz" the "Ana Ruiz Foundation".
	return r.startsWith(long.words, short.words) && r.wordAt(long, long.words.First+short.words.Len()) != of &&
		(short.kind != doc.Person || short.words.Len() == 1 || r.core(long) != long.words)
}

// initial is the first byte of token i, in lower case if it is an ASCII letter.
func (r *Resolver) initial(i int32) byte { return r.d.Text[r.d.Tokens[i].Start] | 0x20 }

func (r *Resolver) isAcronym(m *mention) bool {
	t := &r.d.Tokens[m.head]
	if m.words.Len() > 1 || t.Shape != doc.Upper || t.End-t.Start > 10 {
		return false
	}
	return r.d.Sentences[m.sentence].Casing != doc.Caseless || r.lexicon.Of(t).Flags&(lexicon.CommonName|lexicon.PlaceWord) == 0
}

// glossedBy is the name just before m in "Name (ACRONYM)" and "ACRONYM (Name)", or nil.
// The letters need not fit, since the name may be a translation.
func (r *Resolver) glossedBy(m *mention) *mention {
	if !openBrackets.Has(r.wordAt(m, m.words.First-1)) || !closeBrackets.Has(r.wordAfter(m)) || r.wordAt(m, m.words.First-2) == 0 {
		return nil
	}
	c := r.nameOver(m.words.First - 2)
	if c == nil || c.kind == doc.Person || c.kind == doc.Location || r.isKnownPlace(m) {
		return nil
	}
	if r.isAcronym(m) && c.words.Len() > 1 || r.isAcronym(c) && m.words.Len() > 1 || r.shortensCompany(c, m) {
		return c
	}
	return nil
}

// spelledOut is the nearest name whose initials are acronym m, or nil.
func (r *Resolver) spelledOut(m *mention) *mention {
	const reach = 500 // tokens
	letters := r.d.TokenText(m.head)
	for i := m.head - 2; i >= max(0, m.head-reach); i-- {
		if r.initial(i) != letters[0]|0x20 {
			continue
		}
		end := r.spell(letters, i, m.head)
		if end-i < 2 {
			continue
		}
		if c := r.nameOver(i); c != nil && c.kind != doc.Person && c.words.First == i && r.core(c).End <= end && end <= c.words.End {
			return c
		}
	}
	return nil
}

// spell is the end of the words from token i whose initials are letters, or i if there are none.
func (r *Resolver) spell(letters string, i, limit int32) int32 {
	at := i
	for _, letter := range []byte(letters) {
		if letter == '.' {
			continue
		}
		for at < limit && r.initial(at) != letter|0x20 && connectives.Has(r.d.Tokens[at].Word) {
			at++
		}
		if at == limit || r.initial(at) != letter|0x20 {
			return i
		}
		at++
	}
	return at
}
