package centering

import "github.com/sluice-ie/sluice/cascade/doc"

// nameReach is how many tokens after its first name an entity's others are looked for, which keeps time linear.
const nameReach = 3000

// FullestName is the longest name of the entity that a mention belongs to, before it or after; else doc.None.
func (r *Resolver) FullestName(head int32) int32 {
	m := r.mentionAt(head)
	if m == nil || r.settle(m).root.form != named {
		return doc.None
	}
	if m.root.fullestName == nil {
		m.root.fullestName = r.longestAlias(m.root)
	}
	return r.longer(m.root.fullestName, m.fullest).head
}

// longestAlias analyses only the sentences that repeat a word of an entity's first name.
func (r *Resolver) longestAlias(root *mention) *mention {
	longest, tokens := root, r.d.Tokens
	first, last := tokens[root.words.First].Word, tokens[r.core(root).End-1].Word
	for i := root.head + 1; i < min(int32(len(tokens)), root.head+nameReach); i++ {
		glosses := i == root.head+2 // "WHO (World Health Organization)"
		if word := tokens[i].Word; word != first && word != last && !glosses {
			continue
		}
		if c := r.nameOver(i); c != nil && r.settle(c).root == root {
			longest = r.longer(longest, c)
		}
	}
	return longest
}

// longer compares two names by their letters, so that "John Smith" beats "J. Smith". Of equals it gives the first.
func (r *Resolver) longer(a, b *mention) *mention {
	if r.letters(b) > r.letters(a) {
		return b
	}
	return a
}

func (r *Resolver) letters(m *mention) (n int32) {
	for _, t := range r.d.Tokens[m.words.First:m.words.End] {
		n += t.End - t.Start
	}
	return n
}
