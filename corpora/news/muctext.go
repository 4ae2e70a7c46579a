package news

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
	isHeader := func(text []byte) bool {
		_, ok := mucHeader(text)
		return ok
	}
	for s := range sections(r, f.MaxSize, isHeader) {
		id, ok := mucHeader([]byte(s.header))
		if !ok {
			id, s.err = f.name, errNoMUCHeader
		}
		if !f.give(Document{ID: id, Line: s.line, Text: string(bytes.TrimSpace(s.body))}, s.err) {
			return
		}
	}
}

// isMUCText looks ahead to the first line that is not blank.
func isMUCText(text *bufio.Reader) bool {
	start, _ := text.Peek(1024) // a failure comes back when the text is read
	first, _, _ := bytes.Cut(bytes.TrimSpace(start), []byte("\n"))
	_, ok := mucHeader(first)
	return ok
}
