package clauses

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

var (
	// After these, the verb's own subject does what the infinitive says, though there is an object.
	subjectControllers = doc.Words("promise use pay spend take offer threaten")
	// These take no object before an infinitive, so a noun that has moved to the front belongs to that.
	catenatives   = doc.Words("agree plan offer bid seek try hope intend decide propose promise refuse fail attempt aim manage threaten")
	circumstances = doc.Words("way reason place time moment fact")
	// In "accused him of lying" it is the object who lied; in "hit him after drinking" it is not.
	objectPrepositions = doc.Words("of for from into with as")
)

// surfaceSubject is what verb v would agree with, spoken beside it or not; else None.
func (r *Reader) surfaceSubject(v int32) int32 {
	if own := r.child(v, subject); own != doc.None {
		if thing := max(r.child(v, predicative), r.child(v, object)); r.token(own).Tag == doc.EX && thing != doc.None {
			return thing
		}
		return r.standsFor(r.pastDate(own), v)
	}
	if previous := r.previousConjunct(v); previous != doc.None {
		if r.isVerb(previous) {
			return r.surfaceSubject(previous)
		}
		return r.controllerOf(r.firstConjunct(v))
	}
	if fronted := r.frontedFor(v); fronted != doc.None && (r.isFinite(v) || r.isLink(r.parent(v)) && r.token(r.parent(v)).Tag != doc.WRB) {
		return fronted
	}
	return r.controllerOf(v)
}

// standsFor replaces a relative pronoun that was parsed as a plain subject of v by its noun.
func (r *Reader) standsFor(noun, v int32) int32 {
	if tag, host := r.token(noun).Tag, r.parent(v); (tag == doc.WDT || tag == doc.WP) && host != doc.None && r.isNoun(host) {
		return host
	}
	return noun
}

// frontedFor is the noun that a relative clause or a question with verb v is about, or None.
func (r *Reader) frontedFor(v int32) int32 {
	v = r.firstConjunct(v)
	above := r.parent(v)
	switch {
	case above == doc.None:
		return doc.None
	case r.node(v).relation == modifier && r.isNominal(above):
		return above // the firm it bought
	case r.node(above).top == ltag.SBAR && r.frontsNoun(above):
		host := r.parent(r.firstConjunct(above))
		if r.node(above).anchor != ltag.N && host != doc.None && r.isNominal(host) {
			return r.personBefore(above, host)
		}
		if r.node(above).anchor != ltag.P {
			return above // who fired? the man whose son died
		}
	case r.node(v).relation == complement && r.isVerb(above), r.continuesVerb(v):
		// A gap at a distance: the firm that it said it would buy.
		if r.child(above, subject) != doc.None && (r.isFinite(v) || r.child(v, object) == doc.None) {
			return r.frontedFor(above)
		}
	}
	return doc.None
}

// continuesVerb reports whether v is the infinitive in "agreed on Monday [to buy]", however the parser has attached it.
func (r *Reader) continuesVerb(v int32) bool {
	above := r.parent(v)
	return above != doc.None && above < v && r.isVerb(v) && r.isVerb(above) && catenatives.Has(r.token(above).Verb) &&
		r.token(r.d.PhraseAt(v).Tokens.First).Tag == doc.TO
}

// frontsNoun reports whether a clause's opening word stands for a subject or an object.
func (r *Reader) frontsNoun(link int32) bool {
	if r.token(link).Word == that {
		host := r.parent(link)
		return r.node(link).anchor == ltag.Wh || r.node(link).tree.Kind == ltag.Modifier && host != doc.None && attitudes().Of(r.token(host).Lemma()) == neutral
	}
	return r.node(link).anchor != ltag.P && r.token(link).Tag != doc.WRB && r.node(link).tree.Has(ltag.WHNP, ltag.Inner, ltag.NoFunction)
}

