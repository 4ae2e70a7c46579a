package doc

// A Token is a word, a number or a mark, cut as the Penn Treebank cuts them:
// at most hyphens, and before 's and n't.
type Token struct {
	Word Word // the token as written

	// The lemmas that the token may turn out to have, known before tagging, so
	// that a pack can look for its anchors without analysing anything. Each is
	// Word where the token has no such reading.
	Noun Word // the singular, or the plain adjective
	Verb Word // the infinitive, or the verb that a noun is made from

	Start, End int32  // byte offsets in the text
	Entry      uint32 // its row in the lexicon; 0 for an unknown word
	Shape      Shape
	Spaced     bool // white space, or the start of the text, comes before it
	Tag        Tag  // from Chunked on
}

// Lemma is the token's dictionary form, given its tag.
func (t *Token) Lemma() Word {
	switch {
	case t.Tag.IsVerb():
		return t.Verb
	case t.Tag.isInflectedNominal():
		return t.Noun
	}
	return t.Word
}

// Shape is the kind of characters in a token.
type Shape uint8

// The shapes, with an example of each.
const (
	Lower        Shape = iota // bank
	Capitalized               // Bank
	Upper                     // BANK, U.S.
	Initial                   // B, B.
	Mixed                     // McBank, eBay
	Digits                    // 1989
	Numeric                   // 1,200.5, 03/04/2024, 9:30
	Alphanumeric              // H5N1, 3rd
	Mark                      // punctuation and symbols
	Address                   // a URL or an e-mail address
	NumShapes
)

// HasCapital reports whether the token is a word with a capital letter in it.
func (s Shape) HasCapital() bool { return Capitalized <= s && s <= Mixed }

// IsWord reports whether the token is made of letters.
func (s Shape) IsWord() bool { return s <= Mixed }
