package centering

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// agrees rules out what number, gender and sort make impossible.
func (r *Resolver) agrees(p, c *mention) bool {
	switch {
	case c.form == pronoun:
		return c.class == p.class
	case p.class == they:
		return c.plural || c.company || c.sense == doc.GroupSense
	case p.class == it && c.form == named:
		return c.kind != doc.Person || c.fullest.second == doc.Organization ||
			c.words.Len() == 1 && !c.entityGender.isCertain()
	case p.class == it && r.isMinded(p):
		return !c.plural && (c.company || c.sense == doc.GroupSense || c.sense == doc.MessageSense)
	case p.class == it:
		return !c.plural && (c.sense != doc.PersonSense || c.company)
	case c.gender.clashes(p.gender) && (c.gender.isCertain() || c.kind == doc.Person && c.words.Len() > 1 && r.hasCommonFirstName(c)):
		return false
	}
	if c.form == named {
		return r.mayNameSomeone(c)
	}
	return c.human && !c.plural
}

// mayNameSomeone allows for a person who has been taken for a place or an organisation, where that is a likely mistake.
func (r *Resolver) mayNameSomeone(m *mention) bool {
	if m.kind == doc.Person || m.fullest.kind == doc.Person || m.gender != noGender {
		return true
	}
	full := m.fullest
	return full.second == doc.Person || r.mayBePerson(full) && r.wordAt(m, m.words.First-1) != the &&
		(full.words.Len() == 1 || full.kind == doc.OtherName)
}

var mindedVerbs = doc.Words(`agree plan expect intend hope want believe decide promise refuse decline deny seek consider accept reject
	buy sell pay own sign hire employ appoint approve`)

// isMinded reports whether p does what only a person or a body of people can: "it said", "it has agreed".
func (r *Resolver) isMinded(p *mention) bool {
	if !p.role.isSubject() {
		return false
	}
	verb := r.d.ClauseAt(p.governor)
	return verb.Form == doc.Active && (mindedVerbs.Has(verb.Lemma) || speechVerbs.Has(verb.Lemma) && verb.Lemma != goOn)
}

// speaksOfItself is Acme in "Acme said it would close", or nil. News uses the
// form for little else, but for "Acme said it was a mistake".
func (r *Resolver) speaksOfItself(p *mention) *mention {
	verb := p.head - 1
	for r.wordAt(p, verb) == that || r.wordAt(p, verb) != 0 && r.isValue(verb) { // said on Monday that
		verb--
	}
	if r.wordAt(p, verb) != 0 && r.d.Tokens[verb].Tag == doc.IN && verb < p.head-1 {
		verb--
	}
	if p.class != it || !p.role.isSubject() || r.wordAt(p, verb) == 0 || !speechVerbs.Has(r.d.Tokens[verb].Verb) {
		return nil
	}
	saying, said := r.d.ClauseAt(verb), r.d.ClauseAt(p.governor)
	if saying == nil || saying.Form != doc.Active || said.Lemma == be && r.argument(said, doc.Result) != nil {
		return nil
	}
	c := r.argument(saying, doc.Subject)
	if c == nil || c.head >= p.head {
		return nil
	}
	if c.class == it || c.form == named && r.settle(c).fullest.kind != doc.Person || organizationNouns.Has(r.d.Tokens[c.head].Word) {
		return c
	}
	return nil
}

var goOn = doc.WordOf("continue")

func (r *Resolver) hasCommonFirstName(m *mention) bool {
	return r.lexicon.Of(&r.d.Tokens[m.words.First]).Flags&lexicon.CommonName != 0
}

// isLikely is the stricter test that a reader would apply.
func isLikely(p, c *mention) bool {
	switch {
	case c.form == pronoun:
		return true
	case p.class == they:
		return c.plural
	case p.class == it:
		return c.kind != doc.Person
	case c.form == named:
		return c.fullest.kind == doc.Person && !c.entityGender.clashes(p.gender)
	}
	return c.sense == doc.PersonSense
}

// bind drops the entity of the subject for an object that is not reflexive: "he hit him".
func (r *Resolver) bind(p *mention) {
	if c := r.caseOf(p); p.role != object && p.role != agent || c == reflexive || c == possessive {
		return
	}
	if r.wordAt(p, p.head+1) != 0 && p.class == she && r.d.Tokens[p.head+1].Tag.IsNoun() {
		return // "her" may be a possessive after all
	}
	for _, bound := range r.candidates[1:] {
		if bound.paired || !r.isSubjectOf(bound.mention, p) {
			continue
		}
		kept := r.candidates[:1]
		for _, c := range r.candidates[1:] {
			if c.entity != bound.entity {
				kept = append(kept, c)
			}
		}
		r.candidates = kept
		return
	}
}

// isSubjectOf reports whether c is the subject, spoken or understood, of the verb that governs p.
func (r *Resolver) isSubjectOf(c, p *mention) bool {
	if c.sentence != p.sentence || p.governor == doc.None {
		return false
	}
	verb := r.d.ClauseAt(p.governor)
	for _, arg := range r.d.ArgsOf(verb) {
		if arg.Head == c.head && roleOf(verb, arg).isSubject() {
			return true
		}
	}
	return false
}

func (r *Resolver) caseOf(p *mention) pronounCase {
	t := &r.d.Tokens[p.head]
	switch c := pronouns.Of(t.Word).pronounCase; {
	case t.Tag == doc.PRPS:
		return possessive
	case p.class == it && c == nominative && !p.role.isSubject():
		return accusative
	default:
		return c
	}
}
