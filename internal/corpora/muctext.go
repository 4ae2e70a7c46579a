package corpora

import (
	"bufio"
	"bytes"
	"errors"
	"regexp"
	"sync"
)

var mucHeaderLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*([A-Z0-9]+-MUC[0-9]+-[0-9]+)\s*(?:\(.*)?$`)
})

// mucHeader gives the id in a message's first line: DEV-MUC3-0001 (SITE).
func mucHeader(text []byte) (id string, ok bool) {
	if !bytes.Contains(text, []byte("-MUC")) {
		return "", false
	}
	match := mucHeaderLine().FindSubmatch(text)
	if match == nil {
		return "", false
	}
	return string(match[1]), true
}

var errNoMUCHeader = errors.New("text before the first message header, which is a line such as DEV-MUC3-0001")

// readMUCText yields each message, less its header and the white space around it.
func (f *file) readMUCText(r *bufio.Reader) {
	var (
		message Document
		body    []byte
		fault   error
	)
	finish := func() bool {
		message.Text = string(bytes.TrimSpace(body))
		return message.ID == "" || f.give(message, fault)
	}
	for l := range lines(r, f.MaxSize) {
		if id, ok := mucHeader(l.text); ok {
			if !finish() {
				return
			}
			message, body, fault = Document{ID: id, Line: l.number}, body[:0], nil
			continue
		}
		switch {
		case fault != nil, message.ID == "" && l.isBlank():
		case message.ID == "":
			message, fault = Document{ID: f.name, Line: l.number}, errNoMUCHeader
		case l.err != nil:
			message.Line, fault = l.number, l.err
		case len(body)+len(l.text) > f.MaxSize:
			message.Line, fault = l.number, errTooLarge(f.MaxSize)
		default:
			body = append(append(body, l.text...), '\n')
		}
	}
	finish()
}

// isMUCText looks ahead to the first line that is not blank.
func isMUCText(text *bufio.Reader) bool {
	start, _ := text.Peek(1024) // a failure comes back when the text is read
	first, _, _ := bytes.Cut(bytes.TrimSpace(start), []byte("\n"))
	_, ok := mucHeader(first)
	return ok
}
