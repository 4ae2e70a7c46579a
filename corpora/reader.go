package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"strings"
)

// A Format is a way of storing documents in a file.
type Format string

// The formats.
const (
	PlainText Format = "text"  // the file is one document
	JSONLines Format = "jsonl" // an object a line, with text and perhaps id and date
	MUCText   Format = "muc"   // stories, each under a line such as DEV-MUC3-0001
)

// A Reader streams the documents of files. Its zero value is ready to use.
type Reader struct {
	Format   Format    // of every input; if empty, each file's headers or extension tell
	Date     Date      // of the documents that give none
	Progress io.Writer // if set, it gets a copy of the bytes as they are read
}

// Documents yields the documents of the inputs in order. What cannot be read,
// be it a file or one record, yields a document with an error, and the rest follow.
func (r Reader) Documents(inputs []Input) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		dated := func(d Document) bool {
			d.Date = cmp.Or(d.Date, r.Date)
			return yield(d)
		}
		var buffers decoder
		for _, input := range inputs {
			if !r.readInput(input, &buffers, dated) {
				return
			}
		}
	}
}

func (r Reader) readInput(input Input, buffers *decoder, yield func(Document) bool) bool {
	name := input.Name()
	file, err := input.open()
	if err != nil {
		return yield(Document{ID: name, Err: errorIn(name, err)})
	}
	defer file.Close()
	var source io.Reader = file
	if r.Progress != nil {
		source = io.TeeReader(file, r.Progress)
	}
	text := buffers.decode(source)
	format := r.Format
	if format == "" {
		format = formatOf(name, text)
	}
	switch format {
	case JSONLines:
		return readJSONLines(name, text, yield)
	case MUCText:
		return readMUCText(name, text, yield)
	default:
		return yield(readPlainText(name, text))
	}
}

func formatOf(name string, text *bufio.Reader) Format {
	if _, ok := mucHeader(firstLine(text)); ok {
		return MUCText
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".jsonl", ".ndjson", ".json":
		return JSONLines
	}
	return PlainText
}

// firstLine looks ahead to the start of the first line that is not blank.
func firstLine(text *bufio.Reader) []byte {
	start, _ := text.Peek(1024) // a failure comes back when the text is read
	first, _, _ := bytes.Cut(bytes.TrimSpace(start), []byte("\n"))
	return first
}

func readPlainText(name string, r io.Reader) Document {
	data, err := io.ReadAll(io.LimitReader(r, MaxDocumentSize+1))
	if err == nil {
		err = errTooLarge
		if len(data) <= MaxDocumentSize {
			err = checkText(data)
		}
	}
	if errors.Is(err, errNotUTF8) {
		number := 0
		for text := range bytes.Lines(data) {
			if number++; checkText(text) != nil {
				return Document{ID: name, Err: errorAt(name, number, err)}
			}
		}
	}
	if err != nil {
		return Document{ID: name, Err: errorIn(name, err)}
	}
	return Document{ID: name, Text: string(data)}
}
