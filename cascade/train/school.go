package train

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/places"
)

// A school holds what the supertaggers and the parsers learn from.
type school struct {
	lexicon               *lexicon.Lexicon
	grammar               *ltag.Grammar
	names                 names.Model
	numbers               map[ltag.Tree]uint16
	sentences             []derivation
	tags                  [][]doc.Tag              // of each sentence, by a tagger that has not seen it
	supertaggers          [folds]*classifier.Model // each made without its fold, when first needed
	parsers               [folds]*classifier.Model
	estimates             []byte // of the probabilistic grammar
	folded, foldedParsers sync.Once
}

func (j *job) school() (*school, error) {
	if j.lessons != nil {
		return j.lessons, nil
	}
	// A first school, of the treebanks with phrase trees, derives the sentences that have only dependencies.
	first, err := j.newSchool()
	if err != nil {
		return nil, err
	}
	guides, err := j.guides(first.lexicon)
	if err != nil {
		return nil, err
	}
	first.mistag(wordsOfEach(j.splits["train"].ewt))
	derived := first.derive(guides)
	j.logf("derived %d of %d sentences from their dependencies", len(derived), len(guides))
	second, err := j.newSchool() // with the treebanks' own tags again
	if err != nil {
		return nil, err
	}
	second.sentences, second.estimates = append(second.sentences, derived...), first.estimates
	second.mistag(nil)
	j.lessons = second
	return second, nil
}

func (j *job) newSchool() (*school, error) {
	files, err := j.models("lexicon", "places", "names", "grammar")
	if err != nil {
		return nil, err
	}
	places.Replace(files["places"])
	masc, gum, err := j.derivations()
	grammar := ltag.OpenGrammar(files["grammar"])
	return &school{
		lexicon: lexicon.Open(files["lexicon"]), names: names.Open(files["names"]),
		grammar: grammar, numbers: numbersOf(grammar), sentences: slices.Concat(masc, gum),
	}, err
}

// guides gives EWT and the taught news. The treebanks have been read.
func (j *job) guides(lex *lexicon.Lexicon) (all []guide, err error) {
	for _, sentence := range j.splits["train"].ewt {
		all = append(all, guideOf(sentence))
	}
	taught, err := j.taughtInBothTenses(lex)
	for i := range taught {
		all = append(all, taught[i].guide())
	}
	return all, err
}

func (s *school) newStage() *stage {
	return &stage{lexicon: s.lexicon, finder: names.NewFinder(s.lexicon, s.names)}
}

// A model must learn how far to trust the one before it on text that is new to
// both, so each fold of the sentences is analysed by a model of the others.
const (
	folds    = 3
	foldSize = 250 // sentences in a row, so that a document's words stay together
)

func foldOf(sentence int) int { return sentence / foldSize % folds }

func outside(fold int) func(int) bool { return func(i int) bool { return foldOf(i) != fold } }

// eachFold runs a job for every fold at once.
func eachFold(run func(fold int)) {
	var group sync.WaitGroup
	for fold := range folds {
		group.Go(func() { run(fold) })
	}
	group.Wait()
}

// mistag gives the sentences a tagger's mistakes, where they leave a word the same kind of anchor.
func (s *school) mistag(more [][]word) {
	var taggers [folds]*words.Tagger
	eachFold(func(fold int) {
		others := slices.Clone(more)
		for i, sentence := range s.sentences {
			if foldOf(i) != fold {
				others = append(others, sentence.words)
			}
		}
		taggers[fold] = words.NewTagger(s.lexicon, fitTagger(others, s.lexicon, s.taggerEpochs()))
	})
	var d doc.Document
	for i, sentence := range s.sentences {
		layOut(&d, sentence.words, s.lexicon)
		taggers[foldOf(i)].Tag(&d, 0)
		s.tags = append(s.tags, nil)
		for k, t := range d.Tokens {
			s.tags[i] = append(s.tags[i], t.Tag)
			if w := &sentence.words[k]; ltag.AnchorOf(t.Tag) == ltag.AnchorOf(w.tag) {
				w.tag = t.Tag
			}
		}
	}
}

// rehearse sets up each chosen sentence with its right steps.
func (s *school) rehearse(chosen func(i int) bool, visit func(*doc.Document, derivation)) {
	st, random := s.newStage(), rand.New(rand.NewPCG(1, 3))
	for i, sentence := range s.sentences {
		if chosen(i) {
			st.set(sentence)
			st.setSteps(sentence, s.numbers)
			forgetRareWords(&st.Document, random)
			visit(&st.Document, sentence)
		}
	}
}

// taggerEpochs gives a fold's tagger about as many steps, however many sentences there are.
func (s *school) taggerEpochs() int { return max(1, 2-len(s.sentences)/100_000) }
