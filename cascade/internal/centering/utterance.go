package centering

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// Utterance gives the centres of sentence s, and how they follow from those of
// the sentence before. It parses no further back than four sentences: two
// for the centres to compare, and two for their pronouns.
func (r *Resolver) Utterance(s int) doc.Utterance {
	now := r.center(s)
	if now.backward == nil {
		return doc.Utterance{Forward: now.forward, Backward: doc.None}
	}
	before := r.center(s - 1).backward
	kept := before == nil || r.standsFor(before, s-2) == r.standsFor(now.continued, s-2)
	return doc.Utterance{Forward: now.forward, Backward: now.backward.head, Transition: transition(kept, now.forward[0] == now.backward.head)}
}

// transition follows Brennan, Friedman and Pollard (1987). A centre is kept
// if the utterance before had the same one, or none.
func transition(kept, preferred bool) doc.Transition {
	switch {
	case kept && preferred:
		return doc.Continue
	case kept:
		return doc.Retain
	case preferred:
		return doc.SmoothShift
	}
	return doc.RoughShift
}

// center finds Cf, and Cb: the highest-ranked entity of the sentence before that
// s mentions again. But a leading pronoun takes the centre, as in Joshi's account:
// after "John called Bill", "he was happy to hear from him" shifts it to Bill.
func (r *Resolver) center(s int) *sentence {
	state := &r.sentences[s]
	if state.centered {
		return state
	}
	state.centered = true
	r.ranked = r.ranked[:0]
	now := r.rank(s, s-1)
	first := len(r.centers)
	for _, e := range now {
		r.centers = append(r.centers, e.mention.head)
	}
	state.forward = slices.Clip(r.centers[first:])
	if s == 0 || len(now) == 0 {
		return state
	}
	for _, before := range r.rank(s-1, s-1) {
		k := slices.IndexFunc(now, before.isSame)
		if k >= 0 && state.backward == nil || k == 0 && now[0].mention.class.isThirdPerson() {
			state.backward, state.continued = now[k].mention, before.mention
		}
	}
	return state
}

// A realization is a mention with the entity that it stands for nearby.
type realization struct{ mention, entity *mention }

func (a realization) isSame(b realization) bool { return a.entity == b.entity }

// rank lists the entities of sentence s by the role of their best mention, then from left to right.
func (r *Resolver) rank(s, floor int) []realization {
	mentions, first := r.parsed(s), len(r.ranked)
	for i := range mentions {
		if m := &mentions[i]; m.class != it || !r.isEmpty(m) {
			r.ranked = append(r.ranked, realization{m, r.standsFor(m, floor)})
		}
	}
	all := r.ranked[first:]
	slices.SortStableFunc(all, func(a, b realization) int { return cmp.Compare(a.mention.role, b.mention.role) })
	distinct := all[:0]
	for _, e := range all {
		if !slices.ContainsFunc(distinct, e.isSame) {
			distinct = append(distinct, e)
		}
	}
	return distinct
}
