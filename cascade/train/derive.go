package train

import (
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
)

// A guide is a sentence with what its dependencies say of its derivation.
type guide struct {
	words  []word
	votes  []vote
	parts  []part // by word; nil if the dependencies do not say
	taught bool
}

// A vote is for the attachment of one word's phrase to another's.
type vote struct {
	dependent, host int
	required        bool // a derivation without it is not worth learning from
}

// A part is what sort of tree a word must anchor.
type part uint8

const (
	anyPart      part = iota
	argumentPart      // it fills a slot
	adjunctPart
	listedPart // an item in the middle of a list
)

func (p part) fits(tree *ltag.Tree) bool {
	switch isListed := tree.Top().Function == ltag.Conjunct; p {
	case argumentPart:
		return tree.Kind == ltag.Initial
	case adjunctPart:
		return tree.Kind != ltag.Initial && !isListed
	case listedPart:
		return isListed
	}
	return true
}

const (
	longestDerived = 60
	// voteWeight is what a vote, or a tree that fits its word's part, adds to a derivation's log score.
	voteWeight = 7
	// The right tree of a hard word is often far down the supertagger's list.
	guidedSupertags, guidedBeam = 16, 9
)

// derive gives sentences that have only dependencies the derivations that best agree with those,
// by the school's own chart parser. It leaves out those that cannot be made to agree.
func (s *school) derive(guides []guide) []derivation {
	grammar, wordTagger := chart.Compile(s.grammar), s.fitWordTagger(5)
	s.estimates = s.countEstimates(grammar)
	derived := make([]derivation, len(guides))
	var group sync.WaitGroup
	for fold := range folds {
		// Any fold's models will do for the fast parser, since none has seen these sentences.
		tagger := ltag.NewWordTagger(ltag.NewParser(s.lexicon, s.grammar, s.supertaggers[0], s.parsers[0]), wordTagger)
		estimates := chart.OpenEstimates(grammar, s.estimates) // each has its own cache
		parser, st := chart.NewAccurate(s.lexicon, grammar, tagger, estimates), s.newStage()
		parser.Supertags, parser.SupertagBeam = guidedSupertags, guidedBeam
		group.Go(func() {
			for i := fold; i < len(guides); i += folds {
				derived[i] = guides[i].derive(parser, st)
			}
		})
	}
	group.Wait()
	return slices.DeleteFunc(derived, func(d derivation) bool { return d.steps == nil })
}

func (g *guide) derive(parser *chart.Accurate, st *stage) derivation {
	sentence := derivation{words: g.words, foreign: !g.taught, taught: g.taught}
	if len(g.words) > longestDerived {
		return sentence
	}
	st.chunk(sentence)
	d := &st.Document
	prepared := parser.Prepare(d, 0)
	g.favour(parser, d)
	steps := parser.Parser.Parse(prepared)
	if parser.Record(d, 0, steps); steps == nil || !g.isFollowedBy(d) {
		return sentence
	}
	for i, link := range d.Links {
		if g.words[i].tag.IsPunctuation() {
			link.Parent = doc.None
		}
		sentence.steps = append(sentence.steps, extract.Step{
			Tree: parser.Trees[link.Tree], Parent: link.Parent, Site: link.Site, Operation: link.Operation,
		})
	}
	return sentence
}

// favour adds the guide's votes to a prepared sentence. They go by basic phrases,
// since schemes differ on the head of one.
func (g *guide) favour(parser *chart.Accurate, d *doc.Document) {
	voted := map[[2]int32]bool{}
	for _, v := range g.votes {
		voted[[2]int32{d.Links[v.dependent].Phrase, d.Links[v.host].Phrase}] = true
	}
	for h, host := range parser.Tokens {
		for k, dependent := range parser.Tokens {
			pair := [2]int32{d.Links[dependent].Phrase, d.Links[host].Phrase}
			if pair[0] == pair[1] {
				parser.Bonus[h][k] += voteWeight + 1 // or its words would each go for the phrase's vote
			} else if voted[pair] {
				parser.Bonus[h][k] += voteWeight
			}
		}
	}
	for i := 0; i < len(parser.Entries) && g.parts != nil; i++ {
		e := &parser.Entries[i]
		token := parser.Tokens[e.Position]
		if d.PhraseAt(token).Head == token && !g.parts[token].fits(&parser.Trees[e.Tree]) {
			e.Bonus -= voteWeight
		}
	}
}

func (g *guide) isFollowedBy(d *doc.Document) bool {
	return !slices.ContainsFunc(g.votes, func(v vote) bool {
		dependent, host := d.PhraseAt(int32(v.dependent)).Tokens, d.PhraseAt(int32(v.host)).Tokens
		attached := func(link doc.Link) bool { return host.Has(link.Parent) }
		return v.required && dependent != host && !slices.ContainsFunc(d.Links[dependent.First:dependent.End], attached)
	})
}
