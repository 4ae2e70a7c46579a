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
	for i := 1; i+1 < len(t.tokens); i++ {
		t.mend(t.tokens[i-1].Tag, &t.tokens[i], t.tokens[i+1].Tag)
	}
}

// mend corrects two things that news says often and the treebanks hardly ever.
func (t *Tagger) mend(before doc.Tag, token *doc.Token, after doc.Tag) {
	readings := t.Lexicon.Of(token).Readings
	switch {
	case token.Tag == doc.JJ && (before == doc.CD || before.IsPlural()) && !after.IsNoun() && !after.IsAdjective() && after != doc.Hyphen &&
		readings&lexicon.InflectedVerb != 0 && t.text[token.End-1]|0x20 == 'd':
		token.Tag = doc.VBN // a participle with its auxiliary left out: "and three stranded"
	case token.Tag == doc.PRP && token.Word == mine && (before == doc.DT || before == doc.NN || before == doc.JJ):
		token.Tag = doc.NN // the one pronoun that is also a common noun
	}
}

var mine = doc.WordOf("mine")
