// Package keys reads keys and responses, in JSON and in the forms of MUC and GTT.
//
// This package is not stable for other modules.
package keys

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Form is a way of writing down the events of documents.
type Form string

// The forms, worded for messages.
const (
	KeyForm    Form = "a JSON key"
	ResultForm Form = "extraction results"
	GTTForm    Form = "GTT templates"
	MUCForm    Form = "MUC templates"
)

// Answers is a key or a response: the events of some documents, in file order.
type Answers struct {
	Name      string // its paths, for messages
	Form      Form
	Documents []Answer

	// KeyLike says that it has what keys have and responses seldom do: optional
	// fills in MUC form; the text, or real offsets, in GTT form.
	KeyLike bool
}

// ByID indexes the documents.
func (a *Answers) ByID() map[string]Answer {
	index := make(map[string]Answer, len(a.Documents))
	for _, d := range a.Documents {
		index[d.ID] = d
	}
	return index
}

// An Answer is what a key or response says of one document.
type Answer struct {
	ID        string
	Where     string        // file:line
	Failed    bool          // the extractor could not read the document
	Events    []Event       // unless in MUC form
	Templates []MUCTemplate // in MUC form
}

// An Event is a filled template. In GTT form, Template is the incident type.
type Event struct {
	Template string
	Slots    map[string][]Fill
	Status   string // if it is given
	Optional bool   // in a key: it counts if it is found, and is no loss if it is not
}

// A Fill is the strings that stand for one thing: those a key accepts, the
// text and value of a result, or the mentions of a GTT entity.
type Fill []string

var errNoAnswers = errors.New("holds no key or response: neither JSON with events or templates, nor MUC records")

// Read reads files and folders as one key or response, whose form it
// tells from the content. In a folder it passes over files that are neither,
// such as the texts. It stops at the first fault, and a repeated id is one.
func Read(paths ...string) (*Answers, error) {
	all := &Answers{Name: strings.Join(paths, ", ")}
	for _, path := range paths {
		before := len(all.Documents)
		for _, input := range input.List(path) {
			err := all.read(input)
			if inFolder := input.Path != path; err != nil && (!inFolder || !errors.Is(err, errNoAnswers)) {
				return nil, err
			}
		}
		if len(all.Documents) == before {
			return nil, textfile.ErrorIn(path, errNoAnswers)
		}
	}
	first := map[string]string{}
	for _, d := range all.Documents {
		if where, repeated := first[d.ID]; repeated {
			return nil, fmt.Errorf("%s: the id %q is repeated; it is first at %s", d.Where, d.ID, where)
		}
		first[d.ID] = d.Where
	}
	return all, nil
}

func (a *Answers) read(input input.File) error {
	file, err := input.Open()
	if err != nil {
		return textfile.ErrorIn(input.Name(), err)
	}
	defer file.Close()
	plain, _, err := textfile.Unpack(bufio.NewReader(file), 2*textfile.MaxSize)
	if err != nil {
		return textfile.ErrorIn(input.Name(), err)
	}
	defer plain.Close()
	return a.readText(input.Name(), textfile.Decoded(plain))
}

func (a *Answers) readText(name string, text *bufio.Reader) error {
	first, _ := text.Peek(1024) // a failure comes back when the text is read
	if bytes.HasPrefix(bytes.TrimLeft(first, "[ \t\n"), []byte("{")) {
		return a.readJSON(name, text)
	}
	return a.readMUC(name, text)
}

// Parse reads a response that is in memory, in UTF-8.
func Parse(name string, text []byte) (*Answers, error) {
	a := &Answers{Name: name}
	return a, a.readText(name, bufio.NewReader(bytes.NewReader(text)))
}

// adopt notes the form of a record. Keys and results are one family, since a
// document with no fills could be either.
func (a *Answers) adopt(form Form) error {
	a.Form = cmp.Or(a.Form, form)
	switch {
	case a.Form == KeyForm && form == ResultForm:
		a.Form = form
	case a.Form != form && (a.Form != ResultForm || form != KeyForm):
		return fmt.Errorf("%s cannot be mixed with %s", form, a.Form)
	}
	return nil
}
