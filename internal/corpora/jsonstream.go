package corpora

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// readStream reads the items of arrays, and objects that take several lines. It cannot go on past broken JSON.
func (p *recordParser) readStream(r io.Reader) error {
	source := &meter{Reader: r, limit: p.MaxSize, line: max(p.firstLine, 1)}
	in := jsontext.NewDecoder(source, halfCharacters, jsontext.AllowDuplicateNames(true))
	for !p.stopped {
		var record jsontext.Value
		var err error
		if kind := in.PeekKind(); kind == ']' || kind == '[' && in.StackDepth() == 0 {
			_, err = in.ReadToken()
		} else {
			record, err = in.ReadValue()
		}
		line := source.lineAt(in.InputOffset() - int64(len(record)))
		switch syntax, broken := errors.AsType[*jsontext.SyntacticError](err); {
		case broken:
			p.giveRecord(Document{Line: source.lineAt(syntax.ByteOffset)}, fmt.Errorf("broken JSON, so the rest of the file is not read: %w", syntax.Err))
			return nil
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			p.giveRecord(Document{Line: line}, fmt.Errorf("%w; the rest of the file is not read", cmp.Or(source.err, err)))
			return nil
		case record == nil:
		case len(record) > p.MaxSize:
			p.giveRecord(Document{Line: line}, errTooLarge(p.MaxSize))
		case checkText(record) != nil:
			p.giveRecord(Document{Line: line}, checkText(record))
		default:
			p.give(record, line)
		}
		source.lineAt(in.InputOffset())
	}
	return nil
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
