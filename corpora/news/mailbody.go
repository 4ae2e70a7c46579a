package news

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// mostNestedParts is far more than a message has that was forwarded a few times.
const mostNestedParts = 20

// A mailBody finds the text among the MIME parts of one message.
type mailBody struct {
	*file
	place string
	left  int // how many more bytes of text it may have
}

func (b *mailBody) textOf(header textproto.MIMEHeader, content io.Reader, depth int) (string, error) {
	if depth > mostNestedParts {
		return "", fmt.Errorf("the message's parts are nested more than %d deep", mostNestedParts)
	}
	// RFC 2045 makes plain text of a type that is absent or cannot be read.
	kind, parameters, _ := mime.ParseMediaType(header.Get("Content-Type"))
	kind = cmp.Or(kind, "text/plain")
	disposition, _, _ := mime.ParseMediaType(header.Get("Content-Disposition"))
	content = transferDecoded(content, header.Get("Content-Transfer-Encoding"))
	switch {
	case strings.HasPrefix(kind, "multipart/"):
		return b.textOfParts(multipart.NewReader(content, parameters["boundary"]), kind, depth)
	case kind == "message/rfc822":
		forwarded, err := mail.ReadMessage(content)
		if err != nil {
			return "", errDamagedMail(err)
		}
		return b.textOf(textproto.MIMEHeader(forwarded.Header), forwarded.Body, depth+1)
	case kind != "text/plain" && kind != "text/html", disposition == "attachment" && depth > 0:
		b.Notes.add("passed over: an attachment", b.place)
		return "", nil
	}
	text, err := b.readText(content, parameters["charset"])
	if err == nil && kind == "text/html" {
		return textOfHTML(text)
	}
	return strings.TrimSpace(text), err
}

// textOfParts joins the parts. Of alternatives it takes the last that has text, which RFC 2046 makes the best.
func (b *mailBody) textOfParts(parts *multipart.Reader, kind string, depth int) (string, error) {
	var texts []string
	for {
		part, err := parts.NextRawPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a message that was cut short
			return strings.Join(texts, "\n\n"), nil
		} else if err != nil {
			return "", errDamagedMail(err)
		}
		text, err := b.textOf(part.Header, part, depth+1)
		switch {
		case err != nil:
			return "", err
		case text == "":
		case kind == "multipart/alternative":
			texts = []string{text}
		default:
			texts = append(texts, text)
		}
	}
}

func errDamagedMail(err error) error {
	return fmt.Errorf("the message is damaged or cut short: %.100s", err.Error())
}

func transferDecoded(content io.Reader, transferEncoding string) io.Reader {
	switch strings.ToLower(strings.TrimSpace(transferEncoding)) {
	case "base64":
		return base64.NewDecoder(base64.StdEncoding, content)
	case "quoted-printable":
		return quotedprintable.NewReader(content)
	}
	return content
}

// readText takes valid UTF-8 as that, since a message that has been converted often still declares its old charset.
func (b *mailBody) readText(content io.Reader, charset string) (string, error) {
	data, err := io.ReadAll(io.LimitReader(content, int64(b.left)+1))
	b.left -= len(data)
	switch {
	case err != nil:
		return "", errDamagedMail(err)
	case b.left < 0:
		return "", textfile.ErrTooLarge(b.MaxSize)
	}
	declared, _ := EncodingNamed(charset) // an unknown one is as good as none
	return textfile.TextIn(data, cmp.Or(declared, b.Encoding))
}
