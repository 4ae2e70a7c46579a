package corpora

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxDocumentSize is the most bytes that one document may take up. A document
// is analysed in memory, at some tens of bytes for each byte of text.
const MaxDocumentSize = 16 << 20

const bufferSize = 64 << 10

var (
	errTooLarge = fmt.Errorf("larger than %d MB, the limit for one document; split it", MaxDocumentSize>>20)
	errBinary   = errors.New("not text: it holds NUL bytes, as binary files do; save it as UTF-8 text")
	errNotUTF8  = errors.New("not valid UTF-8; save it as UTF-8")
)

// decoded obeys and drops a byte order mark, and makes every line end a single
// \n, so that neither records nor offsets depend on the system that saved the file.
func decoded(r io.Reader) *bufio.Reader { return new(decoder).decode(r) }

// A decoder keeps its buffers from file to file, since making them costs more than reading a story.
type decoder struct{ raw, plain *bufio.Reader }

func (d *decoder) decode(r io.Reader) *bufio.Reader {
	if d.raw == nil {
		d.raw, d.plain = bufio.NewReaderSize(nil, bufferSize), bufio.NewReaderSize(nil, bufferSize)
	}
	d.raw.Reset(r)
	d.plain.Reset(&unixLines{source: transform.NewReader(d.raw, unicode.BOMOverride(transform.Nop))})
	return d.plain
}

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
