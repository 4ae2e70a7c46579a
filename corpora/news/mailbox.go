package news

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"sync"
)

var mailboxLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^From (\S* +)?(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? .*\d\d:\d\d.*\d{4}|^From( -)? ?$`)
})

// isMailboxLine knows the line above each message of an mbox (RFC 4155). It wants the date too,
// since not every program escapes a body's "From ".
func isMailboxLine(line []byte) bool {
	return bytes.HasPrefix(line, []byte("From ")) && mailboxLine().Match(bytes.TrimSuffix(line, []byte("\n")))
}

// A mailbox reads as its current message. A file that does not start like an mbox is one message.
type mailbox struct {
	text      *bufio.Reader
	isMbox    bool
	line      int    // how many lines have been begun
	pending   []byte // of the current line
	inLine    bool   // the last piece did not end its line
	inMessage bool
	err       error
}

// nextMessage skips what is left of the last, and reports whether there is another.
func (m *mailbox) nextMessage() bool {
	_, _ = io.Copy(io.Discard, m) // a failure is kept in m.err
	for m.err == nil {
		first, _ := m.text.Peek(1) // a failure comes back when the text is read
		switch {
		case m.atMailboxLine():
			m.isMbox, m.inMessage = true, true
			m.readPiece()
			m.pending = nil
			return true
		case len(first) == 1 && first[0] != '\n':
			m.inMessage = true
			return true
		}
		m.readPiece()
		if len(m.pending) == 0 {
			break
		}
		m.pending = nil
	}
	return false
}

func (m *mailbox) atMailboxLine() bool {
	if first, _ := m.text.Peek(len("From ")); m.inLine || string(first) != "From " {
		return false
	}
	ahead, _ := m.text.Peek(256)
	line, _, _ := bytes.Cut(ahead, []byte("\n"))
	return isMailboxLine(line)
}

// readPiece reads a line, or as much of it as the buffer holds.
func (m *mailbox) readPiece() {
	piece, err := m.text.ReadSlice('\n')
	if !m.inLine {
		m.line++
		if m.isMbox && bytes.HasPrefix(bytes.TrimLeft(piece, ">"), []byte("From ")) {
			piece = bytes.TrimPrefix(piece, []byte(">"))
		}
	}
	m.pending, m.inLine = piece, errors.Is(err, bufio.ErrBufferFull)
	if !m.inLine && !errors.Is(err, io.EOF) {
		m.err = err
	}
}

func (m *mailbox) Read(p []byte) (int, error) {
	if len(m.pending) == 0 && m.inMessage && m.err == nil && (!m.isMbox || !m.atMailboxLine()) {
		m.readPiece()
	}
	if len(m.pending) == 0 {
		m.inMessage = false
		return 0, cmp.Or(m.err, io.EOF)
	}
	n := copy(p, m.pending)
	m.pending = m.pending[n:]
	return n, nil
}
