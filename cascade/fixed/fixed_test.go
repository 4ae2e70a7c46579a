package fixed_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

const sale = `(S Ann_Lee/PER (VP sold/VBD (NP the old/JJ farm) (PP for (NP $ 5 million))) .)
	(S " (S I (VP wept/VBD)) , " she (VP said) .)`

func TestTheShortNotationIsAPennTree(t *testing.T) {
	const trees = `(S (NP (NP The farms) (SBAR which (S Ann_Lee/PER (VP owned *T*)))) (VP flooded (PP in Peru/LOC)) .)`
	a := cascade.NewAnalyzer()
	g := fixed.Impose(t, a, trees)
	d := a.Read(fixed.Text(t, trees), doc.Date{})
	a.Parse(0)
	assert.Equal(t, "(S (NP-SBJ (NP (DT The) (NNS farms)) (SBAR (WHNP (WDT which)) (S (NP-SBJ (NNP Ann) (NNP Lee)) "+
		"(VP (VBD owned) (NP (-NONE- *T*)))))) (VP (VBD flooded) (PP (IN in) (NP (NNP Peru)))) (. .))",
		g.Penn(d, 0).String())
}

func TestTheRulesRunOnTheTrees(t *testing.T) {
	a, d := fixed.Read(t, sale)
	assert.Equal(t, `Ann Lee sold the old farm for $5 million. "I wept," she said.`, d.Text)
	names := d.NamesOf(0)
	require.Len(t, names, 2)
	assert.Equal(t, doc.Name{Tokens: doc.Range{End: 2}, Kind: doc.Person}, names[0])
	assert.Equal(t, doc.Amount{Known: true, Value: 5e6, Unit: "USD"}, names[1].Amount)
	var args []string
	for _, arg := range d.ArgsOf(d.ClauseAt(2)) {
		args = append(args, d.RoleOf(arg)+"="+d.TextOf(d.Group(arg.Head)))
	}
	assert.Equal(t, []string{"subject=Ann Lee", "object=the old farm", "for=$5 million"}, args)
	assert.Equal(t, "Lee", d.TokenText(a.Referent(d.Sentences[1].Tokens.First+1)))
}

func TestTheTreesOverruleTheModels(t *testing.T) {
	_, d := fixed.Read(t, `(S (NP The old/NNS) (VP man/VBP Ann_Lee/ORG) .)`)
	assert.Equal(t, doc.Active, d.ClauseAt(2).Form)
	assert.Equal(t, doc.Organization, d.NameAt(4).Kind)
}

func TestASentenceIsKnownInAnyPlaceAndCapitals(t *testing.T) {
	a := fixed.Analyzer(t, sale)
	d := a.Read(strings.ToUpper(`"I wept," she said. Ann Lee sold the old farm for $5 million.`), doc.Date{})
	a.Parse(1)
	sold := d.ClauseAt(d.Sentences[1].Tokens.First + 2)
	assert.Equal(t, "LEE", d.TokenText(d.ArgsOf(sold)[0].Head))
}

func TestAHeadlineStandsAlone(t *testing.T) {
	_, d := fixed.Read(t, `(S Farm (VP Sold/VBN))`+sale)
	assert.True(t, d.Sentences[0].Headline)
}

// A complaint is a test that panics with the message that it would fail with.
type complaint struct{ testing.TB }

func (complaint) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func TestMistakesFailTheTest(t *testing.T) {
	for trees, want := range map[string]string{
		`(S It (VP cost/VBD $5) .)`: "no tree has the words: It cost $ 5 .",
		`(S It (VP fell/VERB) .)`:   "fell/VERB: there is no such tag",
		`(S It (VP fell/VBD)) .`:    `"." is outside any tree: (S It (VP fell/VBD)) .`,
		`(S It (VP fell/VBD .)`:     "line 1: the tree that starts here is never closed: (S It (VP fell/VBD .)",
	} {
		assert.PanicsWithValue(t, want, func() { fixed.Read(complaint{t}, trees) })
	}
}

func TestRunningTextGivesFlatTrees(t *testing.T) {
	text, trees := fixed.Flat("Orme_(U.K.)_Ltd/ORG paid/VBD $5 on 3/4/2021. It is state-owned/VBN.")
	assert.Equal(t, "Orme (U.K.) Ltd paid $5 on 3/4/2021. It is state-owned.", text)
	assert.Equal(t, "(FRAG Orme_-LRB-_U.K._-RRB-_Ltd/ORG paid/VBD $ 5 on 3/4/2021 .)\n"+
		"(FRAG It is state - owned/VBN .)\n", trees)
}
