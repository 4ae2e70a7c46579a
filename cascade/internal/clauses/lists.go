package clauses

import "github.com/sluice-ie/sluice/cascade/doc"

var (
	notWord, butWord = doc.WordOf("not"), doc.WordOf("but")
	onlyWords        = doc.Words("only just")
	alsoWord         = doc.WordOf("also")
	excluders        = doc.Words("rather instead")
)

// isRuledOut reports whether a noun group is named only to say that it is not meant:
// "A, not [B]", "A but not [B]", "not [A] but B", "A rather than [B]".
func (r *Reader) isRuledOut(noun int32) bool {
	before := r.d.PhraseAt(noun).Tokens.First - 1
	if before < r.sentence.Tokens.First || !r.isNoun(noun) {
		return false
	}
	isLater := r.previousConjunct(noun) != doc.None
	if r.token(before).Word != notWord {
		return isLater && before > r.sentence.Tokens.First && excluders.Has(r.token(before-1).Word)
	}
	if and := r.child(noun, conjunction); and != doc.None && !isLater {
		return r.token(r.d.PhraseAt(and).Tokens.First).Word == butWord
	}
	return isLater || r.parent(noun) != doc.None && r.isNoun(r.parent(noun))
}

// joinCorrelatives lists the two noun groups of "not only [A] but also [B]", whatever their parse.
func (r *Reader) joinCorrelatives(phrases []doc.Phrase) {
	first := doc.None
	for i := range phrases {
		switch p := &phrases[i]; {
		case p.Kind == doc.VerbGroup:
			first = doc.None
		case p.Kind != doc.NounGroup || p.Tokens.First < r.sentence.Tokens.First+2:
		case r.token(p.Tokens.First-2).Word == notWord && onlyWords.Has(r.token(p.Tokens.First-1).Word):
			first = p.Head
		case first != doc.None && r.token(p.Tokens.First-2).Word == butWord && r.token(p.Tokens.First-1).Word == alsoWord:
			if n := r.node(p.Head); n.parent < p.Head && !r.descendsFrom(first, p.Head) {
				n.parent, n.relation = first, listed
			}
		}
	}
}

func (r *Reader) descendsFrom(i, above int32) bool {
	for i != doc.None && i != above {
		i = r.parent(i)
	}
	return i == above
}

// isAge reports whether a head is the number in "Ana Paz, [40], and Luis Roca", which is no item of that list.
func (r *Reader) isAge(i int32) bool {
	if r.token(i).Tag != doc.CD || len(r.d.TokenText(i)) > 2 || r.d.PhraseAt(i).Tokens.Len() > 1 || !r.followsComma(i) {
		return false
	}
	name := r.d.NameAt(max(i-2, r.sentence.Tokens.First))
	return name != nil && name.Kind == doc.Person && r.wordAt(i+1) != of // Ana Paz, 12 of her guards
}

// nameAfter finds whom a bare description introduces, or gives None: "President of Peru [Ana Paz]", "carmakers [Orme]
// and Ives". As in "President Ana Paz", the name is what takes part. With an article or a comma it only adds a detail.
func (r *Reader) nameAfter(noun int32) int32 {
	opener := r.token(r.d.PhraseAt(noun).Tokens.First)
	if !r.isNoun(noun) || opener.Tag == doc.DT || opener.Tag == doc.PRPS || !r.describesAnAgent(noun) {
		return doc.None
	}
	for host := noun; host != doc.None; host = r.objectOfPost(host) {
		for c := range r.children(host) {
			if r.isCloselyApposed(c) && (host == noun || r.d.NameAt(c).Kind == doc.Person) {
				return c
			}
		}
	}
	return doc.None
}

func (r *Reader) describesAnAgent(noun int32) bool {
	name, sense := r.d.NameAt(noun), r.lexicon.Of(r.token(noun)).Sense
	return name == nil && (sense == doc.PersonSense || sense == doc.OrganizationSense)
}

// objectOfPost is what the preposition straight after a noun leads on to, or None.
func (r *Reader) objectOfPost(noun int32) int32 {
	for c := range r.children(noun) {
		if c == noun+1 && r.isLink(c) {
			return r.filler(c)
		}
	}
	return doc.None
}

func (r *Reader) isCloselyApposed(i int32) bool {
	name := r.d.NameAt(i)
	return name != nil && (name.Kind == doc.Person || name.Kind == doc.Organization) && r.isApposed(i) &&
		r.token(r.d.PhraseAt(i).Tokens.First-1).Tag.IsNoun()
}
