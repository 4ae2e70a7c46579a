package patterns

import (
	"encoding/json/jsontext"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
)

// A Document is one story. Only Text is needed.
type Document struct {
	// ID names the result, and starts the id of each event.
	ID string
	// Text is plain text in UTF-8.
	Text string
	// Date is what "yesterday" and "on Monday" resolve against: 2024-03-06, a
	// timestamp, or another spelling that leaves no doubt. If it is empty the
	// story's dateline serves. The clock never does.
	Date string
	// Title comes back in the result, and is not analysed.
	Title string
	// Meta is a JSON object that comes back in the result. Its type is json.RawMessage by another name.
	Meta jsontext.Value
}

// check makes the document that the engine takes on trust.
func (d *Document) check() (checked news.Document, err error) {
	name := "document"
	if d.ID != "" {
		name += " " + d.ID
	}
	checked = news.Document{ID: d.ID, Text: d.Text, Title: d.Title, File: name}
	switch date := strings.TrimSpace(d.Date); {
	case len(d.Text) > news.MaxDocumentSize:
		err = fmt.Errorf("%s: larger than %d MB, the limit for one document; split it", name, news.MaxDocumentSize>>20)
	case !utf8.ValidString(d.Text):
		err = fmt.Errorf("%s: not valid UTF-8", name)
	case date != "":
		// The reader's own message speaks of the command's flags.
		if checked.Date, err = news.ParseDate(date); err != nil {
			err = fmt.Errorf("%s: date %.40q is not a day, or could be either of two; write it as YYYY-MM-DD", name, date)
		}
	}
	return checked, err
}

// Read yields the documents of files and folders in order, as sluice extract
// reads them with no flags: text, JSON, tables, web pages, feeds, crawls, e-mail
// and more, plain, compressed or in an archive. The path "-" is standard input.
//
// A file or a record that cannot be read yields an error with its place, beside
// a document with no text, and the rest follow.
func Read(paths ...string) iter.Seq2[Document, error] {
	return documents(reader.Documents(input.List(paths...)))
}

// ReadFrom is [Read] for an input that is open already. Name stands for its
// path in ids and errors, and its extension gives the format.
func ReadFrom(name string, r io.Reader) iter.Seq2[Document, error] {
	return documents(reader.Stream(name, r))
}

// reader leaves pages for a worker to parse, where a fault becomes the page's error.
var reader = news.Reader{ForPipeline: true}

func documents(all iter.Seq[news.Document]) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		pages := pipeline.Contained[struct{}]{New: func() pipeline.Worker[struct{}] {
			return func([]byte, news.Document) ([]byte, struct{}) { return nil, struct{}{} }
		}}
		for d := range all {
			pages.Do(nil, &d)
			if !yield(Document{ID: d.ID, Text: d.Text, Date: doc.Date(d.Date).String(), Title: d.Title, Meta: d.Meta}, d.Err) {
				return
			}
		}
	}
}
