package learn

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/story"
)

// Brent is the test that tells a frame of a verb from the parser's mistakes.
type Brent struct {
	Error float64 // how often a verb that lacks a frame is seen with it
	Alpha float64 // the chance below which that is not believed
}

// Chance is the probability of seeing a frame at least m times in n by mistake alone.
func (b Brent) Chance(n, m int) float64 {
	return distuv.Binomial{N: float64(n), P: b.Error}.Survival(float64(m - 1))
}

// Frames gives the probability of each set of arguments that some verbs take, and whether the test accepts it.
func (b Brent) Frames(verbs []string, documents iter.Seq[news.Document], support int) (string, error) {
	if len(verbs) == 0 {
		return "", errors.New("name at least one verb")
	}
	wanted, counts, s := map[doc.Word]string{}, map[string]map[string]int{}, story.New()
	for _, verb := range verbs {
		tokens := cascade.Tokens(verb)
		if len(tokens) != 1 {
			return "", fmt.Errorf("%q is not one word; a particle is part of the frame", verb)
		}
		if other := wanted[tokens[0].Verb]; other != "" {
			return "", fmt.Errorf("%q and %q are one verb; all its forms are counted together", other, verb)
		}
		wanted[tokens[0].Verb] = verb
	}
	for d := range documents {
		s.Open(d)
		for i := range int32(len(s.Doc.Tokens)) {
			if verb := wanted[s.Doc.Tokens[i].Verb]; verb != "" {
				if c, ok := s.Clause(i); ok && c.Form != doc.Nominal && predicateOf(s, c) != "" {
					bump(counts, verb, frameOf(s, c))
				}
			}
		}
	}
	text := fmt.Sprintf("# A frame is accepted if its count would have a chance under %v, were each use seen with it by mistake at a rate of %v.\n", b.Alpha, b.Error)
	for _, verb := range verbs {
		uses := 0
		for _, n := range counts[verb] {
			uses += n
		}
		if uses == 0 {
			return "", fmt.Errorf("the texts never use %q as a verb", verb)
		}
		text += fmt.Sprintf("\n[verbs.%s]\nuses = %d\nframes = [\n", quote(verb), uses)
		for _, frame := range commonest(counts[verb]) {
			if n := counts[verb][frame]; n >= support {
				text += fmt.Sprintf("  { clause = %s, count = %d, probability = %.3f, chance = %.4f, accepted = %t },\n",
					literal(frame), n, float64(n)/float64(uses), b.Chance(uses, n), b.Chance(uses, n) < b.Alpha)
			}
		}
		text += "]\n"
	}
	return text, nil
}

// frameOf spells a verb's arguments as a clause pattern, in the active voice. Dates are left out, since any verb can have one.
func frameOf(s *story.Story, c doc.Clause) string {
	frame := []string{"<subject>", predicateOf(s, c)}
	var prepositions []string
	for _, r := range routesOf(s, c) {
		if r.role == object && len(frame) == 2 {
			frame = append(frame, "<object>")
		} else if r.role != subject && r.role != object && classOfName(s.Doc, r.head) != "date" {
			prepositions = append(prepositions, r.role+" <>")
		}
	}
	if result := s.First(c.Predicate, doc.Result); result != doc.None && s.IsNoun(result) && s.First(c.Predicate, doc.Object) != doc.None {
		frame = append(frame, "<result>")
	}
	if s.First(c.Predicate, doc.Complement) != doc.None {
		frame = append(frame, "{@word.verb}")
	}
	slices.Sort(prepositions)
	return strings.Join(append(frame, slices.Compact(prepositions)...), " ")
}
