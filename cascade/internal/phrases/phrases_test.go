package phrases_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

var unbracket = strings.NewReplacer("[", "", "]", "", "{", "", "}", "", "<", "", ">", "")

func TestBasicPhrases(t *testing.T) {
	a := cascade.NewAnalyzer()
	for _, want := range []string{
		"[The old state-owned mill] {has not been sold} to [them] .",
		"[All the farmers] {were told} {to leave} [their land] .",
		"[The owner] {told} [reporters] [Norvik] {would pay} [$5 million] .",
		"[The storm] {sank} [two fishing boats] [last week] .",
		"[Hunters] {shot} <dead> [three young wolves] .",
		"[The mayor] 's [office] {was} <very quiet> [yesterday] .",
	} {
		d := a.Read(strings.NewReplacer(" .", ".", " 's", "'s").Replace(unbracket.Replace(want)), doc.Date{})
		a.Chunk(0)
		var got []string
		for _, p := range d.PhrasesOf(0) {
			marks := map[doc.PhraseKind][2]string{doc.NounGroup: {"[", "]"}, doc.VerbGroup: {"{", "}"}, doc.AdjectiveGroup: {"<", ">"}}[p.Kind]
			got = append(got, marks[0]+d.TextOf(p.Tokens)+marks[1])
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}
