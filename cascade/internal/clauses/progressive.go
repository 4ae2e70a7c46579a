package clauses

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// To be running is to have run, but to be buying is not to have bought. The verbs of the second sort name
// one change of standing: of who has a thing, of what belongs together, of who holds a post, or of being finished.
var (
	culminations = doc.Words(`buy purchase acquire sell obtain divest lease transfer cede donate swap auction offload
		privatise privatize nationalise nationalize pay
		merge combine unite amalgamate absorb split join
		appoint hire promote nominate replace succeed resign retire quit
		complete finalise finalize conclude`)
	phrasalCulminations = map[[2]doc.Word]bool{
		{doc.WordOf("take"), doc.WordOf("over")}: true, {doc.WordOf("hand"), doc.WordOf("over")}: true,
		{doc.WordOf("spin"), doc.WordOf("off")}: true, {doc.WordOf("snap"), doc.WordOf("up")}: true,
		{doc.WordOf("step"), doc.WordOf("down")}: true,
	}
	being, been = doc.WordOf("being"), doc.WordOf("been")
)

// isUnfinished reports whether a clause tells of a change that is under way, and so has not yet come about.
func (r *Reader) isUnfinished(c *doc.Clause) bool {
	if c.Form == doc.Active && r.token(c.Predicate).Tag != doc.VBG || !r.isProgressive(c) {
		return false
	}
	phrasal := [2]doc.Word{c.Lemma, cmp.Or(c.Particle, r.wordAt(c.Predicate+1))}
	return (culminations.Has(c.Lemma) || phrasalCulminations[phrasal]) && !r.isRepeated(c)
}

// isProgressive finds "was buying" and "is being bought", but not "has been buying" or "after being bought".
func (r *Reader) isProgressive(c *doc.Clause) bool {
	first, last := r.auxiliaries(c.Predicate)
	switch {
	case first == doc.None:
		return false
	case r.token(last).Word == being:
		above := r.parent(c.Predicate)
		return first != last || above != doc.None && r.isNoun(above)
	}
	auxiliary := r.token(last)
	return r.token(c.Predicate).Tag == doc.VBG && auxiliary.Word != been &&
		(auxiliary.Verb == be || auxiliary.Word == isOrHas)
}

// isRepeated reports whether a bare object makes a habit of a change: "was selling fruit".
func (r *Reader) isRepeated(c *doc.Clause) bool {
	object := r.argument(c, doc.Object)
	if object == doc.None || r.sentence.Headline || r.child(object, modifier) != doc.None {
		return false
	}
	group := r.d.PhraseAt(object).Tokens
	return !slices.ContainsFunc(r.d.Tokens[group.First:group.End], func(t doc.Token) bool {
		return t.Tag != doc.NN && t.Tag != doc.NNS && !t.Tag.IsAdjective()
	}) && r.d.NameAt(object) == nil
}
