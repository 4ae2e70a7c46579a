package corpora

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"encoding/json/jsontext"
)

func (f *file) readJSON(records iter.Seq[line], wrapped bool) error {
	parser := recordParser{file: f, wrapped: wrapped}
	for l := range records {
		switch {
		case l.isBlank():
		case f.records == 0 && errors.Is(l.err, errBinary):
			return l.err
		case l.err != nil:
			f.giveRecord(Document{Line: l.number}, l.err)
		default:
			parser.give(l.text, l.number)
		}
		if f.stopped {
			break
		}
	}
	return nil
}

// halfCharacters lets an escape such as \ud83d, left by a program that cut a
// text short, stand for U+FFFD. Raw bytes have been checked by then.
var halfCharacters = jsontext.AllowInvalidUTF8(true)

var errNotObject = errors.New("not a JSON object; JSON Lines has one {...} on each line")

// A recordParser reads one JSON object as a document, and keeps its memory for the next.
type recordParser struct {
	*file
	decoder  jsontext.Decoder
	input    bytes.Buffer
	unquoted []byte
	names    []string
	values   []jsontext.Value

	wrapped bool // the records are in a list inside another

	laidOut []string // the names of the last record, whose layout the next most likely has too
	layout  layout
	unfit   error
}

// give hands on the document that a record is, or those in a list that it only wraps.
func (p *recordParser) give(record []byte, line int) {
	broken := p.split(record)
	if p.laidOut == nil || !slices.Equal(p.names, p.laidOut) {
		p.laidOut = append([]string{}, p.names...)
		p.layout, p.unfit = p.Fields.find(p.names)
	}
	if list := p.wrappedList(); broken == nil && list != nil {
		firstLine := line + bytes.Count(record[:cap(record)-cap(list)], []byte("\n"))
		p.refuse(p.readJSON(laidOutRecords(bytes.NewReader(list), p.MaxSize, firstLine), true))
		return
	}
	d, err := p.document(p.layout, p.scalar)
	d.Line, d.Meta = line, p.meta()
	p.giveRecord(d, cmp.Or(broken, p.unfit, p.checkKinds(), err))
}

// wrappedList finds the documents of {"articles": [{...}]}.
func (p *recordParser) wrappedList() (list jsontext.Value) {
	for i := 0; i < len(p.values) && p.unfit != nil && !p.wrapped; i++ {
		if key := fieldKey(p.names[i]); p.values[i].Kind() == '[' && slices.Contains(listNames, key) {
			return p.values[i]
		}
	}
	return nil
}

var listNames = []string{"articles", "documents", "docs", "stories", "items", "data", "results", "records", "rows", "news", "posts"}

// split cuts an object into its members, as far as it can.
func (p *recordParser) split(record []byte) error {
	p.names, p.values = p.names[:0], p.values[:0]
	p.input = *bytes.NewBuffer(record) // the decoder reads a Buffer in place
	p.decoder.Reset(&p.input, halfCharacters)
	if open, err := p.decoder.ReadToken(); err != nil || open.Kind() != '{' {
		return errNotObject
	}
	for p.decoder.PeekKind() != '}' {
		token, err := p.decoder.ReadToken()
		if err != nil {
			return brokenJSON(err)
		}
		name := token.String()
		value, err := p.decoder.ReadValue()
		if err != nil {
			return brokenJSON(err)
		}
		end := int(p.decoder.InputOffset())
		p.names, p.values = append(p.names, name), append(p.values, record[end-len(value):end])
	}
	if rest := bytes.TrimSpace(record[p.decoder.InputOffset():]); string(rest) != "}" {
		return errors.New("more follows the object; JSON Lines has one {...} on each line")
	}
	return nil
}

func (p *recordParser) checkKinds() error {
	for part, at := range p.layout[:titleField] {
		if at < 0 {
			continue
		}
		if kind := p.values[at].Kind(); kind != '"' && (part == textField || kind != '0' && kind != 'n') {
			return fmt.Errorf("%q is %.40s, not a string", p.names[at], p.values[at])
		}
	}
	return nil
}

func (p *recordParser) meta() (object []byte) {
	for i, name := range p.names {
		if p.layout.isMeta(i) {
			object, _ = jsontext.AppendFormat(appendMember(object, name), p.values[i], halfCharacters) // the value has been read once
		}
	}
	return closeObject(object)
}

func appendMember(object []byte, name string) []byte {
	object, _ = jsontext.AppendQuote(append(object, ','), name) // a decoded name is valid
	return append(object, ':')
}

func closeObject(members []byte) []byte {
	if members == nil {
		return nil
	}
	members[0] = '{'
	return append(members, '}')
}

// scalar gives the text of a string, a number as it is written, and nothing for any other value.
func (p *recordParser) scalar(at int) string {
	switch p.values[at].Kind() {
	case '0':
		return string(p.values[at])
	case '"':
		p.unquoted, _ = jsontext.AppendUnquote(p.unquoted[:0], p.values[at]) // fails only on halfCharacters, which it replaces
		return string(p.unquoted)
	}
	return ""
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
