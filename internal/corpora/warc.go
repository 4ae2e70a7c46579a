package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/http/httputil"
	"net/textproto"
	"strconv"
	"strings"
)

// maxHeader is the most bytes of a record's header, and of the HTTP header inside it.
const maxHeader = 1 << 20

// readWARC gives the HTML pages of a crawl. A record is a version line, a MIME header and a body of a stated length.
func (f *file) readWARC(r *bufio.Reader) error {
	bounded := &io.LimitedReader{R: r}
	records, inner := textproto.NewReader(bufio.NewReader(bounded)), bufio.NewReader(nil)
	for number := 1; !f.stopped; number++ {
		bounded.N = maxHeader
		header, length, err := readWARCHeader(records)
		if errors.Is(err, io.EOF) && bounded.N > 0 && header == nil {
			return nil
		} else if err != nil {
			return fmt.Errorf("WARC record %d: %w; the rest of the file is not read", number, err)
		}
		bounded.N = length + maxHeader
		body := &io.LimitedReader{R: records.R, N: length}
		inner.Reset(body)
		d, fault := f.warcDocument(header, inner)
		if _, err := io.Copy(io.Discard, body); err != nil || body.N > 0 {
			return fmt.Errorf("WARC record %d: %w", number, cmp.Or(err, errors.New("the file ends before it does")))
		}
		if fault != nil {
			fault = fmt.Errorf("%s: %w", d.ID, fault)
		}
		if d.unread != nil || fault != nil {
			f.giveRecord(d, fault)
		}
	}
	return nil
}

func readWARCHeader(records *textproto.Reader) (header textproto.MIMEHeader, length int64, err error) {
	version := ""
	for version == "" {
		if version, err = records.ReadLine(); err != nil {
			return nil, 0, err
		}
	}
	if !strings.HasPrefix(version, "WARC/") {
		return nil, 0, errors.New("it does not start with WARC/")
	}
	if header, err = records.ReadMIMEHeader(); err != nil {
		return textproto.MIMEHeader{}, 0, err
	}
	if length, err = strconv.ParseInt(header.Get("Content-Length"), 10, 62); err != nil || length < 0 {
		return header, 0, errors.New("it has no Content-Length")
	}
	return header, length, nil
}

// warcDocument gives one with no page for a record that is none: a request, a redirect, an image.
func (f *file) warcDocument(header textproto.MIMEHeader, record *bufio.Reader) (Document, error) {
	url := strings.ToValidUTF8(strings.Trim(header.Get("WARC-Target-URI"), "<>"), "\uFFFD")
	d, contentType, content := Document{ID: url, Meta: urlMeta(url)}, header.Get("Content-Type"), record
	switch header.Get("WARC-Type") {
	case "resource":
	case "response":
		if !strings.HasPrefix(contentType, "application/http") && !strings.HasPrefix(url, "http") {
			return d, nil
		}
		status, fields, err := readHTTPHeader(record, f.MaxSize)
		if err != nil || status != http.StatusOK {
			return d, err
		}
		if contentType = fields.Get("Content-Type"); fields.Get("Content-Encoding") == "br" {
			return d, errors.New("the page is compressed with Brotli, which is not supported")
		}
		// A crawler may store the body joined up, and keep the header that says it is in chunks.
		if strings.EqualFold(fields.Get("Transfer-Encoding"), "chunked") && startsWithChunk(record) {
			content = bufio.NewReader(httputil.NewChunkedReader(record))
		}
	default:
		return d, nil
	}
	if kind, _, _ := mime.ParseMediaType(contentType); kind != "text/html" && kind != "application/xhtml+xml" {
		return d, nil
	}
	plain, _, err := unpack(content, f.MaxSize)
	if err != nil {
		return d, err
	}
	defer plain.Close()
	page, err := readUpTo(plain, f.MaxSize)
	d.unread = &unreadPage{html: page, contentType: contentType}
	return d, err
}

// readHTTPHeader leaves the body as it is stored, since a crawl's Content-Length is often that of the body before it was unpacked.
func readHTTPHeader(record *bufio.Reader, limit int) (status int, fields textproto.MIMEHeader, err error) {
	var head []byte
	for len(head) < min(limit, maxHeader) && err == nil {
		var line []byte
		line, err = record.ReadSlice('\n')
		if head = append(head, line...); errors.Is(err, bufio.ErrBufferFull) {
			err = nil
		} else if len(bytes.TrimSpace(line)) == 0 {
			break
		}
	}
	response, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(head)), nil)
	if err != nil {
		return 0, nil, fmt.Errorf("the HTTP header cannot be read: %w", err)
	}
	defer response.Body.Close()
	response.Header["Transfer-Encoding"] = response.TransferEncoding
	return response.StatusCode, textproto.MIMEHeader(response.Header), nil
}

func startsWithChunk(r *bufio.Reader) bool {
	size, _, _ := strings.Cut(string(start(r)), "\r\n")
	_, err := strconv.ParseUint(strings.TrimSpace(size), 16, 32)
	return err == nil
}
