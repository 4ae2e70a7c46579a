// Package textfile gives the text, the lines or the JSON values of a file, however it was saved.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that one document may take up, by default. A document
// is analysed in memory, at some tens of bytes for each byte of text.
const MaxSize = 16 << 20

// BufferSize is how many bytes are read or written at once.
const BufferSize = 64 << 10

// The ways in which bytes are not text.
var (
	ErrBinary  = errors.New("not text: it holds NUL bytes, as binary files do; if it is UTF-16 with no byte order mark, give --encoding utf-16le")
	ErrNotUTF8 = errors.New("not valid UTF-8; save it as UTF-8, or name its encoding, as in --encoding windows-1252")
)

// ErrTooLarge refuses a document that has more bytes than the limit.
func ErrTooLarge(limit int) error {
	return fmt.Errorf("larger than %d MB, the limit for one document; split it, or raise --max-size", limit>>20)
}

// Decoded obeys and drops a byte order mark, and makes every line end a single
// \n, so that neither records nor offsets depend on the system that saved the file.
func Decoded(r io.Reader) *bufio.Reader { return bufio.NewReaderSize(AsText(r), BufferSize) }

// AsText is Decoded with no buffer.
func AsText(r io.Reader) io.Reader {
	return &UnixLines{Source: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
}

// TextIn converts bytes that are at hand, unless they are UTF-8 already. The encoding may be nil.
func TextIn(data []byte, named encoding.Encoding) (string, error) {
	if named != nil && (CheckText(data) != nil || bytes.IndexByte(data, escape) >= 0) {
		data, _ = named.NewDecoder().Bytes(data) // a decoder replaces what it cannot convert
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	return strings.ReplaceAll(text, "\r\n", "\n"), CheckText(data)
}

// escape is how ISO-2022-JP, which is otherwise ASCII, shifts to Japanese.
const escape = 0x1b

// UnixLines reads \r\n and \r as \n.
type UnixLines struct {
	Source  io.Reader
	afterCR bool
}

func (u *UnixLines) Read(p []byte) (int, error) {
	n, err := u.Source.Read(p)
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

// CheckText refuses bytes that are not UTF-8 text.
func CheckText(data []byte) error {
	switch {
	case bytes.IndexByte(data, 0) >= 0:
		return ErrBinary
	case !utf8.Valid(data):
		return ErrNotUTF8
	}
	return nil
}

// FirstBadLine is the number of the first line that is not UTF-8. It is 0 for text, and for a binary file.
func FirstBadLine(data []byte) (number int) {
	if !errors.Is(CheckText(data), ErrNotUTF8) {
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

// ReadUpTo reads a whole document, and no more of one that is past the limit.
func ReadUpTo(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err == nil && len(data) > limit {
		return nil, ErrTooLarge(limit)
	}
	return data, err
}

// AsPackFile takes out of an error the advice that is only for documents.
func AsPackFile(err error) error {
	if errors.Is(err, ErrNotUTF8) || errors.Is(err, ErrBinary) {
		before, _, _ := strings.Cut(err.Error(), ";")
		return errors.New(before + "; save it as UTF-8")
	}
	return err
}
