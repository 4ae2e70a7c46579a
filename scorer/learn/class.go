package learn

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates/output"
)

// A usage holds the contexts that each noun or name of a corpus is seen in.
type usage struct {
	contexts map[string]map[string]int
	seen     map[string]int
	sorts    map[string]map[string]int // its sense, or the kind of name
}

func readUsage(documents iter.Seq[news.Document]) *usage {
	u, s := &usage{map[string]map[string]int{}, map[string]int{}, map[string]map[string]int{}}, story.New()
	note := func(head int32, context string) {
		if sortOf(s.Doc, head) != "" {
			bump(u.contexts, thingAt(s, head), context)
		}
	}
	for d := range documents {
		eachClause(s, d, func(c doc.Clause) {
			if sort := sortOf(s.Doc, c.Predicate); sort != "" {
				u.seen[thingAt(s, c.Predicate)]++
				bump(u.sorts, thingAt(s, c.Predicate), sort)
			}
			for _, r := range routesOf(s, c) {
				note(r.head, r.around("_"))
			}
			args := s.Args(c.Predicate)
			for i, arg := range args {
				if arg.Role == doc.Modifier || arg.Role == doc.Apposition {
					note(c.Predicate, thingAt(s, arg.Head)+" before _")
					note(arg.Head, "_ before "+thingAt(s, c.Predicate))
				}
				// Things in one list are alike, and so each is a context of itself too.
				if arg.Conjunct && i > 0 {
					for _, pair := range [...][2]int32{{arg.Head, args[i-1].Head}, {args[i-1].Head, arg.Head}} {
						note(pair[0], "listed "+thingAt(s, pair[0]))
						note(pair[0], "listed "+thingAt(s, pair[1]))
					}
				}
			}
		})
	}
	return u
}

// sortOf is the kind of a name or the sense of a noun; "" for anything else.
func sortOf(d *doc.Document, i int32) string {
	switch name := d.NameAt(i); {
	case name != nil && name.Kind.IsProper():
		return "name " + name.Kind.String()
	case name == nil && d.Tokens[i].Tag.IsNoun() && d.Tokens[i].Shape.IsWord():
		return "noun " + cascade.SenseOf(&d.Tokens[i]).String()
	}
	return ""
}

// vectors weigh each context by how much likelier it is with the word than without, and have length one.
func (u *usage) vectors() map[string][]weighted {
	overall, total := map[string]int{}, 0
	for _, contexts := range u.contexts {
		for context, n := range contexts {
			overall[context], total = overall[context]+n, total+n
		}
	}
	all := map[string][]weighted{}
	for word, contexts := range u.contexts {
		own, squares := 0, 0.0
		for _, n := range contexts {
			own += n
		}
		var vector []weighted
		for _, context := range commonest(contexts) {
			n := float64(contexts[context])
			if w := math.Log(n*float64(total)/float64(own)/float64(overall[context])) * math.Log1p(n); w > 0 && overall[context] > contexts[context] {
				vector, squares = append(vector, weighted{context, w}), squares+w*w
			}
		}
		for i := range vector {
			vector[i].weight /= math.Sqrt(squares)
		}
		all[word] = vector
	}
	return all
}

type weighted struct {
	name   string
	weight float64
}

// What a word's score is multiplied by if it is not the sort of noun or name that any seed is.
const otherSort = 0.35

// Class extends some seed words with the nouns and names that a corpus uses in the same contexts.
func Class(name string, seeds []string, documents iter.Seq[news.Document], support, most int) (string, error) {
	if err := checkName("class", name); err != nil {
		return "", err
	}
	u := readUsage(documents)
	vectors, centre, sorts, given := u.vectors(), map[string]float64{}, map[string]bool{}, map[string]bool{}
	text := "# The seeds, and then the words that are used most like them. Delete those that do not belong.\n[classes]\n" + name + " = [\n"
	for _, seed := range seeds {
		word := u.spelling(seed)
		if text += "  " + quote(seed) + ","; word == "" {
			text += " # not in the texts\n"
			continue
		}
		text, given[word], sorts[commonest(u.sorts[word])[0]] = text+"\n", true, true
		for _, context := range vectors[word] {
			centre[context.name] += context.weight
		}
	}
	if len(given) == 0 {
		return "", fmt.Errorf("the texts have none of the seeds %q as a noun or a name", seeds)
	}
	var ranked []weighted
	for word, n := range u.seen {
		score := 0.0
		for _, context := range vectors[word] {
			score += context.weight * centre[context.name] / float64(len(given))
		}
		if !sorts[commonest(u.sorts[word])[0]] {
			score *= otherSort
		}
		if n >= support && score > 0 && !given[word] && plain(word) != "" {
			ranked = append(ranked, weighted{word, score})
		}
	}
	slices.SortFunc(ranked, func(a, b weighted) int { return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.name, b.name)) })
	for _, word := range ranked[:min(most, len(ranked))] {
		text += fmt.Sprintf("  %s, # likeness %.3f; seen %d times\n", quote(word.name), word.weight, u.seen[word.name])
	}
	return text + "]\n", nil
}

// spelling finds a seed among the corpus's words: as written, in another case, or by the lemma of its last word.
func (u *usage) spelling(seed string) string {
	tokens := cascade.Tokens(seed)
	if len(tokens) == 0 {
		return ""
	}
	last := &tokens[len(tokens)-1]
	lemma := cascade.Lexicon().Spelling(last, seed[last.Start:last.End], last.Noun)
	if u.seen[seed] > 0 {
		return seed
	}
	for _, wanted := range []string{output.OneLine(seed), lemma} {
		for _, word := range commonest(u.seen) {
			if strings.EqualFold(word, wanted) {
				return word
			}
		}
	}
	return ""
}
