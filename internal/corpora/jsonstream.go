package corpora

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"encoding/json/jsontext"
)

// jsonRecords yields each record as a line. It reads line by line where it can, since one broken line then costs no other.
func jsonRecords(r *bufio.Reader, limit int) iter.Seq[line] {
	if isLaidOut(r) {
		return laidOutRecords(r, limit)
	}
	return scanLines(r, limit, true)
}

// isLaidOut tells an array, or an object over several lines, from JSON Lines.
func isLaidOut(r *bufio.Reader) bool {
	opening := bytes.TrimSpace(start(r))
	first, _, _ := bytes.Cut(opening, []byte("\n"))
	if bytes.HasPrefix(first, []byte("[")) || string(bytes.TrimSpace(first)) == "{" {
		return true
	}
	buffered, _ := r.Peek(r.Buffered()) // it cannot fail
	buffered = bytes.TrimSpace(buffered)
	value, err := jsontext.NewDecoder(bytes.NewBuffer(buffered), halfCharacters).ReadValue()
	if errors.Is(err, io.ErrUnexpectedEOF) {
		value = buffered
	}
	return bytes.Contains(value, []byte("\n")) || bytes.HasSuffix(bytes.TrimSpace(first), []byte(": ["))
}

// laidOutRecords yields the items of arrays, and objects that take several lines. It cannot go on past broken JSON.
func laidOutRecords(r io.Reader, limit int) iter.Seq[line] {
	return func(yield func(line) bool) {
		source := &meter{Reader: r, limit: limit, line: 1}
		in := source.newDecoder()
		for {
			var l line
			var err error
			kind, isOutermost := in.PeekKind(), in.StackDepth() == 0
			if kind == ']' || kind == '[' && isOutermost {
				_, err = in.ReadToken()
			} else {
				l, err = source.nextValue(in)
			}
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				whole, firstLine := io.MultiReader(bytes.NewReader(source.ahead), r), source.line
				l = source.failure(err, "the rest of the file is not read")
				if kind == '{' && isOutermost {
					l.whole, l.firstLine = whole, firstLine
				}
			}
			if !yield(l) || err != nil {
				return
			}
		}
	}
}

// A meter tells the line of an offset in a stream, and stops the stream when it has run too far past the last offset asked about.
type meter struct {
	io.Reader
	limit int
	ahead []byte // what has been read since that offset
	at    int64
	line  int
	err   error
}

func (m *meter) Read(p []byte) (n int, err error) {
	if len(m.ahead) > m.limit+2*bufferSize {
		err = errTooLarge(m.limit)
	} else {
		n, err = m.Reader.Read(p[:min(len(p), bufferSize)])
	}
	m.ahead, m.err = append(m.ahead, p[:n]...), err
	return n, err
}

func (m *meter) lineAt(offset int64) int {
	passed := m.ahead[:min(max(offset-m.at, 0), int64(len(m.ahead)))]
	m.ahead, m.at, m.line = m.ahead[len(passed):], m.at+int64(len(passed)), m.line+bytes.Count(passed, []byte("\n"))
	return m.line
}

func (m *meter) newDecoder() *jsontext.Decoder {
	return jsontext.NewDecoder(m, halfCharacters, jsontext.AllowDuplicateNames(true))
}

// nextValue reads a value. The line has what is wrong with that value alone, and the error is one that ends the stream.
func (m *meter) nextValue(in *jsontext.Decoder) (l line, err error) {
	if l.text, err = in.ReadValue(); err != nil {
		return line{}, err
	}
	l.number = m.lineAt(in.InputOffset() - int64(len(l.text)))
	m.lineAt(in.InputOffset())
	l.err = checkText(l.text)
	if len(l.text) > m.limit {
		l.err, l.whole, l.firstLine = errTooLarge(m.limit), bytes.NewReader(l.text), l.number
	}
	return l, nil
}

// failure places and words the error of a decoder, with what is lost by it.
func (m *meter) failure(err error, loss string) line {
	if syntax, broken := errors.AsType[*jsontext.SyntacticError](err); broken {
		err = fmt.Errorf("broken JSON, so %s: %w", loss, syntax.Err)
		return line{number: m.lineAt(syntax.ByteOffset), err: breakOff{err}}
	}
	if m.err != nil && !errors.Is(m.err, io.EOF) {
		err = m.err
	}
	return line{number: m.line, err: breakOff{fmt.Errorf("%w; %s", err, loss)}}
}
