package doc

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Word is the 64-bit FNV-1a hash of a token's folded text. Words compare as
// integers and need no table, so nothing grows with the input.
type Word uint64

// EmptyWord is the hash of no text; Add extends it.
const EmptyWord Word = 14695981039346656037

// Add extends a word by one byte of folded text.
func (w Word) Add(b byte) Word { return (w ^ Word(b)) * 1099511628211 }

// Then hashes a word followed by another, as the key of a multiword.
func (w Word) Then(next Word) Word { return (w<<23|w>>41)*0x9E3779B97F4A7C15 ^ next }

// WordOf hashes the text of one token.
func WordOf(text string) Word { return EmptyWord.AddText(text) }

// AddText extends a word by a text, which it folds.
func (w Word) AddText(text string) Word {
	longer := w
	for i := range len(text) {
		b := text[i]
		if b >= utf8.RuneSelf {
			return w.addFolded(Fold(text))
		}
		if 'A' <= b && b <= 'Z' { // Fold would make a copy
			b += 'a' - 'A'
		}
		longer = longer.Add(b)
	}
	return longer
}

func (w Word) addFolded(text string) Word {
	for i := range len(text) {
		w = w.Add(text[i])
	}
	return w
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Fold removes the differences that never change a word: case, accents,
// invisible characters, emoji and the style of quotes and dashes.
func Fold(text string) string {
	if !isASCII(text) {
		return strings.Map(foldRune, norm.NFD.String(text))
	}
	return strings.ToLower(text)
}

func foldRune(r rune) rune {
	switch r {
	case '‘', '’', 'ʼ', '′':
		return '\''
	case '“', '”', '„', '«', '»':
		return '"'
	case '‐', '‑', '−':
		return '-'
	}
	if IsIgnored(r) {
		return -1
	}
	return unicode.ToLower(r)
}

// ornaments are the signs of copyright and trade marks, and the blocks that emoji come from.
var ornaments = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: '©', Hi: '®', Stride: '®' - '©'}, {Lo: '℠', Hi: '™', Stride: '™' - '℠'},
		{Lo: 0x2194, Hi: 0x21AA, Stride: 1},
		{Lo: 0x231A, Hi: 0x231B, Stride: 1}, {Lo: 0x23E9, Hi: 0x23FA, Stride: 1},
		{Lo: '▶', Hi: '◀', Stride: '◀' - '▶'},
		{Lo: 0x2600, Hi: 0x275A, Stride: 1}, {Lo: 0x2763, Hi: 0x2767, Stride: 1}, {Lo: 0x2794, Hi: 0x27BF, Stride: 1},
		{Lo: 0x2B00, Hi: 0x2B55, Stride: 1},
	},
	R32:         []unicode.Range32{{Lo: 0x1F000, Hi: 0x1FAFF, Stride: 1}},
	LatinOffset: 1,
}

// IsOrnament reports whether a character is an emoji, or a sign such as ®.
func IsOrnament(r rune) bool { return unicode.Is(ornaments, r) }

// IsIgnored reports whether a character is an ornament, a combining mark or invisible.
func IsIgnored(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, ornaments, unicode.Mn, unicode.Me, unicode.Cf)
}

// Visible is a text without its ignored characters.
func Visible(text string) string {
	if isASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if IsIgnored(r) {
			return -1
		}
		return r
	}, text)
}

// Plain is a text as a value should give it: with single blanks, composed accents, and no ornaments or invisible marks.
func Plain(text string) string {
	if !isASCII(text) {
		text = norm.NFC.String(strings.Map(func(r rune) rune {
			if unicode.In(r, ornaments, unicode.Cf, unicode.Variation_Selector) {
				return -1
			}
			return r
		}, text))
	}
	return strings.Join(strings.Fields(text), " ")
}
