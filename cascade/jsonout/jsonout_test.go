package jsonout

import (
	"encoding/json/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestStringsSurviveADecoder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		var back string
		require.NoError(t, json.Unmarshal(AppendString(nil, text), &back))
		assert.Equal(t, text, back)
	})
	assert.Equal(t, "\"a\uFFFD\"", string(AppendString(nil, "a\xff")))
}

func TestOffsetsCountCodePointsInAnyOrder(t *testing.T) {
	var offsets Offsets
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOf(rapid.SampledFrom([]string{"é", "€", "𝄞", "a", strings.Repeat("plain ", 12)})).Draw(t, "pieces")
		offsets.Reset(strings.Join(pieces, ""))
		for _, n := range rapid.SliceOf(rapid.IntRange(0, len(pieces))).Draw(t, "cuts") {
			prefix := strings.Join(pieces[:n], "")
			assert.EqualValues(t, utf8.RuneCountInString(prefix), offsets.At(int32(len(prefix))))
		}
	})
	offsets.Reset("€5 each")
	assert.Equal(t, `"start":1,"end":2`, string(offsets.AppendSpan(nil, 3, 4)))
}
