package words

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

const (
	languageSample = 300 // tokens
	leastLetters   = 25
	// English news has over 85% of its common words' letters in the dictionary; its nearest neighbours have under 50%.
	englishPercent = 55
	// The commonest words are ones that a dictionary of nouns and verbs lacks.
	functionRows = 400
)

// IsForeign reports whether a document's opening is plainly not in English.
func IsForeign(d *doc.Document, lex *lexicon.Lexicon) bool {
	tokens := d.Tokens[:min(len(d.Tokens), languageSample)]
	caseless := CasingOf(tokens) == doc.Caseless
	var letters, known int32
	for i := range tokens {
		// Names tell nothing, where they can be told from other words.
		if t := &tokens[i]; t.Shape == doc.Lower || caseless && t.Shape == doc.Upper && lex.Of(t).Flags.Names() == 0 {
			if letters += t.End - t.Start; lex.Of(t).Readings != 0 || t.Entry != 0 && t.Entry < functionRows {
				known += t.End - t.Start
			}
		}
	}
	return letters >= leastLetters && 100*int64(known) < englishPercent*int64(letters)
}
