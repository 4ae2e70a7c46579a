package train

import (
	"math"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

// A guesser predicts a word's tags out of context, from its vector, spelling and dictionary entry.
type guesser struct {
	layout                                   classifier.Layout
	dimensions                               [dimensions]classifier.Template
	readings, flags, shortEnding, longEnding classifier.Template
}

const vectorLevels = 4

func newGuesser() *guesser {
	g := &guesser{}
	for k := range g.dimensions {
		g.dimensions[k] = g.layout.Add(vectorLevels)
	}
	g.readings, g.flags = g.layout.Add(256), g.layout.Add(lexicon.NameFlagSets*2)
	g.shortEnding, g.longEnding = g.layout.Add(128), g.layout.Add(1024)
	return g
}

func (g *guesser) features(e *lexicon.Entry, spelling string, v *vector) []uint32 {
	out := []uint32{
		g.readings.Row(uint32(e.Readings)), g.flags.Row(e.Flags.Names()*2 + classifier.Bit(v == nil)),
		g.shortEnding.Hashed(words.Ending(spelling, 1)), g.longEnding.Hashed(words.Ending(spelling, 3)),
	}
	for k := 0; v != nil && k < dimensions; k++ {
		// A unit vector's components have a spread of 0.1; the levels are about its quartiles.
		out = append(out, g.dimensions[k].Row(classifier.Bit(v[k] > -0.07)+classifier.Bit(v[k] > 0)+classifier.Bit(v[k] > 0.07)))
	}
	return out
}

// guessTags sets every entry's Guess. A word that the treebanks use often has
// its own commonest tags. Any other has the prediction of a model that was not
// trained on it, so that guesses are no better in training than on new text.
func (b *lexiconBuilder) guessTags() {
	const folds, often = 2, 20
	g := newGuesser()
	for fold := range folds {
		var examples fit.Examples
		for row := 1; row < len(b.entries); row++ {
			u := b.usage[b.spellings[row]]
			if u == nil || row%folds == fold {
				continue
			}
			features := g.features(&b.entries[row], b.spellings[row], b.vectors[b.spellings[row]])
			for tag, count := range u.tags {
				for range (count*min(u.count, 4) + u.count/2) / u.count {
					examples.Add(features, tag, 0, int(doc.NumTags))
				}
			}
		}
		model := fit.Train(&examples, fit.Settings{Layout: &g.layout, Classes: int(doc.NumTags), Width: 64, Epochs: 6, Rate: 0.01, Dropout: 0.1})
		scorer := classifier.NewScorer(model, &g.layout)
		for row := folds - fold; row < len(b.entries); row += folds {
			e, spelling := &b.entries[row], b.spellings[row]
			scores := scorer.Score(g.features(e, spelling, b.vectors[spelling]), 0, int(doc.NumTags))
			if u := b.usage[spelling]; u != nil && u.count >= often {
				for tag, count := range u.tags {
					scores[tag] = int32(math.Log(float64(count)+0.01) * classifier.Nat)
				}
			}
			e.Guess = topTwo(scores)
		}
	}
}

// topTwo packs the best tag with the second, if that has a fair chance.
func topTwo(scores []int32) uint16 {
	first, second := 0, 0
	for tag := 1; tag < len(scores); tag++ {
		switch {
		case first == 0 || scores[tag] > scores[first]:
			first, second = tag, first
		case second == 0 || scores[tag] > scores[second]:
			second = tag
		}
	}
	if scores[first]-scores[second] > 5*classifier.Nat/2 {
		second = 0
	}
	return uint16(first*int(doc.NumTags) + second)
}
