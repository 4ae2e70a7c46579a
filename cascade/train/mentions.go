package train

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A mention is a phrase that GUM ties to an entity.
type mention struct {
	entity, label string // its number, and its sort
	words         doc.Range
	head          int32
	center        bool // it is of Cb
}

// A mention opens with "(7-person-new-…-cf1*-…", where the star marks Cb, and closes with "7)" or at once with ")".
var (
	entityColumn  = lazyRegexp(`(?:^|\|)Entity=([^|]*)`)
	entityBracket = lazyRegexp(`\((\d+)([^()]*)(\)?)|(\d+)\)`)
)

// mentionsOf lists a sentence's mentions as they close, so each comes after those inside it.
func mentionsOf(words []treebanks.Word) (closed []mention) {
	opened := map[string][]mention{}
	for i, w := range words {
		for _, b := range entityBracket().FindAllStringSubmatch(entityColumn().FindString(w.Misc), -1) {
			entity := b[1] + b[4]
			if b[1] != "" {
				label, _, _ := strings.Cut(strings.TrimPrefix(b[2], "-"), "-")
				opened[entity] = append(opened[entity], mention{entity: entity, label: label, words: doc.Range{First: int32(i)}, center: strings.Contains(b[2], "*-")})
			}
			if stack := opened[entity]; len(stack) > 0 && (b[3] != "" || b[4] != "") {
				m := stack[len(stack)-1]
				m.words.End = int32(i) + 1
				m.head = headOf(words, m.words)
				closed, opened[entity] = append(closed, m), stack[:len(stack)-1]
			}
		}
	}
	return closed
}

// headOf is the first of some words that depends on none of the others.
func headOf(words []treebanks.Word, run doc.Range) int32 {
	head := run.First
	for head < run.End-1 && run.Has(int32(words[head].Head)-1) {
		head++
	}
	return head
}
