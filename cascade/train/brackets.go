package train

import (
	"strings"

	"github.com/sluice-ie/sluice/corpora/treebanks"
)

type bracket struct {
	label      string
	first, end int
}

// bracketsOf lists a tree's constituents as evalb does: without function tags,
// punctuation and empty elements, and with a particle counted as an adverb.
// Counted says which of the tree's words are no punctuation.
func bracketsOf(tree *treebanks.Tree, counted []bool) map[bracket]int {
	brackets, leaf, position := map[bracket]int{}, 0, 0
	var visit func(*treebanks.Tree)
	visit = func(t *treebanks.Tree) {
		if len(t.Children) == 0 && t.Label != "-NONE-" {
			if leaf++; counted[leaf-1] {
				position++
			}
			return
		}
		first := position
		for _, child := range t.Children {
			visit(child)
		}
		label, _, _ := strings.Cut(strings.ReplaceAll(t.Label, "=", "-"), "-")
		if position > first {
			brackets[bracket{strings.Replace(label, "PRT", "ADVP", 1), first, position}]++
		}
	}
	visit(tree)
	return brackets
}

// A tally counts towards an F score.
type tally struct{ right, wanted, given int }

func (t *tally) add(wanted, given map[bracket]int) {
	for b, n := range wanted {
		t.wanted, t.right = t.wanted+n, t.right+min(n, given[b])
	}
	for _, n := range given {
		t.given += n
	}
}

func (t *tally) f() float64 { return percent(2*t.right, t.wanted+t.given) }
