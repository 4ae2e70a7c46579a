package train

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

const (
	longestDerived = 60
	// dependencyVote is what an attachment that the treebank has adds to a derivation's log score.
	dependencyVote = 5
)

// derive gives sentences that have only dependencies the derivations that best agree with those, by the school's own chart parser.
func (s *school) derive(bank []*treebanks.Sentence) (all []derivation) {
	// Any fold's models will do for the fast parser, since none has seen these sentences.
	grammar, wordTagger := chart.Compile(s.grammar), s.fitWordTagger(5)
	s.estimates = s.countEstimates(grammar)
	tagger := ltag.NewWordTagger(ltag.NewParser(s.lexicon, s.grammar, s.supertaggers[0], s.parsers[0]), wordTagger)
	parser, st := chart.NewAccurate(s.lexicon, grammar, tagger, chart.OpenEstimates(grammar, s.estimates)), &stage{lexicon: s.lexicon}
	for _, source := range bank {
		sentence := derivation{words: wordsOfCoNLLU(source), foreign: true}
		if len(sentence.words) > longestDerived {
			continue
		}
		st.chunk(sentence)
		prepared := parser.Prepare(&st.Document, 0)
		eachAttachment(source.Words, func(dependent, host int) {
			if h, d := slices.Index(parser.Tokens, int32(host)), slices.Index(parser.Tokens, int32(dependent)); h >= 0 && d >= 0 {
				prepared.Bonus[h][d] += dependencyVote
			}
		})
		steps := parser.Parser.Parse(prepared)
		if steps == nil {
			continue
		}
		parser.Record(&st.Document, 0, steps)
		for i, link := range st.Links {
			if sentence.words[i].tag.IsPunctuation() {
				link.Parent = doc.None
			}
			sentence.steps = append(sentence.steps, extract.Step{Tree: s.grammar.Trees[link.Tree], Parent: link.Parent, Site: link.Site, Operation: link.Operation})
		}
		all = append(all, sentence)
	}
	return all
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
