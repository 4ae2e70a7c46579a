// Package jsonout holds what the append-style JSON writers share: strings,
// numbers, and offsets that count code points.
//
// This package is not stable for other modules.
package jsonout

import (
	"strconv"
	"unicode/utf8"

	"encoding/json/jsontext"
)

// AppendString appends text as a JSON string, with its quotes.
func AppendString(dst []byte, text string) []byte {
	dst, _ = jsontext.AppendQuote(dst, text) // fails only on invalid UTF-8, which it writes as U+FFFD
	return dst
}

// AppendInt appends a whole number.
func AppendInt(dst []byte, n int32) []byte { return strconv.AppendInt(dst, int64(n), 10) }

// Separate appends a comma, unless dst ends with the opening of a list or an object.
func Separate(dst []byte) []byte {
	if last := dst[len(dst)-1]; last == '[' || last == '{' {
		return dst
	}
	return append(dst, ',')
}

// OpenItem starts the next object of a list.
func OpenItem(dst []byte) []byte { return append(Separate(dst), '{') }

// blockSize is how many bytes Offsets counts, at most, to answer one question.
const blockSize = 32

// Offsets turns the byte offsets of a text into code point offsets, in any
// order and in constant time. Its memory is reused from text to text.
type Offsets struct {
	text   string
	before []int32 // before[b] is the number of code points that start before block b; filled on demand
}

// Reset starts on a new text. It costs nothing until an offset is asked for.
func (o *Offsets) Reset(text string) {
	o.text, o.before = text, append(o.before[:0], 0)
}

// At is the number of code points before a byte offset.
func (o *Offsets) At(offset int32) int32 {
	block := int(offset) / blockSize
	for b := len(o.before) - 1; b < block; b++ {
		o.before = append(o.before, o.before[b]+runeStarts(o.text[b*blockSize:(b+1)*blockSize]))
	}
	if block+1 < len(o.before) && o.before[block+1]-o.before[block] == blockSize {
		return o.before[block] + offset%blockSize
	}
	return o.before[block] + runeStarts(o.text[block*blockSize:offset])
}

// AppendSpan appends the members "start":S,"end":E for two byte offsets.
func (o *Offsets) AppendSpan(dst []byte, start, end int32) []byte {
	dst = AppendInt(append(dst, `"start":`...), o.At(start))
	return AppendInt(append(dst, `,"end":`...), o.At(end))
}

func runeStarts(text string) (n int32) {
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			n++
		}
	}
	return n
}
