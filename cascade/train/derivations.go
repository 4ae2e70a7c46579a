package train

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/internal/phrases"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A derivation is a treebank's sentence taken apart into elementary trees.
type derivation struct {
	words   []word
	steps   []extract.Step
	foreign bool // it is not from the treebank that the grammar is
	taught  bool // it is from the news that a model labelled
}

func derivationsOf(trees []*treebanks.Tree) []derivation {
	var all []derivation
	for _, tree := range trees {
		sentence := wordsOfTree(tree)
		tags := make([]doc.Tag, len(sentence))
		for i, w := range sentence {
			tags[i] = w.tag
		}
		if len(sentence) > 0 {
			all = append(all, derivation{words: sentence, steps: extract.Derivation(tree, tags)})
		}
	}
	return all
}

// derivations gives the training split of MASC, and of GUM's phrase trees.
func (j *job) derivations() (masc, gum []derivation, err error) {
	const split = "train"
	banks, err := j.treebanks(split)
	if err != nil {
		return nil, nil, err
	}
	trees, err := readSplit(j.path("treebanks/gum/splits.tsv"), split, j.path("treebanks/gum/const"), ".ptb", treebanks.ReadTrees)
	gum = derivationsOf(j.sample(trees))
	for i := range gum {
		gum[i].foreign = true
	}
	return derivationsOf(banks.masc), gum, err
}

// A stage lays derivations out as the parser will meet them.
type stage struct {
	doc.Document
	lexicon *lexicon.Lexicon
	finder  *names.Finder // nil to go without names
	chunker phrases.Chunker
	chunks  []doc.Phrase
	leads   []int32 // for each phrase, the word that is attached outside it
}

func (s *stage) chunk(sentence derivation) {
	layOut(&s.Document, sentence.words, s.lexicon)
	s.group()
}

// group finds the names and the basic phrases of the sentence that is laid out and tagged.
func (s *stage) group() {
	if s.finder != nil {
		s.finder.Reset()
		s.finder.Find(&s.Document, 0)
	}
	s.chunker.Chunk(&s.Document, 0)
}

// set makes the document a sentence with basic phrases. A phrase that the
// derivation does not treat as a whole loses words from its front until it does.
func (s *stage) set(sentence derivation) {
	d := &s.Document
	s.chunk(sentence)
	s.chunks, s.leads, d.Phrases = append(s.chunks[:0], d.Phrases...), s.leads[:0], d.Phrases[:0]
	for _, p := range s.chunks {
		lead := s.leadOf(&p, sentence.steps)
		for ; lead == doc.None; lead = s.leadOf(&p, sentence.steps) {
			s.addWord(p.Tokens.First)
			p.Tokens.First++
		}
		if p.Tokens.Len() == 1 {
			s.addWord(p.Head)
			continue
		}
		phrases.Add(d, p.Tokens, p.Kind)
		s.leads = append(s.leads, lead)
	}
	d.Sentences[0].Phrases.End = int32(len(d.Phrases))
}

func (s *stage) addWord(i int32) {
	s.Links[i].Name = doc.None
	phrases.Add(&s.Document, doc.Range{First: i, End: i + 1}, phrases.KindOfToken(&s.Document, i))
	s.leads = append(s.leads, i)
}

// leadOf is the one word of a phrase that has to do with the rest of the sentence, or None.
func (s *stage) leadOf(p *doc.Phrase, steps []extract.Step) int32 {
	if p.Tokens.Len() == 1 {
		return p.Head
	}
	lead := doc.None
	for i := p.Tokens.First; i < p.Tokens.End; i++ {
		if !s.Tokens[i].Tag.IsPunctuation() && !p.Tokens.Has(steps[i].Parent) {
			if lead != doc.None {
				return doc.None
			}
			lead = i
		}
	}
	if lead == doc.None || ltag.AnchorOf(s.Tokens[lead].Tag) != ltag.HeadAnchor(&s.Document, p) {
		return doc.None
	}
	for i, step := range steps {
		inside := p.Tokens.Has(int32(i))
		if !inside && step.Parent != lead && p.Tokens.Has(step.Parent) || inside && step.Parent == lead && step.Operation == doc.Substitution {
			return doc.None
		}
	}
	return lead
}

// setSteps gives each phrase's head its right step. A tree that the grammar lacks becomes that of a mark.
func (s *stage) setSteps(sentence derivation, numbers map[ltag.Tree]uint16) {
	for k, p := range s.Phrases {
		step := sentence.steps[s.leads[k]]
		if step.Parent != doc.None {
			step.Parent = s.PhraseAt(step.Parent).Head
		}
		s.Links[p.Head].Step = doc.Step{Parent: step.Parent, Tree: numbers[step.Tree], Operation: step.Operation}
	}
}

func numbersOf(g *ltag.Grammar) map[ltag.Tree]uint16 {
	numbers := map[ltag.Tree]uint16{}
	for i, tree := range g.Trees {
		numbers[tree] = uint16(i)
	}
	return numbers
}

// marked adds a feature to those of a foreign sentence.
func (s derivation) marked(features []uint32, mark uint32) []uint32 {
	if s.foreign {
		return append(features, mark)
	}
	return features
}
