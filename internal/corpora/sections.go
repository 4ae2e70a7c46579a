package corpora

import (
	"bufio"
	"cmp"
	"iter"
)

// A section is the lines under a header, in a text that holds many stories.
type section struct {
	header string // empty for what comes before the first
	body   []byte // valid until the next section is read
	line   int    // of the header, or of the fault
	err    error
}

// sections cuts a text at each header. One that is too long or is not text has an error, and the rest follow.
func sections(text *bufio.Reader, limit int, isHeader func([]byte) bool) iter.Seq[section] {
	return func(yield func(section) bool) {
		var s section
		for l := range lines(text, limit) {
			switch {
			case isHeader(l.text):
				if s.line > 0 && !yield(s) {
					return
				}
				s = section{header: string(l.text), body: s.body[:0], line: l.number}
			case s.err != nil, s.line == 0 && l.isBlank():
			case l.err != nil:
				s.line, s.err = l.number, l.err
			case len(s.body)+len(l.text) > limit:
				s.line, s.err = l.number, errTooLarge(limit)
			default:
				s.line, s.body = cmp.Or(s.line, l.number), append(append(s.body, l.text...), '\n')
			}
		}
		if s.line > 0 {
			yield(s)
		}
	}
}
