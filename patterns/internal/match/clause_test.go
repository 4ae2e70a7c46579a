package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/match"
)

const (
	active  = `(S Norvik/ORG (VP acquired Delta/ORG) .)`
	passive = `(S Delta/ORG (VP was (VP acquired/VBN (PP by Norvik/ORG))) .)`
	nominal = `(S (NP (NP (NP Norvik/ORG 's) acquisition) (PP of Delta/ORG)) (VP ended) .)`
	sale    = `(S Ann/PER (VP sold/VBD (NP a car) (PP to (NP a farmer))) .)`
)

func TestTheActiveFormFindsTheOthers(t *testing.T) {
	const pattern, both = "<a> acquire <b>", "a=Norvik b=Delta"
	assertClauses(t, newVocabulary, []example{
		{pattern, active, both}, {pattern, passive, both}, {pattern, nominal, both},
		{pattern, `(S (NP (NP Norvik/ORG) , (SBAR which (S *T* (VP acquired Delta/ORG))) ,) (VP grew/VBD) .)`, both},
		{pattern, `(S Norvik/ORG (VP agreed (S (VP to (VP acquire/VB Delta/ORG)))) .)`, both},
		{pattern, `(S (NP (NP The firm) (SBAR (S we (VP acquired *T*)))) (VP grew/VBD) .)`, "a=we b=The firm"},
		{"acquire <b>", `(S (NP The Delta/ORG acquisition) (VP ended) .)`, "b=Delta"},
	})
}

func TestFormLimitsThePredicate(t *testing.T) {
	for form, want := range map[string][]string{
		"verb": {active, passive}, "active": {active}, "passive": {passive}, "noun": {nominal},
	} {
		v := newVocabulary(t)
		pattern, err := v.CompileClause("<a> acquire <b>")
		require.NoError(t, err)
		pattern.Forms = match.FormsByName[form]
		var found []string
		for _, trees := range []string{active, passive, nominal} {
			if clauseMatches(newMatcher(t, v, trees), pattern) != "" {
				found = append(found, trees)
			}
		}
		assert.Equal(t, want, found, form)
	}
}

func TestThePartsOfAClause(t *testing.T) {
	const fine = `(S Ann/PER (VP fined Lee/PER (NP $ 500)) .)`
	assertClauses(t, newVocabulary, []example{
		{"<a> (take over) <b>", `(S Ann/PER (VP took/VBD (PRT over/RP) Delta/ORG) .)`, "a=Ann b=Delta"},
		{"<a> (take over) <b>", `(S Ann/PER (VP took/VBD Delta/ORG (PRT over/RP)) .)`, "a=Ann b=Delta"},
		{"<a> (take over) <b>", `(S Ann/PER (VP took/VBD Delta/ORG) .)`, ""},
		{"claim responsibility for <b>", `(S Ann/PER (VP claimed responsibility (PP for (NP it))) .)`, "b=it"},
		{"claim responsibility for <b>", `(S Ann/PER (VP claimed money (PP for (NP it))) .)`, ""},
		{"leave <a> dead", `(S Floods (VP left/VBD (S (NP-SBJ two men/NNS) (ADJP-PRD dead/JJ))) .)`, "a=two men"},
		{"<a> become <b:post>", `(S Ann/PER (VP became/VBD (NP-PRD chairman)) .)`, "a=Ann b=chairman"},
		{"name <b> <c>", `(S Ann/PER (VP named (S (NP-SBJ him) (NP-PRD chairman))) .)`, "b=him c=chairman"},
		{"<a> fine <b> <c>", fine, "a=Ann b=Lee c=$500"},
		{"<a> fine <c> to <b>", fine, "a=Ann b=Lee c=$500"},
		{"acquire by <a>", passive, "a=Norvik"},
		{"sell <b> to <c>", `(S Ann/PER (VP sold/VBD (NP (NP a car) (PP to Lee/PER))) .)`, "b=a car c=Lee"},
		{"n=case of <d:disease>", `(NP (NP 310 cases) (PP of dengue))`, "d=dengue n=cases"},
		{"n=case of <d:disease>", `(NP dengue cases)`, "d=dengue n=cases"},
		{"v=@deal <:vehicle>", sale, "v=sold"},
		{"rise [<n>] [to <n>]", `(S Sales (VP rose/VBD (PP to (NP $ 5))) .)`, "n=$5"},
	})
}

