package centering

import (
	"cmp"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// How many sentences back a mention is still in the reader's mind.
const recent = 2

// These mark a thing as different from the one already mentioned.
var contrasts = doc.Words(`other another second third fourth next last previous latest first new former only rival
	remaining combined merged parent sister`)

// described is the name or the earlier description that description m takes up, or nil.
func (r *Resolver) described(m *mention) *mention {
	r.parsed(m.sentence)
	if m.apposed != nil {
		return m.apposed
	}
	if r.isPairWord(m) {
		return r.earlierTwo(m)
	}
	head := &r.d.Tokens[m.head]
	if m.form != definite || !head.Tag.IsNoun() || m.sense == doc.TimeSense || m.sense == doc.QuantitySense || m.role == predicate {
		return nil
	}
	repeated := r.sameNoun(m)
	if m.plural || r.isRestricted(m) || repeated != nil && repeated.sentence == m.sentence {
		return repeated
	}
	switch {
	case organizationNouns.Has(head.Word):
		return r.organization(m, repeated)
	case repeated != nil:
	case personNouns.Has(head.Word) || m.human && r.givesAge(m) || head.Word == old:
		return r.mostSalient(m, func(c *mention) bool { return c.kind == doc.Person && !m.gender.clashes(r.settle(c).entityGender) })
	case placeNouns.Of(head.Word) == places.TownLevel && head.Word != capital, placeNouns.Of(head.Word) == places.CountryLevel:
		return r.mostSalient(m, func(c *mention) bool {
			return c.kind == doc.Location && places.LevelOf(r.d.NameAt(c.head).Place) == placeNouns.Of(head.Word)
		})
	}
	return repeated
}

// organization is what "the company" means: the most salient one, or the last to be called so.
func (r *Resolver) organization(m, repeated *mention) *mention {
	best := r.mostSalient(m, func(c *mention) bool {
		return c == repeated || c.kind == doc.Organization || c.position == opening && r.mayNameCompany(c)
	})
	if unit := r.subsidiaryOf(best); unit != nil && unit.head < m.head && !r.isSetAgainst(unit, m) {
		best = unit
	}
	if r.isActedOnByIt(m) { // in "it will buy the company" the pronoun has taken the most salient
		if best == nil || best.form != named {
			return nil
		}
		taken := r.settle(best).root
		return r.mostSalient(m, func(c *mention) bool { return c.kind == doc.Organization && r.settle(c).root != taken })
	}
	if best = cmp.Or(best, repeated); best != nil {
		return best
	}
	return r.leadingOrganization(m)
}

func (r *Resolver) isActedOnByIt(m *mention) bool {
	mentions := r.chunked(m.sentence)
	found := false
	for i := 0; mentions[i].head < m.head; i++ {
		if other := &mentions[i]; r.actsOn(other, m) {
			if other.company {
				return false // isSetAgainst deals with that
			}
			found = found || other.class == it && !r.isEmpty(other)
		}
	}
	return found
}

// actsOn reports whether c is the subject of a clause in which m is neither a subject nor a possessor.
func (r *Resolver) actsOn(c, m *mention) bool {
	return c.role.isSubject() && !m.role.isSubject() && m.role != owner && r.stepsUp(m, c.governor) >= 0
}

// isRestricted reports whether a description says for itself which one it means: "the company that makes them".
func (r *Resolver) isRestricted(m *mention) bool {
	for i := m.group.First; i < m.head; i++ {
		if contrasts.Has(r.d.Tokens[i].Word) || r.d.Tokens[i].Tag == doc.JJS {
			return true
		}
	}
	if r.wordAfter(m) == 0 {
		return false
	}
	tag := r.d.Tokens[m.head+1].Tag
	return r.wordAfter(m) == of || tag == doc.WDT || tag == doc.WP
}

func (r *Resolver) givesAge(m *mention) bool {
	return r.wordAt(m, m.head-1) == old && r.wordAt(m, m.head-2) == hyphen
}

// sameNoun is the nearest mention that has m's noun as its head, its title or part of its name, and fits m.
func (r *Resolver) sameNoun(m *mention) *mention {
	for _, use := range r.earlierUses(m.head, new([maxRepeats]int32)) {
		if r.d.Tokens[use].Word != r.d.Tokens[m.head].Word || !r.mayShareComplement(use, m) {
			continue
		}
		c := r.mentionOver(use)
		if c != nil && c.head == use && r.wordAfter(c) == general { // the title may have been cut in two
			c = cmp.Or(r.mentionOver(use+1), c)
		}
		if c == nil || c == m || c.form == pronoun || r.areCoarguments(c, m) || !r.modifiersFit(c, m) {
			continue
		}
		switch {
		case c.form != named:
			if c.head == use && r.wordAt(c, c.group.First) != no {
				return c
			}
		case m.plural:
		case c.words.Has(use):
			if c.kind != doc.Person && (use == r.core(c).End-1 || use == c.head || r.wordAt(c, use+1) == of) {
				return c // Andean Development Bank ... the bank
			}
		case canDescribe(m, c) && (use == c.words.First-1 || r.wordAt(c, use+1) == general):
			return c // Attorney General Ruiz ... the attorney general
		}
	}
	return nil
}

var no, general = doc.WordOf("no"), doc.WordOf("general")

// mayShareComplement keeps "the mayor of Lima" from "the mayor of Cusco", by the words alone.
func (r *Resolver) mayShareComplement(use int32, m *mention) bool {
	if r.wordAfter(m) != of {
		return true
	}
	end := m.head + 2
	if r.wordAt(m, end) != 0 {
		end = r.d.PhraseAt(end).Tokens.End
	}
	return r.startsWith(doc.Range{First: use, End: m.head}, doc.Range{First: m.head, End: end})
}

// modifiersFit reports whether m says nothing that c did not. A number may be added, but not changed.
func (r *Resolver) modifiersFit(c, m *mention) bool {
	for i := m.group.First + 1; i < m.head; i++ {
		t := &r.d.Tokens[i]
		found, counted := false, false
		for k := c.group.First; k < c.group.End; k++ {
			found = found || r.d.Tokens[k].Word == t.Word
			counted = counted || r.d.Tokens[k].Tag == doc.CD
		}
		if !found && (t.Tag != doc.CD || counted) && t.Tag != doc.VBN {
			return false
		}
	}
	return true
}

// areCoarguments reports whether one of two mentions is the subject of the
// other's verb: "Acme sued the company". The sentence of m is parsed.
func (r *Resolver) areCoarguments(c, m *mention) bool {
	return c.sentence == m.sentence && c.governor == m.governor && m.governor != doc.None && max(c.role, m.role) <= oblique
}

var positionCosts = [numPositions]int{opening: 0, beforeVerb: 2, owning: 2, afterVerb: 5, afterComma: 5,
	afterPreposition: 6, afterConjunction: 6, inside: 5, elsewhere: 6}

// mostSalient is the most prominent recent mention that fits, or nil. A subject beats an object that is one sentence nearer.
func (r *Resolver) mostSalient(m *mention, fits func(*mention) bool) *mention {
	const sentenceCost = 3
	var best *mention
	var least int
	for s := m.sentence; s >= max(0, m.sentence-recent) && (best == nil || least > (m.sentence-s)*sentenceCost); s-- {
		mentions := r.chunked(s)
		for i := 0; i < len(mentions) && mentions[i].head < m.group.First && !r.d.Sentences[s].Dateline; i++ {
			c := &mentions[i]
			cost := (m.sentence-s)*sentenceCost + positionCosts[c.position]
			if (best == nil || cost < least) && fits(c) && !r.isSetAgainst(c, m) {
				best, least = c, cost
			}
		}
	}
	return best
}

// isSetAgainst reports whether m's own sentence shows it to be something other than c.
func (r *Resolver) isSetAgainst(c, m *mention) bool {
	mentions := r.chunked(m.sentence)
	for i := range mentions {
		other := &mentions[i]
		// "Acme said it would buy the company" has Acme behind its pronoun.
		contrasted := r.areCoarguments(other, m) || r.actsOn(other, m)
		if other != m && contrasted && (other == c || other.form == named && c.form == named && r.settle(other).root == r.settle(c).root) {
			return true
		}
	}
	return false
}

// leadingOrganization is the organisation that the story opens with, or nil.
func (r *Resolver) leadingOrganization(m *mention) *mention {
	s := 0
	for s < min(m.sentence, recent) && (r.d.Sentences[s].Headline || r.d.Sentences[s].Dateline) {
		s++
	}
	mentions := r.chunked(s)
	for i := range mentions {
		if c := &mentions[i]; s < m.sentence && c.position == opening && c.kind == doc.Organization && !r.isSetAgainst(c, m) {
			return c
		}
	}
	return nil
}
