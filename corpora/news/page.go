package news

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// maxElements is some twenty times what a heavy news page has. Finding the article takes more than linear time.
const maxElements = 100_000

const noteReplacedBytes = "read with \uFFFD for bytes that are not in the page's encoding"

// A pageForm says how the story is got from a page.
type pageForm int

const (
	wholePage    pageForm = iota // the article has to be found
	htmlFragment                 // it is all article, as in a feed
	blockPerLine                 // a crawler has made text of it
)

// An unreadPage is HTML that has yet to be parsed, which takes far longer than reading it.
type unreadPage struct {
	html        []byte
	form        pageForm
	contentType string            // from an HTTP header, if any
	undeclared  encoding.Encoding // of a page that is not UTF-8 and names no encoding; nil refuses it
	partial     bool              // its end is missing
	dateOrder   DateOrder
	notes       *Notes
}

func (f *file) newPage(html []byte) *unreadPage {
	return &unreadPage{html: html, dateOrder: f.DateOrder, notes: f.Notes}
}

// ReadPage gives a document the text of its page, if it has one, and its title and date.
func (d *Document) ReadPage() {
	page := d.unread
	if d.unread = nil; page == nil || d.Err != nil {
		return
	}
	body, err := page.story(d)
	if err != nil {
		if d.ID != d.File {
			err = fmt.Errorf("%s: %w", d.ID, err)
		}
		d.fail(err)
		return
	}
	d.Text, d.Rendered = body, true
	d.putTitleInText()
	if strings.Contains(d.Text, "\uFFFD") && !utf8.Valid(page.html) {
		page.notes.add(noteReplacedBytes, d.ID)
	}
}

func (p *unreadPage) story(d *Document) (string, error) {
	source, err := p.decode()
	switch {
	case err != nil:
		return "", err
	case p.form == htmlFragment:
		return textOfHTML(source)
	case p.form == blockPerLine:
		lines := strings.FieldsFunc(source, func(r rune) bool { return r == '\n' || r == '\r' || r == 0 })
		return strings.Join(lines, "\n\n"), nil
	}
	return p.article(source, d)
}

func (p *unreadPage) article(source string, d *Document) (string, error) {
	tree, err := parseHTML(source)
	if err != nil {
		return "", err
	}
	dates := datesOfPage(tree)
	parser := readability.NewParser()
	parser.MaxElemsToParse = maxElements
	article, err := parser.ParseAndMutate(tree, nil)
	if err != nil {
		return "", fmt.Errorf("the page is past the limit of %d elements: %w", maxElements, err)
	}
	if article.Node == nil {
		return "", errors.New("the page has no article; one that is built by scripts must be saved from a browser")
	}
	// The library knows which of a page's dates is the article's, so its finding goes first.
	if when, err := article.PublishedTime(); err == nil {
		dates = append(dates.libraryReading(&when), dates...)
	}
	d.Date = cmp.Or(dates.first(p.dateOrder, p.notes, d.ID), d.Date)
	d.Title, err = titleOfHTML(htmlOfEither(article.Title()))
	return textOfTree(article.Node), err
}

// decode takes valid UTF-8 as that, since a page that has been converted often still declares its old encoding.
// Other bytes need a declaration, and those that do not fit it are replaced, as the HTML standard says.
func (p *unreadPage) decode() (string, error) {
	source := p.html
	if p.partial {
		source = withoutCutCharacter(source)
	}
	found := unicode.UTF8
	if !utf8.Valid(source) {
		found = p.declaredEncoding()
	}
	if found == nil {
		return "", textfile.ErrNotUTF8
	}
	source, _, err := transform.Bytes(unicode.BOMOverride(found.NewDecoder()), source)
	// A stray NUL is dropped, as in a browser. One in the first tag is a sign of UTF-16.
	if bytes.IndexByte(source[:min(len(source), 8)], 0) >= 0 {
		return "", textfile.ErrBinary
	}
	return strings.ToValidUTF8(string(source), "\uFFFD"), err
}

func withoutCutCharacter(text []byte) []byte {
	for end := len(text) - 1; end >= max(0, len(text)-utf8.UTFMax); end-- {
		if utf8.RuneStart(text[end]) && !utf8.FullRune(text[end:]) {
			return text[:end]
		}
	}
	return text
}

// The library looks only at a header that is well formed and at a page's first kilobyte. Browsers go further.
var (
	charsetParameter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)charset\s*=\s*["']?([\w.-]+)`)
	})
	charsetElement = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)<(?:meta\s[^<>]*charset|\?xml\s[^<>]*encoding)\s*=\s*["']?([\w.-]+)`)
	})
)

// declaredEncoding obeys a byte order mark, or else the HTTP header, or else the page. It may be nil.
func (p *unreadPage) declaredEncoding() encoding.Encoding {
	if marked, _, certain := charset.DetermineEncoding(p.html, ""); certain {
		return marked
	}
	if label := charsetParameter().FindStringSubmatch(p.contentType); label != nil {
		if found, _ := charset.Lookup(label[1]); found != nil {
			return found
		}
	}
	if p.form == blockPerLine {
		return unicode.UTF8
	}
	if label := charsetElement().FindSubmatch(p.html); label != nil {
		found, name := charset.Lookup(string(label[1]))
		if strings.HasPrefix(name, "utf-16") {
			return unicode.UTF8 // the label could not have been found in UTF-16
		}
		if found != nil {
			return found
		}
	}
	return p.undeclared
}