func TestAClauseInsideAClause(t *testing.T) {
	const accusal = `(S Ann/PER (VP accused Lee/PER (PP of (S (VP stealing/VBG (NP a car))))) .)`
	assertClauses(t, newVocabulary, []example{
		{"<a> accuse <b> of {steal <c>}", accusal, "a=Ann b=Lee c=a car"},
		{"<a> accuse <b> of {sell <c>}", accusal, ""},
		{"<a> agree {buy <b>}", `(S Ann/PER (VP agreed (S (VP to (VP buy/VB Delta/ORG)))) .)`, "a=Ann b=Delta"},
		{"buy {stake in <b>}", `(S Ann/PER (VP bought/VBD (NP (NP a stake) (PP in Delta/ORG))) .)`, "b=Delta"},
	})
}

func TestOptionalMeansMayBeAbsent(t *testing.T) {
	assertClauses(t, newVocabulary, []example{
		{"[<a:organization>] sell <b>", `(S (NP A car) (VP was (VP sold/VBN)) .)`, "b=A car"},
		{"<a> sell <b>", `(S (NP A car) (VP was (VP sold/VBN)) .)`, ""},
		{"[<a:organization>] sell <b>", sale, ""},
		{"<a> sell [<b:disease>]", sale, ""},
		{"sell <b> [to <c:organization>]", sale, "b=a car"},
		{"sell <b> to <c:organization>", sale, ""},
		{"sell <b> [to <c:organization|person>]", sale, "b=a car c=a farmer"},
	})
}

func TestWhatPutsAPhraseInAClass(t *testing.T) {
	sold := func(object string) string { return `(S Ann/PER (VP sold/VBD ` + object + `) .)` }
	const pattern = "sell <b:vehicle>"
	assertClauses(t, newVocabulary, []example{
		{pattern, sold(`(NP a car factory)`), ""},
		{pattern, sold(`(NP (NP a convoy) (PP of vans))`), "b=vans"},
		{pattern, sold(`(NP (NP a picture) (PP of vans))`), ""},
		{pattern, sold(`(NP (NP 12) (PP of (NP the vans)))`), "b=the vans"},
		{pattern, sold(`(NP (NP a car) , (NP a horse) and (NP a bus))`), "b=a car b=a bus"},
		{pattern, `(S (NP A van) (VP came/VBD) .)` + sold(`it`), "b=A van"},
		{"<a:post> resign", `(S (NP Chairman Ann_Lee/PER) (VP resigned) .)`, "a=Ann Lee"},
		{"<a:post> resign", `(S (NP (NP Ann_Lee/PER) , (NP the chairman) ,) (VP resigned) .)`, "a=Ann Lee"},
	})
}

func TestAMissNamesThePart(t *testing.T) {
	for text, want := range map[string]match.Miss{
		"<a:organization> sell": {Part: "subject", Head: 0},
		"sell <b:disease>":      {Part: "object", Head: 3},
		"sell to <c:vehicle>":   {Part: "argument", Head: 6},
		"sell from <c>":         {Part: "argument", Head: doc.None},
		"sell <b> cheap":        {Part: "word", Head: doc.None},
	} {
		v := newVocabulary(t)
		pattern, err := v.CompileClause(text)
		require.NoError(t, err)
		m := newMatcher(t, v, sale)
		_, ok := m.Clause(pattern, 1)
		assert.False(t, ok, text)
		assert.Equal(t, want, match.Miss{Part: m.Miss.Part, Head: m.Miss.Head}, text)
	}
}

func TestMistakesInClauses(t *testing.T) {
	assertMistakes(t, newVocabulary(t).CompileClause, map[string]string{
		"^<a> <b>":            "a clause needs a predicate",
		"<a> ^<b> buy":        "only the subject can come before the predicate",
		"<a> [^buy] <b>":      "the predicate cannot be optional",
		"buy ^~2 <b>":         "gaps and repeats belong in a sequence",
		"buy [to ^[<b> <c>]]": "brackets do not nest",
		"buy <b:^vehicel>":    `unknown class "vehicel"; did you mean "vehicle"?`,
		"x=buy <^x>":          `"x" captures both words and a phrase`,
		"buy ^{sell <b>":      "this { has no closing }",
	})
}
