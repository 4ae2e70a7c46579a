package corpora

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxDocumentSize is the most bytes that one document may take up, by default. A document
// is analysed in memory, at some tens of bytes for each byte of text.
const MaxDocumentSize = 16 << 20

const bufferSize = 64 << 10

var (
	errBinary  = errors.New("not text: it holds NUL bytes, as binary files do; if it is UTF-16 with no byte order mark, give --encoding utf-16le")
	errNotUTF8 = errors.New("not valid UTF-8; save it as UTF-8, or name its encoding, as in --encoding windows-1252")
)

func errTooLarge(limit int) error {
	return fmt.Errorf("larger than %d MB, the limit for one document; split it, or raise --max-size", limit>>20)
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

// decoded obeys and drops a byte order mark, and makes every line end a single
// \n, so that neither records nor offsets depend on the system that saved the file.
func decoded(r io.Reader) *bufio.Reader { return bufio.NewReaderSize(asText(r), bufferSize) }

// asText is decoded with no buffer.
func asText(r io.Reader) io.Reader {
	return &unixLines{source: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
}

// textIn converts bytes that are at hand, unless they are UTF-8 already. The encoding may be nil.
func textIn(data []byte, named encoding.Encoding) (string, error) {
	if named != nil && (checkText(data) != nil || bytes.IndexByte(data, escape) >= 0) {
		data, _ = named.NewDecoder().Bytes(data) // a decoder replaces what it cannot convert
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	return strings.ReplaceAll(text, "\r\n", "\n"), checkText(data)
}

// escape is how ISO-2022-JP, which is otherwise ASCII, shifts to Japanese.
const escape = 0x1b

// unixLines reads \r\n and \r as \n.
type unixLines struct {
	source  io.Reader
	afterCR bool
}

func (u *unixLines) Read(p []byte) (int, error) {
	n, err := u.source.Read(p)
	if !u.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, b := range p[:n] {
		switch {
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !u.afterCR:
			kept = append(kept, b)
		}
		u.afterCR = b == '\r'
	}
	return len(kept), err
}

// checkText refuses bytes that are not UTF-8 text.
func checkText(data []byte) error {
	switch {
	case bytes.IndexByte(data, 0) >= 0:
		return errBinary
	case !utf8.Valid(data):
		return errNotUTF8
	}
	return nil
}

// firstBadLine is the number of the first line that is not UTF-8. It is 0 for text, and for a binary file.
func firstBadLine(data []byte) (number int) {
	if !errors.Is(checkText(data), errNotUTF8) {
		return 0
	}
	for text := range bytes.Lines(data) {
		number++
		if !utf8.Valid(text) {
			break
		}
	}
	return number
}

// readUpTo reads a whole document, and no more of one that is past the limit.
func readUpTo(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err == nil && len(data) > limit {
		return nil, errTooLarge(limit)
	}
	return data, err
}
