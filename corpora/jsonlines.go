package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

func readJSONLines(name string, r *bufio.Reader, yield func(Document) bool) bool {
	var parser recordParser
	records := 0
	for l := range lines(r) {
		if l.isBlank() {
			continue
		}
		if records++; records == 1 && errors.Is(l.err, errBinary) {
			return yield(Document{ID: name, Err: errorIn(name, l.err)})
		}
		document := Document{Err: l.err}
		if l.err == nil {
			document = parser.parse(l.text)
		}
		if document.ID == "" {
			document.ID = defaultID(name, records)
		}
		if document.Err != nil {
			document.Text, document.Err = "", errorAt(name, l.number, document.Err)
		}
		if !yield(document) {
			return false
		}
	}
	return true
}

func defaultID(name string, record int) string { return name + ":" + strconv.Itoa(record) }

// halfCharacters lets an escape such as \ud83d, left by a program that cut a
// text short, stand for U+FFFD. Raw bytes have been checked by then.
var halfCharacters = jsontext.AllowInvalidUTF8(true)

var (
	errNotObject = errors.New("not a JSON object; JSON Lines has one {...} on each line")
	errNoText    = errors.New(`no "text" field`)
)

// A recordParser reads one JSON object as a document, and keeps its memory for the next.
type recordParser struct {
	decoder  jsontext.Decoder
	input    bytes.Buffer
	unquoted []byte
}

// parse keeps the id, date and other fields of a record that fails, where it can.
func (p *recordParser) parse(record []byte) Document {
	p.input = *bytes.NewBuffer(record) // the decoder reads a Buffer in place
	p.decoder.Reset(&p.input, halfCharacters)
	if open, err := p.decoder.ReadToken(); err != nil || open.Kind() != '{' {
		return Document{Err: errNotObject}
	}
	var (
		d       Document
		hasText bool
	)
	for p.decoder.PeekKind() != '}' {
		name, value, err := p.member()
		if err != nil {
			return Document{ID: d.ID, Err: brokenJSON(err)}
		}
		hasText = hasText || name == "text"
		d.Err = cmp.Or(d.Err, p.setField(&d, name, value))
	}
	if d.Meta != nil {
		d.Meta[0] = '{'
		d.Meta = append(d.Meta, '}')
	}
	if rest := bytes.TrimSpace(record[p.decoder.InputOffset():]); string(rest) != "}" {
		d.Err = errors.New("more follows the object; JSON Lines has one {...} on each line")
	}
	if d.Err == nil && !hasText {
		d.Err = errNoText
	}
	return d
}

func (p *recordParser) member() (string, jsontext.Value, error) {
	token, err := p.decoder.ReadToken()
	if err != nil {
		return "", nil, err
	}
	name := token.String()
	value, err := p.decoder.ReadValue()
	return name, value, err
}

func (p *recordParser) setField(d *Document, name string, value jsontext.Value) (err error) {
	kind := value.Kind()
	switch {
	case name == "text" && kind == '"':
		d.Text = p.scalar(value)
	case name == "text":
		return fmt.Errorf(`"text" is %.40s, not a string`, value)
	case name != "id" && name != "date":
		d.Meta, _ = jsontext.AppendQuote(append(d.Meta, ','), name) // a decoded name is valid
		d.Meta, err = jsontext.AppendFormat(append(d.Meta, ':'), value, halfCharacters)
	case kind == 'n':
	case kind != '"' && kind != '0':
		return fmt.Errorf("%q is %.40s, not a string", name, value)
	case name == "id":
		d.ID = p.scalar(value)
	default:
		if date := strings.TrimSpace(p.scalar(value)); date != "" {
			d.Date, err = ParseDate(date)
		}
	}
	return err
}

// scalar gives the text of a string, or a number as it is written.
func (p *recordParser) scalar(value jsontext.Value) string {
	if value.Kind() != '"' {
		return string(value)
	}
	p.unquoted, _ = jsontext.AppendUnquote(p.unquoted[:0], value) // fails only on halfCharacters, which it replaces
	return string(p.unquoted)
}

// brokenJSON words a decoder's error for the author of the file.
func brokenJSON(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("broken JSON: the line ends before its object does; JSON Lines has one {...} on each line")
	case ok:
		return fmt.Errorf("broken JSON at byte %d: %w", syntax.ByteOffset+1, syntax.Err)
	}
	return err
}
