package clauses

import (
	"iter"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

var (
	be, have, isOrHas  = doc.WordOf("be"), doc.WordOf("have"), doc.WordOf("'s")
	on                 = doc.WordOf("on")
	perfectAuxiliaries = doc.Words("have has had having 've 'd")
	futureModals       = doc.Words("will shall 'll wo")
	// Adverbs that the tagger may not have recognised as particles.
	particles = doc.Words("up down out off away back over")
)

// helpers yields the auxiliaries and adverbs of verb v, whether or not they are in its group.
func (r *Reader) helpers(v int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for c := range r.children(v) {
			if !r.isHelper(c) {
				continue
			}
			for i := r.d.PhraseAt(c).Tokens.First; i <= c; i++ {
				if !yield(i) {
					return
				}
			}
		}
		for i := r.d.PhraseAt(v).Tokens.First; i < v; i++ {
			if !yield(i) {
				return
			}
		}
	}
}

func (r *Reader) isHelper(i int32) bool {
	n := r.node(i)
	return n.relation == modifier && (n.anchor == ltag.Adv || n.top == ltag.V || n.top == ltag.P && r.token(i).Tag == doc.TO)
}

// auxiliaries gives the first and last auxiliary of verb v, or None. A conjunct
// that has none, and cannot stand alone, shares those of the one before it.
func (r *Reader) auxiliaries(v int32) (first, last int32) {
	first, last = doc.None, doc.None
	for i := range r.helpers(v) {
		if tag := r.token(i).Tag; i < v && (tag.IsVerb() || tag == doc.MD || tag == doc.TO) {
			if last = i; first == doc.None {
				first = i
			}
		}
	}
	if previous := r.previousConjunct(v); first == doc.None && previous != doc.None && r.isVerb(previous) && r.sharesAuxiliaries(v, previous) {
		return r.auxiliaries(previous)
	}
	return first, last
}

func (r *Reader) sharesAuxiliaries(v, previous int32) bool {
	tag, before := r.token(v).Tag, r.token(previous).Tag
	switch {
	case r.child(v, subject) != doc.None:
		return tag == doc.VBN // two were killed and three wounded
	case tag == doc.VBD:
		return before == doc.VBN && !r.hasComplement(v) && r.token(v).Word != r.token(v).Verb && r.token(v).Verb != be
	}
	return tag == before && tag != doc.VBZ || tag == doc.VBN
}

func (r *Reader) hasComplement(v int32) bool {
	return r.child(v, object) != doc.None || r.child(v, complement) != doc.None || r.child(v, predicative) != doc.None
}

// readVerbGroup sets the voice, tense and particle of a verb's clause.
func (r *Reader) readVerbGroup(c *doc.Clause) {
	v := c.Predicate
	first, last := r.auxiliaries(v)
	if r.isPassive(v, last) {
		c.Form = doc.Passive
	}
	lead := r.token(v)
	if first != doc.None {
		lead = r.token(first)
	}
	perfect := first != doc.None && perfectAuxiliaries.Has(lead.Word)
	switch {
	case lead.Tag == doc.MD && futureModals.Has(lead.Word):
		c.Tense = doc.Future
	case lead.Tag == doc.VBD || perfect || lead.Tag == doc.VBN && r.node(v).relation == root:
		c.Tense = doc.Past
	case lead.Tag == doc.VBZ || lead.Tag == doc.VBP:
		c.Tense = doc.Present
	}
	for child := range r.children(v) {
		n, t := r.node(child), r.token(child)
		if n.relation == modifier && child > v && (n.top == ltag.PRT || t.Tag == doc.RP || child == v+1 && n.anchor == ltag.Adv && particles.Has(t.Word)) {
			c.Particle = t.Word
			break
		}
	}
	if v+2 < r.sentence.Tokens.End && r.token(v+1).Word == on && r.token(v+2).Tag == doc.TO {
		c.Particle = on
	}
}

func (r *Reader) isPassive(v, auxiliary int32) bool {
	t, tree := r.token(v), r.node(v).tree
	switch {
	case t.Tag != doc.VBN && t.Tag != doc.VBD || t.Verb == be:
		return false
	case auxiliary != doc.None && r.token(auxiliary).Word == isOrHas:
		return !r.hasComplement(v)
	case auxiliary != doc.None && r.token(auxiliary).Tag.IsVerb():
		return !perfectAuxiliaries.Has(r.token(auxiliary).Word)
	case r.child(v, subject) != doc.None && (r.child(v, object) != doc.None || r.node(v).relation != conjunct && r.frontedFor(v) != doc.None):
		return false
	case tree.Has(ltag.NP, ltag.Empty, ltag.NoFunction):
		return t.Tag == doc.VBN || r.child(v, object) == doc.None
	case r.hasComplement(v):
		return false
	}
	// A headline tells what someone did in the present tense, so a past form is a participle.
	return t.Tag == doc.VBN || r.sentence.Headline || t.Word != t.Verb && r.agentOf(v) != doc.None && r.child(v, subject) == doc.None
}
