package news

import (
	"bytes"
	"cmp"
	"errors"
	"iter"
	"strconv"
	"strings"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// readJSON gives the documents of some records. Unless they are wrapped already, each may be an envelope of stories.
func (f *file) readJSON(records iter.Seq[textfile.Line], wrapped bool) error {
	parser := recordParser{file: f, wrapped: wrapped}
	for l := range records {
		switch {
		case l.IsBlank():
		case f.records == 0 && errors.Is(l.Err, textfile.ErrBinary):
			return l.Err
		case l.Whole != nil:
			parser.giveUnheld(l)
		case l.Err != nil:
			f.giveRecord(Document{Line: l.Number}, l.Err)
		default:
			parser.give(l.Text, l.Number)
		}
		if f.stopped {
			break
		}
	}
	return nil
}

var errNotObject = errors.New("not a JSON object; JSON Lines has one {...} on each line")

// notObject names what people paste in with their JSON.
func notObject(record []byte) error {
	switch text := string(bytes.TrimSpace(record[:min(len(record), 80)])); {
	case strings.HasPrefix(text, "```"):
		return errors.New("a Markdown fence is not JSON; delete the line")
	case strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*") || strings.HasPrefix(text, "#"):
		return errors.New("JSON has no comments; delete the line")
	}
	return errNotObject
}

// A recordParser reads one JSON object as a document, and keeps its memory for the next.
type recordParser struct {
	*file
	object  jsonRecord
	wrapped bool          // the records are in a list inside another
	inner   *recordParser // of the stories in an envelope
}

// give hands on the document that a record is, or those that it only wraps.
func (p *recordParser) give(record []byte, line int) {
	o := &p.object
	broken := o.read(record, p.Fields)
	if !p.wrapped && o.mayBeEnvelope(broken) {
		e := p.newEnvelope(bytes.NewReader(record), line)
		e.hasText, e.isNamed = o.layout.at[textField] >= 0, o.isNamed()
		if err := e.read(); e.found {
			p.giveBreak(e, err)
			return
		}
	}
	p.giveObject(line, broken)
}

// giveObject hands on the object that has been read, and reports whether more are wanted.
func (p *recordParser) giveObject(line int, broken error) bool {
	o := &p.object
	o.searchDeeper()
	unfit := o.unfit
	if o.layout.lacksOnlyDate { // JSON leaves out what a table leaves blank
		unfit = nil
		p.Notes.add("read with no date: no field has the name that --date-field gives", p.name+":"+strconv.Itoa(line))
	}
	return p.giveFields(o, o.layout, line, cmp.Or(broken, unfit, o.checkID()))
}

// giveUnheld reads as an envelope what is too large or too broken to be held as one record.
func (p *recordParser) giveUnheld(l textfile.Line) {
	e := p.newEnvelope(l.Whole, l.FirstLine)
	if err := e.read(); e.found {
		p.giveBreak(e, err)
		return
	}
	if l.RestOfLine != nil {
		l.Err = cmp.Or(l.RestOfLine.Skip(), l.Err)
	}
	p.giveRecord(Document{Line: l.Number}, l.Err)
}

// giveBreak reports why an envelope could not be read to its end.
func (p *recordParser) giveBreak(e *envelope, err error) {
	if err != nil && !p.stopped {
		l := e.source.Failure(err, "the rest of its stories are not read")
		p.giveRecord(Document{Line: l.Number}, l.Err)
	}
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
