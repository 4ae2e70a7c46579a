package news

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"mime"
	"net/mail"
	"net/textproto"
	"strings"
	"time"

	"golang.org/x/net/html/charset"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// isMail wants a header that only a program writes, since a story may start with "From: " and "Date: ".
func isMail(text *bufio.Reader) bool {
	start, _ := text.Peek(textfile.BufferSize) // a failure comes back when the text is read
	first, rest, _ := bytes.Cut(bytes.TrimLeft(start, "\n"), []byte("\n"))
	if isMailboxLine(first) {
		first, _, _ = bytes.Cut(rest, []byte("\n"))
		return isMailHeader(first)
	}
	if !isMailHeader(first) {
		return false
	}
	// It gives what it has read of headers that run past the peek.
	header, _ := textproto.NewReader(bufio.NewReader(bytes.NewReader(bytes.TrimLeft(start, "\n")))).ReadMIMEHeader()
	return cmp.Or(header.Get("Mime-Version"), header.Get("Message-Id"), header.Get("Received")) != "" &&
		header.Get("From") != ""
}

func isMailHeader(line []byte) bool {
	name, _, found := bytes.Cut(line, []byte(":"))
	return found && len(name) > 0 && !bytes.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' })
}

// readMail reads one message, or each of an mbox. Attachments are passed over as they stream by, so they may be large.
func (f *file) readMail(text *bufio.Reader) error {
	box := mailbox{text: text}
	for !f.stopped && box.nextMessage() {
		d := Document{Rendered: true}
		if box.isMbox {
			d.Line = box.line
		}
		err := f.readMessage(&d, &box)
		if box.err != nil {
			return box.err
		}
		if !box.isMbox {
			d.ID = cmp.Or(d.ID, f.name)
		}
		f.giveRecord(d, err)
	}
	return box.err
}

func (f *file) readMessage(d *Document, source io.Reader) error {
	limited := &io.LimitedReader{R: source, N: mostMailHeaders}
	message, err := mail.ReadMessage(limited)
	if err != nil {
		return fmt.Errorf("not an e-mail message: %.100s", err.Error())
	}
	if limited.N == 0 {
		return fmt.Errorf("the message has more than %d MB of headers", mostMailHeaders>>20)
	}
	limited.N = math.MaxInt64
	place := (&Document{File: f.name, Line: d.Line}).Source()
	d.ID = strings.Trim(f.headerText(message.Header.Get("Message-Id")), "<>")
	d.Title = f.headerText(message.Header.Get("Subject"))
	date := message.Header.Get("Date")
	if sent, err := message.Header.Date(); err == nil {
		date = sent.Format(time.DateOnly)
	}
	if err := d.takeDate(date, f.DateOrder); err != nil {
		f.Notes.add(undatedBecause(err), place)
	}
	var fields metaFields
	for _, name := range []string{"from", "to", "cc"} {
		fields.add(name, f.headerText(message.Header.Get(name)))
	}
	d.Meta = fields.object()
	body := mailBody{file: f, place: place, left: f.MaxSize}
	d.Text, err = body.textOf(textproto.MIMEHeader(message.Header), message.Body, 0)
	d.putTitleInText()
	return err
}

const mostMailHeaders = 1 << 20

// headerText decodes the words of RFC 2047. One in an unknown charset stays as it is written.
func (f *file) headerText(value string) string {
	if text, err := textfile.TextIn([]byte(value), f.Encoding); err == nil {
		value = text
	}
	words := mime.WordDecoder{CharsetReader: charset.NewReaderLabel}
	if text, err := words.DecodeHeader(value); err == nil {
		value = text
	}
	return oneLine(strings.ToValidUTF8(value, "\uFFFD"))
}
