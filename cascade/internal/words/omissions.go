package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// An omission is a stretch of text that is read as if it were not there: a
// ticker, an emoji, a trade mark sign, an invisible character or a loose accent.
type omission struct {
	start, end int
	blank      bool // it parts two words, so a blank takes its place
}

// mayOpenOmission marks the bytes that findOmissions has to look at.
var mayOpenOmission = func() (marked [256]bool) {
	for b := range marked {
		marked[b] = b >= 0xC2 || strings.IndexByte("([<.", byte(b)) >= 0
	}
	return marked
}()

func findOmissions(text string) (found []omission) {
	done := 0
	for at := 0; at < len(text); at++ {
		if !mayOpenOmission[text[at]] {
			continue
		}
		if o := omissionAt(text, at); o.end > at {
			o.start = max(o.start, done)
			found, done, at = append(found, o), o.end, o.end-1
		}
	}
	return found
}

// omissionAt gives the omission that byte at is the first sign of, or an empty one.
func omissionAt(text string, at int) omission {
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case r == '.':
		start, end := bareTickerAround(text, at)
		return omission{start: start, end: end}
	case size == 1:
		return aside(text, at, tickerEnd(text, at))
	case doc.IsOrnament(r):
		return aside(text, at, len(text)-len(strings.TrimLeftFunc(text[at:], doc.IsIgnored)))
	case doc.IsIgnored(r):
		return omission{start: at, end: at + size}
	}
	return omission{}
}

// aside omits text[start:end], and leaves the blanks as they would be had it never been written.
func aside(text string, start, end int) omission {
	if end == start {
		return omission{}
	}
	next, size := utf8.DecodeRuneInString(text[end:])
	opensQuote := next == '"' && is(text, end+size, wordPart)
	if is(text, end, wordPart) || opensQuote || unicode.In(next, unicode.Sc, unicode.Ps, unicode.Pi) {
		return omission{start, end, true}
	}
	return omission{start: len(strings.TrimRight(text[:start], " \u00a0")), end: end}
}

func without(text string, omissions []omission) string {
	var kept strings.Builder
	kept.Grow(len(text))
	at := 0
	for _, o := range omissions {
		kept.WriteString(text[at:o.start])
		if o.blank {
			kept.WriteByte(' ')
		}
		at = o.end
	}
	kept.WriteString(text[at:])
	return kept.String()
}

// restoreOffsets moves tokens that were cut from a text without its omissions to their places in the whole text.
func restoreOffsets(tokens []doc.Token, text string, omissions []omission) {
	shift := 0
	restore := func(offset int32) int32 {
		for ; len(omissions) > 0 && omissions[0].start <= int(offset)+shift; omissions = omissions[1:] {
			shift += omissions[0].end - omissions[0].start
			if omissions[0].blank {
				shift--
			}
		}
		return offset + int32(shift)
	}
	for i := range tokens {
		t := &tokens[i]
		t.Start = restore(t.Start)
		t.End = restore(t.End-1) + 1
		if t.Shape.IsWord() && text[t.End-1] != '.' { // a last letter keeps its accents
			t.End = int32(len(text) - len(strings.TrimLeftFunc(text[t.End:], isAccent)))
		}
	}
}

func isAccent(r rune) bool {
	return r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) && !unicode.Is(unicode.Variation_Selector, r)
}
