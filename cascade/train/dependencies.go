package train

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// guideOf is for a sentence in Universal Dependencies.
func guideOf(source *treebanks.Sentence) guide {
	g := guide{words: wordsOfCoNLLU(source)}
	eachAttachment(source.Words, func(dependent, host int) {
		g.votes = append(g.votes, vote{dependent: dependent, host: host})
	})
	return g
}

// eachAttachment recasts Universal Dependencies as the grammar has them, where prepositions, conjunctions and "be" head what they introduce.
func eachAttachment(words []treebanks.Word, attach func(dependent, host int)) {
	child := func(head int, relation string) int {
		return slices.IndexFunc(words, func(w treebanks.Word) bool {
			return w.Head-1 == head && w.Relation == relation && (relation != "mark" || w.XPOS != "TO")
		})
	}
	for i, w := range words {
		host, dependent := w.Head-1, i
		relation, _, _ := strings.Cut(w.Relation, ":")
		if host < 0 || slices.Contains([]string{"case", "cc", "cop", "compound", "flat", "fixed"}, relation) || relation == "mark" && w.XPOS != "TO" {
			continue
		}
		if be := child(host, "cop"); be >= 0 && (slices.Contains([]string{"nsubj", "aux", "advcl", "mark"}, relation) || relation == "conj" && child(i, "cop") >= 0) {
			host = be
		}
		if be := child(i, "cop"); be >= 0 {
			dependent = be
		}
		for _, link := range []string{"case", "mark", "cc"} {
			if opener := child(i, link); opener >= 0 {
				attach(dependent, opener)
				dependent = opener
			}
		}
		attach(dependent, host)
	}
}
