package written_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/ltag/written"
)

func TestMistakesAreNamedWithTheirPlace(t *testing.T) {
	for tree, want := range map[string]string{
		`"(S NP! (VP V))"`:                `g.toml:3:1: the leaf "V" needs a sign`,
		`"(S NP! (VP V!))"`:               "g.toml:3:1: a tree needs exactly one anchor",
		`"(S NP! (VP V@)"`:                "g.toml:3:1: a bracket is never closed",
		`"(S V@) NP!"`:                    `g.toml:3:1: "NP!" comes after the end`,
		`"(S V@ (NP))"`:                   "g.toml:3:1: a node in brackets needs children",
		`"(S V@ VP*)"`:                    "g.toml:3:1: the foot must have the label of the root",
		`"(S S* V@ S*)"`:                  "g.toml:3:1: a tree may have only one foot",
		`"(NP V@)"`:                       "no initial tree has the root S",
		`7`:                               "g.toml:3:1: expected a string, not a number",
		`{ tre = "(S V@)" }`:              `g.toml:3:7: unknown key "tre"`,
		`{ tree = "(S V@)", null = "2" }`: `g.toml:3:24: the tree has no node "2"`,
		`{ tree = "(S NP! V@)", obligatory = "1" }`:      "g.toml:3:28: nothing can adjoin at 1",
		`{ tree = "(S V@)", only = { "0" = "u" } }`:      `there is no tree "u"`,
		`{ tree = "(S V@)", predicative = true }`:        "only a tree with a foot can be predicative",
		`{ tree = "(S V@)", bottom = { 1.n = "many" } }`: "g.toml:5:22: n clashes with the value that tree t gives it",
	} {
		_, err := written.Load("g.toml", strings.NewReader("# one tree\n[trees]\nt = "+tree+"\n[words]\ngoes = { trees='t',  n='one' }\n"))
		assert.ErrorContains(t, err, want, tree)
	}
}
