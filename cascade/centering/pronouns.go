package centering

import (
	"math"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A pronoun is read in the light of the pronouns before it, and those in the
// light of theirs. Two passes cut that chain short: a final reading uses draft
// readings of the sentence before, and a draft uses only its own sentence.
type pass uint8

const (
	draft pass = iota
	final
	numPasses
)

const (
	maxCandidates = 40
	farthest      = 6 // sentences back, for "he" or "she" with nobody nearer

	// A pronoun stays unresolved unless one entity has this share of the belief.
	sureEnough = 0.4
)

// A candidate is one reading of a pronoun.
type candidate struct {
	*mention          // nil for the reading in which it points to nothing
	entity   *mention // what that stands for, as far as is known nearby
	paired   bool     // the mention with its partner: "A and B"
	share    float64
}

// reading is the antecedent of a third-person pronoun, or nil.
func (r *Resolver) reading(p *mention, in pass) *mention {
	if !p.linked[in] {
		r.prepare(p, in)
		r.choose(p, in)
	}
	return p.links[in]
}

// prepare reads the pronouns that p's reading depends on, from left to right so that recursion stays shallow.
func (r *Resolver) prepare(p *mention, in pass) {
	if in == final && p.sentence > 0 {
		r.readBefore(p, p.sentence-1, draft)
	}
	r.readBefore(p, p.sentence, in)
}

func (r *Resolver) readBefore(p *mention, s int, in pass) {
	mentions := r.parsed(s)
	for i := 0; i < len(mentions) && mentions[i].head < p.head; i++ {
		if m := &mentions[i]; m.class == p.class && !m.linked[in] {
			r.choose(m, in)
		}
	}
}

// choose links p to the entity whose mentions together are the likeliest reading.
func (r *Resolver) choose(p *mention, in pass) {
	p.linked[in] = true
	candidates := r.gather(p, in)
	if len(candidates) == 0 {
		return
	}
	var total float64
	for i := range candidates {
		candidates[i].share = Odds(r.weights.score(r.describe(p, candidates, i)))
		total += candidates[i].share
	}
	var best *candidate
	var most float64
	for i := range candidates {
		c, share := &candidates[i], 0.0
		for _, other := range candidates {
			if other.entity == c.entity && other.paired == c.paired {
				share += other.share
			}
		}
		if best == nil || share > most || share == most && c.share > best.share {
			best, most = c, share
		}
	}
	switch {
	case most < sureEnough*total:
	case !best.paired:
		p.links[in] = best.mention
	case in == final:
		p.pair = best.mention
	}
}

// Odds is close to 2 to the power of a score. Unlike math.Exp2 it gives the same bits on every processor.
func Odds(score float64) float64 {
	whole := math.Floor(score)
	part := score - whole
	return math.Ldexp(1+float64(part*(0.6565+float64(0.3435*part))), int(whole))
}

// gather lists the readings that agreement and binding allow: nothing, then
// earlier mentions from the nearest back, then a later name. An empty "it" has none.
func (r *Resolver) gather(p *mention, in pass) []candidate {
	own := r.parsed(p.sentence)
	if p.class == it && r.isEmpty(p) {
		return nil
	}
	r.candidates = append(r.candidates[:0], candidate{})
	for s := p.sentence; s >= 0 && r.reaches(p, s); s-- {
		mentions := r.chunked(s)
		if s == p.sentence-1 {
			r.parsed(s)
		}
		for i := firstFrom(mentions, p.head) - 1; i >= 0 && len(r.candidates) < maxCandidates && !r.d.Sentences[s].Dateline; i-- {
			r.consider(p, &mentions[i], in)
		}
	}
	for i := firstFrom(own, p.head); i < len(own) && len(r.candidates) <= maxCandidates; i++ {
		if p.role != mainSubject && r.mayFollowItsPronoun(&own[i]) {
			r.consider(p, &own[i], in)
		}
	}
	r.bind(p)
	return r.candidates
}

// reaches reports whether the search goes on to sentence s. It goes past the one before only for want of a likely reading.
func (r *Resolver) reaches(p *mention, s int) bool {
	back := p.sentence - s
	switch {
	case back <= 1:
		return true
	case back > farthest || back > recent && p.gender == noGender:
		return false
	case back == recent && p.gender != noGender:
		return true
	}
	for _, c := range r.candidates[1:] {
		if isLikely(p, c.mention) {
			return false
		}
	}
	return true
}

// mayFollowItsPronoun holds for Ruiz in "After her speech, Ruiz left".
func (r *Resolver) mayFollowItsPronoun(m *mention) bool {
	return m.form == named && m.position != inside && (m.position <= beforeVerb || r.wordBefore(m) == comma)
}

func (r *Resolver) consider(p, c *mention, in pass) {
	if c.form == named {
		r.settle(c)
	}
	if p.class == they && c.position != inside && c.head < p.head {
		if partner := r.partner(c); partner != nil && partner.head < p.head && partner.group.End <= p.head {
			r.candidates = append(r.candidates, candidate{mention: c, entity: c, paired: true})
		}
	}
	if agrees(p, c) {
		r.candidates = append(r.candidates, candidate{mention: c, entity: r.knownAs(c, p, in)})
	}
}

// knownAs is standsFor with only the readings that a pass may use.
func (r *Resolver) knownAs(c, p *mention, in pass) *mention {
	for c.form == pronoun {
		var next *mention
		if c.sentence == p.sentence {
			next = c.links[in]
		} else if c.sentence == p.sentence-1 && in == final {
			next = c.links[draft]
		}
		if next == nil {
			return c
		}
		c = next
	}
	return r.standsFor(c, p.sentence-1)
}

// agrees rules out what number, gender and sort make impossible. The kind of a name is too often a guess for that.
func agrees(p, c *mention) bool {
	switch {
	case c.form == pronoun:
		return c.class == p.class
	case p.class == they:
		return c.plural || c.company || c.sense == doc.GroupSense
	case p.class == it:
		return c.form == named && !(c.kind == doc.Person && c.words.Len() > 1) || c.form != named && !c.plural && (c.sense != doc.PersonSense || c.company)
	case c.gender.isCertain() && c.gender.clashes(p.gender):
		return false
	}
	return c.form == named || c.human && !c.plural
}

// isLikely is the stricter test that a reader would apply.
func isLikely(p, c *mention) bool {
	switch {
	case c.form == pronoun:
		return true
	case p.class == they:
		return c.plural
	case p.class == it:
		return c.kind != doc.Person
	case c.form == named:
		return c.fullest.kind == doc.Person && !c.entityGender.clashes(p.gender)
	}
	return c.sense == doc.PersonSense
}

// bind drops the entity of the subject for an object that is not reflexive: "he hit him".
func (r *Resolver) bind(p *mention) {
	if c := r.caseOf(p); p.role != object && p.role != agent || c == reflexive || c == possessive {
		return
	}
	for _, bound := range r.candidates[1:] {
		if bound.paired || !r.isSubjectOf(bound.mention, p) {
			continue
		}
		kept := r.candidates[:1]
		for _, c := range r.candidates[1:] {
			if c.entity != bound.entity {
				kept = append(kept, c)
			}
		}
		r.candidates = kept
		return
	}
}

// isSubjectOf reports whether c is the subject, spoken or understood, of the verb that governs p.
func (r *Resolver) isSubjectOf(c, p *mention) bool {
	if c.sentence != p.sentence || p.governor == doc.None {
		return false
	}
	verb := r.d.ClauseAt(p.governor)
	for _, arg := range r.d.ArgsOf(verb) {
		if arg.Head == c.head && roleOf(verb, arg).isSubject() {
			return true
		}
	}
	return false
}

func (r *Resolver) caseOf(p *mention) pronounCase {
	t := &r.d.Tokens[p.head]
	switch c := pronouns[t.Word].pronounCase; {
	case t.Tag == doc.PRPS:
		return possessive
	case p.class == it && c == nominative && !p.role.isSubject():
		return accusative
	default:
		return c
	}
}

var (
	weatherVerbs = doc.Words("rain snow hail drizzle")
	raisingVerbs = doc.Words("seem appear turn emerge happen transpire")
	// "It is believed that", in the passive.
	opinionVerbs = doc.Words("believe think report say know understand estimate expect hope fear learn assume allege rumor rumour announce reveal note recall")
	copulas      = doc.Words("be become remain seem make find")
	// "It is ready to buy" has a real subject.
	personalAdjectives = doc.Words("able unable ready willing unwilling likely unlikely due keen eager free prepared set confident aware sure certain happy pleased close open about")
	clauseOpeners      = doc.Words("that whether if how why who what when to")
	to                 = doc.WordOf("to")
)

// isEmpty reports whether "it", in a parsed sentence, only holds a place: "it rained", "it is clear that".
func (r *Resolver) isEmpty(p *mention) bool {
	if p.governor == doc.None || pronouns[r.d.Tokens[p.head].Word].pronounCase != nominative {
		return false
	}
	c := r.d.ClauseAt(p.governor)
	next := max(p.governor, p.head) + 1
	switch word := r.wordAt(p, next); {
	case weatherVerbs[c.Lemma]:
		return true
	case c.Form == doc.Passive:
		return opinionVerbs[c.Lemma] && clauseOpeners[word] && word != to
	case raisingVerbs[c.Lemma] && clauseOpeners[word] && word != to:
		return true
	case !copulas[c.Lemma]:
		return false
	}
	for r.wordAt(p, next) != 0 && r.d.Tokens[next].Tag.IsAdverb() {
		next++
	}
	return r.wordAt(p, next) != 0 && r.d.Tokens[next].Tag.IsAdjective() && !personalAdjectives[r.d.Tokens[next].Word] && clauseOpeners[r.wordAt(p, next+1)]
}
