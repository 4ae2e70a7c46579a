package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"encoding/json/jsontext"
)

// jsonRecords yields each record as a line. It reads line by line where it can, since one broken line then costs no other.
func jsonRecords(r *bufio.Reader, limit int) iter.Seq[line] {
	if isLaidOut(r) {
		return laidOutRecords(r, limit, 1)
	}
	return lines(r, limit)
}

// isLaidOut tells an array, or an object over several lines, from JSON Lines.
func isLaidOut(r *bufio.Reader) bool {
	first, _, _ := bytes.Cut(bytes.TrimSpace(start(r)), []byte("\n"))
	return bytes.HasPrefix(first, []byte("[")) || string(bytes.TrimSpace(first)) == "{" || bytes.HasSuffix(bytes.TrimSpace(first), []byte(": ["))
}

// laidOutRecords yields the items of arrays, and objects that take several lines. It cannot go on past broken JSON.
func laidOutRecords(r io.Reader, limit, firstLine int) iter.Seq[line] {
	return func(yield func(line) bool) {
		source := &meter{Reader: r, limit: limit, line: firstLine}
		in := jsontext.NewDecoder(source, halfCharacters, jsontext.AllowDuplicateNames(true))
		for {
			var l line
			var err error
			if kind := in.PeekKind(); kind == ']' || kind == '[' && in.StackDepth() == 0 {
				_, err = in.ReadToken()
			} else {
				l.text, err = in.ReadValue()
			}
			l.number = source.lineAt(in.InputOffset() - int64(len(l.text)))
			switch syntax, broken := errors.AsType[*jsontext.SyntacticError](err); {
			case broken:
				l.number, l.err = source.lineAt(syntax.ByteOffset), fmt.Errorf("broken JSON, so the rest of the file is not read: %w", syntax.Err)
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				l.err = fmt.Errorf("%w; the rest of the file is not read", cmp.Or(source.err, err))
			case len(l.text) > limit:
				l.err = errTooLarge(limit)
			default:
				l.err = checkText(l.text)
			}
			if !yield(l) || err != nil {
				return
			}
			source.lineAt(in.InputOffset())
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
