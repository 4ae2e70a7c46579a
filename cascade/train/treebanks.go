package train

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A treebankSplit is one split, train or dev, of the three treebanks.
type treebankSplit struct {
	masc     []*treebanks.Tree
	gum, ewt []*treebanks.Sentence
}

func (j *job) treebanks(split string) (*treebankSplit, error) {
	if t := j.splits[split]; t != nil {
		return t, nil
	}
	t := &treebankSplit{}
	var err error
	if t.masc, err = readSplit(j.path("treebanks/masc/ptb.tsv"), split, j.path("treebanks/masc/ptb"), ".mrg", treebanks.ReadTrees); err != nil {
		return nil, err
	}
	if t.gum, err = readSplit(j.path("treebanks/gum/splits.tsv"), split, j.path("treebanks/gum/dep"), ".conllu", treebanks.ReadCoNLLU); err != nil {
		return nil, err
	}
	if t.ewt, err = j.read("treebanks/ud-ewt/en_ewt-ud-"+split+".conllu", treebanks.ReadCoNLLU); err != nil {
		return nil, err
	}
	t.masc, t.gum = j.sample(t.masc), j.sample(t.gum)
	if j.splits == nil {
		j.splits = map[string]*treebankSplit{}
	}
	j.splits[split] = t
	return t, nil
}

// tagged gives every sentence of the treebanks as words with tags.
func (t *treebankSplit) tagged() [][]word {
	var all [][]word
	for _, tree := range t.masc {
		if sentence := wordsOfTree(tree); len(sentence) > 0 {
			all = append(all, sentence)
		}
	}
	return slices.Concat(all, wordsOfEach(t.ewt), wordsOfEach(t.gum))
}

func wordsOfEach(sentences []*treebanks.Sentence) [][]word {
	var all [][]word
	for _, s := range sentences {
		all = append(all, wordsOfCoNLLU(s))
	}
	return all
}

func wordsOfCoNLLU(s *treebanks.Sentence) []word {
	var sentence []word
	joined := false
	for _, w := range s.Words {
		tag := pennTag(w.XPOS)
		sentence = append(sentence, word{text: w.Form, tag: tag, joined: joined || extract.IsClitic(w.Form, tag)})
		joined = strings.Contains(w.Misc, "SpaceAfter=No")
	}
	return sentence
}

func wordsOfTree(tree *treebanks.Tree) []word {
	var sentence []word
	for _, w := range extract.Words(tree) {
		sentence = append(sentence, word{text: w.Text, tag: w.Tag, joined: w.Joined})
	}
	return sentence
}

func pennTag(label string) doc.Tag { return extract.PennTag(label) }