// gapFiller is the object of active verb v where that has moved to the front, else None.
func (r *Reader) gapFiller(v, surface int32) int32 {
	fronted := r.frontedFor(v)
	if fronted == doc.None || fronted == surface {
		return doc.None
	}
	for c := range r.children(v) {
		if r.continuesVerb(c) && r.child(c, object) == doc.None {
			return doc.None
		}
	}
	if r.node(v).tree.Has(ltag.NP, ltag.Gap, ltag.NoFunction) {
		return fronted
	}
	// The supertagger often misses a gap, but the noun must stand for something, unless it is "the day [he died]".
	if sense := r.senseOf(fronted); sense == doc.TimeSense || circumstances.Has(r.token(fronted).Lemma()) || r.hasComplement(v) ||
		r.child(v, subject) == doc.None && !r.continuesVerb(v) {
		return doc.None
	}
	for c := range r.children(v) {
		if r.node(c).top == ltag.PP && r.filler(c) == doc.None {
			return doc.None
		}
	}
	return fronted
}

// controllerOf is the unspoken subject of v, by what v is attached to.
func (r *Reader) controllerOf(v int32) int32 {
	above := r.parent(v)
	if above == doc.None {
		return r.fragmentBefore(v)
	}
	takesObject := r.node(v).relation == complement
	for r.isLink(above) || r.d.Links[above].Clause == doc.None && r.child(above, subject) == doc.None {
		takesObject = r.isLink(above) && objectPrepositions.Has(r.token(above).Word)
		if above = r.parent(r.firstConjunct(above)); above == doc.None {
			return doc.None
		}
	}
	switch {
	case r.isVerb(above):
		if direct, _ := r.objectsOf(above); takesObject && direct != doc.None && direct != v && !subjectControllers.Has(r.d.ClauseAt(above).Lemma) {
			return direct
		}
		return r.surfaceSubject(above)
	case r.child(above, subject) != doc.None:
		return r.child(above, subject)
	case takesObject && r.parent(v) != above && r.mayBeAgent(above):
		return above // accused the bank of lying
	case r.parent(v) == above && (r.token(v).Tag != doc.VB || r.mayBeAgent(above) || r.sentence.Headline):
		return above // the men holding him; the first firm to sell
	}
	return r.ownerOf(above)
}

// ownerOf is whose plan, bid or decision a noun is.
func (r *Reader) ownerOf(noun int32) int32 {
	if possessor := r.possessorOf(noun); possessor != doc.None && r.d.Links[possessor].Phrase != r.d.Links[noun].Phrase {
		return possessor
	}
	if agent := r.agentOf(noun); agent != doc.None {
		return r.filler(agent)
	}
	governor := r.d.ClauseAt(noun).Governor
	switch {
	case governor == doc.None:
		return doc.None
	case r.isVerb(governor):
		if owner := r.surfaceSubject(governor); owner != noun {
			return owner
		}
		return doc.None
	case r.mayBeAgent(governor):
		return governor
	}
	return r.ownerOf(governor)
}

// mayBeAgent reports whether a noun group can be a person or an organisation.
func (r *Reader) mayBeAgent(noun int32) bool {
	if name := r.d.NameAt(noun); name != nil {
		return name.Kind.IsProper()
	}
	e := r.lexicon.Of(r.token(noun))
	return r.token(noun).Tag.IsProper() || e.Sense == doc.PersonSense || e.Sense == doc.OrganizationSense || e.Flags&lexicon.MayBeCompany != 0
}

// fragmentBefore finds a subject for a verb whose sentence could not be parsed whole.
func (r *Reader) fragmentBefore(v int32) int32 {
	for p := r.d.Links[v].Phrase - 1; p >= r.sentence.Phrases.First; p-- {
		head := r.d.Phrases[p].Head
		switch {
		case r.parent(head) != doc.None:
		case r.isVerb(head):
			return r.surfaceSubject(head)
		case r.isNoun(head):
			return head
		}
	}
	return doc.None
}
