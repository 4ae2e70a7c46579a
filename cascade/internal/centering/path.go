package centering

import "github.com/sluice-ie/sluice/cascade/doc"

// between counts what stands between two tokens, as far as a short way from the later one.
type between struct{ commas, verbs, conjunctions, brackets uint32 }

func (r *Resolver) between(a, b int32) (n between) {
	const reach = 30
	for i := max(min(a, b)+1, max(a, b)-reach); i < max(a, b); i++ {
		switch r.d.Tokens[i].Tag {
		case doc.Comma:
			n.commas++
		case doc.VBD, doc.VBZ, doc.VBP, doc.MD:
			n.verbs++
		case doc.CC:
			n.conjunctions++
		case doc.OpenBracket, doc.CloseBracket:
			n.brackets++
		}
	}
	return n
}

// describePath asks about the words from a candidate to p, which do not share the parser's mistakes.
func (r *Resolver) describePath(s *sheet, p *mention, c *candidate) {
	m := c.mention
	distance, grammatical := min(apart(p, m), 2), uint32(r.caseOf(p))
	function := roleSeen(p, m)
	isSubject := bit(function.isSubject())
	var n between
	if distance <= 1 {
		n = r.between(m.head, p.head)
	}
	s.ask(distance, min(n.verbs, 3), grammatical, isSubject)
	s.ask(distance, min(n.commas, 3), min(n.conjunctions, 1), n.brackets%2)
	s.ask(distance, min(n.verbs, 2), uint32(m.position))

	fronted := bit(!r.followsFiniteVerb(p))
	s.ask(distance, fronted, uint32(min(function, object)), grammatical)
	s.ask(distance, fronted, uint32(m.position))

	before := r.context(p, p.head-1)
	s.ask(before, distance, bit(n.verbs == 0), grammatical)
	s.ask(r.context(m, m.group.First-1), r.context(m, m.head+1), min(distance, 1))
	var owned uint32
	if r.caseOf(p) == possessive {
		owned = 1 + uint32(r.lexicon.Of(&r.d.Tokens[r.d.PhraseAt(p.head).Head]).Sense)
	}
	s.ask(owned, distance, isSubject)
	s.ask(bit(m.form == named), bit(m.second == doc.Person), uint32(m.kind), bit(m.words.First > m.group.First))
	s.ask(bit(m.form == named), bit(c.entity.sentence == 0),
		uint32(min(m.words.Len(), 2)), uint32(min(p.sentence, 2)))
	s.ask(bit(m.form == named), uint32(min(m.words.Len(), 2)), uint32(function), distance)
}

// followsFiniteVerb is false for a pronoun in the words that open its sentence: "After her speech, Ruiz left".
func (r *Resolver) followsFiniteVerb(p *mention) bool {
	return r.between(r.d.Sentences[p.sentence].Tokens.First-1, p.head).verbs > 0
}
