package centering

import "github.com/sluice-ie/sluice/cascade/doc"

// The corpora are mostly lives of one person, and tell of few deeds. So the weights cannot learn that it is an
// organisation that agrees and a thing that is towed, nor how soon news turns from one person to the next.
const (
	suitedOdds     = 4
	newThingOdds   = 128
	newSubjectOdds = 16
)

// prior is what a reading of p gains or loses beyond its weights.
func (r *Resolver) prior(p *mention, candidates []candidate, i int) float64 {
	odds, c := 1.0, candidates[i].mention
	if p.class == it && r.suitsVerb(p, c) {
		odds *= suitedOdds
	}
	if p.class == it && isNewThing(p, c) && r.befallsThing(p, c) {
		odds *= newThingOdds
	}
	if p.gender != noGender && r.hasLapsed(p, candidates, i) {
		odds /= newSubjectOdds
	}
	return odds
}

// The object of these is often a whole clause, or nothing: "they did it", "she denied it".
var vagueVerbs = doc.Words(`be do make get have take put say call know believe doubt deny mean
	like love hate understand think`)

// suitsVerb reports whether c is just the sort of thing that p's verb calls for.
func (r *Resolver) suitsVerb(p, c *mention) bool {
	if p.role == object {
		verb := r.d.ClauseAt(p.governor).Lemma
		return c.position != inside && (concrete[c.sense] && !vagueVerbs.Has(verb) || c.company && firmVerbs.Has(verb))
	}
	return r.isMinded(p) && (c.company || c.form == pronoun ||
		c.form == named && c.position == opening && c.fullest.kind != doc.Person)
}

// isNewThing holds for "a flaw" in "Acme found a flaw", just before p.
func isNewThing(p, c *mention) bool {
	return c.form == indefinite && p.sentence-c.sentence <= 1 && c.role <= object && c.apposed == nil &&
		c.sense != doc.TimeSense && c.sense != doc.QuantitySense
}

var (
	// These are done to a firm as readily as to a thing.
	firmVerbs = doc.Words(`buy acquire sell own value found fine sue accuse charge order ask tell urge force warn
		investigate criticize criticise blame penalize punish downgrade upgrade rescue join leave cost help advise pay
		base list hit attack hack target`)
	// A thing does these, and a firm seldom.
	thingVerbs = doc.Words(`affect allow let enable cause exist stem lie consist contain involve concern
		measure weigh explode occur happen last`)
)

// befallsThing reports whether what p's clause says is more likely said of c than of the firm that brought c up.
func (r *Resolver) befallsThing(p, c *mention) bool {
	if p.role > object {
		return false
	}
	verb := r.d.ClauseAt(p.governor)
	if p.role.isSubject() && verb.Form == doc.Active {
		return thingVerbs.Has(verb.Lemma)
	}
	return !vagueVerbs.Has(verb.Lemma) && (!firmVerbs.Has(verb.Lemma) || concrete[c.sense] || c.company)
}

// hasLapsed reports whether the sentence before p's has a new person for its subject and leaves a candidate out.
func (r *Resolver) hasLapsed(p *mention, candidates []candidate, i int) bool {
	if p.sentence-candidates[i].sentence <= 1 {
		return false
	}
	replaced := false
	for _, other := range candidates[1:] {
		switch {
		case p.sentence-other.sentence > 1:
		case other.entity == candidates[i].entity:
			return false
		case other.sentence < p.sentence && other.role == mainSubject && other.form != pronoun:
			// "A guard" is not first of all a person in the dictionary.
			person := isLikely(p, other.mention) || other.form == indefinite && !other.company
			if r.isMinded(p) && r.d.ClauseAt(other.governor).Form == doc.Passive {
				continue // in "A teacher was killed. He promised an inquiry" the speaker goes on
			}
			replaced = replaced || person && r.quotationAt(other.head) == r.quotationAt(p.head)
		}
	}
	return replaced
}
