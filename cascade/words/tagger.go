package words

import (
	"github.com/sluice-ie/sluice/cascade/classifier"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/lexicon"
)

// A Tagger gives each token its part of speech, from left to right. It holds
// scratch space, so each worker has its own.
type Tagger struct {
	TagFeatures
	scorer *classifier.Scorer
}

// NewTagger makes a tagger from a model over TagLayout.
func NewTagger(lex *lexicon.Lexicon, model *classifier.Model) *Tagger {
	return &Tagger{TagFeatures{Lexicon: lex}, classifier.NewScorer(model, &TagLayout)}
}

// Tag tags sentence s.
func (t *Tagger) Tag(d *doc.Document, s int) {
	t.Begin(d, s)
	for i := range t.tokens {
		token := &t.tokens[i]
		if token.Tag = t.Certain(i); token.Tag == doc.Untagged {
			token.Tag = doc.Tag(t.scorer.Best(t.At(i)))
		}
	}
}
