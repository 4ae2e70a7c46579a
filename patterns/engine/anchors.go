package engine

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
)

// anchors indexes patterns by the words without which they cannot match.
type anchors struct {
	lists  [][]anchor
	byWord doc.Table[int32] // which list; the first is empty
	open   []int            // the patterns that are anchored on a built-in class
}

type anchor struct {
	pattern int
	entry   *classes.Entry
}

func (p *pattern) anchor() *classes.Class {
	if p.clause != nil {
		return p.clause.Anchor()
	}
	return p.sequence.Anchor()
}

func (p *pattern) required() []*classes.Class {
	if p.clause != nil {
		return p.clause.Required()
	}
	return p.sequence.Required()
}

func (a *anchors) index(patterns []*pattern) {
	a.lists = make([][]anchor, 1)
	for i, p := range patterns {
		if p.anchor().IsOpen() {
			a.open = append(a.open, i)
			continue
		}
		for _, entry := range p.anchor().Cues() {
			list := a.byWord.Edit(entry.Cue())
			if *list == 0 {
				*list, a.lists = int32(len(a.lists)), append(a.lists, nil)
			}
			a.lists[*list] = append(a.lists[*list], anchor{i, entry})
		}
	}
}

// A hit is a pattern whose anchor a sentence has.
type hit struct {
	sentence, pattern int
	token             int32 // the anchor, if it is one word; else doc.None
}

// find appends the hits of a document, by sentence and then by pattern. It needs only the tokens.
func (a *anchors) find(hits []hit, d *doc.Document) []hit {
	for s := range d.Sentences {
		first, span := len(hits), d.Sentences[s].Tokens
		tokens := d.Tokens[span.First:span.End]
		for i := range tokens {
			words, n := classes.Spellings(&tokens[i])
			for _, w := range words[:n] {
				for _, found := range a.lists[a.byWord.Of(w)] {
					if len(found.entry.Words) == 1 {
						hits = append(hits, hit{s, found.pattern, span.First + int32(i)})
					} else if hasAll(tokens, found.entry.Words) {
						hits = append(hits, hit{s, found.pattern, doc.None})
					}
				}
			}
		}
		for _, pattern := range a.open {
			hits = append(hits, hit{s, pattern, doc.None})
		}
		// A hit with no token stands for all of its pattern's, so it sorts first.
		slices.SortFunc(hits[first:], func(a, b hit) int { return cmp.Or(a.pattern-b.pattern, int(a.token-b.token)) })
		kept := first
		for _, h := range hits[first:] {
			if last := kept - 1; last < first || hits[last].pattern != h.pattern || hits[last].token != doc.None && hits[last].token != h.token {
				hits[kept] = h
				kept++
			}
		}
		hits = hits[:kept]
	}
	return hits
}

func hasAll(tokens []doc.Token, words []doc.Word) bool {
next:
	for _, w := range words {
		for i := range tokens {
			if t := &tokens[i]; t.Word == w || t.Noun == w || t.Verb == w {
				continue next
			}
		}
		return false
	}
	return true
}
