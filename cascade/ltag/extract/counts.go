package extract

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sluice-ie/sluice/cascade/ltag"
)

// Counts say how often each tree has been extracted.
type Counts map[ltag.Tree]int

// Commonest lists the trees seen at least so often, the commonest first.
func (c Counts) Commonest(least int) []ltag.Tree {
	names := map[ltag.Tree]string{}
	for tree, n := range c {
		if n >= least && tree.Size > 0 {
			names[tree] = tree.String()
		}
	}
	return slices.SortedFunc(maps.Keys(names), func(a, b ltag.Tree) int {
		return cmp.Or(c[b]-c[a], cmp.Compare(names[a], names[b]), cmp.Compare(a.Kind, b.Kind))
	})
}
