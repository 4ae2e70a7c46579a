// Package words is the first stage: tokens, sentences and parts of speech.
package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// What a character is, as bits so that a token can sum up its own.
const (
	lower = 1 << iota
	upper
	digit
	space
	wide // not ASCII

	letter   = lower | upper
	wordPart = letter | digit
)

var asciiClass = func() (classes [256]uint8) {
	for b := range classes {
		switch r := rune(b); {
		case r >= utf8.RuneSelf:
			classes[b] = wide
		case r <= ' ' || r == 0x7f:
			classes[b] = space
		default:
			classes[b] = runeClass(r)
		}
	}
	return classes
}()

func runeClass(r rune) uint8 {
	switch {
	case unicode.IsUpper(r):
		return upper
	case unicode.IsLetter(r) && r != 'ʼ':
		return lower
	case '0' <= r && r <= '9':
		return digit
	case unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc):
		return space
	}
	return 0
}

// classAt gives the class and size of the character at byte i; past the end it is a space.
func classAt(text string, i int) (class uint8, size int) {
	if i >= len(text) {
		return space, 0
	}
	if class = asciiClass[text[i]]; class != wide {
		return class, 1
	}
	r, size := utf8.DecodeRuneInString(text[i:])
	return runeClass(r), size
}

func is(text string, i int, classes uint8) bool {
	class, _ := classAt(text, i)
	return class&classes != 0
}

// sampleTokens is enough to tell how many more the rest of a text will have.
const sampleTokens = 1024

// lookUpBatch is about as many tokens as the fastest cache has room for, with their entries.
const lookUpBatch = 128

// Scan appends the tokens of text, each looked up in the lexicon. Tickers, emoji and the like get none.
func Scan(tokens []doc.Token, text string, lex *lexicon.Lexicon) []doc.Token {
	omissions := findOmissions(text)
	if len(omissions) == 0 {
		return scan(tokens, text, lex)
	}
	known := len(tokens)
	tokens = scan(tokens, without(text, omissions), lex)
	restoreOffsets(tokens[known:], text, omissions)
	return tokens
}

func scan(tokens []doc.Token, text string, lex *lexicon.Lexicon) []doc.Token {
	spaced, known := true, len(tokens)
	for at := 0; at < len(text); {
		class, size := classAt(text, at)
		if class == space {
			at, spaced = at+size, true
			continue
		}
		if n := len(tokens) - known; len(tokens) == cap(tokens) && n >= sampleTokens {
			// Growing a step at a time would leave four times as much garbage.
			tokens = slices.Grow(tokens, min(1+n*(len(text)-at)/at*21/20, 16*n))
		}
		tokens = append(tokens, doc.Token{Start: int32(at), Spaced: spaced})
		t := &tokens[len(tokens)-1]
		end, plain := scanPlainWord(t, text, at)
		if !plain {
			end = tokenEnd(text, at)
			t.Word, t.Shape = doc.WordOf(text[at:end]), ShapeOf(text[at:end])
		}
		t.End = int32(end)
		at, spaced = end, false
	}
	for batch := range slices.Chunk(tokens[known:], lookUpBatch) {
		lex.LookUpAll(batch, text)
	}
	return tokens
}

// scanPlainWord is the one-pass path for most tokens: ASCII letters in one
// case, with nothing after them that could join on.
func scanPlainWord(t *doc.Token, text string, at int) (end int, ok bool) {
	first := asciiClass[text[at]]
	if first&letter == 0 {
		return at, false
	}
	word, rest := doc.EmptyWord.Add(text[at]|0x20), uint8(0)
	for end = at + 1; end < len(text) && asciiClass[text[end]]&letter != 0; end++ {
		word, rest = word.Add(text[end]|0x20), rest|asciiClass[text[end]]
	}
	if end < len(text) && asciiClass[text[end]] != space && text[end] != ',' || word == cannot {
		return at, false
	}
	t.Word, t.Shape = word, letterShape(first, rest)
	return end, true
}

func letterShape(first, rest uint8) doc.Shape {
	switch {
	case first|rest == lower:
		return doc.Lower
	case first == upper && rest == 0:
		return doc.Initial
	case first == upper && rest == lower:
		return doc.Capitalized
	case first|rest == upper:
		return doc.Upper
	}
	return doc.Mixed
}

// ShapeOf is the shape of a token's text.
func ShapeOf(text string) doc.Shape {
	var first, rest uint8
	marks := false
	for at := 0; at < len(text); {
		class, size := classAt(text, at)
		switch {
		case class&wordPart == 0:
			marks = true
		case first == 0:
			first = class
		default:
			rest |= class
		}
		at += size
	}
	switch all := first | rest; {
	case all == 0:
		return doc.Mark
	case marks && (strings.Contains(text, "@") || webAddressAt(text, 0)):
		return doc.Address
	case all == digit && marks:
		return doc.Numeric
	case all == digit:
		return doc.Digits
	case all&digit != 0:
		return doc.Alphanumeric
	}
	return letterShape(first, rest)
}
