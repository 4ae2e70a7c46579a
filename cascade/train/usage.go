package train

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// usage is how the treebanks use one folded word.
type usage struct {
	count                 int
	tags                  [doc.NumTags]int
	inside, insideCapital int // its uses in mid-sentence in ordinary case, and those with a capital
}

func countUsage(sentences [][]word) map[string]*usage {
	all := map[string]*usage{}
	for _, sentence := range sentences {
		tokens := make([]doc.Token, len(sentence))
		for i, w := range sentence {
			tokens[i] = doc.Token{Shape: words.ShapeOf(w.text), End: int32(len(w.text))}
		}
		ordinary := words.CasingOf(tokens) == doc.Ordinary
		for i, w := range sentence {
			folded := doc.Fold(w.text)
			if all[folded] == nil {
				all[folded] = &usage{}
			}
			u := all[folded]
			u.count++
			u.tags[w.tag]++
			if ordinary && i > 0 && sentence[i-1].tag != doc.OpenQuote {
				u.inside++
				if tokens[i].Shape.HasCapital() {
					u.insideCapital++
				}
			}
		}
	}
	return all
}

// onlyTag is the tag that a common word has in all but stray cases.
func (u *usage) onlyTag() doc.Tag {
	for tag, count := range u.tags {
		if u.count >= 100 && count*1000 >= u.count*995 {
			return doc.Tag(tag)
		}
	}
	return doc.Untagged
}

// capital is left unknown for a rare word: a model would trust it far more than new text bears out.
func (u *usage) capital() lexicon.Capital {
	switch {
	case u.inside < 10:
		return lexicon.CapitalUnknown
	case u.insideCapital*10 < u.inside:
		return lexicon.CapitalSeldom
	case u.insideCapital*10 < u.inside*8:
		return lexicon.CapitalSometimes
	}
	return lexicon.CapitalMostly
}
