package clauses

import "github.com/sluice-ie/sluice/cascade/doc"

// Each repair here overrules the parser. One is kept only if, on treebanks,
// it makes the arguments right at least twice as often as wrong, in more cases than chance explains.

// moveInfinitive finds a better host for a verb group that follows a noun group.
func (r *Reader) moveInfinitive(noun, verb *doc.Phrase) {
	switch {
	case r.completesNoun(noun, verb):
		r.node(verb.Head).parent = noun.Head
	case r.hangsOnPartner(noun, verb):
		r.node(verb.Head).parent = r.parent(r.parent(noun.Head))
	}
}

var with = doc.WordOf("with")

// hangsOnPartner reports whether the parser has given an infinitive to the name in "a pact with Orme [to buy it]".
func (r *Reader) hangsOnPartner(before, p *doc.Phrase) bool {
	name, link := r.d.NameAt(before.Head), r.parent(before.Head)
	if r.parent(p.Head) != before.Head || r.token(p.Tokens.First).Tag != doc.TO || name == nil || !name.Kind.IsProper() {
		return false
	}
	follows := func(i int32) bool { return r.parent(i) != doc.None && r.parent(i) < i }
	return follows(before.Head) && r.token(link).Word == with && follows(link)
}

// completesNoun reports whether an infinitive that the parser took for a purpose
// belongs to the noun before it, which calls for one: "dropped its plan to sell".
func (r *Reader) completesNoun(before, p *doc.Phrase) bool {
	parent := r.parent(p.Head)
	return r.token(p.Tokens.First).Tag == doc.TO &&
		parent != doc.None && parent < before.Head && r.d.Links[r.node(p.Head).lead].Operation != doc.Substitution &&
		attitudes().Of(r.token(before.Head).Lemma()) != neutral && r.isUnder(before.Head, parent)
}

// isUnder reports whether head i is below another, by way of the heads between them, which are linked already.
func (r *Reader) isUnder(i, above int32) bool {
	for i > above && r.parent(i) < i {
		i = r.parent(i)
	}
	return i == above
}

// holderOfTitle finds the one person in "chairman and chief executive Ann Lee", which is parsed as two; else it gives None.
func (r *Reader) holderOfTitle(title int32) int32 {
	if r.token(title).Tag != doc.NN || r.d.NameAt(title) != nil || r.senseOf(title) != doc.PersonSense || r.child(title, conjunction) != title+1 {
		return doc.None
	}
	holder := r.conjunctIn(title + 1)
	// With an article they are two: "the mayor and farmer Ann Lee".
	if holder == doc.None || r.token(r.d.PhraseAt(title).Tokens.First).Tag == doc.DT {
		return doc.None
	}
	name, opener := r.d.NameAt(holder), r.d.PhraseAt(holder).Tokens.First
	if tag := r.token(opener).Tag; name == nil || name.Kind != doc.Person || opener != title+2 || opener == name.Tokens.First || tag != doc.NN && tag != doc.JJ && tag != doc.VBG {
		return doc.None
	}
	return holder
}

// isListedNoun reports whether what is parsed as an apposition is like its host and runs on to "and": "a nurse, [a driver] and a cook".
func (r *Reader) isListedNoun(i int32) bool {
	host := r.parent(i)
	if host > i || i+1 == r.sentence.Tokens.End || r.token(i+1).Tag != doc.CC || !r.isNoun(i) || !r.isNoun(host) {
		return false
	}
	a, b := r.d.NameAt(host), r.d.NameAt(i)
	return r.token(r.d.PhraseAt(i).Tokens.First-1).Tag == doc.Comma && (a == nil && b == nil || a != nil && b != nil && a.Kind == b.Kind && a.Kind != doc.Location)
}

// looseObject finds what a verb of transfer gives where the parser has only hung it nearby: "fined Ann Lee [$500]", "was fined [$500]".
func (r *Reader) looseObject(c *doc.Clause, object int32) int32 {
	next := max(object, c.Predicate) + 1
	if !transfers.Has(c.Lemma) || (object == doc.None) != (c.Form == doc.Passive) || object != doc.None && object < c.Predicate || next == r.sentence.Tokens.End {
		return doc.None
	}
	p := r.d.PhraseAt(next)
	opener, name := r.token(p.Tokens.First), r.d.NameAt(p.Head)
	isGift := name != nil && name.Kind == doc.Money || name == nil && opener.Tag == doc.DT && r.senseOf(p.Head) != doc.TimeSense
	if parent := r.parent(p.Head); p.Kind != doc.NounGroup || !isGift || r.node(p.Head).relation != modifier || parent != c.Predicate && parent != object ||
		object != doc.None && !r.mayBeAgent(object) && r.token(object).Tag != doc.PRP {
		return doc.None
	}
	return p.Head
}

// pastDate finds the subject in "Last May [Ann Lee] left", which may be parsed as an apposition to the date.
func (r *Reader) pastDate(noun int32) int32 {
	for child := range r.children(noun) {
		if r.isDate(noun) && r.d.PhraseAt(child).Tokens.First == noun+1 && r.isNoun(child) && !r.isDate(child) {
			return child
		}
	}
	return noun
}

var personalRelatives = doc.Words("who whom")

// personBefore gives "who" the nearest noun, if that can be a person and its host cannot: "the services of Ann Lee, who".
func (r *Reader) personBefore(link, host int32) int32 {
	near := link - 1
	if near > host && r.token(near).Tag == doc.Comma {
		near--
	}
	if personalRelatives.Has(r.token(link).Word) && near > host && r.d.PhraseAt(near).Head == near && r.isNoun(near) && r.mayBeAgent(near) &&
		!r.mayBeAgent(host) && r.senseOf(host) != doc.GroupSense && r.senseOf(near) != doc.LocationSense {
		return near
	}
	return host
}

// ownedBefore is the subject in "a teacher [whose brother] was hurt", which the parser may take for an apposition; else None.
func (r *Reader) ownedBefore(v int32) int32 {
	first := r.d.PhraseAt(v).Tokens.First
	if first == r.sentence.Tokens.First || !r.isFinite(v) {
		return doc.None
	}
	if before := r.d.PhraseAt(first - 1); before.Kind == doc.NounGroup && before.Tokens.Len() > 1 && r.token(before.Tokens.First).Tag == doc.WPS {
		return before.Head
	}
	return doc.None
}
