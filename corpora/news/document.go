// Package news reads stories from files of every format.
//
// This package is not stable for other modules.
package news

import (
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// MaxDocumentSize is the most bytes that one document may take up, by default.
const MaxDocumentSize = textfile.MaxSize

// A Document is one story, or the record of a failure to read one.
type Document struct {
	ID    string
	Text  string // valid UTF-8
	Title string // if the input gives one. It is analysed only where Text has it too
	Date  Date   // zero if the input gives none
	Meta  []byte // the input's other fields, in order, as one compact JSON object; nil if there are none
	Err   error  // why it could not be read, with the file and line; Text is then empty

	DefaultDate Date // stands in for Date, unless the story has a dateline
	EndsInput   bool // with Err: the rest of its input, or all of it, could not be read

	File     string
	Line     int  // where its record starts; 0 for a whole file, or a format with no lines
	Rendered bool // Text is not in the input as it stands, so a result must carry it

	unread *unreadPage
}

// Source is where the document is: "news.jsonl:12".
func (d *Document) Source() string {
	if d.Line == 0 {
		return d.File
	}
	return d.File + ":" + strconv.Itoa(d.Line)
}

// fail makes it the record of an error, which is placed in its file.
func (d *Document) fail(err error) {
	d.Text, d.Err = "", textfile.ErrorIn(d.Source(), err)
}

// Size is about how many bytes the document holds in memory.
func (d *Document) Size() int {
	if d.unread != nil {
		return len(d.unread.html)
	}
	return len(d.Text) + len(d.Meta)
}

var openings = map[string]Format{`{"`: JSONLines, `[{`: JSONLines, "<!doctypehtml": HTML, "<html": HTML, "<?xml": Feed, "<rss": Feed}

// LooksLike is the format that a whole file which was read as plain text starts like, if any.
func (d *Document) LooksLike() Format {
	if d.Line > 0 || d.Rendered {
		return ""
	}
	start := strings.ToLower(strings.Join(strings.Fields(d.Text[:min(len(d.Text), 40)]), ""))
	for opening, format := range openings {
		if strings.HasPrefix(start, opening) {
			return format
		}
	}
	return ""
}

// putTitleInText leaves alone a text that starts with its title.
func (d *Document) putTitleInText() {
	if d.Title != "" && !strings.HasPrefix(strings.TrimSpace(d.Text)+"\n", d.Title+"\n") {
		d.Text, d.Rendered = strings.TrimSpace(d.Title+"\n\n"+d.Text), true
	}
}
