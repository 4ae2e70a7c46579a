package corpora

import (
	"bufio"
	"bytes"
	"cmp"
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

	// JSON that cannot be held as one record may still be streamed, until the next line is read.
	whole      io.Reader
	firstLine  int         // of whole
	restOfLine *restOfLine // the end of whole, if that is one line
}

func (l line) isBlank() bool { return l.err == nil && len(bytes.TrimSpace(l.text)) == 0 }

// lines yields every line. One that is too long or is not text has an error,
// and those after it still follow; a failure of r itself ends the sequence.
func lines(r *bufio.Reader, limit int) iter.Seq[line] { return scanLines(r, limit, false) }

// scanLines is lines with the choice to offer the whole of each line that is too long.
func scanLines(r *bufio.Reader, limit int, offerWhole bool) iter.Seq[line] {
	return func(yield func(line) bool) {
		var long []byte
		for number := 1; ; number++ {
			text, err := r.ReadSlice('\n')
			if errors.Is(err, bufio.ErrBufferFull) {
				long, err = growLine(r, append(long[:0], text...), limit)
				text = long
			}
			if len(text) > limit {
				if !yieldLongLine(yield, number, text, &restOfLine{r: r, err: err}, limit, offerWhole) {
					return
				}
				continue
			}
			if err != nil && !errors.Is(err, io.EOF) {
				yield(line{number: number, err: breakOff{err}})
				return
			}
			if len(text) == 0 {
				return
			}
			l := line{number: number, text: bytes.TrimSuffix(text, []byte("\n")), err: checkText(text)}
			if !yield(l) || err != nil {
				return
			}
		}
	}
}

// growLine reads to the end of a line, or until it is over the limit.
func growLine(r *bufio.Reader, start []byte, limit int) ([]byte, error) {
	for {
		more, err := r.ReadSlice('\n')
		start = append(start, more...)
		if !errors.Is(err, bufio.ErrBufferFull) || len(start) > limit {
			return start, err
		}
	}
}

// yieldLongLine yields a line that is over the limit, reads past it, and reports whether to go on.
func yieldLongLine(yield func(line) bool, number int, start []byte, rest *restOfLine, limit int, offerWhole bool) bool {
	l := line{number: number, err: errTooLarge(limit)}
	if offerWhole {
		l.whole, l.firstLine, l.restOfLine = io.MultiReader(bytes.NewReader(start), rest), number, rest
	} else {
		l.text, l.err = start, cmp.Or(rest.skip(), l.err)
	}
	return yield(l) && rest.skip() == nil
}

// A restOfLine reads up to the next line end.
type restOfLine struct {
	r       *bufio.Reader
	pending []byte
	err     error // of the last ReadSlice: bufio.ErrBufferFull while the line goes on
}

func (l *restOfLine) Read(p []byte) (int, error) {
	if len(l.pending) == 0 && errors.Is(l.err, bufio.ErrBufferFull) {
		l.pending, l.err = l.r.ReadSlice('\n')
	}
	if len(l.pending) == 0 {
		return 0, cmp.Or(l.err, io.EOF)
	}
	n := copy(p, l.pending)
	l.pending = l.pending[n:]
	return n, nil
}

func (l *restOfLine) skip() error {
	_, err := io.Copy(io.Discard, l)
	return err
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
