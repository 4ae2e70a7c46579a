package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
)

// largestDocument is in MB. Offsets are 32 bits, and analysis takes some tens of bytes for each.
const largestDocument = 1024

const inputHelp = `An INPUT is a file, a folder, or - for standard input, which is also the
default. Its name says whether it is JSON, CSV, HTML, Markdown or a feed.
Parquet, Excel workbooks, e-mail, WARC, Nexis exports and MUC text are known by
what they hold; anything else is one plain text. Any of them may be in gzip,
zstd or bzip2, or in a ZIP or tar archive. A document that cannot be read is
named, the others still come out, and the exit status is 1.`

// inputFlags say how documents are read.
type inputFlags struct {
	format, dateOrder choice
	date              dateFlag
	fields            news.Fields
	encoding          string
	maxSize           int
	withTitles        bool
	notes             news.Notes
}

func (f *inputFlags) addInputFlags(cmd *cobra.Command) {
	f.format.allowed, f.dateOrder.allowed = news.Formats, []string{string(news.DayFirst), string(news.MonthFirst)}
	flags := cmd.Flags()
	flags.Var(&f.format, "input-format", "read every input this way, whatever its name")
	flags.Var(&f.date, "date", "the date of documents that have none, for \"yesterday\" and \"on Monday\"")
	flags.Var(&f.dateOrder, "date-order", "how to read a document's date such as 03/04/2024")
	flags.StringVar(&f.fields.Text, "text-field", "", "the `NAME` of the JSON field or CSV column with the text")
	flags.StringVar(&f.fields.ID, "id-field", "", "the `NAME` of the JSON field or CSV column with the id")
	flags.StringVar(&f.fields.Date, "date-field", "", "the `NAME` of the JSON field or CSV column with the date")
	flags.BoolVar(&f.withTitles, "with-titles", false, "analyse the title of a JSON or CSV record too, above its text; offsets then count from the title")
	flags.StringVar(&f.encoding, "encoding", "utf-8", "the `NAME` of the encoding of text that is not UTF-8")
	flags.IntVar(&f.maxSize, "max-size", news.MaxDocumentSize>>20, "refuse a document larger than this many `MB`")
}

func (f *inputFlags) newReader() (news.Reader, error) {
	encoding, err := news.EncodingNamed(f.encoding)
	if f.maxSize < 1 || f.maxSize > largestDocument {
		err = fmt.Errorf("--max-size must be from 1 to %d", largestDocument)
	}
	if err != nil {
		return news.Reader{}, usageError{err}
	}
	return news.Reader{
		Format: news.Format(f.format.value), Date: f.date.Date, Fields: f.fields, DateOrder: news.DateOrder(f.dateOrder.value),
		Encoding: encoding, MaxSize: f.maxSize << 20, WithTitles: f.withTitles, Notes: &f.notes,
	}, nil
}

// reportNotes says what reading has passed over.
func (f *inputFlags) reportNotes() {
	for _, note := range f.notes.All() {
		complain(os.Stderr, fmt.Sprintf("note: %d %s, as at %s", note.Count, note.Cause, note.Example))
	}
}

// named lists the files of those flags that were given.
func named(paths ...string) []input.File {
	return input.List(slices.DeleteFunc(paths, func(path string) bool { return path == "" })...)
}
