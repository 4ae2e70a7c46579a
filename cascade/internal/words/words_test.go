package words_test

import (
	"encoding/json/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/models"
	"github.com/sluice-ie/sluice/corpora/shareddata"
)

var lex = lexicon.Open(models.Lexicon)

func read(text string) *doc.Document {
	d := &doc.Document{Text: text, Tokens: words.Scan(nil, text, lex)}
	words.Split(d)
	return d
}

func sentencesOf(text string) []string {
	d, all := read(text), []string{}
	for _, s := range d.Sentences {
		all = append(all, strings.Join(strings.Fields(d.TextOf(s.Tokens)), " "))
	}
	return all
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"They didn't, and Ann's can't.":             "They did n't , and Ann 's ca n't .",
		"The firms’ U.S. units cost $1,200.50.":     "The firms ’ U.S. units cost $ 1,200.50 .",
		"a state-owned anti-tank gun, an M-16":      "a state - owned anti-tank gun , an M-16",
		"See https://example.org/a?b=1, or a@b.org": "See https://example.org/a?b=1 , or a@b.org",
		"At 9:30 on 2024-03-06 (or 03/04/2024)":     "At 9:30 on 2024-03-06 ( or 03/04/2024 )",
		"AT&T hired J. O'Neil Jr. -- why?!":         "AT&T hired J. O'Neil Jr. -- why ?!",
		"Well done👍🏽 all 👩‍🚒":                       "Well done all",
	} {
		d := read(text)
		var got []string
		for i := range d.Tokens {
			got = append(got, d.TokenText(int32(i)))
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}

func TestSpellingVariantsAreOneWord(t *testing.T) {
	hashes := func(text string) (all []doc.Word) {
		for _, token := range read(text).Tokens {
			all = append(all, token.Word)
		}
		return all
	}
	assert.Equal(t, hashes(`"Peña's bodyguard left."`), hashes("\ufeff“PEN\u0303A’S\u00a0body\u00adguard\r\nleft.”"))
}

func TestSentences(t *testing.T) {
	for _, want := range [][]string{
		{"Gen. Ruiz met Mr. K. Lee at 9 a.m. on Friday.", "They agreed."},
		{"It bought Acme Corp.", "The price was $3.5 million."},
		{"It bought Acme Corp.", "Terms were not given.", "Acme Corp. Chairman Ann Lee and Orme Co. Ltd. (ORM) agreed."},
		{`"Who did it?" she asked.`, `"Nobody knows."`, "(Not yet.)"},
		{"THE U.S. EMBASSY WAS CLOSED.", "DR. PAZ LEFT."},
		{"LIMA, 3 JAN 90 (EFE) --", "[TEXT]", "A BUS WAS BURNED."},
		{"1) Shut the gate", "2) Call the owner"},
		{"a. Shut the gate", "b. Call the owner."},
		{"It was . . . I cannot say."},
	} {
		assert.Equal(t, want, sentencesOf(strings.Join(want, " ")))
	}
	assert.Equal(t, []string{"Bank Sold To Rival", "The bank was sold to a rival from Norway on Monday."},
		sentencesOf("Bank Sold To Rival\nThe bank was sold to a rival from\nNorway on Monday."))
}

func TestRunOnSentenceIsCut(t *testing.T) {
	d := read(strings.Repeat("and on ", 1000))
	assert.Len(t, d.Sentences, 10)
}

func TestGoldenRules(t *testing.T) {
	file, err := os.ReadFile(shareddata.Path(t, "data/lexical/golden-rules/english.json"))
	require.NoError(t, err)
	var cases []struct {
		Text      string
		Sentences []string
	}
	require.NoError(t, json.Unmarshal(file, &cases, json.MatchCaseInsensitiveNames(true)))
	right := 0
	for _, c := range cases {
		if strings.Join(sentencesOf(c.Text), " | ") == strings.Join(strings.Fields(strings.Join(c.Sentences, " | ")), " ") {
			right++
		}
	}
	t.Logf("%d of %d", right, len(cases))
	assert.GreaterOrEqual(t, right, 44)
}

func TestTagsAndLemmasInAnyCase(t *testing.T) {
	file := models.Tagger
	tagger := words.NewTagger(lex, classifier.Open(&file))
	const text = "The children have bought two older buses."
	for _, text := range []string{text, strings.ToUpper(text)} {
		d := read(text)
		tagger.Tag(d, 0)
		var got []string
		for i := range d.Tokens {
			token := &d.Tokens[i]
			got = append(got, lex.Spelling(token, d.TokenText(int32(i)), token.Lemma())+"/"+token.Tag.String())
		}
		assert.Equal(t, "the/DT child/NNS have/VBP buy/VBN two/CD old/JJR bus/NNS ./.", strings.Join(got, " "))
	}
}

func TestUnknownWordsGetRegularLemmas(t *testing.T) {
	tokens := read("zorbled frobbing quaxies").Tokens
	assert.Equal(t, []doc.Word{doc.WordOf("zorble"), doc.WordOf("frob"), doc.WordOf("quaxy")}, []doc.Word{tokens[0].Verb, tokens[1].Verb, tokens[2].Noun})
}
