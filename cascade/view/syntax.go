package view

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
)

// A Syntax shows the derivation of sentence s in a grammar, as lines of text.
type Syntax func(g *ltag.Grammar, d *doc.Document, s int) string

// Syntaxes are the ways to show a derivation, by name. The one in brackets needs the cascade's phrases and clauses too.
var Syntaxes = map[string]Syntax{
	"brackets":   brackets,
	"tree":       func(g *ltag.Grammar, d *doc.Document, s int) string { return indented(g.Penn(d, s)) },
	"derivation": (*ltag.Grammar).Draw,
	"logic":      logic,
}

// AppendSentences appends each sentence of d with what show makes of it.
func AppendSentences(dst []byte, story Story, d *doc.Document, show func(s int) string) []byte {
	dst = append(AppendLine(append(dst, "# "...), story.ID), '\n')
	if story.Err != nil {
		dst = append(AppendLine(append(dst, "error: "...), story.Err.Error()), '\n')
	}
	for s := range d.Sentences {
		dst = append(AppendLine(append(dst, '\n'), d.TextOf(d.Sentences[s].Tokens)), '\n')
		if lines := strings.TrimRight(show(s), "\n"); lines != "" {
			dst = append(append(dst, Printable(lines)...), '\n')
		}
	}
	return append(dst, '\n')
}

func logic(g *ltag.Grammar, d *doc.Document, s int) string {
	return g.Logic(d, s, func(i int32) string {
		if g.Rules != nil {
			return d.TokenText(i)
		}
		name := d.NameAt(i)
		if name == nil {
			return constant(d, i)
		}
		// A name is one constant, at its word that is highest in the derivation.
		for k := name.Tokens.End - 1; k > i; k-- {
			if !name.Tokens.Has(d.Links[k].Parent) && d.Links[k].Tree != ltag.MarkTree {
				return ""
			}
		}
		if name.Tokens.Has(d.Links[i].Parent) {
			return ""
		}
		return strings.Join(strings.Fields(d.TextOf(name.Tokens)), "_")
	})
}

// constant is a word's lemma, with the tense of a finite verb and the number of a plural.
func constant(d *doc.Document, i int32) string {
	switch lemma := cascade.LemmaText(d, i); d.Tokens[i].Tag {
	case doc.VBD:
		return lemma + "/PAST"
	case doc.VBZ, doc.VBP:
		return lemma + "/PRESENT"
	case doc.NNS:
		return lemma + "/PLURAL"
	default:
		return lemma
	}
}
