package cascade

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/words"
)

// Tokens cuts a text as a document's is cut, so that a pack's words match a story's.
func Tokens(text string) []doc.Token { return words.Scan(nil, text, Lexicon()) }

// LemmaText spells the lemma of token i, whose sentence is chunked, in lower case.
func LemmaText(d *doc.Document, i int32) string {
	t := &d.Tokens[i]
	return Lexicon().Spelling(t, d.TokenText(i), t.Lemma())
}

// SenseOf is the broad meaning of a token as a common noun.
func SenseOf(t *doc.Token) doc.Sense { return Lexicon().Of(t).Sense }

// IsForeign reports whether a document is plainly not in English.
func IsForeign(d *doc.Document) bool { return words.IsForeign(d, Lexicon()) }
