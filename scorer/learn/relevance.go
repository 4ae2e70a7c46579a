package learn

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates/output"
)

// mostHeads is how many of the things that a candidate captures its comment names.
const mostHeads = 6

// FromRelevance ranks the patterns that are more common in relevant texts than in others, with no key.
// The rank is Riloff's: the share of a pattern's matches that are in relevant texts, times the logarithm of their number.
func FromRelevance(relevant, irrelevant iter.Seq[news.Document], support, most int) (string, error) {
	s, heads := story.New(), map[string]map[string]int{}
	var counts [2]map[draft]float64
	var totals [2]float64
	for side, documents := range [...]iter.Seq[news.Document]{relevant, irrelevant} {
		counts[side] = map[draft]float64{}
		for d := range documents {
			inDocument := map[draft]bool{}
			eachClause(s, d, func(c doc.Clause) {
				for _, r := range routesOf(s, c) {
					candidate := draft{notation: r.around("<fill>"), noun: r.noun}
					if inDocument[candidate], totals[side] = true, totals[side]+1; side == 0 {
						bump(heads, candidate.notation, thingAt(s, r.head))
					}
				}
			})
			for candidate := range inDocument {
				counts[side][candidate]++
			}
		}
	}
	if totals[0] == 0 || totals[1] == 0 {
		return "", errors.New("both the relevant and the irrelevant texts must have some sentences")
	}
	// The two sets are weighed as if they were of one size, and one more irrelevant match is presumed.
	rate := func(d draft) float64 { return counts[0][d] / (counts[0][d] + (counts[1][d]+1)*totals[0]/totals[1]) }
	rank := func(d draft) float64 { return rate(d) * math.Log2(counts[0][d]) }
	maps.DeleteFunc(counts[0], func(d draft, n float64) bool { return n < float64(support) || rate(d) < leastRate })
	ranked := slices.SortedFunc(maps.Keys(counts[0]), func(a, b draft) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)))
	})
	if len(ranked) == 0 {
		return "", errors.New("no pattern is much more common in the relevant texts; give more of both")
	}
	text, taken := "# Patterns that mark the relevant texts, the strongest first. Keep those that tell of your events, and name their slots.\n\n"+
		"[templates.candidate]\nmerge = \"none\"\nslots = { fill = { type = \"entity\", many = true } }\n", names{}
	for _, d := range ranked[:min(most, len(ranked))] {
		things := commonest(heads[d.notation])
		text += fmt.Sprintf("\n# In %.0f relevant and %.0f irrelevant texts: %s\n", counts[0][d], counts[1][d], strings.Join(things[:min(mostHeads, len(things))], ", "))
		text += d.write(taken.next("", d), "candidate", "")
	}
	return text, nil
}

// leastRate keeps out the common verbs that are only a little more common in the relevant texts.
const leastRate = 0.75

// thingAt spells the name that a token is in, or else its lemma.
func thingAt(s *story.Story, head int32) string {
	if name := s.Doc.NameAt(head); name != nil {
		return output.OneLine(s.Doc.TextOf(name.Tokens))
	}
	return output.OneLine(cascade.LemmaText(s.Doc, head))
}
