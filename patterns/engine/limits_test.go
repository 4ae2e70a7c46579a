package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/templates"
)

const tolls = `
[templates.t.slots]
dead  = { type = "number", hidden = true }
hurt  = { type = "number", hidden = true }
most  = { type = "number", many = true, derive = '[max(dead, hurt), max(hurt, dead) + 10, max([hurt, dead]) + 20]' }
least = { type = "number", many = true, derive = '[min(dead, hurt), min(hurt, dead) + 10]' }
[[patterns]]
name     = "p"
template = "t"
sequence = 'toll [of <dead:number>] [and <hurt:number>]'
`

func TestMaxAndMinPassOverAbsentNumbers(t *testing.T) {
	x := load(t, tolls).NewExtractor()
	for text, want := range map[string]string{
		"They gave a toll of 3 and 5.": "most=5,15,25 least=3,13",
		"They gave a toll of 3.":       "most=3,13,23 least=3,13",
		"They gave a toll.":            "empty",
	} {
		assert.Equal(t, want, brief(x.Extract(wednesday(text))), text)
	}
}

func TestAStoryWithTooManyAnchorsIsRefused(t *testing.T) {
	pack, found := load(t, tolls), 0
	stories := []news.Document{{ID: "long", Text: strings.Repeat("The toll rose. ", 40_001)}, {Text: "The toll rose."}}
	err := pipeline.Each(stories, 1, func() func(int, news.Document) *templates.Result {
		x := pack.NewExtractor()
		return func(_ int, d news.Document) *templates.Result { return x.Extract(d) }
	}, func(_ int, r *templates.Result) { found += len(r.Events) })
	assert.ErrorContains(t, err, "long: 40001 sentences have a word that a pattern starts from, and the limit is 40000")
	assert.Equal(t, 1, found)
}
