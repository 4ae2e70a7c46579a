package news

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/textproto"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// passedOver is why a record of a crawl is no story. It is counted, and is no failure.
type passedOver string

func (p passedOver) Error() string { return "passed over: " + string(p) }

const (
	errNotHTML     passedOver = "not HTML"
	errEmptyRecord passedOver = "an empty page"
	errRevisit     passedOver = "a revisit of a page that was stored before"
	errSegment     passedOver = "a later segment of a page"
	errBookkeeping passedOver = "a crawler's own record, such as a request"
)

const noteReadInPart = "read in part: the crawl has only the start of the page"

// readWARC gives the pages of a crawl. A record is a version line, a header and a body of a stated length.
func (f *file) readWARC(r *bufio.Reader) error {
	inner := bufio.NewReader(nil)
	for number := 1; !f.stopped; number++ {
		header, length, err := readWARCHeader(r)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("WARC record %d: %w; the rest of the file is not read", number, err)
		}
		body := &io.LimitedReader{R: r, N: length}
		inner.Reset(body)
		url := strings.ToValidUTF8(strings.Trim(header.Get("WARC-Target-URI"), "<>"), "\uFFFD")
		page, fault := f.warcPage(header, inner)
		if _, err := io.Copy(io.Discard, body); err != nil || body.N > 0 {
			return fmt.Errorf("WARC record %d: %w", number, cmp.Or(err, errEndsEarly))
		}
		f.giveCrawled(url, number, page, fault)
	}
	return nil
}

func (f *file) giveCrawled(url string, number int, page *unreadPage, fault error) {
	place := f.name + ", record " + strconv.Itoa(number)
	if cause, ok := errors.AsType[passedOver](fault); ok {
		f.Notes.add(cause.Error(), place)
		return
	}
	if fault != nil {
		f.giveRecord(Document{ID: url, Meta: urlMeta(url)}, fmt.Errorf("%s: %w", cmp.Or(url, place), fault))
		return
	}
	if page.partial {
		f.Notes.add(noteReadInPart, place)
	}
	f.giveRecord(Document{ID: url, Meta: urlMeta(url), unread: page}, nil)
}

// readWARCHeader gives io.EOF only between records.
func readWARCHeader(r *bufio.Reader) (header textproto.MIMEHeader, length int64, err error) {
	if err := textfile.SkipPadding(r); err != nil {
		return nil, 0, err
	}
	if !startsWith(r, "WARC/") {
		return nil, 0, errors.New("it does not start with WARC/, as if the file were no crawl or had been edited")
	}
	if _, header, err = readHeader(r); err != nil {
		return nil, 0, err
	}
	if length, err = strconv.ParseInt(header.Get("Content-Length"), 10, 62); err != nil || length < 0 {
		return nil, 0, errors.New("it has no Content-Length")
	}
	return header, length, nil
}

// warcPage gives the page in a record, or why there is none.
func (f *file) warcPage(header textproto.MIMEHeader, record *bufio.Reader) (*unreadPage, error) {
	payload := textproto.MIMEHeader{"Content-Type": header.Values("Content-Type")}
	kind := strings.ToLower(header.Get("WARC-Type"))
	switch kind {
	case "response", "resource", "conversion":
	case "revisit":
		return nil, errRevisit
	case "continuation":
		return nil, errSegment
	default:
		return nil, errBookkeeping
	}
	if kind != "conversion" && startsWith(record, "HTTP/") {
		var err error
		if payload, err = readResponseHeader(record); err != nil {
			return nil, err
		}
	}
	stated := mediaType(payload.Get("Content-Type"))
	var page *unreadPage
	var err error
	if kind == "conversion" && (stated == "text/plain" || stated == "") {
		page, err = f.convertedPage(record)
	} else {
		page, err = f.servedPage(record, payload, mediaType(header.Get("WARC-Identified-Payload-Type")))
	}
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(page.html)) == 0 {
		return nil, errEmptyRecord
	}
	page.contentType = cmp.Or(page.contentType, strings.Join(payload.Values("Content-Type"), ", "))
	page.partial = page.partial || header.Get("WARC-Truncated") != "" || header.Get("WARC-Segment-Number") != ""
	return page, nil
}

// convertedPage reads the text that a WET file has for a page. It is UTF-8, and each line was a block.
func (f *file) convertedPage(record io.Reader) (*unreadPage, error) {
	text, err := textfile.ReadUpTo(record, f.MaxSize)
	page := f.newPage(text)
	page.form = blockPerLine
	return page, err
}

var (
	htmlTypes = []string{"text/html", "application/xhtml+xml"}
	// vagueTypes are what a server says when it does not know. The last is that of a response with no header.
	vagueTypes = []string{
		"", "text/plain", "text/xml", "application/xml", "application/octet-stream", "binary/octet-stream",
		"application/unknown", "unknown/unknown", "application/x-httpd-php", "application/http",
	}
)

// servedPage believes a server that names a type, and otherwise the crawler's finding or the bytes themselves.
func (f *file) servedPage(record io.Reader, header textproto.MIMEHeader, identified string) (*unreadPage, error) {
	stated := mediaType(header.Get("Content-Type"))
	isSaidToBeHTML := slices.Contains(htmlTypes, stated) || slices.Contains(htmlTypes, identified)
	if !isSaidToBeHTML && !slices.Contains(vagueTypes, stated) {
		return nil, errNotHTML
	}
	body, partial, err := readBody(record, header, f.MaxSize)
	if isSaidToBeHTML && err != nil {
		return nil, err
	}
	if !startsLikeHTML(body) && (!isSaidToBeHTML || !startsLikeText(body)) {
		return nil, errNotHTML
	}
	page := f.newPage(body)
	page.partial, page.undeclared = partial, f.Encoding
	return page, err
}

// mediaType gives the first type that a header names, whatever follows it, or "" if it names none.
func mediaType(contentType string) string {
	words := strings.FieldsFunc(strings.ToLower(contentType), func(r rune) bool {
		return strings.ContainsRune(" \t;,\"'", r)
	})
	for _, word := range words {
		if strings.Contains(word, "/") && word != "*/*" {
			return word
		}
	}
	return ""
}

func startsLikeHTML(body []byte) bool {
	first := bytes.TrimPrefix(body[:min(len(body), 1024)], []byte("\ufeff"))
	return strings.HasPrefix(http.DetectContentType(first), "text/html") ||
		startsLikeText(first) && bytes.Contains(bytes.ToLower(first), []byte("<html"))
}

func startsLikeText(body []byte) bool {
	return strings.HasPrefix(http.DetectContentType(body), "text/")
}
