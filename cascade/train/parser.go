package train

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/cascade/classifier"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/lexicon"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

// A school holds what the supertagger and the parser learn from.
type school struct {
	lexicon   *lexicon.Lexicon
	grammar   *ltag.Grammar
	numbers   map[ltag.Tree]uint16
	sentences []derivation
}

func (j *job) school() (*school, error) {
	lex, err := j.lexicon()
	if err != nil {
		return nil, err
	}
	file, err := j.model("grammar")
	if err != nil {
		return nil, err
	}
	masc, gum, err := j.derivations("train")
	grammar := ltag.OpenGrammar(file)
	return &school{lex, grammar, numbersOf(grammar), slices.Concat(masc, gum)}, err
}

// rehearse sets up each chosen sentence with its right steps.
func (s *school) rehearse(chosen func(i int) bool, visit func(*doc.Document)) {
	st, random := &stage{lexicon: s.lexicon}, rand.New(rand.NewPCG(1, 3))
	for i, sentence := range s.sentences {
		if chosen(i) {
			st.set(sentence)
			st.setSteps(sentence, s.numbers)
			forgetRareWords(&st.Document, random)
			visit(&st.Document)
		}
	}
}

func (s *school) fitSupertagger(chosen func(i int) bool) *classifier.Model {
	var examples fit.Examples
	p := ltag.NewParser(s.lexicon, s.grammar, nil, nil)
	s.rehearse(chosen, func(d *doc.Document) { p.RehearseSupertags(d, 0, examples.Add) })
	return fit.Train(&examples, fit.Settings{
		Layout: &ltag.SupertagLayout, Classes: int(s.grammar.Heads[ltag.Mark-1].End), Width: 64, Epochs: 5, Rate: 0.02, Dropout: 0.15,
	})
}

func trainSupertagger(j *job) ([]byte, error) {
	s, err := j.school()
	if err != nil {
		return nil, err
	}
	return s.fitSupertagger(func(int) bool { return true }).Append(nil), nil
}

// The parser must learn how far to trust the supertagger on text that is new to
// it, so each fold of the sentences is supertagged by a model of the others.
const (
	folds    = 3
	foldSize = 250 // sentences in a row, so that a document's words stay together
)

func trainParser(j *job) ([]byte, error) {
	s, err := j.school()
	if err != nil {
		return nil, err
	}
	var supertaggers [folds]*classifier.Model
	var group sync.WaitGroup
	for fold := range folds {
		group.Go(func() {
			supertaggers[fold] = s.fitSupertagger(func(i int) bool { return i/foldSize%folds != fold })
		})
	}
	group.Wait()
	var examples fit.Examples
	for fold, supertagger := range supertaggers {
		p := ltag.NewParser(s.lexicon, s.grammar, supertagger, nil)
		s.rehearse(func(i int) bool { return i/foldSize%folds == fold }, func(d *doc.Document) { p.RehearseActions(d, 0, examples.Add) })
	}
	model := fit.Train(&examples, fit.Settings{
		Layout: &ltag.ActionLayout, Classes: ltag.NumActions, Width: 64, Epochs: 5, Rate: 0.02, Dropout: 0.15,
	})
	return model.Append(nil), s.report(j, model)
}

func (s *school) report(j *job, actions *classifier.Model) error {
	supertagger, err := j.classifier("supertagger")
	if err != nil {
		return err
	}
	masc, gum, err := j.derivations("dev")
	p := ltag.NewParser(s.lexicon, s.grammar, supertagger, actions)
	j.logf("parser: on MASC dev's own tags, %s", s.measure(p, masc))
	j.logf("parser: on GUM dev's own tags, %s", s.measure(p, gum))
	return err
}

// measure parses sentences as they would be parsed in earnest, and compares each word's step with the treebank's.
func (s *school) measure(p *ltag.Parser, sentences []derivation) string {
	st := &stage{lexicon: s.lexicon}
	var words, covered, trees, parents uint32
	for _, sentence := range sentences {
		st.chunk(sentence)
		p.Parse(&st.Document, 0)
		for i, want := range sentence.steps {
			if got := st.Links[i].Step; !sentence.words[i].tag.IsPunctuation() {
				words++
				covered += classifier.Bit(s.numbers[want.Tree] != ltag.MarkTree)
				trees += classifier.Bit(s.grammar.Trees[got.Tree] == want.Tree)
				parents += classifier.Bit(got.Parent == want.Parent)
			}
		}
	}
	share := func(n uint32) float64 { return percent(int(n), int(words)) }
	return fmt.Sprintf("the grammar has the tree of %.2f%% of words; %.2f%% get it, and %.2f%% their parent", share(covered), share(trees), share(parents))
}
