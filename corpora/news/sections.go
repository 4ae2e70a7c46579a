package news

import (
	"bufio"
	"cmp"
	"iter"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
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
		for l := range textfile.Lines(text, limit) {
			switch {
			case isHeader(l.Text):
				if s.line > 0 && !yield(s) {
					return
				}
				s = section{header: string(l.Text), body: s.body[:0], line: l.Number}
			case s.err != nil, s.line == 0 && l.IsBlank():
			case l.Err != nil:
				s.line, s.err = l.Number, l.Err
			case len(s.body)+len(l.Text) > limit:
				s.line, s.err = l.Number, textfile.ErrTooLarge(limit)
			default:
				s.line, s.body = cmp.Or(s.line, l.Number), append(append(s.body, l.Text...), '\n')
			}
		}
		if s.line > 0 {
			yield(s)
		}
	}
}
