package news

import (
	"bufio"
	"bytes"
	"path/filepath"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Format is a way of storing documents as text. Parquet, workbooks and archives are always known by their bytes.
type Format string

// The formats.
const (
	PlainText Format = "text"     // the file is one document
	JSONLines Format = "jsonl"    // an object a line, or an array of them
	CSV       Format = "csv"      // a row each, under a header
	HTML      Format = "html"     // a page with one article
	Feed      Format = "feed"     // RSS or Atom
	WARC      Format = "warc"     // a crawl of pages
	MUCText   Format = "muc"      // stories, each under a line such as DEV-MUC3-0001
	Markdown  Format = "markdown" // one story, under any front matter
	Mail      Format = "mail"     // a message, or an mbox of them
	Nexis     Format = "nexis"    // stories, each under a line such as 1 of 50 DOCUMENTS
)

// Formats lists their names.
var Formats = []string{
	string(PlainText), string(JSONLines), string(CSV), string(HTML), string(Feed), string(WARC), string(MUCText),
	string(Markdown), string(Mail), string(Nexis),
}

var formatsByExtension = map[string]Format{
	".jsonl": JSONLines, ".ndjson": JSONLines, ".json": JSONLines, ".csv": CSV, ".tsv": CSV,
	".html": HTML, ".htm": HTML, ".xhtml": HTML, ".rss": Feed, ".atom": Feed, ".rdf": Feed, ".xml": Feed,
	".warc": WARC, ".wet": WARC, ".md": Markdown, ".markdown": Markdown, ".eml": Mail, ".mbox": Mail, ".mbx": Mail,
}

// whyEmpty is how a file in each format can hold something, and yet no document.
var whyEmpty = map[Format]string{
	JSONLines: "its list of records is empty",
	CSV:       "the table has no rows under a header",
	Feed:      "the feed has no items",
}

// extensionOf looks past that of any compression.
func extensionOf(name string) string {
	name = strings.ToLower(name)
	for _, packed := range []string{".gz", ".gzip", ".zst", ".zstd", ".bz2", ".bzip2"} {
		name = strings.TrimSuffix(name, packed)
	}
	return filepath.Ext(name)
}

// firstLine is start, but waits for a whole line, or as much as any signature takes. A pipe may give less at a time.
func firstLine(r *bufio.Reader) []byte {
	first := textfile.Start(r)
	for len(first) >= 4 && len(first) < tarBlock && !bytes.Contains(first, []byte("\n")) {
		if _, err := r.Peek(len(first) + 1); err != nil { // it comes back when the stream is read
			return textfile.Start(r)
		}
		first = textfile.Start(r)
	}
	return first
}

const tarBlock = 512

// isTar knows the POSIX and GNU forms, whose header has a mark between NUL bytes.
func isTar(first []byte) bool {
	const magicAt = 257
	return len(first) == tarBlock && first[magicAt-1] == 0 && bytes.HasPrefix(first[magicAt:], []byte("ustar"))
}

// isZIP knows a first member, or the end of an empty archive.
func isZIP(first []byte) bool {
	return bytes.HasPrefix(first, []byte("PK\x03\x04")) || bytes.HasPrefix(first, []byte("PK\x05\x06"))
}

// isParquet wants Thrift after the mark, since PAR1 is also a protein that a story may start with.
func isParquet(first []byte) bool {
	rest, found := bytes.CutPrefix(first, []byte("PAR1"))
	return found && len(rest) > 0 && isBinaryByte(rest[0])
}

func (f *file) isWARC(first []byte) bool {
	if f.Format != "" {
		return f.Format == WARC
	}
	return formatsByExtension[extensionOf(f.name)] == WARC || bytes.HasPrefix(first, []byte("WARC/"))
}

// formatOfText knows the formats that have no name of their own, or that come with none on standard input.
func (f *file) formatOfText(text *bufio.Reader, byName Format) Format {
	switch {
	case isMUCText(text):
		return MUCText
	case byName != "":
		return byName
	case isNexisExport(text):
		return Nexis
	case isMail(text):
		return Mail
	case f.looksLikeTable(text):
		return CSV
	}
	return PlainText
}

// holdsNothing waits for no more of a text than its first character that is not white space.
func holdsNothing(text *bufio.Reader) bool {
	for n := 1; ; n++ {
		first, _ := text.Peek(n) // a failure comes back when the text is read
		if len(first) < n {
			return true
		}
		if first[n-1] > ' ' {
			return false
		}
	}
}
