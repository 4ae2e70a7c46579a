// Package corpora reads files: documents, keys and treebanks.
package corpora

import "strconv"

// A Document is one story, or the record of a failure to read one.
type Document struct {
	ID    string
	Text  string // valid UTF-8
	Title string // if the input gives one. It is analysed only where Text has it too
	Date  Date   // zero if the input gives none
	Meta  []byte // the input's other fields, in order, as one compact JSON object; nil if there are none
	Err   error  // why it could not be read, with the file and line; Text is then empty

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
	d.Text, d.Err = "", errorIn(d.Source(), err)
}

func (d *Document) size() int {
	if d.unread != nil {
		return len(d.unread.html)
	}
	return len(d.Text) + len(d.Meta)
}
