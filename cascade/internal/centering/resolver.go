// Package centering finds out which mentions of a document mean the same
// entity, and which entity each utterance is about.
//
// Every mention has at most one link, found on demand from its surroundings. A
// name links only to an earlier name, a description to a name or an earlier
// description, and a pronoun to any of these or an earlier pronoun; so links
// never form a circle, and an entity is a tree of them.
//
// An answer never depends on what was asked before. The code therefore reads a
// mention's syntax only after asking for its sentence to be parsed, and never
// because that happens to have been done.
package centering

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// Stages take a sentence up the cascade, unless it is there already.
type Stages interface {
	Chunk(s int)
	Parse(s int)
}

// A Resolver works on one document at a time and reuses its memory for the
// next, so each worker has its own. It knows a mention by its head token; any
// other token is an entity by itself.
type Resolver struct {
	lexicon *lexicon.Lexicon
	weights Weights
	stages  Stages

	d         *doc.Document
	sentences []sentence
	spare     []mention // the block that new mentions are cut from; they never move
	quotes    quotations
	centers   []int32 // the Cf lists, end to end
	rivals    []int32 // those of each pronoun, end to end

	path       []*mention
	ranked     []realization
	candidates []candidate
	entities   []candidate // the best of each entity
	features   []uint32
}

// sentence is what has been worked out about one sentence.
type sentence struct {
	mentions  []mention // in the order of their heads
	depth     doc.Depth
	centered  bool
	forward   []int32
	backward  *mention // Cb
	continued *mention // the same entity in the sentence before
}

// New makes a resolver that weighs the readings of a pronoun with weights.
func New(lex *lexicon.Lexicon, weights Weights, stages Stages) *Resolver {
	return &Resolver{lexicon: lex, weights: weights, stages: stages}
}

// Reset turns to a document that has just been cut into sentences.
func (r *Resolver) Reset(d *doc.Document) {
	r.d, r.spare, r.centers = d, r.spare[:0], r.centers[:0]
	r.rivals = r.rivals[:0]
	r.sentences = slices.Grow(r.sentences[:0], len(d.Sentences))[:len(d.Sentences)]
	clear(r.sentences)
	r.quotes.reset()
}

// Antecedent is the earlier mention that a mention points to, or doc.None.
func (r *Resolver) Antecedent(head int32) int32 {
	m := r.mentionAt(head)
	if m == nil {
		return doc.None
	}
	for to := r.link(m); to != nil; to = r.link(to) {
		if to.head < head {
			return to.head
		}
	}
	if first := r.Entity(head); first < head {
		return first
	}
	return doc.None
}

// Entity is the first mention of the entity that a mention belongs to.
func (r *Resolver) Entity(head int32) int32 {
	m := r.mentionAt(head)
	if m == nil {
		return head
	}
	return r.firstMention(r.settle(m).root).head
}

// Referent is the mention that best says who or what a mention means: the
// fullest name that it leads to, else the fullest description, else itself.
func (r *Resolver) Referent(head int32) int32 {
	m := r.mentionAt(head)
	if m == nil {
		return head
	}
	return r.settle(m).fullest.head
}

// Entities lists the mentions of every entity, all in text order. It analyses the whole document.
func (r *Resolver) Entities() [][]int32 {
	var all []*mention
	var sizes []int
	places := map[*mention]int{}
	for s := range r.sentences {
		mentions := r.chunked(s)
		for i := range mentions {
			m := r.settle(&mentions[i])
			if _, seen := places[m.root]; !seen {
				places[m.root], sizes = len(sizes), append(sizes, 0)
			}
			sizes[places[m.root]]++
			all = append(all, m)
		}
	}
	entities, heads := make([][]int32, len(sizes)), make([]int32, len(all))
	for e, size := range sizes {
		entities[e], heads = heads[:0:size], heads[size:]
	}
	for _, m := range all {
		e := places[m.root]
		entities[e] = append(entities[e], m.head)
	}
	return entities
}

// link is the mention that m takes its meaning from, or nil.
func (r *Resolver) link(m *mention) *mention {
	if m.class.isThirdPerson() {
		return r.reading(m, final)
	}
	if !m.linked[final] {
		switch m.form {
		case named:
			m.links[final] = r.alias(m)
		case pronoun:
			m.links[final] = r.participant(m)
		default:
			m.links[final] = r.described(m)
		}
		m.linked[final] = true
	}
	return m.links[final]
}

// settle follows the links from m to their end, and gives each mention on the way its root and its fullest form.
func (r *Resolver) settle(m *mention) *mention {
	base := len(r.path) // finding a link may settle a name
	for at := m; at != nil && at.root == nil; at = r.link(at) {
		r.path = append(r.path, at)
	}
	for _, at := range slices.Backward(r.path[base:]) {
		at.root, at.fullest, at.entityGender = at, at, at.gender
		if to := r.link(at); to != nil {
			at.root = to.root
			if to.fullest.fullness() > at.fullness() {
				at.fullest = to.fullest
			}
			if at.gender == noGender {
				at.entityGender = to.entityGender
			}
		}
	}
	r.path = r.path[:base]
	return m
}

// firstMention is root, unless a mention before it in its sentence points
// ahead to it: "a judge, Eva Solano", or "in her speech, Solano".
func (r *Resolver) firstMention(root *mention) *mention {
	if root.first != nil {
		return root.first
	}
	root.first = root
	mentions := r.chunked(root.sentence)
	for i := 0; mentions[i].head < root.head; i++ {
		if m := &mentions[i]; r.mayPointAhead(m, root) && r.link(m) == root {
			root.first = m
			break
		}
	}
	return root.first
}

// mayPointAhead needs no parse, and holds wherever m links to a later mention.
func (r *Resolver) mayPointAhead(m, later *mention) bool {
	switch {
	case m.form == named:
		return false
	case m.form != pronoun:
		return later.form == named && r.isIntroduced(later) && canDescribe(m, later)
	case m.class.isThirdPerson():
		return r.mayFollowItsPronoun(later)
	}
	return r.quotationAt(m.head) != doc.None
}

// standsFor follows m's links no further back than sentence floor, and then
// its aliases. Mentions that give the same answer are one entity; unlike
// settle, it never sets off a chain of parses.
func (r *Resolver) standsFor(m *mention, floor int) *mention {
	for m.form != named && m.sentence >= floor && r.link(m) != nil {
		m = r.link(m)
	}
	if m.form == named {
		return r.settle(m).root
	}
	return m
}
