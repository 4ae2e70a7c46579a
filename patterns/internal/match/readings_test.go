package match_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func TestAPartTakesTheBestAntecedentInItsClass(t *testing.T) {
	stake := func(relative string) string {
		return `(S We (VP sold/VBD (NP (NP a stake) (PP in Tarn/ORG) , (SBAR ` + relative + `))) .)`
	}
	const fined = `which (S (NP the regulator) (VP fined *T*))`
	assertClauses(t, newVocabulary, []example{
		{`<a> fine <b:organization>`, stake(fined), "a=the regulator b=Tarn"},
		{`<a> fine <b:vehicle>`, stake(fined), ""},
		{`<a> fine <b:person>`, strings.Replace(stake(fined), "/ORG", "/PER", 1), ""},
		{`<a> like <b:vehicle>`, `(S Acme/ORG (VP made/VBD (NP a van)) .) (S Buyers/NNS (VP liked it) .)`,
			"a=Buyers b=a van"},
		{`<a> like <b:organization>`, `(S Acme/ORG (VP made/VBD (NP a van)) .) (S Buyers/NNS (VP liked it) .)`,
			"a=Buyers b=Acme"},
		{`<a:person> flee`, `(S Ann_Lee/PER (VP met/VBD Jon_Berg/PER) .) (S (NP The two) (VP fled/VBD) .)`,
			"a=Ann Lee a=Jon Berg"},
	})
}

func TestAPartTakesANameByItsSecondKind(t *testing.T) {
	v := newVocabulary(t)
	m := newMatcher(t, v, `(S Tamar/PER (VP grew/VBD) .)`)
	organization := v.Classes.Declare("organization")
	m.Story.Chunk(0)
	_, in := m.Story.In(0, organization)
	assert.False(t, in)

	m.Story.Doc.NameAt(0).Second = doc.Organization
	_, in = m.Story.In(0, organization)
	assert.True(t, in)
	fill := m.Story.Phrase(0, organization)
	_, holds := m.Story.Holds(&fill, organization)
	assert.False(t, holds, "an expression tests the likeliest reading")
}

func TestAFillHasItsFullestName(t *testing.T) {
	m := newMatcher(t, newVocabulary(t), `(S Acme/ORG (VP grew/VBD) .) (S Acme_Foods_Inc/ORG (VP hired) .)`)
	full := m.Story.Fullest(m.Story.Phrase(0, nil))
	assert.Equal(t, "Acme Foods Inc", full.Value.Text)
	assert.Equal(t, "Acme", m.Story.Text(full.Mention))
}
