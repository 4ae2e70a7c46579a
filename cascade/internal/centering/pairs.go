package centering

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

var (
	pairNouns = doc.Words("two pair duo couple both")
	locatives = doc.Words("in near outside")
)

// Members gives the two mentions that "the two firms", "the pair", "both men" or
// "they" stands for, where the text has them one by one; else doc.None twice.
func (r *Resolver) Members(head int32) (first, second int32) {
	m := r.mentionAt(head)
	if m == nil || !m.plural && !r.isPairWord(m) {
		return doc.None, doc.None
	}
	switch root := r.settle(m).root; {
	case root.pair != nil:
		return root.pair.head, r.partner(root.pair).head
	case r.isPairWord(root):
		return r.lastTwo(root, r.sortInFocus(root))
	case root.form != definite || !root.company && !root.human || !r.countsTwo(root):
		return doc.None, doc.None
	case root.sense != doc.PersonSense || organizationNouns.Has(r.d.Tokens[root.head].Noun):
		return r.lastTwo(root, doc.Organization)
	default:
		return r.lastTwo(root, doc.Person)
	}
}

// isPairWord holds for "the two", "the pair" and "both", which say of their members only how many they are.
func (r *Resolver) isPairWord(m *mention) bool {
	word := r.d.Tokens[m.head].Word
	if !pairNouns.Has(word) || r.wordAfter(m) == of || r.wordAfter(m) == hyphen {
		return false
	}
	if word == both {
		return m.group.Len() == 1
	}
	return m.form == definite && m.group.Len() == 2
}

func (r *Resolver) countsTwo(m *mention) bool {
	return r.wordAt(m, m.group.First) == both || r.wordAt(m, m.group.First+1) == two ||
		m.group.Len() == 2 && organizationNouns.Has(r.d.Tokens[m.head].Noun)
}

// earlierTwo is "two nurses" or an earlier "the pair" for a pair word, or nil if two that are named come nearer.
func (r *Resolver) earlierTwo(m *mention) *mention {
	c := r.mostSalient(m, func(c *mention) bool {
		counted := r.wordAt(c, c.group.First) == two || r.wordAt(c, c.group.First+1) == two
		return r.isPairWord(c) || c.form != named && counted && c.plural && (c.human || c.company) ||
			c.form == named && r.partner(c) != nil
	})
	if c == nil || c.form == named {
		return nil
	}
	return c
}

// sortOf says whether a mention is of one person or of one organisation; else it is doc.NoKind.
func (r *Resolver) sortOf(m *mention) doc.Kind {
	switch {
	case m.form == named && r.settle(m).fullest.kind == doc.Organization:
		return doc.Organization
	case m.position == inside || m.plural || m.role == predicate:
		return doc.NoKind
	case locatives.Has(r.wordBefore(m)): // it is where they were, whatever its kind
		return doc.NoKind
	case m.form == named && m.fullest.kind == doc.Person, m.class == he, m.class == she,
		m.form != named && m.sense == doc.PersonSense && !organizationNouns.Has(r.d.Tokens[m.head].Noun):
		return doc.Person
	}
	return doc.NoKind
}

// before lists the mentions of sentence s that come before m, with their syntax.
func (r *Resolver) before(m *mention, s int) []mention {
	mentions := r.parsed(s)
	return mentions[:firstFrom(mentions, m.head)]
}

// sortInFocus is the sort of the first person or organisation in the nearest sentence that has one.
func (r *Resolver) sortInFocus(m *mention) doc.Kind {
	for s := m.sentence; s >= max(0, m.sentence-recent); s-- {
		mentions := r.before(m, s)
		for i := range mentions {
			c := &mentions[i]
			speaks := s == m.sentence && c.governor != doc.None && speechVerbs.Has(r.d.ClauseAt(c.governor).Lemma)
			if sort := r.sortOf(c); sort != doc.NoKind && c.position != inside && c.position != owning && !speaks {
				return sort
			}
		}
	}
	return doc.NoKind
}

// lastTwo finds the two entities of a sort in the nearest sentences. Of more, it takes only a subject "A and B".
func (r *Resolver) lastTwo(m *mention, sort doc.Kind) (first, second int32) {
	var found []*mention
	for s := m.sentence; s >= max(0, m.sentence-recent) && len(found) < 2 && sort != doc.NoKind; s-- {
		mentions := r.before(m, s)
		for i := range mentions {
			c := &mentions[i]
			isFound := func(other *mention) bool { return other.root == r.settle(c).root }
			if len(found) < maxCandidates && r.sortOf(c) == sort && !slices.ContainsFunc(found, isFound) {
				found = append(found, r.settle(c))
			}
		}
	}
	if len(found) == 2 {
		return min(found[0].head, found[1].head), max(found[0].head, found[1].head)
	}
	for _, c := range found {
		leads := c.role.isSubject() && r.wordBefore(c) != comma
		if partner := r.partner(c); partner != nil && leads && slices.Contains(found, partner) {
			return c.head, partner.head
		}
	}
	return doc.None, doc.None
}
