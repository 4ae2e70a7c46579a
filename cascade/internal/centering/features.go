package centering

import (
	"math/bits"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/flat"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// Weights score the readings of a pronoun: one for each feature, in units of 1/WeightScale of a doubling of the odds.
type Weights []int16

// The size and scale of Weights. Features are hashed into it.
const (
	NumFeatures = 1 << featureBits
	WeightScale = 256
	featureBits = 16
)

// OpenWeights reads weights in place.
func OpenWeights(file []byte) Weights { return flat.Cut[int16](&file) }

// Bytes is the weights as OpenWeights reads them.
func (w Weights) Bytes() []byte { return flat.Append(nil, w) }

func (w Weights) score(features []uint32) float64 {
	sum := 0
	for _, f := range features {
		sum += int(w[f])
	}
	return float64(sum) / WeightScale
}

// A Reading is one thing that a pronoun may mean, as the trainer sees it.
type Reading struct {
	Head     int32 // the mention, or doc.None for nothing
	Entity   int32 // what the mention is known to stand for
	Paired   bool  // it is the mention and its conjunct together
	Pronoun  bool  // no more is known of it than a pronoun
	Features []uint32
}

// Readings lists what the third-person pronoun at a token may mean.
func (r *Resolver) Readings(head int32) []Reading {
	p := r.mentionAt(head)
	if p == nil || !p.class.isThirdPerson() {
		return nil
	}
	r.prepare(p, final)
	candidates := r.gather(p, final)
	readings := make([]Reading, len(candidates))
	for i, c := range candidates {
		readings[i] = Reading{Head: doc.None, Entity: doc.None}
		if c.mention != nil {
			readings[i] = Reading{Head: c.head, Entity: c.entity.head, Paired: c.paired, Pronoun: c.entity.form == pronoun}
		}
		readings[i].Features = append([]uint32(nil), r.describe(p, candidates, i)...)
	}
	return readings
}

// A sheet takes down the answers to questions that are always asked in the same order.
type sheet struct {
	features []uint32
	sort     uint64 // of pronoun; "he" and "she" are one
	question uint64
}

// ask adds a feature that all pronouns share, and one for this sort of pronoun.
func (s *sheet) ask(answers ...uint32) {
	const mix = 0x9E3779B97F4A7C15
	s.question++
	key := s.question * mix
	for _, a := range answers {
		key = (bits.RotateLeft64(key, 23) ^ uint64(a)) * mix
	}
	s.features = append(s.features, uint32(key>>(64-featureBits)), uint32((bits.RotateLeft64(key, 23)^s.sort)*mix>>(64-featureBits)))
}

var bit = classifier.Bit

// scale is a number's order of magnitude in base two.
func scale[T int | int32](n T) uint32 { return uint32(bits.Len(uint(max(n, -n)))) }

// describe gives the features of one reading of p. They are good until the next call.
func (r *Resolver) describe(p *mention, candidates []candidate, i int) []uint32 {
	s := sheet{features: r.features[:0], sort: uint64(max(p.class, she))}
	if i == 0 {
		s.question = 1000
		r.describeNothing(&s, p, candidates)
	} else {
		r.describeMention(&s, p, &candidates[i])
		r.describeStanding(&s, p, candidates, i)
		r.describePath(&s, p, &candidates[i])
	}
	r.features = s.features
	return s.features
}

// context is token i as a common word, else as its tag.
func (r *Resolver) context(m *mention, i int32) uint32 {
	const common = 150
	if r.wordAt(m, i) == 0 {
		return 0
	}
	t := &r.d.Tokens[i]
	if t.Entry != 0 && t.Entry < common {
		return uint32(t.Word)
	}
	return uint32(t.Tag)
}

func (r *Resolver) verbOf(m *mention) uint32 {
	if m.governor == doc.None {
		return 0
	}
	return uint32(r.d.ClauseAt(m.governor).Lemma)
}

func (r *Resolver) describeNothing(s *sheet, p *mention, candidates []candidate) {
	likely := 0
	for _, c := range candidates[1:] {
		likely += int(bit(isLikely(p, c.mention)))
	}
	var complement, result uint32
	if p.governor != doc.None {
		for _, arg := range r.d.ArgsOf(r.d.ClauseAt(p.governor)) {
			complement |= bit(arg.Role == doc.Complement)
			if arg.Role == doc.Result {
				result = uint32(r.d.Tokens[arg.Head].Tag)
			}
		}
	}
	grammatical := uint32(r.caseOf(p))
	s.ask(grammatical)
	s.ask(scale(likely))
	s.ask(grammatical, bit(p.governor != doc.None && copulas.Has(r.d.ClauseAt(p.governor).Lemma)))
	s.ask(uint32(p.role), complement, result)
	s.ask(grammatical, r.verbOf(p))
	s.ask(r.context(p, p.head-1))
	s.ask(r.context(p, p.head+1), r.context(p, p.head+2))
	s.ask(bit(r.quotationAt(p.head) != doc.None))
}

// apart is 0 for a later mention, 1 for an earlier one in the same sentence, 2 for the sentence before, and so on.
func apart(p, c *mention) uint32 {
	if c.head > p.head {
		return 0
	}
	return uint32(min(p.sentence-c.sentence, 3)) + 1
}

// roleSeen is c's role if its sentence is in p's window, and a guess from its position if not.
func roleSeen(p, c *mention) role {
	switch {
	case p.sentence-c.sentence <= 1:
		return c.role
	case c.position == opening:
		return mainSubject
	case c.position == beforeVerb:
		return subject
	}
	return noRole
}

var concrete = [doc.NumSenses]bool{doc.StructureSense: true, doc.VehicleSense: true, doc.ArtifactSense: true, doc.SubstanceSense: true, doc.LifeSense: true}

// describeMention asks what sort of thing a candidate is, and where it stands.
func (r *Resolver) describeMention(s *sheet, p *mention, c *candidate) {
	m := c.mention
	entry := r.lexicon.Of(&r.d.Tokens[m.head])
	distance, function, grammatical := apart(p, m), uint32(roleSeen(p, m)), uint32(r.caseOf(p))
	known, kind, firstName := m.gender, m.kind, noGender
	var flags lexicon.Flags
	var ending uint32 // the last letter of a first name that the lexicon gives no gender
	if m.form == named {
		known, kind, flags = m.entityGender, m.fullest.kind, entry.Flags
		firstName = genderOfFirstName(r.lexicon.Of(&r.d.Tokens[m.words.First]).Flags)
		if known == noGender && firstName == noGender {
			ending = uint32(r.d.Text[r.d.Tokens[m.fullest.words.First].End-1] | 0x20)
		}
	}
	agreement := func(g gender) uint32 { return bit(g != noGender) + bit(g.clashes(p.gender)) }
	isNamed, length := bit(m.form == named), uint32(min(m.words.Len(), 3))

	s.ask(uint32(m.form), bit(c.paired), min(distance, 2))
	s.ask(uint32(m.kind), uint32(kind), bit(m.plural), bit(c.paired))
	s.ask(uint32(m.form), agreement(known), bit(known.isCertain()))
	s.ask(isNamed, agreement(firstName), length, bit(flags&lexicon.Surname != 0), bit(flags&lexicon.CommonName != 0))
	s.ask(isNamed, uint32(m.sense), bit(m.plural), bit(m.company), bit(c.paired))
	s.ask(uint32(kind), r.context(m, m.group.First)*bit(m.group.First < m.head), length*isNamed)
	s.ask(isNamed, bit(entry.Readings&(lexicon.Singular|lexicon.Plural) != 0), uint32(entry.Capital), bit(m.human))
	s.ask(ending, uint32(p.gender)*bit(ending != 0), length*bit(ending != 0)/2)
	s.ask(bit(concrete[m.sense]), isNamed, grammatical)
	s.ask(bit(r.isMinded(p)), bit(m.company), isNamed)
	s.ask(distance)
	s.ask(distance, function)
	s.ask(distance, function, grammatical)
	s.ask(distance, uint32(m.position), grammatical)
	s.ask(min(distance, 2), function, uint32(p.role))
	s.ask(min(distance, 2), scale(p.head-m.head))
	s.ask(min(distance, 2), scale(p.head-m.head), grammatical)
	s.ask(r.context(m, m.group.First-1), bit(distance == 0))
	s.ask(r.context(m, m.head+1), bit(distance == 0))
	s.ask(r.context(p, p.head-1), min(distance, 2), bit(role(function).isSubject()))
	s.ask(bit(r.quotationAt(p.head) != doc.None), bit(r.quotationAt(m.head) != doc.None), bit(r.quotationAt(p.head) == r.quotationAt(m.head)))

	var commands, clausemate, verb, speaks, depth uint32
	if distance <= 2 && m.governor != doc.None {
		verb, speaks = r.verbOf(m), bit(speechVerbs.Has(r.d.ClauseAt(m.governor).Lemma))
		for at := m.governor; at != doc.None && depth < 4; at = r.above(at) {
			depth++
		}
	}
	if distance <= 1 {
		commands, clausemate = uint32(min(r.stepsUp(p, m.governor), 3)+1), bit(r.isSubjectOf(m, p))
	}
	s.ask(min(distance, 2), commands, function, grammatical)
	s.ask(min(distance, 2), bit(commands > 0), bit(role(function).isSubject()), speaks)
	s.ask(clausemate, grammatical, uint32(p.role))
	s.ask(bit(distance <= 1 && r.isNearestSubject(m, p)), grammatical)
	s.ask(distance, depth)
	s.ask(verb*bit(role(function) <= oblique), bit(role(function).isSubject()))
	s.ask(bit(verb != 0 && verb == r.verbOf(p)), bit(role(function) == p.role), min(distance, 2))
	s.ask(bit(distance <= 1 && r.stepsUp(p, m.head) >= 0), grammatical)
}

// isNearestSubject reports whether c is the subject of the first verb above p.
func (r *Resolver) isNearestSubject(c, p *mention) bool {
	at := p.governor
	for steps := 0; steps < maxClimb && at != doc.None; steps++ {
		if verb := r.d.ClauseAt(at); verb.Form != doc.Nominal {
			if s := r.surfaceSubject(verb); s != nil && s != p {
				return s == c || s.apposed == c
			}
		}
		at = r.above(at)
	}
	return false
}

func (r *Resolver) surfaceSubject(verb *doc.Clause) *mention {
	if verb.Form == doc.Passive {
		return r.argument(verb, doc.Object)
	}
	return r.argument(verb, doc.Subject)
}

// describeStanding asks how a candidate's entity compares with its rivals, and which transition it would make.
func (r *Resolver) describeStanding(s *sheet, p *mention, candidates []candidate, i int) {
	c := &candidates[i]
	var nearer, nearerSubjects, own, pronominal, repeated, earlier uint32
	// The best roles of this entity and of any rival, by distance.
	best := [...]role{numRoles, numRoles, numRoles, numRoles, numRoles}
	rival := best
	center := false // by centering's first rule, a pronoun in the sentence before realised its Cb
	for k := 1; k < len(candidates); k++ {
		other := &candidates[k]
		distance, function := apart(p, other.mention), roleSeen(p, other.mention)
		switch {
		case other.entity == c.entity:
			own++
			repeated |= bit(k < i)
			pronominal |= bit(other.form == pronoun && k != i)
			center = center || distance == 2 && other.form == pronoun
			best[distance] = min(best[distance], function)
		case isLikely(p, other.mention):
			between := k < i && (distance == 0) == (c.head > p.head)
			nearer += bit(between)
			nearerSubjects += bit(between && function.isSubject())
			earlier |= bit(k > i && other.sentence == c.sentence && distance > 0)
			rival[distance] = min(rival[distance], function)
		}
	}
	distance, grammatical, likely := min(apart(p, c.mention), 3), uint32(r.caseOf(p)), bit(isLikely(p, c.mention))
	bestNow, bestBefore, rivalNow, rivalBefore := best[1], best[2], rival[1], rival[2]
	preferred := bestBefore < rivalBefore // it was Cp, among those that agree
	s.ask(min(nearer, 4), distance, likely)
	s.ask(min(nearer, 2), grammatical, bit(distance == 0))
	s.ask(min(nearerSubjects, 2), distance, bit(roleSeen(p, c.mention).isSubject()))
	s.ask(min(own, 4), repeated, bit(c.form == pronoun))
	s.ask(pronominal, uint32(c.form))
	s.ask(earlier, distance, likely)
	s.ask(bit(center), bit(preferred), bit(p.role.isSubject()), distance)
	s.ask(uint32(bestBefore), bit(bestNow < numRoles))
	s.ask(bit(bestNow < rivalNow), uint32(min(rivalNow, object)), distance, grammatical)
	s.ask(bit(preferred), uint32(min(rivalBefore, object)), distance)

	var uses, short, given uint32
	if c.form == named {
		uses = uint32(len(r.earlierUses(c.head, new([maxRepeats]int32))))
		short, given = 1+bit(c.words.Len() == 1), bit(c.root != c.mention)
	}
	s.ask(short, min(uses, 3), given, likely)
	s.ask(short, given, bit(roleSeen(p, c.mention).isSubject()), bit(distance == 0))
	s.ask(uint32(c.entity.form), uint32(c.entity.kind), uint32(c.form))
}
