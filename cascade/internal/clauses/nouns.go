package clauses

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

var (
	of = doc.WordOf("of")
	// In "rebels carried out an attack" it is the rebels who attack.
	lightVerbs = doc.Words("carry launch stage mount commit perpetrate conduct make complete undertake execute perform begin start continue")
)

func (r *Reader) addNounArguments(c *doc.Clause) {
	noun := c.Predicate
	if c.Verb != 0 {
		r.addActors(c)
	}
	if possessor := r.possessorOf(noun); r.d.PhraseAt(noun).Tokens.Has(possessor) {
		r.addWord(doc.Possessor, possessor)
	} else {
		r.add(doc.Possessor, possessor)
	}
	r.addInnerModifiers(noun)
	if host := r.parent(noun); r.isApposed(noun) {
		r.addWord(doc.Apposition, host)
	}
	for child := range r.children(noun) {
		switch n := r.node(child); {
		case n.relation != modifier || n.anchor == ltag.Poss || n.anchor == ltag.D && child < noun || n.anchor == ltag.Conj:
		case child < noun:
			r.add(doc.Modifier, child)
		case n.top == ltag.PP:
			r.addPrepositional(child)
		case r.isApposed(child):
			r.add(doc.Apposition, child)
		case r.isVerb(child) || n.top == ltag.SBAR:
			r.add(r.roleOfClause(child), child)
		case r.isNoun(child) && r.senseOf(child) == doc.TimeSense || n.anchor == ltag.Adv:
			r.add(doc.Adverbial, child)
		default:
			r.add(doc.Modifier, child)
			r.addPrepositionsOf(child)
		}
	}
}

func (r *Reader) addWord(role doc.Role, head int32) {
	r.d.Args = append(r.d.Args, doc.Arg{Role: role, Head: head, Marker: doc.None})
}

// addActors gives a noun that names an action its subject and object.
func (r *Reader) addActors(c *doc.Clause) {
	agent, verb := r.agentOf(c.Predicate), c.Governor
	if relation := r.node(r.firstConjunct(c.Predicate)).relation; verb != doc.None && r.isVerb(verb) && (relation == object || relation == subject) {
		light, passive := lightVerbs.Has(r.d.ClauseAt(verb).Lemma), r.d.ClauseAt(verb).Form == doc.Passive
		// An active verb has no use for "by the army", so that is its object's.
		if agent == doc.None && (passive && light && relation == subject || !passive && relation == object && r.namesEvent(c.Predicate)) {
			agent = r.agentOf(verb)
		}
		if agent == doc.None && light && !passive && relation == object {
			r.add(doc.Subject, r.surfaceSubject(verb))
		}
		for child := range r.children(verb) {
			if light && r.node(child).top == ltag.PP && child != agent {
				r.addPrepositional(child)
			}
		}
	}
	if agent != doc.None {
		r.add(doc.Subject, r.filler(agent))
	}
	for child := range r.children(c.Predicate) {
		if r.token(child).Word == of && r.filler(child) != doc.None && r.isNominal(r.filler(child)) {
			r.add(doc.Object, r.filler(child))
			break
		}
	}
}

// possessorOf is "Delta" in "Delta's sale", "its" in "its sale", or None.
func (r *Reader) possessorOf(noun int32) int32 {
	for i := r.d.PhraseAt(noun).Tokens.First; i < noun; i++ {
		if r.token(i).Tag == doc.PRPS {
			return i
		}
	}
	for child := range r.children(noun) {
		switch {
		case child > noun:
		case r.node(child).anchor == ltag.Poss:
			return r.filler(child)
		case r.token(child).Tag == doc.PRPS:
			return child
		}
	}
	return doc.None
}

// addInnerModifiers adds the names, nouns, numbers and adjectives before the head of a group.
func (r *Reader) addInnerModifiers(noun int32) {
	for i := r.d.PhraseAt(noun).Tokens.First; i < noun; i++ {
		tag, name := r.token(i).Tag, r.d.NameAt(i)
		if name != nil {
			i = name.Tokens.End - 1
		}
		if i < noun && (name != nil || tag.IsNoun() || tag.IsAdjective() || tag.IsVerb() || tag == doc.CD) {
			r.addWord(doc.Modifier, i)
		}
	}
}

// isApposed reports whether a noun group says again who or what the one before it is.
func (r *Reader) isApposed(noun int32) bool {
	host := r.parent(noun)
	if host == doc.None || host > noun || r.node(noun).relation != modifier || !r.isNoun(noun) || !r.isNoun(host) {
		return false
	}
	return (r.senseOf(noun) == doc.TimeSense) == (r.senseOf(host) == doc.TimeSense) && !r.isRuledOut(noun)
}

// roleOfClause tells "the plan [to sell]" and "the fact [that it sold]" from "the firm [that it sold]".
func (r *Reader) roleOfClause(clause int32) doc.Role {
	host := r.parent(clause)
	if r.isVerb(clause) {
		if first, _ := r.auxiliaries(clause); first != doc.None && r.token(first).Tag == doc.TO && !r.mayBeAgent(host) {
			return doc.Complement
		}
	} else if r.node(clause).anchor == ltag.P && !r.frontsNoun(clause) && !r.node(clause).tree.Has(ltag.WHNP, ltag.Slot, ltag.NoFunction) {
		return doc.Complement
	}
	return doc.Relative
}

// namesEvent reports whether a noun is mainly the name of something that happens.
func (r *Reader) namesEvent(noun int32) bool {
	sense := r.senseOf(noun)
	return sense == doc.ActSense || sense == doc.EventSense || sense == doc.MessageSense
}
