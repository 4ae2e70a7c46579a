package extract

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A Word is a spoken leaf of a tree.
type Word struct {
	Text   string
	Tag    doc.Tag
	Joined bool // no space comes before it
}

// MASC spells some marks by name.
var spelledMarks = strings.NewReplacer(
	"RSQUO", "'", "LSQUO", "'", "-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}")

// Words reads a tree's leaves, and guesses the spacing that it does not record.
func Words(tree *treebanks.Tree) []Word {
	var sentence []Word
	quoted := false
	for _, leaf := range appendSpoken(nil, tree) {
		w := Word{Text: spelledMarks.Replace(leaf.Word), Tag: PennTag(leaf.Label)}
		if leaf.Label == `"` {
			w.Tag, quoted = doc.CloseQuote, !quoted
			if quoted {
				w.Tag = doc.OpenQuote
			}
		}
		w.Joined = len(sentence) > 0 && w.joins(sentence[len(sentence)-1].Tag)
		sentence = append(sentence, w)
	}
	return sentence
}

func appendSpoken(leaves []*treebanks.Tree, t *treebanks.Tree) []*treebanks.Tree {
	if len(t.Children) == 0 && t.Label != "-NONE-" {
		return append(leaves, t)
	}
	for _, child := range t.Children {
		leaves = appendSpoken(leaves, child)
	}
	return leaves
}

func (w Word) joins(previous doc.Tag) bool {
	switch previous {
	case doc.OpenQuote, doc.OpenBracket, doc.Hyphen, doc.Currency:
		return true
	}
	return IsClitic(w.Text, w.Tag) || w.Text == "%" || w.Tag == doc.Hyphen ||
		w.Tag.IsPunctuation() && w.Tag != doc.OpenQuote && w.Tag != doc.OpenBracket && w.Text[0] != '-'
}

// IsClitic reports whether a word is written as part of the one before it.
func IsClitic(text string, tag doc.Tag) bool {
	folded := doc.Fold(text)
	return folded == "n't" || tag == doc.POS || len(folded) > 1 && folded[0] == '\'' && !tag.IsPunctuation()
}

// PennTag maps a treebank's tag to ours; it is Untagged for scraps such as the halves of a broken word.
func PennTag(label string) doc.Tag {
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
