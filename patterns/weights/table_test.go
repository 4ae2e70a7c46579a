package weights

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func word(text string) Feature { return KindOf("word").Of(doc.WordOf(text), 1) }

func TestEveryWeightIsFoundAndNoOther(t *testing.T) {
	for _, n := range []int{0, 1, 2, 7, 20000} {
		named := map[string]float64{}
		for i := range n {
			named["word|"+strconv.Itoa(i)] = float64(i + 1)
		}
		m := Model{Weights: NewTable(map[string]map[string]float64{"slot": named})}
		for i := range 2*n + 1 {
			features := []Feature{word(strconv.Itoa(i))}
			require.EqualValues(t, named["word|"+strconv.Itoa(i)], m.Add(0, Group{Glossary(nil).Scope("sl", "ot"), features}))
			require.Zero(t, m.Add(0, Group{Glossary(nil).Scope("other"), features}))
		}
	}
}

func TestOfTwoSpellingsOfAFeatureTheLastCounts(t *testing.T) {
	set, err := Read([]byte(`{"sluice_weights":1,"templates":{"t":[{"weights":{"":{"word|cafe":1,"word|Café":2}}},null,null]}}`))
	require.NoError(t, err)
	assert.EqualValues(t, 2, set.Of("t", Event).Add(0, Group{Glossary(nil).Scope(""), []Feature{word("cafe")}}))
}

func TestBoundsAndFamilies(t *testing.T) {
	m := Model{Least: 0.25, Bias: -1, Weights: NewTable(map[string]map[string]float64{
		"slot":       {"word|a": 0.5, "word|b": 2, "word|c": 1, "word|d": -3, "head|a": -1},
		"kind=arson": {"word|fire": 1},
		"kind=theft": {"word|stole": -1},
	})}
	scope := Glossary(nil).Scope("slot")
	assert.EqualValues(t, 3, m.Most(scope, KindOf("word")))
	assert.Zero(t, m.Most(scope, KindOf("head")), "a feature may be absent")
	assert.InDelta(t, m.Least, m.ProbabilityOf(m.LeastSum()), 1e-6)
	assert.Equal(t, []Feature{word("fire"), word("stole")}, m.AppendWeighty(nil, "kind", []Feature{word("a"), word("fire"), word("x"), word("stole")}))
}
