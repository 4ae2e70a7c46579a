package train

import (
	"math/rand/v2"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

// The supertagger for words is slow to train, and learns from only one in so many of the taught sentences.
const taughtShare = 4

// eachUnseen gives each sentence as the fast parser leaves it when no model has been trained on it.
func (s *school) eachUnseen(visit func(*ltag.WordTagger, *doc.Document, derivation)) {
	s.foldedParsers.Do(func() {
		eachFold(func(fold int) { s.parsers[fold] = s.fitParser(outside(fold)) })
	})
	var taggers [folds]*ltag.WordTagger
	for fold := range folds {
		taggers[fold] = ltag.NewWordTagger(ltag.NewParser(s.lexicon, s.grammar, s.supertaggers[fold], s.parsers[fold]), nil)
	}
	st, random := s.newStage(), rand.New(rand.NewPCG(1, 4))
	for i, sentence := range s.sentences {
		if sentence.taught && i%taughtShare != 0 {
			continue
		}
		tagged := slices.Clone(sentence.words)
		for k := range tagged {
			tagged[k].tag = s.tags[i][k]
		}
		st.chunk(derivation{words: tagged})
		forgetRareWords(&st.Document, random)
		taggers[foldOf(i)].Begin(&st.Document, 0)
		visit(taggers[foldOf(i)], &st.Document, sentence)
	}
}

func trainWordTagger(j *job) ([]byte, error) {
	s, err := j.school()
	if err != nil {
		return nil, err
	}
	return s.fitWordTagger(12).Append(nil), nil
}

func (s *school) fitWordTagger(epochs int) *classifier.Model {
	var examples fit.Examples
	native := 0
	s.eachUnseen(func(tagger *ltag.WordTagger, d *doc.Document, sentence derivation) {
		sentence.foreign = sentence.foreign || sentence.taught
		for i, step := range sentence.steps {
			if tree := s.numbers[step.Tree]; tree != ltag.MarkTree && !d.Tokens[i].Tag.IsPunctuation() {
				examples.Add(sentence.marked(tagger.Features(int32(i)), ltag.ForeignWord), int(tree), ltag.MarkTree+1, len(s.grammar.Trees))
			}
		}
		if !sentence.foreign {
			native = examples.Len()
		}
	})
	return fit.Train(&examples, fit.Settings{
		Layout: &ltag.WordLayout, Classes: len(s.grammar.Trees), Width: 64,
		Epochs: epochs, Rate: 0.02, Dropout: 0.15, Damped: true, Native: native,
	})
}

func countEstimates(j *job) ([]byte, error) {
	s, err := j.school()
	if err != nil {
		return nil, err
	}
	return s.estimates, nil
}

func (s *school) countEstimates(grammar *chart.Grammar) []byte {
	counts := chart.NewCounts(grammar)
	var d doc.Document
	for _, sentence := range s.sentences {
		layOut(&d, sentence.words, s.lexicon)
		for _, c := range s.choicesOf(grammar, &d, sentence) {
			counts.Add(c)
		}
	}
	return counts.Table()
}

func (s *school) choicesOf(g *chart.Grammar, d *doc.Document, sentence derivation) []chart.Choice {
	var words chart.Words
	words.Read(d, 0, func(t *doc.Token) bool { return !t.Tag.IsPunctuation() })
	var steps []doc.Step
	for _, i := range words.Tokens {
		step := sentence.steps[i]
		tree := s.numbers[step.Tree]
		if tree == ltag.MarkTree {
			return nil
		}
		words.Entries = append(words.Entries, g.EntryOf(s.lexicon, &d.Tokens[i], tree))
		steps = append(steps, doc.Step{Parent: int32(slices.Index(words.Tokens, step.Parent)), Site: step.Site})
	}
	return g.Choices(words.Entries, steps, words.Marks)
}
