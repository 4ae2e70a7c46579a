package phrases_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

var unbracket = strings.NewReplacer("[", "", "]", "", "{", "", "}", "", "<", "", ">", "")

func TestBasicPhrases(t *testing.T) {
	for _, marked := range []string{
		"[The old/JJ state-owned/VBN mill] {has not been sold/VBN} to [them] .",
		"[All/PDT the farmers] {were told/VBN} {to leave/VB} [their land] .",
		"[The owner] {told/VBD} [reporters] [Norvik/ORG] {would pay/VB} [$5 million] .",
		"[The storm] {sank/VBD} [two fishing boats] [last/JJ week] .",
		"[Hunters] {shot/VBD} <dead/JJ> [three young/JJ wolves] .",
		"[The mayor] 's [office] {was} <very/RB quiet/JJ> [yesterday] .",
	} {
		want, _ := fixed.Flat(marked)
		text, trees := fixed.Flat(strings.NewReplacer(" .", ".", " 's", "'s").Replace(unbracket.Replace(marked)))
		a := fixed.Analyzer(t, trees)
		d := a.Read(text, doc.Date{})
		a.Chunk(0)
		var got []string
		for _, p := range d.PhrasesOf(0) {
			marks := map[doc.PhraseKind][2]string{doc.NounGroup: {"[", "]"}, doc.VerbGroup: {"{", "}"}, doc.AdjectiveGroup: {"<", ">"}}[p.Kind]
			got = append(got, marks[0]+d.TextOf(p.Tokens)+marks[1])
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}
