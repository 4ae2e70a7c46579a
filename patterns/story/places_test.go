package story

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/corpora/news"
)

func TestThePlaceOfAClause(t *testing.T) {
	for where, want := range map[string]string{
		"(PP at (NP the U.S./LOC embassy))":                           " ",
		"(PP at (NP the U.S._Embassy/LOC))":                           " ",
		"(PP near (NP U.K./LOC troops))":                              " ",
		"(PP at (NP (NP Israel/LOC 's) consulate))":                   " ",
		"(PP at (NP (NP a U.S./LOC air base) (PP in Iraq/LOC)))":      "Iraq IQ",
		"(PP at (NP the U.S./LOC embassy compound)) (PP in Mali/LOC)": "Mali ML",
		"(PP at (NP the Kabul/LOC embassy))":                          "Kabul AF",
		"(PP in (NP a Syria/LOC village))":                            "Syria SY",
		"(PP in (NP (NP Zzyzville/LOC) , (NP TX/LOC)))":               "Zzyzville US",
	} {
		trees := "(S (NP A/DT bomb) (VP exploded " + where + ") .)"
		s := New()
		fixed.Impose(t, s.Analyzer, trees)
		s.Open(news.Document{Text: fixed.Text(t, trees)})
		s.Parse(0)
		verb := slices.IndexFunc(s.Doc.Tokens, func(t doc.Token) bool { return t.Tag.IsVerb() })
		f, _ := s.PlaceOf(int32(verb))
		assert.Equal(t, want, f.Value.Text+" "+f.Value.Whereabouts().CountryCode, where)
	}
}
