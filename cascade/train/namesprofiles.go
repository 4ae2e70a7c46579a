package train

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/train/fit"
)

// A word is used in no name, or in one of each kind.
const numWordUses = 1 + len(names.Kinds)

// profileWords says of each word of the lexicon which kinds of name its vector
// suggests. Each profile comes from a model that was not trained on that word,
// so profiles are no better in training than on new text.
func (j *job) profileWords(c *nameClass, texts []namedText) ([]uint8, error) {
	spellings, vectors, err := j.readVectors()
	if err != nil {
		return nil, err
	}
	vectorOf := map[string]*vector{}
	for i, spelling := range spellings {
		vectorOf[spelling] = &vectors[i]
	}
	g, entries, uses := newGuesser(), c.lexicon.Entries, c.countUses(texts)
	features := func(row int) []uint32 {
		spelling := c.lexicon.Spelling(nil, "", entries[row].Word)
		return g.features(&entries[row], spelling, vectorOf[spelling])
	}
	profiles := make([]uint8, len(entries))
	eachFold(func(fold int) {
		var examples fit.Examples
		for row := 1; row < len(entries); row++ {
			total := sumOf(uses[row][:])
			for use, count := range uses[row] {
				for n := (count*min(total, 3) + total/2) / max(total, 1); n > 0 && row%folds != fold; n-- {
					examples.Add(features(row), use, 0, numWordUses)
				}
			}
		}
		model := fit.Train(&examples, fit.Settings{Layout: &g.layout, Classes: numWordUses, Width: 64, Epochs: 4, Rate: 0.005, Dropout: 0.2})
		scorer := classifier.NewScorer(model, &g.layout)
		for row := 1; row < len(entries); row++ {
			if row%folds == fold {
				profiles[row] = profileOf(scorer.Score(features(row), 0, numWordUses))
			}
		}
	})
	return profiles, nil
}

// markNameWords marks the words that are in a name a third of the time or more.
func (c *nameClass) markNameWords(texts []namedText) {
	for row, uses := range c.countUses(texts) {
		if named := sumOf(uses[1:]); named >= 5 && 2*named >= uses[0] {
			c.profiles[row] |= names.OftenInNames
		}
	}
}

func sumOf(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func (c *nameClass) countUses(texts []namedText) [][numWordUses]int {
	uses := make([][numWordUses]int, len(c.lexicon.Entries))
	for _, t := range texts {
		c.scan(t.text)
		for _, token := range c.Tokens {
			uses[token.Entry][0]++
		}
		for _, name := range t.names {
			tokens := c.tokensUnder(name)
			for _, token := range c.Tokens[tokens.First:tokens.End] {
				uses[token.Entry][0]--
				if kind := slices.Index(names.Kinds[:], name.kind); kind >= 0 {
					uses[token.Entry][1+kind]++
				}
			}
		}
	}
	return uses
}

// profileOf packs the two likeliest uses and how far apart they are. It is never 0.
func profileOf(scores []int32) uint8 {
	const margins = 5
	order := []int{0, 1, 2, 3, 4}
	slices.SortStableFunc(order, func(a, b int) int { return int(scores[b] - scores[a]) })
	margin := min(int(scores[order[0]]-scores[order[1]])/classifier.Nat, margins-1)
	return uint8(1 + (order[0]*numWordUses+order[1])*margins + margin)
}
