package news

import (
	"errors"
	"io"
	"slices"
	"strings"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// listNames are the usual names of a list of stories.
var listNames = strings.Fields(`articles documents docs stories items data results records rows news posts hits entries
	edges nodes value`)

// An envelope is an object that only wraps lists of stories, as an API's page does. It is read a story at a time.
type envelope struct {
	stories *recordParser
	source  *textfile.Meter
	in      *jsontext.Decoder

	hasText bool // of its own, such as a feed's description. A list's name is then not enough
	isNamed bool // it has an id or a title, so a list with no usual name is more likely its comments
	found   bool // a list of stories, though it may be empty
}

func (p *recordParser) newEnvelope(r io.Reader, firstLine int) *envelope {
	if p.inner == nil {
		p.inner = &recordParser{file: p.file, wrapped: true}
	}
	source := &textfile.Meter{Reader: r, Limit: p.MaxSize, Line: firstLine}
	return &envelope{stories: p.inner, source: source, in: source.NewDecoder()}
}

var errStopped = errors.New("no more documents are wanted")

// read gives the stories of every object in the source.
func (e *envelope) read() error {
	for e.in.PeekKind() == '{' {
		if err := e.readObject(""); err != nil {
			return err
		} else if !e.found {
			return nil
		}
	}
	switch _, err := e.in.ReadToken(); {
	case err == nil:
		return errNotObject
	case !errors.Is(err, io.EOF):
		return err
	}
	return nil
}

func (e *envelope) readObject(prefix string) error {
	_, err := e.in.ReadToken()
	for err == nil && e.in.PeekKind() != '}' {
		var name jsontext.Token
		if name, err = e.in.ReadToken(); err == nil {
			err = e.readMember(prefix, name.String())
		}
	}
	if err == nil {
		_, err = e.in.ReadToken()
	}
	return err
}

func (e *envelope) readMember(prefix, name string) error {
	e.source.LineAt(e.in.InputOffset())
	switch kind := e.in.PeekKind(); {
	case kind == '{' && isShallow(prefix+name):
		return e.readObject(prefix + name + ".")
	case kind == '[':
		return e.readList(prefix+name, slices.Contains(listNames, delimited.FieldKey(name)))
	}
	e.isNamed = e.isNamed || prefix == "" && (name == "id" || name == "title")
	return e.in.SkipValue()
}

// readList gives the items of a list if the first shows them to be stories, and otherwise passes over them.
func (e *envelope) readList(path string, hasUsualName bool) error {
	if _, err := e.in.ReadToken(); err != nil {
		return err
	}
	fields := e.stories.Fields.below(path)
	isStories := hasUsualName && !e.hasText && !e.isNamed // if it is empty
	for isFirst := true; e.in.PeekKind() != ']'; isFirst = false {
		item, err := e.source.NextValue(e.in)
		if err != nil {
			return err
		}
		if isFirst {
			isStories = e.startsStories(item.Text, fields, hasUsualName)
		}
		e.found = e.found || isStories
		if isStories && !e.give(item, fields) {
			return errStopped
		}
	}
	e.found = e.found || isStories
	_, err := e.in.ReadToken()
	return err
}

func (e *envelope) startsStories(item jsontext.Value, fields Fields, hasUsualName bool) bool {
	switch {
	case item.Kind() != '{' || !hasUsualName && e.isNamed:
		return false
	case hasUsualName && !e.hasText:
		return true // so that each item says what it lacks
	}
	o := &e.stories.object
	_ = o.read(item, fields) // what is wrong with it is told when it is given
	o.searchDeeper()
	switch {
	case hasUsualName || !o.layout.hasBody:
		return hasUsualName && o.layout.at[textField] >= 0
	case e.hasText: // a page's "content" may be its stories, which have more parts than a story's paragraphs do
		return o.layout.size() > 2
	}
	text, _, _ := o.prose(o.layout.at[textField]) // a failure has no text
	return o.isNamed() || strings.Count(text, " ") >= fewestWords-1
}

// fewestWords tells a story from the "text" of a tag or an entity.
const fewestWords = 4

func (e *envelope) give(item textfile.Line, fields Fields) bool {
	if item.Err != nil {
		return e.stories.giveRecord(Document{Line: item.Number}, item.Err)
	}
	o := &e.stories.object
	return e.stories.giveObject(item.Number, o.read(item.Text, fields))
}

// below gives the fields for the items of a list, since a path may start at the top of the envelope.
func (f Fields) below(list string) Fields {
	for _, path := range []*string{&f.Text, &f.ID, &f.Date} {
		if rest, isBelow := cutPath(*path, list); isBelow {
			*path = rest
		}
	}
	return f
}
