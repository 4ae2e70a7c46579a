package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
)

// A Line is a line of text without its line end, or a failure to read one.
type Line struct {
	Number int    // from 1
	Text   []byte // valid until the next line is read
	Err    error

	// JSON that cannot be held as one record may still be streamed, until the next line is read.
	Whole      io.Reader
	FirstLine  int         // of Whole
	RestOfLine *restOfLine // the end of Whole, if that is one line
}

// IsBlank reports whether the line was read, and is only white space.
func (l Line) IsBlank() bool { return l.Err == nil && len(bytes.TrimSpace(l.Text)) == 0 }

// Lines yields every line. One that is too long or is not text has an error,
// and those after it still follow; a failure of r itself ends the sequence.
func Lines(r *bufio.Reader, limit int) iter.Seq[Line] { return scanLines(r, limit, false) }

// scanLines is Lines with the choice to offer the whole of each line that is too long.
func scanLines(r *bufio.Reader, limit int, offerWhole bool) iter.Seq[Line] {
	return func(yield func(Line) bool) {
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
				yield(Line{Number: number, Err: BreakOff{Cause: err}})
				return
			}
			if len(text) == 0 {
				return
			}
			l := Line{Number: number, Text: bytes.TrimSuffix(text, []byte("\n")), Err: CheckText(text)}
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
func yieldLongLine(yield func(Line) bool, number int, start []byte, rest *restOfLine, limit int, offerWhole bool) bool {
	l := Line{Number: number, Err: ErrTooLarge(limit)}
	if offerWhole {
		l.Whole, l.FirstLine, l.RestOfLine = io.MultiReader(bytes.NewReader(start), rest), number, rest
	} else {
		l.Text, l.Err = start, cmp.Or(rest.Skip(), l.Err)
	}
	return yield(l) && rest.Skip() == nil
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

func (l *restOfLine) Skip() error {
	_, err := io.Copy(io.Discard, l)
	return err
}

// NumberedLines yields the lines of an annotation file with their numbers, and
// stops at a bad one. After the loop, *err holds any such failure.
func NumberedLines(r io.Reader, err *error) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for l := range Lines(Decoded(r), MaxSize) {
			if l.Err != nil {
				*err = fmt.Errorf("line %d: %w", l.Number, l.Err)
				return
			}
			if !yield(l.Number, string(l.Text)) {
				return
			}
		}
	}
}

// ErrorAt places an error in a file, in the form that editors can jump to.
func ErrorAt(name string, line int, err error) error {
	return fmt.Errorf("%s:%d: %w", name, line, err)
}

// A BreakOff is a record's error after which no more of its file can be read.
type BreakOff struct{ Cause error }

func (b BreakOff) Error() string { return b.Cause.Error() }

func (b BreakOff) Unwrap() error { return b.Cause }

// ErrorIn names the file once, without the system call that failed.
func ErrorIn(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
