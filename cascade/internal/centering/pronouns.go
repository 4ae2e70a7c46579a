package centering

import (
	"cmp"
	"math"
	"slices"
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
)

// A pronoun stays unresolved unless one entity has this share of the belief.
// "It" and "they" need more, since they agree with so much.
var sureEnough = [...]float64{he: 0.25, she: 0.25, it: 0.45, they: 0.45}

// An entity with this share is a rival, which a pattern may take if it needs one of that class.
var plausible = [...]float64{he: 0.2, she: 0.2, it: 0.02, they: 0.25}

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
	if speaker := r.speaksOfItself(p); speaker != nil {
		p.links[in] = speaker
		return
	}
	var total float64
	for i := range candidates {
		candidates[i].share = Odds(r.weights.score(r.describe(p, candidates, i)))
		if i > 0 {
			candidates[i].share *= r.prior(p, candidates, i)
		}
		total += candidates[i].share
	}
	ranked := r.byEntity(candidates)
	switch best := &ranked[0]; {
	case best.share < sureEnough[p.class]*total:
	case !best.paired:
		p.links[in] = best.mention
	case in == final:
		p.pair = best.mention
	}
	if in == final {
		r.noteRivals(p, ranked, total)
	}
}

// byEntity gives the best link to each entity with the belief in all its mentions together, the likeliest first.
func (r *Resolver) byEntity(candidates []candidate) []candidate {
	ranked := r.entities[:0]
	for _, c := range candidates {
		k := slices.IndexFunc(ranked, c.isSameReading)
		if k < 0 {
			ranked = append(ranked, c)
		} else if c.isBetterLink(&ranked[k]) {
			ranked[k] = c
		}
	}
	for k := range ranked {
		ranked[k].share = 0
		for _, c := range candidates {
			if c.isSameReading(ranked[k]) {
				ranked[k].share += c.share
			}
		}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.share, a.share) })
	r.entities = ranked
	return ranked
}

func (c *candidate) isSameReading(other candidate) bool {
	return c.entity == other.entity && c.paired == other.paired
}

func (r *Resolver) noteRivals(p *mention, ranked []candidate, total float64) {
	p.rivals.First = int32(len(r.rivals))
	for _, c := range ranked {
		if c.mention != nil && c.mention != p.links[final] && !c.paired && c.share >= plausible[p.class]*total {
			r.rivals = append(r.rivals, c.head)
		}
	}
	p.rivals.End = int32(len(r.rivals))
}

// Rivals lists what else a pronoun may well mean than its antecedent, the likeliest first.
// The list is good until the next document, and the caller must not change it.
func (r *Resolver) Rivals(head int32) []int32 {
	p := r.mentionAt(head)
	if p == nil || !p.class.isThirdPerson() {
		return nil
	}
	r.reading(p, final)
	return r.rivals[p.rivals.First:p.rivals.End]
}

// isBetterLink compares two mentions of an entity. A link to another pronoun could be lost with that one's final reading.
func (c *candidate) isBetterLink(other *candidate) bool {
	if c.mention != nil && other.mention != nil && (c.form == pronoun) != (other.form == pronoun) {
		return other.form == pronoun
	}
	return c.share > other.share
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
		if partner := r.partner(c); partner != nil && partner.head < p.head {
			r.candidates = append(r.candidates, candidate{mention: c, entity: c, paired: true})
		}
	}
	if r.agrees(p, c) {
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
