package view

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// brackets shows a sentence in Joshi's notation: [noun group], {verb group},
// (adjunct), / complement clause \, < other clause >, and + after a verb's complements.
func brackets(g *ltag.Grammar, d *doc.Document, s int) string {
	b := bracketer{g, d, ltag.Attachments(d, s), map[int32]string{}, map[int32]string{}}
	for _, root := range b.attached[doc.None] {
		b.mark(root)
	}
	var out []string
	for _, p := range d.PhrasesOf(s) {
		text := strings.Join(strings.Fields(d.TextOf(p.Tokens)), " ")
		switch p.Kind {
		case doc.NounGroup:
			text = "[" + text + "]"
		case doc.VerbGroup:
			text = "{" + text + "}"
		}
		out = append(out, b.before[p.Head]+text+b.after[p.Head])
	}
	return strings.Join(out, " ")
}

// A bracketer gathers the signs that go before and after each phrase, by its head.
type bracketer struct {
	grammar       *ltag.Grammar
	d             *doc.Document
	attached      map[int32][]int32
	before, after map[int32]string
}

func (b *bracketer) enclose(first, last int32, opening, closing string) {
	first, last = b.d.PhraseAt(first).Head, b.d.PhraseAt(last).Head
	b.before[first], b.after[last] = opening+b.before[first], b.after[last]+closing
}

// mark brackets all that is under a word, and gives the first and last token of it.
func (b *bracketer) mark(word int32) (first, last int32) {
	first, last = word, word
	d, filler, complementEnd := b.d, word, doc.None
	for _, child := range b.attached[word] {
		from, to := b.mark(child)
		first, last = min(first, from), max(last, to)
		if child > word && d.Links[child].Operation == doc.Substitution {
			filler, complementEnd = child, to
		}
	}
	phrase, parent := d.PhraseAt(word), d.Links[word].Parent
	if phrase.Kind == doc.VerbGroup && complementEnd != doc.None {
		b.enclose(word, complementEnd, "", " +")
	}
	if parent == doc.None || phrase.Tokens.Has(parent) {
		return first, last
	}
	switch top := b.grammar.TreeAt(d, word).Top().Label; {
	case b.opensClause(word, parent) && d.Links[word].Operation == doc.Substitution && d.PhraseAt(parent).Kind == doc.VerbGroup:
		b.enclose(first, last, "/ ", ` \`)
	case b.opensClause(word, parent):
		b.enclose(first, last, "< ", " >")
	case top == ltag.PP && d.PhraseAt(filler).Kind != doc.VerbGroup:
		b.enclose(word, filler, "(", ")")
	case top == ltag.ADVP:
		b.enclose(first, word, "(", ")")
	}
	return first, last
}

// opensClause reports whether a word is the top of a clause: a conjunction such as "after", or a verb that has none.
func (b *bracketer) opensClause(word, parent int32) bool {
	tree := b.grammar.TreeAt(b.d, word)
	switch top := tree.Top().Label; top {
	case ltag.PP:
		return tree.Has(ltag.S, ltag.Slot, ltag.NoFunction)
	case ltag.S, ltag.VP:
		above := b.grammar.TreeAt(b.d, parent)
		return !above.Coordinates() && (b.d.Links[word].Operation != doc.Substitution || above.Top().Label != ltag.SBAR && above.Top().Label != ltag.PP)
	default:
		return top == ltag.SBAR
	}
}
