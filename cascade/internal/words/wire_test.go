package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func tokensOf(text string) (all []string) {
	d := read(text)
	for i := range d.Tokens {
		all = append(all, d.TokenText(int32(i)))
	}
	return all
}

// unplaced is all that the later stages learn from a text, but for its offsets.
func unplaced(text string) ([]doc.Token, []doc.Sentence) {
	d := read(text)
	for i := range d.Tokens {
		d.Tokens[i].Start, d.Tokens[i].End = 0, 0
	}
	return d.Tokens, d.Sentences
}

func assertReadAlike(t *testing.T, plain, marked string) {
	t.Helper()
	wantTokens, wantSentences := unplaced(plain)
	tokens, sentences := unplaced(marked)
	assert.Equal(t, wantTokens, tokens, marked)
	assert.Equal(t, wantSentences, sentences, marked)
}

func TestTickersAndOrnamentsChangeNothing(t *testing.T) {
	const story = "Orme Corp§ will buy Tarn Inc.§, Vale§'s unit, from Lind§. Lind§ agreed."
	for _, aside := range []string{
		" (ORM.O)", " [ORM.UL]", " <7203.T>", " (BRKa.N)", " (F.N)", " (ORM.L, ORM.AX)", " (ORM.L) (ORM.AX)",
		" (NYSE: ORM)", "(Nasdaq:ORM)", " (NYSE American: ORM; TSX-V: OR.U)", " (OTCQB: ORMF)", " (NasdaqGS: ORM)",
		" (ORM.O), opens new tab", "®", "™", " 🎉", "👩‍🚒", " ❤️ 🇳🇴",
	} {
		assertReadAlike(t, strings.ReplaceAll(story, "§", ""), strings.ReplaceAll(story, "§", aside))
	}
	assertReadAlike(t, "Orme Corp fell.", "Orme Corp ORM.N fell.")
	assert.Equal(t, []string{"Zoe\u0308", "won", "Ma\u200brine"}, tokensOf("🎉Zoe\u0308🎉won Ma\u200brine(TM)\u200b"))
}

func TestOtherBracketsAreRead(t *testing.T) {
	for _, inside := range []string{"U.S.", "U.N", "D.C", "Ph.D", "Source: AP", "WHO", "Nasdaq: up", "R", "$5"} {
		assert.Equal(t, "Orme("+strings.ReplaceAll(inside, " ", "")+")", strings.Join(tokensOf("Orme ("+inside+")"), ""))
	}
}

func TestInvisibleMarksChangeNothingAnywhere(t *testing.T) {
	const story = "LIMA (AP) -- Dr. Paz didn't pay Orme Ltd. $1,200.50 for CVE-2024-12345.\n\nThe U.S. left."
	for _, mark := range []string{"\u200b", "\u200d", "\u00ad", "\ufeff", "\u200e", "\u0301", "\ufe0f"} {
		for at := range len(story) + 1 {
			assertReadAlike(t, story, story[:at]+mark+story[at:])
		}
	}
}

func TestIdentifiersAreOneToken(t *testing.T) {
	for id := range strings.FieldsSeq(`CVE-2024-12345 ICSA-24-123-01 MS17-010 GHSA-jfh8-c2jp-5v3q T1059.001 BA.2.86
		B.1.1.7 123e4567-e89b-12d3-a456-426614174000 login.bad-site.example.ru Orme.ai bad[.]example[.]top
		hxxps://bad[.]example/a
		example.org/a/b.html example.org:8080 update.exe Node.js a.b@mail.example.de 192.0.2.1 192.0.2.1:443 192.0.2.0/24
		192.0.2[.]1 2001:db8::1 v2.14.1 2.4.x 1.0.0-rc.1 10.0.19045.3803 user_name 1,25,000 12,34,56,789 Rs1,25,000`) {
		assert.Equal(t, []string{"See", id, ",", "or", id, "."}, tokensOf("See "+id+", or "+id+"."))
	}
	for text, want := range map[string]string{
		"It sold.It left": "It sold . It left", "Orme.com-owned": "Orme.com - owned", "COVID-19-hit": "COVID-19 - hit",
		"in 2023-24": "in 2023 - 24", "aged 7,12,15": "aged 7 , 12 , 15", "Rs.500": "Rs. 500",
	} {
		assert.Equal(t, want, strings.Join(tokensOf(text), " "))
	}
}

func TestAgenciesDatelines(t *testing.T) {
	for _, dateline := range []string{
		"DENVER--(BUSINESS WIRE)--", "SAN JOSE, Calif. & LONDON--(BUSINESS WIRE)--", "(Reuters) - ", "(Bloomberg) -- ",
		"NEW YORK and OSLO, March 6, 2024 /PRNewswire/ -- ", "OSLO, March 06, 2024 (GLOBE NEWSWIRE) -- ", "(CNN) ",
		"Vancouver, British Columbia--(Newsfile Corp. - March 6, 2024) - ", "RENO, NV / ACCESSWIRE / March 6, 2024 / ",
		"New Delhi, Mar 6 (PTI) ", "New Delhi [India], March 6 (ANI): ", "MUMBAI: ", "OSLO (Reuters)-", "OSLO (AP) — ",
		"March 6 (Reuters) - ", "London CNN — ",
	} {
		text := dateline + "Orme said that it would buy a mill."
		assert.Equal(t, []string{strings.TrimSpace(dateline), text[len(dateline):]}, sentencesOf(text))
		assert.True(t, read(text).Sentences[0].Dateline, dateline)
	}
	for _, text := range []string{
		"PERU: Ten cases of measles were found.", "POLICE: Two men were held.", "Oil Prices - What Next",
		"Agence France-Presse (AFP) said so.", "Orme Buys Reuters - What Next",
	} {
		assert.False(t, read(text).Sentences[0].Dateline, text)
	}
}

func TestSentenceThatEndsInALegalForm(t *testing.T) {
	for _, want := range [][]string{
		{"Zed bought Yarrow Ltd.", "Corvane left."},
		{"Zed bought Yarrow Co., Ltd.", "IBM left."},
		{"Zed bought Yarrow S.A.", "McVane left."},
		{"Zed bought Yarrow Ltd. (YAR.L).", "Corvane left."},
		{"Zed met Yarrow Inc. CEO Ann Lee."},
		{"Yarrow Inc. Agrees to Buy Corvane Ltd. Unit"},
	} {
		assert.Equal(t, want, sentencesOf(strings.Join(want, " ")))
	}
}
