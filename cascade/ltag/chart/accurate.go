package chart

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// How the parser is run on news, as chosen on MASC's development split.
const (
	supertags      = 10
	supertagBeam   = 7
	supertagWeight = 1.2
	fastVote       = 1.2 // for an attachment that the fast parser also makes
)

var newsLimits = Limits{Beam: 13, Width: 20, Budget: 1_000_000}

// Accurate parses a document's sentences with a treebank's grammar. It holds scratch space, so each worker has its own.
type Accurate struct {
	Parser
	Words
	// Each word may anchor its likeliest trees: so many, within so many nats of the best.
	Supertags    int
	SupertagBeam float32

	lexicon *lexicon.Lexicon
	tagger  *ltag.WordTagger
}

// NewAccurate makes a parser that chooses among a supertagger's trees.
func NewAccurate(lex *lexicon.Lexicon, g *Grammar, tagger *ltag.WordTagger, model Model) *Accurate {
	return &Accurate{
		Parser:    Parser{Grammar: g, Model: model, Limits: newsLimits},
		Supertags: supertags, SupertagBeam: supertagBeam, lexicon: lex, tagger: tagger,
	}
}

// Parse sets the Step of every token of sentence s, which is chunked, and mends the tag of a word
// whose tree needs another. It reports false, and leaves the fast parser's derivation, if the chart has none within its budget.
func (a *Accurate) Parse(d *doc.Document, s int) bool {
	steps := a.Parser.Parse(a.Prepare(d, s))
	a.Record(d, s, steps)
	for position, step := range steps {
		t := &d.Tokens[a.Tokens[position]]
		t.Tag = a.EntryOf(a.lexicon, t, step.Tree).Tag
	}
	return steps != nil
}

// Prepare runs the fast parser and the supertagger on sentence s, which is chunked.
// The result is good until the next call.
func (a *Accurate) Prepare(d *doc.Document, s int) *Sentence {
	a.tagger.Begin(d, s)
	a.Read(d, s, func(t *doc.Token) bool { return !t.Tag.IsPunctuation() })
	for position, i := range a.Tokens {
		for _, supertag := range a.tagger.Best(i, a.Supertags, a.SupertagBeam) {
			entry := a.EntryOf(a.lexicon, &d.Tokens[i], supertag.Tree)
			entry.Position, entry.Bonus = position, supertagWeight*supertag.LogProb
			a.Entries = append(a.Entries, entry)
		}
		votes := make([]float32, len(a.Tokens))
		for k, dependent := range a.Tokens {
			if d.Links[dependent].Parent == i {
				votes[k] = fastVote
			}
		}
		a.Bonus = append(a.Bonus, votes)
	}
	return &a.Sentence
}

// The tag of a word that anchors a tree which its own tag could not.
var usualTags = [ltag.NumAnchors]doc.Tag{
	ltag.N: doc.NN, ltag.V: doc.VB, ltag.A: doc.JJ, ltag.Adv: doc.RB, ltag.P: doc.IN, ltag.D: doc.DT,
	ltag.Wh: doc.WDT, ltag.Conj: doc.CC, ltag.Poss: doc.POS, ltag.Misc: doc.UH,
}

// EntryOf describes a token that anchors a tree, as a treebank's model knows it. A rare word is known by its cluster.
func (g *Grammar) EntryOf(lex *lexicon.Lexicon, t *doc.Token, tree uint16) Entry {
	e, anchor := lex.Of(t), g.Trees[tree].All[g.Trees[tree].Find(ltag.Anchor)].Label
	entry := Entry{Tree: tree, Tag: usualTags[anchor], Word: uint64(t.Entry), Name: t.Word}
	if t.Entry == 0 || t.Entry >= Vocabulary-lexicon.Clusters {
		entry.Word = Vocabulary - lexicon.Clusters + uint64(e.Cluster)
		entry.Name = doc.Word(entry.Word)
	}
	for _, tag := range [...]doc.Tag{t.Tag, e.LikelyTag(), doc.Tag(e.Guess % uint16(doc.NumTags))} {
		if tag != doc.Untagged && ltag.AnchorOf(tag) == anchor {
			entry.Tag = tag
			break
		}
	}
	return entry
}
