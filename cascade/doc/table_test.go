package doc

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestATableActsAsAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var table Table[int]
		want := map[Word]int{}
		for i, text := range rapid.SliceOfN(rapid.StringMatching(`[a-f]{0,3}`), 0, 300).Draw(t, "words") {
			w := WordOf(text)
			require.Equal(t, want[w], table.Of(w))
			if *table.Edit(w), want[w] = i+1, i+1; text == "fff" {
				table.Reset()
				clear(want)
			}
		}
		require.Equal(t, want, maps.Collect(table.All()))
		require.Zero(t, table.Of(0))
	})
}

func TestRepeatsLinkTokensWithOneSingular(t *testing.T) {
	var d Document
	for _, words := range [][]string{{"x", "x", "x", "x", "x", "x", "x"}, {"cat", "dog", "cat", "eel", "cat"}} {
		d.Reset("", Date{})
		for _, w := range words {
			d.Tokens = append(d.Tokens, Token{Noun: WordOf(w)})
		}
		assert.Equal(t, None, d.Earlier(0))
	}
	assert.Equal(t, []int32{2, None, 0, 4, None, 2}, []int32{d.Later(0), d.Later(1), d.Earlier(2), d.Later(2), d.Later(4), d.Earlier(4)})
}
