package train

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A Survey holds the elementary trees that some Penn-style trees come apart into.
type Survey struct {
	Sentences, Words int
	trees            extract.Counts
	byWord           map[string]extract.Counts
}

// Add takes apart every tree of a file.
func (s *Survey) Add(r io.Reader) error {
	if s.trees == nil {
		s.trees, s.byWord = extract.Counts{}, map[string]extract.Counts{}
	}
	for tree, err := range treebanks.ReadTrees(r) {
		if err != nil {
			return err
		}
		for _, sentence := range derivationsOf([]*treebanks.Tree{tree}) {
			s.addSentence(sentence)
		}
	}
	return nil
}

func (s *Survey) addSentence(sentence derivation) {
	s.Sentences++
	for i, w := range sentence.words {
		tree, text := sentence.steps[i].Tree, doc.Fold(w.text)
		if w.tag.IsPunctuation() || text == "" {
			continue
		}
		if s.byWord[text] == nil {
			s.byWord[text] = extract.Counts{}
		}
		s.Words++
		s.trees[tree]++
		s.byWord[text][tree]++
	}
}

// Coverage is the percentage of the words whose tree a grammar has.
func (s *Survey) Coverage(g *ltag.Grammar) float64 {
	known, covered := map[string]bool{}, 0
	for i := range g.Trees {
		known[g.Trees[i].Spell(g.Labels)] = true
	}
	for tree, n := range s.trees {
		if tree.Size > 0 && known[tree.String()] {
			covered += n
		}
	}
	return percent(covered, s.Words)
}

// WriteGrammar writes the trees seen at least so often, and their words, as a grammar in TOML. It gives the number of trees.
func (s *Survey) WriteGrammar(w io.Writer, least int) (int, error) {
	var b strings.Builder
	fmt.Fprintf(&b, "# Extracted from %d sentences. A tree's comment says how often it was seen.\n\n[trees]\n", s.Sentences)
	names := map[ltag.Tree]string{}
	for i, tree := range s.trees.Commonest(least) {
		names[tree] = "t" + strconv.Itoa(i+1)
		if tree.Kind == ltag.Predicative {
			fmt.Fprintf(&b, "%s = { tree = %q, predicative = true } # %d\n", names[tree], &tree, s.trees[tree])
		} else {
			fmt.Fprintf(&b, "%s = %q # %d\n", names[tree], &tree, s.trees[tree])
		}
	}
	b.WriteString("\n[words]\n")
	for _, text := range slices.Sorted(maps.Keys(s.byWord)) {
		var uses []string
		for _, tree := range s.byWord[text].Commonest(1) {
			if names[tree] != "" {
				uses = append(uses, fmt.Sprintf("{ trees = %q, count = %d }", names[tree], s.byWord[text][tree]))
			}
		}
		// A mark that is listed must be derived wherever it stands, and a treebank tags the odd one as a word.
		if uses != nil && words.IsOneToken(text) && (words.ShapeOf(text) != doc.Mark || !strings.ContainsAny(text, `.,;:!?"'()[]-`)) {
			fmt.Fprintf(&b, "%s = [%s]\n", toml.Key{text}, strings.Join(uses, ", "))
		}
	}
	_, err := io.WriteString(w, b.String())
	return len(names), err
}
