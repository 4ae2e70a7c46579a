package textfile

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const (
	// MaxExpansion is far above what news compresses to, which is 3 to 20 times.
	MaxExpansion = 200
	// maxWindow is what zstd's own program accepts by default.
	maxWindow = 128 << 20
	// maxDictionary is the largest that zstd's own program loads by default.
	maxDictionary = 32 << 20
)

const (
	gzipMagic           = "\x1f\x8b"
	zstdMagic           = "\x28\xb5\x2f\xfd"
	zstdDictionaryMagic = "\x37\xa4\x30\xec"
)

// The ways in which compressed data fails.
var (
	ErrExpands  = fmt.Errorf("it expands more than %d times, which real text does not; unpack it first if it is sound", MaxExpansion)
	ErrCutShort = errors.New("the compressed data is cut short")

	ErrTrailingData = errors.New("the compressed data is followed by bytes that are not gzip, which are not read")
)

// Start gives the first bytes of a stream, without waiting for more than it has to give.
func Start(r *bufio.Reader) []byte {
	_, _ = r.Peek(4) // a failure comes back when the stream is read
	first, _ := r.Peek(min(r.Buffered(), 512))
	return first
}

// Unpack looks through gzip, zstd or bzip2. Up to allowance bytes may come out of however few.
func Unpack(r *bufio.Reader, allowance int) (plain io.ReadCloser, packed bool, err error) {
	e := &expansion{packed: Counter{Reader: r}, allowance: int64(allowance)}
	switch first := Start(r); {
	case bytes.HasPrefix(first, []byte(gzipMagic)):
		e.ReadCloser, err = openGzip(bufio.NewReader(&e.packed))
	case bytes.HasPrefix(first, []byte(zstdMagic)), isSkippableFrame(first):
		e.ReadCloser, err = openZstd(bufio.NewReader(&e.packed))
	case bytes.HasPrefix(first, []byte("BZh")) && isBzip2(r):
		e.ReadCloser = io.NopCloser(bzip2.NewReader(&e.packed))
	default:
		return io.NopCloser(r), false, nil
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = ErrCutShort
	}
	return e, true, err
}

// isBzip2 looks for the mark of a block or of the end, since the three letters before it could start a text.
func isBzip2(r *bufio.Reader) bool {
	first, _ := r.Peek(10)
	return bytes.HasSuffix(first, []byte("1AY&SY")) || bytes.HasSuffix(first, []byte("\x17\x72\x45\x38\x50\x90"))
}

// gzipMembers reads the members of a gzip file as one, past the padding that tapes and servers put after them.
type gzipMembers struct {
	member *gzip.Reader
	source *bufio.Reader
}

func openGzip(source *bufio.Reader) (io.ReadCloser, error) {
	g := gzipMembers{new(gzip.Reader), source}
	return io.NopCloser(g), g.nextMember()
}

func (g gzipMembers) Read(p []byte) (int, error) {
	for {
		n, err := g.member.Read(p)
		if !errors.Is(err, io.EOF) {
			return n, err
		}
		if n > 0 {
			return n, nil
		}
		if err := g.nextMember(); err != nil {
			return 0, err
		}
	}
}

func (g gzipMembers) nextMember() error {
	if err := SkipPadding(g.source); err != nil {
		return err
	}
	if first, _ := g.source.Peek(len(gzipMagic)); !strings.HasPrefix(gzipMagic, string(first)) {
		return ErrTrailingData
	}
	err := g.member.Reset(g.source)
	g.member.Multistream(false)
	return err
}

// SkipPadding passes over zeros and line ends. It gives io.EOF if there is nothing else.
func SkipPadding(r *bufio.Reader) error {
	for {
		b, err := r.ReadByte()
		if err != nil {
			return err
		}
		if b != 0 && b != '\r' && b != '\n' {
			return r.UnreadByte()
		}
	}
}

// isSkippableFrame knows the sixteen kinds of zstd frame that hold no data of the stream.
func isSkippableFrame(first []byte) bool {
	return len(first) >= 4 && first[0]>>4 == 5 && string(first[1:4]) == "\x2a\x4d\x18"
}

func openZstd(source *bufio.Reader) (io.ReadCloser, error) {
	options := []zstd.DOption{zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)}
	dictionary, err := readZstdDictionary(source)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(dictionary, []byte(zstdDictionaryMagic)) {
		options = append(options, zstd.WithDecoderDicts(dictionary))
	}
	decoder, err := zstd.NewReader(source, options...)
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

// readZstdDictionary takes the skippable frame in which a .warc.zst file keeps its dictionary, plain or compressed.
func readZstdDictionary(source *bufio.Reader) ([]byte, error) {
	var frame zstd.Header
	if first, _ := source.Peek(8); frame.Decode(first) != nil || !frame.Skippable || frame.SkippableID != 0xD {
		return nil, nil
	}
	_, _ = source.Discard(frame.HeaderSize) // these bytes are in the buffer
	stored, err := ReadUpTo(io.LimitReader(source, int64(frame.SkippableSize)), maxDictionary)
	if err == nil && len(stored) < int(frame.SkippableSize) {
		return nil, ErrCutShort
	}
	if err != nil || !bytes.HasPrefix(stored, []byte(zstdMagic)) {
		return stored, err
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxDictionary))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(stored, nil)
}

// A Counter counts the bytes that are read through it.
type Counter struct {
	io.Reader
	Bytes int64
}

func (c *Counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.Bytes += int64(n)
	return n, err
}

// An expansion stops a stream that grows out of all proportion.
type expansion struct {
	io.ReadCloser
	packed          Counter
	read, allowance int64
}

func (e *expansion) Read(p []byte) (int, error) {
	if e.read > e.allowance && e.read > MaxExpansion*e.packed.Bytes {
		return 0, ErrExpands
	}
	n, err := e.ReadCloser.Read(p)
	if e.read += int64(n); errors.Is(err, io.ErrUnexpectedEOF) {
		err = ErrCutShort
	}
	return n, err
}
