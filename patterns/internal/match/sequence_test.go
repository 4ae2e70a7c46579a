package match_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/match"
)

func TestSequences(t *testing.T) {
	const (
		shipped = `(S Ann/PER (VP had (VP shipped/VBN (NP 900 new/JJ units) (PP to shops) (PP in Ohio/LOC))) .)`
		chain   = `(S (NP A car) (VP pushed (NP a bus) (PP into (NP a van))) .)`
	)
	assertSequences(t, newVocabulary, []example{
		{"<n:number> (new|used)* unit ~2 in <p:location>", shipped, "n=900 p=Ohio"},
		{"<n:number> unit", shipped, ""},
		{"<n:number> used? new+ unit", shipped, "n=900"},
		{"<n:number> used+ new unit", shipped, ""},
		{"unit ~1 in <p>", shipped, ""},
		{"<a> ship <b>", shipped, "a=Ann b=900 new units"},
		{"unit x=(to shop [in <:location>])", shipped, "x=to shops in Ohio"},
		{"push bus", chain, "match"},
		{"<a:vehicle>", chain, "a=A car; a=a bus; a=a van"},
		{"push ~4 <b:vehicle>", chain, "b=a bus"},
		{"<a:vehicle> ~4 into", chain, "a=a bus"},
		{"<a:vehicle> ~1 <b:vehicle>", chain, "a=A car b=a bus"},
		{"<n:number> - year", `(S Ann/PER (VP signed (NP a 5 - year lease)) .)`, "n=5"},
		{"van ~3 ship", chain + shipped, ""},
		{"<a:vehicle> stop", `(S (NP A van) (VP came/VBD) .) (S It (VP stopped) .)`, "a=A van"},
	})
}

func TestMistakesInSequences(t *testing.T) {
	assertMistakes(t, newVocabulary(t).CompileSequence, map[string]string{
		"^<a> buy?":                            "a sequence needs an anchor",
		"buy ^~2":                              "a gap stands between two items",
		"buy ^{sell <b>}":                      "braces belong in a clause",
		"^" + strings.Repeat("buy ", 32):       "room for 31 items and 7 captures",
		"^buy <a> <b> <c> <d> <e> <f> <g> <h>": "room for 31 items and 7 captures",
	})
}

// withModels builds the class model by two rules, and range upon it.
func withModels(t *testing.T) *match.Vocabulary {
	t.Helper()
	v := newVocabulary(t)
	model, span := &classes.Level{Name: "model"}, &classes.Level{Name: "range", Index: 1}
	for _, level := range []*classes.Level{model, span} {
		v.Classes.Declare(level.Name).Build(level)
	}
	for _, rule := range []string{"model <n:number>", "model <n:number> deluxe"} {
		_, err := v.AddRule(model, rule)
		require.NoError(t, err)
	}
	_, err := v.AddRule(span, "<:model> through <:model>")
	require.NoError(t, err)
	return v
}

func TestBuiltPhrases(t *testing.T) {
	const (
		deluxe = `(S Ann/PER (VP recalled (NP model 12 deluxe)) .)`
		span   = `(S Ann/PER (VP recalled (NP (NP model 12) (PP through/IN (NP model 19)))) .)`
	)
	assertSequences(t, withModels, []example{
		{"recall <a:model>", deluxe, "a=model 12 deluxe n=12"},
		{"recall <a:range>", span, "a=model 12 through model 19 n=12 n=19"},
		{"recall <a:range>", deluxe, ""},
	})
	assertClauses(t, withModels, []example{
		{"recall <a:range>", span, "a=model 12 through model 19 n=12 n=19"},
		{"recall <a:model>", `(S Ann/PER (VP recalled (NP the model)) .)`, ""},
	})
}

func TestMistakesWithBuiltPhrases(t *testing.T) {
	v := withModels(t)
	assertMistakes(t, v.CompileClause, map[string]string{"<a> ^@model": "a predicate is a word, not a built phrase"})
	own := v.Classes.Declare("range").Levels()[0]
	assertMistakes(t, func(rule string) (*match.Sequence, error) { return v.AddRule(own, rule) },
		map[string]string{"<:^range> and <:model>": `"range" is built by this rule or a later one`})
}
