package centering

import "github.com/sluice-ie/sluice/cascade/doc"

var (
	weatherVerbs = doc.Words("rain snow hail drizzle")
	raisingVerbs = doc.Words("seem appear turn emerge happen transpire")
	// "It is believed that", in the passive.
	opinionVerbs = doc.Words("believe think report say know understand estimate expect hope fear learn assume allege rumor rumour announce reveal note recall")
	copulas      = doc.Words("be become remain seem")
	// "It is ready to buy" has a real subject.
	personalAdjectives = doc.Words("able unable ready willing unwilling likely unlikely due keen eager free prepared set confident aware sure certain happy pleased close open about")
	judgingVerbs       = doc.Words("make find") // "make it hard to"
	clauseOpeners      = doc.Words("that whether if how why who what when to")
	to, forWord        = doc.WordOf("to"), doc.WordOf("for")
)

// isEmpty reports whether "it", in a parsed sentence, only holds a place: "it rained", "it is clear that".
func (r *Resolver) isEmpty(p *mention) bool {
	if p.governor == doc.None || pronouns.Of(r.d.Tokens[p.head].Word).pronounCase != nominative {
		return false
	}
	if r.wordBefore(p) != 0 && judgingVerbs.Has(r.d.Tokens[p.head-1].Verb) {
		return r.judgesClause(p, p.head+1)
	}
	c := r.d.ClauseAt(p.governor)
	next := max(p.governor, p.head) + 1
	switch word := r.wordAt(p, next); {
	case weatherVerbs.Has(c.Lemma):
		return true
	case c.Form == doc.Passive:
		return opinionVerbs.Has(c.Lemma) && clauseOpeners.Has(word) && word != to
	case raisingVerbs.Has(c.Lemma) && clauseOpeners.Has(word) && word != to:
		return true
	}
	return copulas.Has(c.Lemma) && r.judgesClause(p, next)
}

// judgesClause reports whether the words from token next on are like "too early to" or "clear that".
func (r *Resolver) judgesClause(p *mention, next int32) bool {
	for r.wordAt(p, next) != 0 && r.d.Tokens[next].Tag.IsAdverb() {
		next++
	}
	if r.wordAt(p, next) == 0 || !r.d.Tokens[next].Tag.IsAdjective() || personalAdjectives.Has(r.d.Tokens[next].Word) {
		return false
	}
	if r.wordAt(p, next+1) == forWord && r.wordAt(p, next+2) != 0 { // hard for the miners to leave
		return r.wordAt(p, r.d.PhraseAt(next+2).Tokens.End) == to
	}
	return clauseOpeners.Has(r.wordAt(p, next+1))
}
