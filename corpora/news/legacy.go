package news

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// fromLegacy converts from an encoding that the user has named, if any. That is one name for a whole run,
// which may have UTF-8 files too, or UTF-8 lines in one file, so it leaves alone what is UTF-8 already.
func fromLegacy(r *bufio.Reader, named encoding.Encoding) io.Reader {
	if named == nil {
		return r
	}
	first := textfile.Start(r)
	for _, mark := range []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"} {
		if bytes.HasPrefix(first, []byte(mark)) {
			return r
		}
	}
	if name, _ := htmlindex.Name(named); strings.HasPrefix(name, "utf-16") || name == "iso-2022-jp" {
		// These cannot be cut into lines before they are converted, and their bytes may well be valid UTF-8.
		first, _ = r.Peek(textfile.BufferSize) // a failure comes back when the text is read
		if isUTF8Prefix(first) && !bytes.ContainsAny(first, "\x00\x1b") {
			return r
		}
		return named.NewDecoder().Reader(r)
	}
	chunks := bufio.NewScanner(r)
	chunks.Buffer(make([]byte, textfile.BufferSize), 2*textfile.BufferSize)
	chunks.Split(scanWholeLines)
	return &mixedText{chunks: chunks, decoder: named.NewDecoder()}
}

// isUTF8Prefix allows for a last character that is cut short.
func isUTF8Prefix(text []byte) bool {
	for cut := range min(utf8.UTFMax, len(text)+1) {
		if end := len(text) - cut; utf8.Valid(text[:end]) && !utf8.FullRune(text[end:]) {
			return true
		}
	}
	return false
}

// scanWholeLines takes all the lines at hand. It cuts a very long one at a byte that is no part of a longer character.
func scanWholeLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := max(bytes.LastIndexByte(data, '\n'), bytes.LastIndexByte(data, '\r')) + 1
	switch {
	case atEOF:
		end = len(data)
	case end == 0 && len(data) >= textfile.BufferSize:
		end = cmp.Or(bytes.LastIndexAny(data, ` ,."`)+1, len(data))
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// mixedText converts each line that is not UTF-8.
type mixedText struct {
	chunks    *bufio.Scanner
	decoder   *encoding.Decoder
	ready     bytes.Buffer
	hasLegacy bool // some of the text so far is not UTF-8
}

func (m *mixedText) Read(p []byte) (int, error) {
	for m.ready.Len() == 0 {
		if !m.chunks.Scan() {
			return 0, cmp.Or(m.chunks.Err(), io.EOF)
		}
		m.hasLegacy = m.hasLegacy || !utf8.Valid(m.chunks.Bytes())
		for line := range bytes.Lines(m.chunks.Bytes()) {
			if m.hasLegacy && !isSurelyUTF8(line) {
				line, _ = m.decoder.Bytes(line) // a decoder replaces what it cannot convert
			}
			m.ready.Write(line)
		}
	}
	return m.ready.Read(p)
}

// isSurelyUTF8 wants more than valid bytes, which NESTLÉ’S in windows-1252 has by chance:
// a character of Latin-1 or a typographic mark, which would there be nonsense such as Ã© or â€™.
func isSurelyUTF8(line []byte) bool {
	return utf8.Valid(line) && bytes.ContainsFunc(line, func(r rune) bool {
		return r >= 0xa0 && r <= 0xff || r >= 0x2000 && r <= 0x20ff
	})
}

// EncodingNamed finds an encoding by any of its usual names. It is nil for UTF-8, whose bytes are checked rather than converted.
func EncodingNamed(name string) (encoding.Encoding, error) {
	found, err := htmlindex.Get(name)
	if err != nil || found == encoding.Replacement {
		return nil, fmt.Errorf("unknown encoding %q; try one such as windows-1252, iso-8859-15, macintosh or utf-16le", name)
	}
	if found == unicode.UTF8 {
		return nil, nil
	}
	return found, nil
}
