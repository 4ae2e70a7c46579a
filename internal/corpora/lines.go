package corpora

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
)

// A line is a line of text without its line end, or a failure to read one.
type line struct {
	number int    // from 1
	text   []byte // valid until the next line is read
	err    error
}

func (l line) isBlank() bool { return l.err == nil && len(bytes.TrimSpace(l.text)) == 0 }

// lines yields every line. One that is too long or is not text has an error,
// and those after it still follow; a failure of r itself ends the sequence.
func lines(r *bufio.Reader, limit int) iter.Seq[line] {
	return func(yield func(line) bool) {
		var long []byte
		for number := 1; ; number++ {
			text, err := r.ReadSlice('\n')
			if errors.Is(err, bufio.ErrBufferFull) {
				long, err = finishLine(r, append(long[:0], text...), limit)
				text = long
			}
			if err != nil && !errors.Is(err, io.EOF) {
				yield(line{number: number, err: err})
				return
			}
			if len(text) == 0 {
				return
			}
			l := line{number: number, text: bytes.TrimSuffix(text, []byte("\n"))}
			if l.err = checkText(text); len(text) > limit {
				l.err = errTooLarge(limit)
			}
			if !yield(l) || err != nil {
				return
			}
		}
	}
}

// finishLine reads to the end of a line, and stops keeping it once it is over the limit.
func finishLine(r *bufio.Reader, start []byte, limit int) ([]byte, error) {
	for {
		more, err := r.ReadSlice('\n')
		if len(start) <= limit {
			start = append(start, more...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return start, err
		}
	}
}

// numberedLines yields the lines of an annotation file with their numbers, and
// stops at a bad one. After the loop, *err holds any such failure.
func numberedLines(r io.Reader, err *error) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for l := range lines(decoded(r), MaxDocumentSize) {
			if l.err != nil {
				*err = fmt.Errorf("line %d: %w", l.number, l.err)
				return
			}
			if !yield(l.number, string(l.text)) {
				return
			}
		}
	}
}

// errorAt places an error in a file, in the form that editors can jump to.
func errorAt(name string, line int, err error) error {
	return fmt.Errorf("%s:%d: %w", name, line, err)
}
