package train

import (
	"math/rand/v2"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

func trainTagger(j *job) ([]byte, error) {
	lex, err := j.lexicon()
	if err != nil {
		return nil, err
	}
	training, err := j.treebanks("train")
	if err != nil {
		return nil, err
	}
	dev, err := j.treebanks("dev")
	if err != nil {
		return nil, err
	}
	news, err := j.newsToTag(lex)
	if err != nil {
		return nil, err
	}
	model := fitTagger(slices.Concat(slices.Repeat(training.tagged(), treebankWeight), news), lex, 4)
	tagger := words.NewTagger(lex, model)
	j.logf("tagger: on GUM dev's own tokens %.2f%% right, %.2f%% in capitals; on EWT dev's %.2f%%",
		tagAccuracy(tagger, wordsOfEach(dev.gum), doc.Ordinary), tagAccuracy(tagger, wordsOfEach(dev.gum), doc.Caseless),
		tagAccuracy(tagger, wordsOfEach(dev.ewt), doc.Ordinary))
	return model.Append(nil), nil
}

// treebankWeight is how many times a sentence that people labelled counts, against one that a model did.
const treebankWeight = 2

// newsToTag gives the taught sentences, and some of them again with other names.
func (j *job) newsToTag(lex *lexicon.Lexicon) ([][]word, error) {
	taught, err := j.taughtInBothTenses(lex)
	if err != nil {
		return nil, err
	}
	companies, err := j.companies(lex)
	if err != nil {
		return nil, err
	}
	all, random := wordsOfTaught(taught), rand.New(rand.NewPCG(1, 6))
	for i := 0; i < len(taught); i += 2 {
		if varied := taught[i].withOtherCompanies(companies, random); varied != nil {
			all = append(all, varied)
		}
	}
	return all, nil
}

func fitTagger(sentences [][]word, lex *lexicon.Lexicon, epochs int) *classifier.Model {
	var examples fit.Examples
	var d doc.Document
	features, random := words.TagFeatures{Lexicon: lex}, rand.New(rand.NewPCG(1, 2))
	add := func(sentence []word) {
		layOut(&d, sentence, lex)
		forgetRareWords(&d, random)
		features.Begin(&d, 0)
		for i, w := range sentence {
			if w.tag != doc.Untagged && features.Certain(i) == doc.Untagged {
				examples.Add(features.At(i), int(w.tag), 0, int(doc.NumTags))
			}
		}
	}
	for i, sentence := range sentences {
		add(sentence)
		if i%2 == 0 {
			add(recased(sentence, doc.Caseless))
		}
		if headline := asHeadline(sentence); headline != nil && i%4 == 1 {
			add(recased(headline, doc.TitleCase))
		}
	}
	return fit.Train(&examples, fit.Settings{
		Layout: &words.TagLayout, Classes: int(doc.NumTags), Width: 64,
		Epochs: epochs, Rate: 0.02, Dropout: 0.15, Damped: true,
	})
}

// forgetRareWords makes some rare words unknown. The lexicon has every word of
// the training data, so a model would otherwise never learn to do without it.
func forgetRareWords(d *doc.Document, random *rand.Rand) {
	const rare = 15000
	for i := range d.Tokens {
		if t := &d.Tokens[i]; t.Entry > rare && random.IntN(5) == 0 {
			t.Entry = 0
		}
	}
}

func tagAccuracy(tagger *words.Tagger, sentences [][]word, casing doc.Casing) float64 {
	var d doc.Document
	right, all := 0, 0
	for _, sentence := range sentences {
		layOut(&d, recased(sentence, casing), tagger.Lexicon)
		tagger.Tag(&d, 0)
		for i, w := range sentence {
			right += int(classifier.Bit(d.Tokens[i].Tag == w.tag))
		}
		all += len(sentence)
	}
	return percent(right, all)
}
