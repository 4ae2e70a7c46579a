package words

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// A Tagger gives each token its part of speech, from left to right. It holds
// scratch space, so each worker has its own.
type Tagger struct {
	TagFeatures
	scorer *classifier.Scorer
	open   []int // the tokens that need deciding
}

// NewTagger makes a tagger from a model over TagLayout.
func NewTagger(lex *lexicon.Lexicon, model *classifier.Model) *Tagger {
	return &Tagger{TagFeatures: TagFeatures{Lexicon: lex}, scorer: classifier.NewScorer(model, &TagLayout)}
}

// Tag tags sentence s.
func (t *Tagger) Tag(d *doc.Document, s int) {
	t.Begin(d, s)
	t.open = t.open[:0]
	for i := range t.tokens {
		if t.tokens[i].Tag = t.Certain(i); t.tokens[i].Tag == doc.Untagged {
			t.scorer.Queue(len(t.open), t.untagged(i))
			t.open = append(t.open, i)
		}
	}
	decision := 0
	for i := range t.tokens {
		if t.tokens[i].Tag == doc.Untagged {
			t.tokens[i].Tag = doc.Tag(t.scorer.Best(t.withHistory(t.scorer.Queued(decision), i)))
			decision++
		}
		if t.isMissedName(i) {
			t.tokens[i].Tag = doc.NNP // at once, since the next word is tagged by it
		}
	}
	for i := 1; i+1 < len(t.tokens); i++ {
		t.mend(i)
	}
}

// isMissedName reports whether token i has a tag that its capitals belie.
func (t *Tagger) isMissedName(i int) bool {
	switch token := &t.tokens[i]; token.Tag {
	case doc.UH: // in news an unknown word with a capital is no interjection
		return token.Entry == 0 && token.Shape == doc.Capitalized
	case doc.IN: // capitals among ordinary words are no preposition: "Acme AS"
		return token.Shape == doc.Upper && i > 0 && t.tokens[i-1].Tag.IsProper() && t.tokens[i-1].Shape != doc.Upper
	}
	return false
}

// mend corrects what news says often and the treebanks hardly ever.
func (t *Tagger) mend(i int) {
	token, before, after := &t.tokens[i], t.tokens[i-1].Tag, t.tokens[i+1].Tag
	switch readings := t.Lexicon.Of(token).Readings; token.Tag {
	case doc.JJ:
		isParticiple := readings&lexicon.InflectedVerb != 0 && t.text[token.End-1]|0x20 == 'd' || unchangingVerbs.Has(token.Word)
		leftOut := before == doc.CD || before.IsPlural()                              // "and three stranded"
		passive := pastBe.Has(t.tokens[i-1].Word) && readings&lexicon.MostlyVerb != 0 // "was hurt"
		if isParticiple && (leftOut || passive) && !after.IsNoun() && !after.IsAdjective() && after != doc.Hyphen {
			token.Tag = doc.VBN
		}
	case doc.VBN:
		if last := t.text[token.End-1] | 0x20; (last == 'd' || last == 't') && !agentMarkers.Has(t.tokens[i+1].Word) && t.followsRelativeSubject(i) {
			token.Tag = doc.VBD
		}
	case doc.PRP:
		if token.Word == mine && (before == doc.DT || before == doc.NN || before == doc.JJ) {
			token.Tag = doc.NN // the one pronoun that is also a common noun
		}
	}
}

// followsRelativeSubject reports whether token i is where a verb is due: "whom Acme [hired]", "the farm the bank [sold]".
func (t *Tagger) followsRelativeSubject(i int) bool {
	first := i
	for first > 0 && (t.tokens[first-1].Tag.IsNoun() || first < i && t.tokens[first-1].Tag.IsAdjective()) {
		first--
	}
	definite := first > 0 && t.tokens[first-1].Word == the
	if definite {
		first--
	}
	return t.tokens[i-1].Tag.IsNoun() && first > 0 && (relatives.Has(t.tokens[first-1].Word) || definite && t.tokens[first-1].Tag == doc.NN)
}

var (
	mine, the       = doc.WordOf("mine"), doc.WordOf("the")
	pastBe          = doc.Words("was were been being")
	unchangingVerbs = doc.Words("hurt hit cut shut")
	relatives       = doc.Words("whom which")
	agentMarkers    = doc.Words("by with")
)
