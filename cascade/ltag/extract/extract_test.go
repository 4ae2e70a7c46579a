package extract_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

func leavesOf(t *treebanks.Tree) (leaves []*treebanks.Tree) {
	if t.Word != "" && t.Label != "-NONE-" {
		return []*treebanks.Tree{t}
	}
	for _, child := range t.Children {
		leaves = append(leaves, leavesOf(child)...)
	}
	return leaves
}

// steps gives each word's tree, its kind, and the word that it is attached to.
func steps(t *testing.T, brackets string) map[string]string {
	all := map[string]string{}
	for tree, err := range treebanks.ReadTrees(strings.NewReader(brackets)) {
		require.NoError(t, err)
		leaves := leavesOf(tree)
		var tags []doc.Tag
		for _, leaf := range leaves {
			tags = append(tags, doc.TagNamed(leaf.Label))
		}
		for i, step := range extract.Derivation(tree, tags) {
			if step.Tree.Size > 0 && step.Parent == doc.None {
				all[leaves[i].Word] = step.Tree.String()
			} else if step.Tree.Size > 0 {
				all[leaves[i].Word] = fmt.Sprintf("%s %s on %s", &step.Tree, step.Tree.Kind, leaves[step.Parent].Word)
			}
		}
	}
	return all
}

func TestComplementsAdjunctsAndPassives(t *testing.T) {
	assert.Equal(t, map[string]string{
		"The": "(NP D◇ …) sister on mill", "mill": "(NP N◇) initial on sold", "was": "(VP V◇ VP*) modifier on sold",
		"sold": "(S NP-SBJ↓ (VP V◇ NP:ε))", "by": "(VP … (PP P◇ NP-LGS↓)) sister on sold", "farmers": "(NP N◇) initial on by",
		"today": "(VP … (NP N◇)) sister on sold",
	}, steps(t, `(S (NP-SBJ-1 (DT The) (NN mill)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *-1))
		(PP (IN by) (NP-LGS (NNS farmers))) (NP-TMP (NN today)))) (. .))`))
}

func TestCoordination(t *testing.T) {
	got := steps(t, `(NP (NP (NNS oats)) (, ,) (NP (NN rye)) (CC and) (NP (NN barley)))`)
	assert.Equal(t, "(NP NP* (NP-CONJ N◇)) modifier on oats", got["rye"])
	assert.Equal(t, "(NP NP* Conj◇ NP↓) modifier on oats", got["and"])
	assert.Equal(t, "(NP N◇) initial on and", got["barley"])
}

func TestBridgeVerbIsAPredicativeAuxiliary(t *testing.T) {
	got := steps(t, `(NP (NP (NN land)) (SBAR (WHNP-1 (WDT which)) (S (NP-SBJ (PRP she)) (VP (VBZ says)
		(SBAR (-NONE- 0) (S (NP-SBJ (PRP they)) (VP (VBD sold) (NP (-NONE- *T*-1)))))))))`)
	assert.Equal(t, "(S NP-SBJ↓ (VP V◇ (SBAR S*))) predicative on sold", got["says"])
	assert.Equal(t, "(S NP-SBJ↓ (VP V◇ NP:t)) initial on which", got["sold"])
}
