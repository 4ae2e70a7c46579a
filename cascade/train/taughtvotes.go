package train

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

var taughtParts = map[string]part{
	"nsubj": argumentPart, "nsubjpass": argumentPart, "dobj": argumentPart, "pobj": argumentPart, "attr": argumentPart,
	"appos": adjunctPart, "npadvmod": adjunctPart, "acl": adjunctPart, "relcl": adjunctPart, "advcl": adjunctPart,
}

// The grammar has these the other way round, or they say too little to vote by.
var unvoted = []string{"punct", "mark", "cc", "case", "preconj", "dep", "meta", "quantmod", "parataxis"}

// guide recasts a taught sentence as the grammar has it, where a list hangs on its first item, and where
// conjunctions, complementisers, relative words and "'s" head what they introduce.
func (s *taughtSentence) guide() guide {
	g := guide{words: s.words, parts: make([]part, len(s.words)), taught: true}
	for i, arc := range s.arcs {
		if arc.head < 0 || slices.Contains(unvoted, arc.relation) || s.words[i].tag.IsPunctuation() || s.isRelative(i) {
			continue
		}
		dependent, host, wanted := i, arc.head, taughtParts[arc.relation]
		if arc.relation == "conj" {
			host, wanted = s.firstConjunct(i), listedPart
		}
		required := s.words[i].tag.IsNoun() && (wanted == listedPart || wanted == argumentPart && arc.relation != "pobj")
		for _, opener := range s.openersOf(i) {
			g.votes = append(g.votes, vote{dependent, opener, required})
			g.parts[dependent], dependent = argumentPart, opener
		}
		g.votes = append(g.votes, vote{dependent, host, required})
		if s.words[dependent].tag != doc.CC {
			g.parts[dependent] = wanted
		}
		if arc.relation == "ccomp" && i < host { // a verb of saying may adjoin to what is said
			g.votes = append(g.votes, vote{dependent: host, host: i})
		}
	}
	return g
}

func (s *taughtSentence) firstConjunct(i int) int {
	for s.arcs[i].relation == "conj" && s.arcs[i].head >= 0 && s.arcs[i].head < i {
		i = s.arcs[i].head
	}
	return i
}

// isRelative reports whether word i is a relative or question word that opens its verb's clause.
func (s *taughtSentence) isRelative(i int) bool {
	tag, verb := s.words[i].tag, s.arcs[i].head
	return (tag == doc.WDT || tag == doc.WP || tag == doc.WRB) && i < verb && s.words[verb].tag.IsVerb()
}

// openersOf lists the words that lead on to word i, from the innermost.
func (s *taughtSentence) openersOf(i int) (openers []int) {
	own, conjunction := -1, -1
	for k, arc := range s.arcs {
		switch {
		case arc.head == i && (arc.relation == "mark" || s.words[k].tag == doc.POS || s.isRelative(k)):
			own = k
		case s.arcs[i].relation == "conj" && arc.relation == "cc" && s.arcs[i].head < k && k < i && arc.head < k &&
			s.firstConjunct(arc.head) == s.firstConjunct(i):
			conjunction = k
		}
	}
	return slices.DeleteFunc([]int{own, conjunction}, func(k int) bool { return k < 0 })
}
