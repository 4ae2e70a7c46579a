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
func readMUCText(name string, r *bufio.Reader, yield func(Document) bool) bool {
	var (
		message Document
		body    []byte
	)
	finish := func() bool {
		if message.Err == nil {
			message.Text = string(bytes.TrimSpace(body))
		}
		return message.ID == "" || yield(message)
	}
	for l := range lines(r) {
		if id, ok := mucHeader(l.text); ok {
			if !finish() {
				return false
			}
			message, body = Document{ID: id}, body[:0]
			continue
		}
		switch {
		case message.Err != nil, message.ID == "" && l.isBlank():
		case message.ID == "":
			message = Document{ID: name, Err: errorAt(name, l.number, errNoMUCHeader)}
		case l.err != nil:
			message.Err = errorAt(name, l.number, l.err)
		case len(body)+len(l.text) > MaxDocumentSize:
			message.Err = errorAt(name, l.number, errTooLarge)
		default:
			body = append(append(body, l.text...), '\n')
		}
	}
	return finish()
}
