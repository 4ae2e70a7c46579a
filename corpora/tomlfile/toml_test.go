package tomlfile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
)

func TestTOMLKnowsItsPlaces(t *testing.T) {
	text := "\ufeffb = 1\r\nB = \"é\\\"x\"\r\n[[list]]\r\n[[list]]\r\nin.line = { k = [true, '''\r\n  two'''] }\r\n"
	root, err := tomlfile.Read("f", strings.NewReader(text))
	require.NoError(t, err)
	assert.Equal(t, "f:1:5", root.Get("b").Place().String())
	assert.Equal(t, `é"x`, root.Get("B").Text)
	assert.Equal(t, "f:2:9", root.Get("B").PlaceIn(len(`é"`)).String())

	require.Len(t, root.Get("list").Items, 2)
	k := root.Get("list").Items[1].Get("in").Get("line").Get("k")
	assert.Equal(t, "f:5:13", k.KeyPlace().String())
	assert.Equal(t, tomlfile.Bool, k.Items[0].Kind)
	assert.Equal(t, "f:6:3", k.Items[1].PlaceIn(2).String())
	assert.Nil(t, root.Get("absent").Get("too"))
}

func TestTOMLMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1\na = 2\n": "f:2:",
		"a = \"open\n":   "f:1:",
		"a = \"\xff\"":   "f: not valid UTF-8",

		"a = " + strings.Repeat("[", 2000):   "f:1:1005: nested more than 1000 deep",
		strings.Repeat("a.", 2000) + "a = 1": "nested more than 1000 deep",
	} {
		_, err := tomlfile.Read("f", strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}
