package destination

import (
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

type compression struct {
	extensions []string
	magic      string
	newWriter  func(io.Writer) (io.WriteCloser, error)
	newReader  func(io.Reader) (io.ReadCloser, error)
}

var compressions = []compression{{
	extensions: []string{".gz", ".gzip"},
	magic:      "\x1f\x8b",
	newWriter:  func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil },
	newReader:  func(r io.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) },
}, {
	extensions: []string{".zst", ".zstd"},
	magic:      "\x28\xb5\x2f\xfd",
	newWriter: func(w io.Writer) (io.WriteCloser, error) {
		return zstd.NewWriter(w, zstd.WithEncoderConcurrency(1), zstd.WithZeroFrames(true))
	},
	newReader: func(r io.Reader) (io.ReadCloser, error) {
		decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	},
}}

// unpack reads a file from its start, decompressed if its first bytes call for it.
func unpack(file *io.SectionReader) (io.ReadCloser, error) {
	whole := io.NewSectionReader(file, 0, file.Size())
	for _, c := range compressions {
		start := make([]byte, len(c.magic))
		if _, err := file.ReadAt(start, 0); err == nil && string(start) == c.magic {
			return c.newReader(whole)
		}
	}
	return io.NopCloser(whole), nil
}
