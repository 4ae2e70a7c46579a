package train

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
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
	if t.ewt, err = readAll(j.path("treebanks/ud-ewt/en_ewt-ud-"+split+".conllu"), treebanks.ReadCoNLLU); err != nil {
		return nil, err
	}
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
		sentence = append(sentence, word{text: w.Form, tag: tag, joined: joined || isClitic(w.Form, tag)})
		joined = strings.Contains(w.Misc, "SpaceAfter=No")
	}
	return sentence
}

// MASC spells some marks by name.
var spelledMarks = strings.NewReplacer("RSQUO", "'", "LSQUO", "'", "-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}")

// wordsOfTree reads a tree's leaves, and guesses the spacing that it does not record.
func wordsOfTree(tree *treebanks.Tree) []word {
	var sentence []word
	quoted := false
	var visit func(*treebanks.Tree)
	visit = func(t *treebanks.Tree) {
		for _, child := range t.Children {
			visit(child)
		}
		if len(t.Children) > 0 || t.Label == "-NONE-" {
			return
		}
		text := spelledMarks.Replace(t.Word)
		tag := pennTag(t.Label)
		if t.Label == `"` {
			if tag, quoted = doc.CloseQuote, !quoted; quoted {
				tag = doc.OpenQuote
			}
		}
		sentence = append(sentence, word{text: text, tag: tag})
	}
	visit(tree)
	for i := 1; i < len(sentence); i++ {
		w := &sentence[i]
		switch sentence[i-1].tag {
		case doc.OpenQuote, doc.OpenBracket, doc.Hyphen, doc.Currency:
			w.joined = true
		default:
			w.joined = isClitic(w.text, w.tag) || w.text == "%" ||
				w.tag.IsPunctuation() && w.tag != doc.OpenQuote && w.tag != doc.OpenBracket && w.text[0] != '-' || w.tag == doc.Hyphen
		}
	}
	return sentence
}

func isClitic(text string, tag doc.Tag) bool {
	folded := doc.Fold(text)
	return folded == "n't" || tag == doc.POS || len(folded) > 1 && folded[0] == '\'' && !tag.IsPunctuation()
}

// pennTag maps a treebank's tag to ours; it is Untagged for scraps such as the halves of a broken word.
func pennTag(label string) doc.Tag {
	switch label {
	case "NFP":
		return doc.SYM
	case "ADD":
		return doc.NNP
	case "-LSB-":
		return doc.OpenBracket
	case "-RSB-":
		return doc.CloseBracket
	case "SU":
		return doc.Period
	}
	return doc.TagNamed(label)
}
