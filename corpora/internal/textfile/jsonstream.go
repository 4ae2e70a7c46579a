package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"encoding/json/jsontext"
)

// JSONRecords yields each record as a line. It reads line by line where it can, since one broken line then costs no other.
func JSONRecords(r *bufio.Reader, limit int) iter.Seq[Line] {
	if isLaidOut(r) {
		return laidOutRecords(r, limit)
	}
	return scanLines(r, limit, true)
}

// isLaidOut tells an array, or an object over several lines, from JSON Lines.
func isLaidOut(r *bufio.Reader) bool {
	opening := bytes.TrimSpace(Start(r))
	first, _, _ := bytes.Cut(opening, []byte("\n"))
	if bytes.HasPrefix(first, []byte("[")) || string(bytes.TrimSpace(first)) == "{" {
		return true
	}
	buffered, _ := r.Peek(r.Buffered()) // it cannot fail
	buffered = bytes.TrimSpace(buffered)
	value, err := jsontext.NewDecoder(bytes.NewBuffer(buffered), HalfCharacters).ReadValue()
	if errors.Is(err, io.ErrUnexpectedEOF) {
		value = buffered
	}
	return bytes.Contains(value, []byte("\n")) || bytes.HasSuffix(bytes.TrimSpace(first), []byte(": ["))
}

// laidOutRecords yields the items of arrays, and objects that take several lines. It cannot go on past broken JSON.
func laidOutRecords(r io.Reader, limit int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		source := &Meter{Reader: r, Limit: limit, Line: 1}
		in := source.NewDecoder()
		for {
			var l Line
			var err error
			kind, isOutermost := in.PeekKind(), in.StackDepth() == 0
			if kind == ']' || kind == '[' && isOutermost {
				_, err = in.ReadToken()
			} else {
				l, err = source.NextValue(in)
			}
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				whole, firstLine := io.MultiReader(bytes.NewReader(source.ahead), r), source.Line
				l = source.Failure(err, "the rest of the file is not read")
				if kind == '{' && isOutermost {
					l.Whole, l.FirstLine = whole, firstLine
				}
			}
			if !yield(l) || err != nil {
				return
			}
		}
	}
}

// A Meter tells the line of an offset in a stream, and stops the stream when it has run too far past the last offset asked about.
type Meter struct {
	io.Reader
	Limit int
	ahead []byte // what has been read since that offset
	at    int64
	Line  int
	err   error
}

func (m *Meter) Read(p []byte) (n int, err error) {
	if len(m.ahead) > m.Limit+2*BufferSize {
		err = ErrTooLarge(m.Limit)
	} else {
		n, err = m.Reader.Read(p[:min(len(p), BufferSize)])
	}
	m.ahead, m.err = append(m.ahead, p[:n]...), err
	return n, err
}

// LineAt gives the line of an offset, which must not be before the last one asked about.
func (m *Meter) LineAt(offset int64) int {
	passed := m.ahead[:min(max(offset-m.at, 0), int64(len(m.ahead)))]
	m.ahead, m.at, m.Line = m.ahead[len(passed):], m.at+int64(len(passed)), m.Line+bytes.Count(passed, []byte("\n"))
	return m.Line
}

// NewDecoder reads the stream, and lets repeated names and half characters pass.
func (m *Meter) NewDecoder() *jsontext.Decoder {
	return jsontext.NewDecoder(m, HalfCharacters, jsontext.AllowDuplicateNames(true))
}

// NextValue reads a value. The line has what is wrong with that value alone, and the error is one that ends the stream.
func (m *Meter) NextValue(in *jsontext.Decoder) (l Line, err error) {
	if l.Text, err = in.ReadValue(); err != nil {
		return Line{}, err
	}
	l.Number = m.LineAt(in.InputOffset() - int64(len(l.Text)))
	m.LineAt(in.InputOffset())
	l.Err = CheckText(l.Text)
	if len(l.Text) > m.Limit {
		l.Err, l.Whole, l.FirstLine = ErrTooLarge(m.Limit), bytes.NewReader(l.Text), l.Number
	}
	return l, nil
}

// Failure places and words the error of a decoder, with what is lost by it.
func (m *Meter) Failure(err error, loss string) Line {
	if syntax, broken := errors.AsType[*jsontext.SyntacticError](err); broken {
		err = fmt.Errorf("broken JSON, so %s: %w", loss, syntax.Err)
		return Line{Number: m.LineAt(syntax.ByteOffset), Err: BreakOff{Cause: err}}
	}
	if m.err != nil && !errors.Is(m.err, io.EOF) {
		err = m.err
	}
	return Line{Number: m.Line, Err: BreakOff{Cause: fmt.Errorf("%w; %s", err, loss)}}
}

// HalfCharacters lets an escape such as \ud83d, left by a program that cut a
// text short, stand for U+FFFD. Raw bytes have been checked by then.
var HalfCharacters = jsontext.AllowInvalidUTF8(true)

// BrokenJSON words a decoder's error for the author of the file.
func BrokenJSON(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("broken JSON: the line ends before its object does; JSON Lines has one {...} on each line")
	case ok:
		return fmt.Errorf("broken JSON at byte %d: %w", syntax.ByteOffset+1, syntax.Err)
	}
	return err
}
