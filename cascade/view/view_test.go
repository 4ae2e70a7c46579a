package view

import (
	"encoding/json/v2"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

type span struct {
	Start, End       int
	Tag, Lemma, Role string
}

func TestJSONOffsetsCountCodePoints(t *testing.T) {
	const text = "“Café 😀” is closed. The mill was sold by the farmers in the spring."
	a := fixed.Analyzer(t, `(S " (NP Café/NNP) " (VP is (ADJP-PRD closed/JJ)) .)
		(S (NP The mill) (VP was (VP sold/VBN (PP by (NP the farmers)) (PP in (NP the spring)))) .)`)
	var got struct {
		ID, Date          string
		Sentences, Tokens []span
		Clauses           []struct {
			Predicate     int
			Lemma, Status string
			Args          []span
		}
	}
	line := new(JSON).Append(nil, Story{ID: `a"`}, a, a.Read(text, doc.Date{Year: 2024}))
	require.NoError(t, json.Unmarshal(line, &got, json.MatchCaseInsensitiveNames(true)))
	cut := func(s span) string { return string([]rune(text)[s.Start:s.End]) }
	assert.Equal(t, [2]string{`a"`, "2024"}, [2]string{got.ID, got.Date})
	require.Len(t, got.Sentences, 2)
	assert.Equal(t, "“Café 😀” is closed.", cut(got.Sentences[0]))

	sold := got.Clauses[len(got.Clauses)-1]
	verb := got.Tokens[sold.Predicate]
	assert.Equal(t, []string{"sold", "VBN", "sell", "sell", "occurred"}, []string{cut(verb), verb.Tag, verb.Lemma, sold.Lemma, sold.Status})
	args := map[string]string{}
	for _, arg := range sold.Args {
		args[arg.Role] = cut(arg)
	}
	assert.Subset(t, args, map[string]string{"subject": "the farmers", "object": "The mill"})
}

func TestAnUnreadDocumentKeepsItsPlace(t *testing.T) {
	a, story := cascade.NewAnalyzer(), Story{ID: "a", Err: errors.New("gone")}
	assert.Equal(t, `{"id":"a","error":"gone","sentences":[],"tokens":[],"names":[],"entities":[],"clauses":[],"centering":[]}`+"\n",
		string(new(JSON).Append(nil, story, a, a.Read("", doc.Date{}))))
	assert.Equal(t, "# a\nerror: gone\n\n", string(AppendSentences(nil, story, a.Read("", doc.Date{}), nil)))
}

func TestTextCannotSteerATerminal(t *testing.T) {
	a := cascade.NewAnalyzer()
	shown := string(AppendSentences(nil, Story{ID: "a\x1b[2J\nb"}, a.Read("We \x1b[31m sold\r\nit\u202e.", doc.Date{}), func(int) string { return "\x1b[2J" }))
	assert.True(t, strings.HasPrefix(shown, "# a\uFFFD[2J b\n\nWe \uFFFD[31m sold it\uFFFD.\n"), shown)
	assert.False(t, strings.ContainsAny(shown, "\x1b\r\u202e"), shown)
}

func BenchmarkJSON(b *testing.B) {
	a := cascade.NewAnalyzer()
	d := a.Read(strings.Repeat("The old mill near Lima was sold on Monday to two farmers, who paid $40,000 for it. ", 50), doc.Date{})
	var w JSON
	line := w.Append(nil, Story{}, a, d) // analyses it, once
	b.SetBytes(int64(len(d.Text)))
	for b.Loop() {
		line = w.Append(line[:0], Story{}, a, d)
	}
}
