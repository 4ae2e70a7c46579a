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
		"a.b = 1\na = 2": "f:1:1: Key 'a' is defined again",
		"a = \"open\n":   "f:1:",
		"a = \"\xff\"":   "f: not valid UTF-8",

		"a = " + strings.Repeat("[", 2000):   "f:1:1005: nested more than 1000 deep",
		strings.Repeat("a.", 2000) + "a = 1": "nested more than 1000 deep",
	} {
		_, err := tomlfile.Read("f", strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

// spell writes a value with its tables' keys in order.
func spell(v *tomlfile.Value) string {
	var items []string
	for _, item := range v.Items {
		if v.Kind == tomlfile.Table {
			items = append(items, item.Key+":"+spell(item))
		} else {
			items = append(items, spell(item))
		}
	}
	switch v.Kind {
	case tomlfile.Table:
		return "{" + strings.Join(items, " ") + "}"
	case tomlfile.List:
		return "[" + strings.Join(items, " ") + "]"
	}
	return v.Text
}

func TestEveryValueIsKeptInFileOrder(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "{}"},
		{"z.y = 1\na = 2\nz.b = 3\n[m.n]\n[c]\n[m]\nk = 4", "{z:{y:1 b:3} a:2 m:{n:{} k:4} c:{}}"},
		{"[[l]]\nb = 1\na = 2\n[[l]]\n[[l]]\na = 3\n[x]\n[l.b]", "{l:[{b:1 a:2} {} {a:3 b:{}}] x:{}}"},
		{"l = [{b = 1, a = 2}, {}, 'x', [{a = 3, b = 4}], {c = 5}]", "{l:[{b:1 a:2} {} x [{a:3 b:4}] {c:5}]}"},
		{"l = [{b.z = 1, a = [{y = 2}], b.c = {}}, {b = {c = 3}}]", "{l:[{b:{z:1 c:{}} a:[{y:2}]} {b:{c:3}}]}"},
		{"n = [0x10, 1_000, 2.0, 1.5e3, true]", "{n:[16 1000 2.0 1500.0 true]}"},
		{"d = [2024-03-06, 2024-03-06 23:00:00-05:00, 10:30:00]", "{d:[2024-03-06 2024-03-06T23:00:00-05:00 10:30:00]}"},

		// Left to itself, the decoder loses values from these.
		{"[[l]]\nw = [1]\n[[l]]\nw.a.b = [{x = 2}]\nw.c = 3\nw.d = 4", "{l:[{w:[1]} {w:{a:{b:[{x:2}]} c:3 d:4}}]}"},
		{"[t]\n'' = ['a', {f = 1}, {f = 2}]", "{t:{:[a {f:1} {f:2}]}}"},
	} {
		root, err := tomlfile.Parse("f", []byte(c.text))
		require.NoError(t, err, c.text)
		assert.Equal(t, c.want, spell(root), c.text)
	}
}
