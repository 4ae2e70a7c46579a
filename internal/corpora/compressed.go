package corpora

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const (
	// maxExpansion is far above what news compresses to, which is 3 to 20 times.
	maxExpansion = 200
	// maxWindow is what zstd's own program accepts by default.
	maxWindow = 128 << 20
)

var (
	errExpands  = fmt.Errorf("it expands more than %d times, which real text does not; unpack it first if it is sound", maxExpansion)
	errCutShort = errors.New("the compressed data is cut short")
)

// start gives the first bytes of a stream, without waiting for more than it has to give.
func start(r *bufio.Reader) []byte {
	_, _ = r.Peek(4) // a failure comes back when the stream is read
	first, _ := r.Peek(min(r.Buffered(), 512))
	return first
}

// unpack looks through gzip or zstd. Up to allowance bytes may come out of however few.
func unpack(r *bufio.Reader, allowance int) (plain io.ReadCloser, packed bool, err error) {
	e := &expansion{packed: counter{Reader: r}, allowance: int64(allowance)}
	switch first := start(r); {
	case bytes.HasPrefix(first, []byte("\x1f\x8b")):
		if e.ReadCloser, err = gzip.NewReader(&e.packed); errors.Is(err, io.ErrUnexpectedEOF) {
			err = errCutShort
		}
	case bytes.HasPrefix(first, []byte("\x28\xb5\x2f\xfd")), bytes.HasPrefix(first, []byte("\x50\x2a\x4d\x18")):
		var decoder *zstd.Decoder
		if decoder, err = zstd.NewReader(&e.packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)); err == nil {
			e.ReadCloser = decoder.IOReadCloser()
		}
	default:
		return io.NopCloser(r), false, nil
	}
	return e, true, err
}

type counter struct {
	io.Reader
	read int64
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.read += int64(n)
	return n, err
}

// An expansion stops a stream that grows out of all proportion.
type expansion struct {
	io.ReadCloser
	packed          counter
	read, allowance int64
}

func (e *expansion) Read(p []byte) (int, error) {
	if e.read > e.allowance && e.read > maxExpansion*e.packed.read {
		return 0, errExpands
	}
	n, err := e.ReadCloser.Read(p)
	if e.read += int64(n); errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCutShort
	}
	return n, err
}

// refuseBinary names a file that is plainly no text by its first bytes.
func refuseBinary(first []byte) error {
	kind, _, _ := strings.Cut(http.DetectContentType(first), ";")
	switch {
	case kind == "application/pdf":
		return errors.New("a PDF file is not supported; convert it to text, for instance with pdftotext")
	case kind == "application/zip":
		return errors.New("a ZIP, Word or Excel file is not supported; unpack it, or save it as text or CSV")
	case bytes.HasPrefix(first, []byte(`{\rtf`)):
		return errors.New("an RTF file is not supported; save it as plain text")
	case strings.HasPrefix(kind, "text/") || kind == "application/octet-stream" || checkText(first[:min(len(first), 32)]) == nil:
		return nil // a story may start with "BM", as a bitmap does
	}
	return fmt.Errorf("a binary file (%s) is not supported", kind)
}
