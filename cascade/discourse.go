package cascade

import "github.com/sluice-ie/sluice/cascade/doc"

// The methods here know a mention by its head token. They analyse whatever
// sentences they need, so hold no pointer into the document's layers across them.

// Antecedent is the earlier mention that a mention points to, or doc.None.
func (a *Analyzer) Antecedent(head int32) int32 {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Antecedent(head)
}

// Entity is the first mention of the entity that a mention belongs to.
func (a *Analyzer) Entity(head int32) int32 {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Entity(head)
}

// Referent is the mention that best says who or what a mention means: the
// fullest name that it leads to, else the fullest description, else itself.
func (a *Analyzer) Referent(head int32) int32 {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Referent(head)
}

// FullestName is the longest name of the entity that a mention belongs to, before it or after; else doc.None.
func (a *Analyzer) FullestName(head int32) int32 {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.FullestName(head)
}

// Rivals lists what else a pronoun may well mean than its antecedent, the likeliest first.
// The list is good until the next document, and the caller must not change it.
func (a *Analyzer) Rivals(head int32) []int32 {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Rivals(head)
}

// Members gives the two mentions that "the two firms", "the pair" or "they" stands for,
// where the text has them one by one; else doc.None twice.
func (a *Analyzer) Members(head int32) (first, second int32) {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Members(head)
}

// Utterance gives the centres of sentence s, and how they follow from those of the sentence before.
func (a *Analyzer) Utterance(s int) doc.Utterance {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Utterance(s)
}

// Entities lists the mentions of every entity, all in text order. It analyses the whole document.
func (a *Analyzer) Entities() [][]int32 {
	defer a.Clock.Enter(a.Clock.Enter(Centering))
	return a.resolver.Entities()
}
