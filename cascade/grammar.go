package cascade

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/chart"
	"github.com/sluice-ie/sluice/cascade/models"
)

var (
	embeddedGrammar = sync.OnceValue(func() *ltag.Grammar { return ltag.OpenGrammar(models.Grammar) })
	wordTagger      = sync.OnceValue(func() *classifier.Model { return classifier.OpenWhole(models.WordTagger) })
	compiledGrammar = sync.OnceValue(func() *chart.Grammar { return chart.Compile(Grammar()) })
)

// Grammar is the built-in grammar, which an analyzer's derivations are in.
func Grammar() *ltag.Grammar { return embeddedGrammar() }

// UseChart makes the analyzer parse with the chart parser, which is more accurate and far slower, and returns that parser.
func (a *Analyzer) UseChart() *chart.Accurate {
	if a.chart == nil {
		tagger := ltag.NewWordTagger(a.parser, wordTagger())
		a.chart = chart.NewAccurate(Lexicon(), compiledGrammar(), tagger, chart.OpenEstimates(compiledGrammar(), models.Estimates))
	}
	return a.chart
}

// chunkByChart parses a sentence while it is being chunked, since the chart
// parser mends tags, and the phrases must not change once anyone has seen them.
func (a *Analyzer) chunkByChart(s int) {
	d := a.document
	if a.chart.Parse(d, s) {
		d.Phrases = d.Phrases[:d.Sentences[s].Phrases.First]
		a.chunker.Chunk(d, s)
	}
}

// A Use is a tree that a word anchors, and how much of the time.
type Use struct {
	Tree  uint16
	Share float64
}

// UsesOf lists the built-in grammar's trees for a token, the commonest first,
// down to a share. A rare word gets those of the words that are used like it.
func UsesOf(t doc.Token, least float64) []Use {
	g, estimates := compiledGrammar(), chart.OpenEstimates(compiledGrammar(), models.Estimates)
	var uses []Use
	for tree := uint16(ltag.MarkTree + 1); int(tree) < len(g.Trees); tree++ {
		entry := g.EntryOf(Lexicon(), &t, tree)
		entry.Tag = likelyTag(Lexicon().Of(&t))
		if share := math.Exp(float64(estimates.TreeGivenWord(&entry))); share >= least {
			uses = append(uses, Use{tree, share})
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return cmp.Compare(b.Share, a.Share) })
	return uses
}

func likelyTag(e *lexicon.Entry) doc.Tag { return cmp.Or(e.LikelyTag(), doc.NN) }
