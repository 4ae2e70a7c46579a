package clauses

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

var by = doc.WordOf("by")

func (r *Reader) addVerbArguments(c *doc.Clause) {
	v := c.Predicate
	if r.isHelper(v) && r.parent(v) > v && r.isVerb(r.parent(v)) {
		return
	}
	holder, surface := r.holderOfArguments(v), r.surfaceSubject(v)
	if owned := r.ownedBefore(v); owned != doc.None {
		surface = owned
	}
	direct, indirect := r.objectsOf(holder)
	if second := r.looseObject(c, direct); second != doc.None && indirect == doc.None {
		direct, indirect = second, direct
	}
	agent := doc.None
	switch {
	case c.Form == doc.Active:
		r.add(doc.Subject, surface)
		if direct == doc.None || direct == surface {
			direct = r.gapFiller(v, surface)
		}
	case direct != doc.None && transfers.Has(c.Lemma) && r.node(direct).relation != subject:
		// A passive that keeps an object has promoted its recipient: she was awarded a prize.
		indirect, agent = surface, r.agentOf(holder)
	default:
		if direct != doc.None && r.child(holder, object) == direct {
			r.add(r.roleOfLeftover(direct), direct)
		}
		direct, indirect, agent = surface, doc.None, r.agentOf(holder)
	}
	if agent != doc.None {
		r.add(doc.Subject, r.filler(agent))
	}
	r.add(doc.Object, direct)
	r.add(doc.Recipient, indirect)
	if c.Form == doc.Active && direct > v {
		r.addResultOn(direct)
	}
	r.addDependents(v, agent, surface)
	if holder != v {
		r.addDependents(holder, agent, surface)
	}
}

// addResultOn finds the result where the parser has hung it on the object: "left [12 people dead]".
func (r *Reader) addResultOn(object int32) {
	for c := range r.children(object) {
		if c == object+1 && r.node(c).anchor == ltag.A && r.node(c).firstChild == doc.None {
			r.addWord(doc.Result, c)
		}
	}
}

var transfers = doc.Words("give grant award offer pay send hand show tell teach deny owe lend sell promise allow charge fine")

func (r *Reader) roleOfLeftover(noun int32) doc.Role {
	if r.senseOf(noun) == doc.TimeSense {
		return doc.Adverbial
	}
	return doc.Result // she was named chairman
}

// holderOfArguments is the verb that has what two verbs share, in "seized and killed a judge"; else it is v.
func (r *Reader) holderOfArguments(v int32) int32 {
	if previous := r.previousConjunct(v); previous != doc.None && r.node(v).top == ltag.V && r.isVerb(previous) {
		return previous
	}
	if and := r.child(v, conjunction); and == v+1 {
		if next := r.child(and, conjunct); next != doc.None && r.isVerb(next) && r.node(next).top == ltag.VP &&
			r.d.ClauseAt(next).Form == r.d.ClauseAt(v).Form && r.d.PhraseAt(next).Tokens.Len() == 1 {
			return next
		}
	}
	return v
}

// objectsOf gives the objects that follow verb v. The subject of a clause with
// no tense of its own counts as one: "left [12 people] dead", "forced [him] to go".
func (r *Reader) objectsOf(v int32) (direct, indirect int32) {
	direct, indirect = doc.None, doc.None
	for c := range r.children(v) {
		switch n := r.node(c); {
		case n.relation == object && (direct == doc.None || !r.isDate(c) && !r.followsComma(c)):
			direct, indirect = c, direct
		case n.relation == complement && c > v && direct == doc.None && n.top == ltag.S && !r.isFinite(c):
			direct = r.child(c, subject)
		}
	}
	if direct != doc.None && indirect == doc.None && r.isDate(direct) {
		return doc.None, doc.None
	}
	return direct, indirect
}

func (r *Reader) startsWithTo(i int32) bool {
	return r.token(r.d.PhraseAt(i).Tokens.First).Tag == doc.TO
}

// isPostGiven reports whether a bare noun for a person stands straight after a passive: "was appointed [coach]".
func (r *Reader) isPostGiven(v, noun int32) bool {
	return r.d.PhraseAt(noun).Tokens.First == v+1 && r.token(noun).Tag == doc.NN && r.d.NameAt(noun) == nil &&
		r.senseOf(noun) == doc.PersonSense && r.d.ClauseAt(v).Form == doc.Passive
}

func (r *Reader) followsComma(i int32) bool {
	first := r.d.PhraseAt(i).Tokens.First
	return first > r.sentence.Tokens.First && r.token(first-1).Tag == doc.Comma
}

