package news

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"sync"

	"golang.org/x/text/encoding"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Reader streams the documents of files. Its zero value is ready to use.
type Reader struct {
	Format     Format            // of every input; if empty, each file's headers or extension tell
	Date       Date              // of the documents that give none, and have no dateline
	Fields     Fields            // of JSON and CSV, where their usual names will not do
	DateOrder  DateOrder         // of dates in figures
	Encoding   encoding.Encoding // of text with no byte order mark that is not UTF-8; nil to refuse such text
	MaxSize    int               // of one document, in bytes; 0 for MaxDocumentSize
	WithTitles bool              // puts the title of a JSON or CSV record above its text, as is always done for a page
	Progress   io.Writer         // if set, it gets a copy of the bytes as they are read
	Notes      *Notes            // if set, it counts what is passed over
	// ForPipeline leaves the parsing of HTML to a Pipeline's workers. Nothing else can use such documents.
	ForPipeline bool
}

// A file is one input while it is being read. Its buffers go on to the next, since making them costs more than reading a story.
type file struct {
	Reader
	name                string
	records             int
	raw, unpacked, text *bufio.Reader
	yield               func(Document) bool
	stopped             bool

	depth  int // how many archives it is inside
	budget *budget

	given    int    // documents, with those that failed
	isBlank  bool   // it has nothing but white space
	whyEmpty string // what to say if it gives no document all the same
}

// Documents yields the documents of the inputs in order. What cannot be read,
// be it a file or one record, yields a document with an error, and the rest follow.
func (r Reader) Documents(inputs []input.File) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		f := r.newFile(yield)
		defer f.release()
		for _, input := range inputs {
			f.name = input.Name()
			source, err := input.Open()
			if err == nil {
				err = f.read(source)
				source.Close()
			}
			if f.refuse(err); f.stopped {
				return
			}
		}
	}
}

// Stream yields the documents of one input that is open already, and that ids and messages call name.
func (r Reader) Stream(name string, source io.Reader) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		f := r.newFile(yield)
		defer f.release()
		f.name = name
		f.refuse(f.read(source))
	}
}

func (r Reader) newFile(yield func(Document) bool) *file {
	r.MaxSize = cmp.Or(r.MaxSize, MaxDocumentSize)
	return &file{Reader: r, yield: yield}
}

var spareBuffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, textfile.BufferSize) }}

func (f *file) release() {
	for _, buffer := range []*bufio.Reader{f.raw, f.unpacked, f.text} {
		if buffer != nil {
			buffer.Reset(nil)
			spareBuffers.Put(buffer)
		}
	}
}

func rewind(buffer **bufio.Reader, source io.Reader) *bufio.Reader {
	if *buffer == nil {
		*buffer = spareBuffers.Get().(*bufio.Reader)
	}
	(*buffer).Reset(source)
	return *buffer
}

// give hands on a document, with its error if it has one, and reports whether more are wanted.
func (f *file) give(d Document, err error) bool {
	d.File, d.DefaultDate = f.name, f.Date
	if err != nil {
		d.EndsInput = d.EndsInput || errors.As(err, new(textfile.BreakOff))
		d.fail(err)
	}
	if !f.ForPipeline {
		d.ReadPage()
	}
	return f.pass(d)
}

func (f *file) pass(d Document) bool {
	f.given++
	f.stopped = f.stopped || !f.yield(d)
	return !f.stopped
}

// giveRecord is give for one of a file's many documents, which is numbered if it has no id.
func (f *file) giveRecord(d Document, err error) bool {
	if f.records++; d.ID == "" {
		d.ID = input.DefaultID(f.name, f.records)
	}
	return f.give(d, err)
}

// refuse reports a failure of the file as a whole, or of all that is left of it.
func (f *file) refuse(err error) {
	if err != nil {
		f.give(Document{ID: f.name, EndsInput: true}, err)
	}
}

// read is the one way in, for an input or a member of an archive.
func (f *file) read(source io.Reader) error {
	f.records, f.given, f.isBlank = 0, 0, false
	run := f.Notes
	f.Notes = &Notes{parent: run}
	defer func() { f.Notes = run }()
	if err := f.readBytes(source); err != nil || f.given > 0 || f.isBlank {
		return err
	}
	return f.errNoDocument()
}

// errNoDocument says why a file that is not empty gave nothing.
func (f *file) errNoDocument() error {
	var causes []string
	for _, note := range f.Notes.All() {
		causes = append(causes, fmt.Sprintf("%d %s", note.Count, note.Cause))
	}
	return fmt.Errorf("no document was read: %s", cmp.Or(strings.Join(causes, "; "), f.whyEmpty))
}

// readBytes looks through any compression, and reads the formats that are not text.
func (f *file) readBytes(source io.Reader) error {
	raw := rewind(&f.raw, f.metered(source))
	plain, packed, err := textfile.Unpack(raw, 2*f.MaxSize)
	if err != nil {
		return err
	}
	defer plain.Close()
	if packed {
		source = plain
		if f.depth > 0 {
			source = charged{plain, f.budget}
		}
		raw = rewind(&f.unpacked, source)
	}
	switch first := firstLine(raw); {
	case isTar(first):
		f.whyEmpty = noFiles
		return f.readTar(raw)
	case isZIP(first):
		f.whyEmpty = noFiles
		return f.readWhole(source, raw, f.readZIP)
	case isParquet(first):
		f.whyEmpty = "the table has no rows"
		return f.readWhole(source, raw, f.readParquet)
	case f.isWARC(first):
		f.isBlank, f.whyEmpty = len(first) == 0, "the crawl has no page"
		return f.readWARC(raw)
	}
	if err := cmp.Or(refuseUnsupported(f.name, raw), f.refuseMisnamed(raw)); err != nil {
		return err
	}
	return f.readText(raw)
}

// metered counts the bytes of an input, for its budget and for Progress.
func (f *file) metered(source io.Reader) io.Reader {
	if f.depth > 0 {
		return source
	}
	if f.Progress != nil {
		source = io.TeeReader(source, f.Progress)
	}
	f.budget = &budget{packed: textfile.Counter{Reader: source}, allowance: 2 * int64(f.MaxSize)}
	return &f.budget.packed
}

func (f *file) readText(raw *bufio.Reader) error {
	format := cmp.Or(f.Format, formatsByExtension[extensionOf(f.name)])
	named := f.Encoding
	if format == Mail { // each part declares its own
		named = nil
	}
	text := rewind(&f.text, textfile.AsText(fromLegacy(raw, named)))
	if f.Format == "" {
		format = f.formatOfText(text, format)
	}
	f.isBlank, f.whyEmpty = holdsNothing(text), whyEmpty[format]
	switch format {
	case JSONLines:
		return f.readJSON(textfile.JSONRecords(text, f.MaxSize), false)
	case CSV:
		return f.readTable(text)
	case MUCText:
		f.readMUCText(text)
		return nil
	case Nexis:
		f.readNexis(text)
		return nil
	case Mail:
		return f.readMail(text)
	}
	data, err := textfile.ReadUpTo(text, f.MaxSize)
	switch {
	case err != nil:
		return err
	case format == Feed:
		return f.readFeed(data)
	case format == HTML:
		f.give(Document{ID: f.name, unread: f.newPage(data)}, nil)
	case format == Markdown:
		f.giveMarkdown(data)
	default:
		f.give(Document{ID: f.name, Text: string(data), Line: textfile.FirstBadLine(data)}, textfile.CheckText(data))
	}
	return nil
}