func (r *Reader) isDate(i int32) bool {
	name := r.d.NameAt(i)
	return name != nil && name.Kind.Sense() == doc.TimeSense
}

func (r *Reader) isFinite(v int32) bool {
	if !r.isVerb(v) {
		return false
	}
	first, _ := r.auxiliaries(v)
	return r.d.ClauseAt(v).Tense != doc.NoTense && (first == doc.None || r.token(first).Tag != doc.VBG) || first != doc.None && r.token(first).Tag == doc.MD
}

// agentOf is the "by" that names who did what a passive or a noun tells of, or None.
func (r *Reader) agentOf(v int32) int32 {
	for c := range r.children(v) {
		if r.token(c).Word == by && r.filler(c) != doc.None && r.canAct(r.filler(c)) {
			return c
		}
	}
	// The parser may have hung it on a noun in between: "was shot in the head by gunmen".
	for c := range r.children(v) {
		if noun := r.filler(c); c > v && r.node(c).top == ltag.PP && noun != doc.None && r.isNoun(noun) && !r.namesEvent(noun) && r.d.ClauseAt(v).Verb != 0 {
			if agent := r.agentOf(noun); agent != doc.None {
				return agent
			}
		}
	}
	return doc.None
}

var manners = doc.Words("mistake accident chance hand far side door window entrance gate road roadside")

// canAct tells "by rebels" from "by the river", "by Monday" and "by 5%".
func (r *Reader) canAct(noun int32) bool {
	if !r.isNominal(noun) {
		return false
	}
	if name := r.d.NameAt(noun); name != nil {
		return name.Kind.IsProper() || name.Kind == doc.Number
	}
	sense := r.senseOf(noun)
	return sense != doc.TimeSense && !manners.Has(r.token(noun).Word) && (sense != doc.LocationSense || r.mayBeAgent(noun))
}

// addDependents adds all that hangs on verb v but its subject and objects.
func (r *Reader) addDependents(v, agent, surface int32) {
	for c := range r.children(v) {
		switch n := r.node(c); {
		case c == agent || c == surface || n.relation == subject || n.relation > complement && n.relation != modifier:
		case n.relation == object:
			if r.isDate(c) {
				r.add(doc.Adverbial, c)
			}
		case n.top == ltag.PP:
			r.addPrepositional(c)
		case n.relation == predicative && !r.isVerb(c), n.relation == modifier && r.isPostGiven(v, c):
			r.add(doc.Result, c)
		case n.relation != modifier && (r.isVerb(c) || r.isLink(c) && n.top == ltag.SBAR):
			r.add(doc.Complement, c)
			if r.isVerb(c) && r.token(c).Tag == doc.VBN && r.d.PhraseAt(c).Tokens.Len() == 1 {
				r.add(doc.Result, c) // left 12 wounded
			}
		case n.relation != modifier || n.anchor == ltag.A && c > v:
			r.add(doc.Result, c)
			r.addPrepositionsOf(c)
		case n.top != ltag.PRT && n.top != ltag.V && n.anchor != ltag.Conj && n.anchor != ltag.Misc:
			r.add(doc.Adverbial, c)
			if n.anchor == ltag.Adv {
				r.addPrepositionsOf(c)
			}
		}
		if n := r.node(c); n.relation == predicative && n.anchor == ltag.A {
			r.addPrepositionsOf(c)
		}
	}
}

// addPrepositional adds a prepositional phrase, whose object may have moved: the town they fired on.
func (r *Reader) addPrepositional(preposition int32) {
	if r.filler(preposition) != doc.None {
		r.add(doc.Prepositional, preposition)
	} else if host := r.parent(preposition); r.isVerb(host) && r.child(host, subject) != doc.None {
		r.addConjuncts(doc.Arg{Role: doc.Prepositional, Preposition: r.wordsOf(preposition), Marker: preposition}, r.frontedFor(host))
	}
}

// addPrepositionsOf lends a verb what hangs on its adjective or adverb, which
// has no clause of its own: "shot dead [in Lima]", "is responsible [for it]".
func (r *Reader) addPrepositionsOf(word int32) {
	if r.d.Links[word].Clause != doc.None {
		return
	}
	for c := range r.children(word) {
		switch n := r.node(c); {
		case n.relation != modifier || c < word:
		case n.top == ltag.PP:
			r.addPrepositional(c)
		case n.top == ltag.S || n.top == ltag.SBAR:
			r.add(doc.Complement, c)
		}
	}
}
