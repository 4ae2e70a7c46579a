package news

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"net/textproto"
	"slices"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// maxHeader is the most bytes of a record's header, and of the HTTP header inside it.
const maxHeader = 1 << 20

var errEndsEarly = errors.New("the file ends before it does")

func startsWith(r *bufio.Reader, prefix string) bool {
	first, _ := r.Peek(len(prefix)) // a failure comes back when the stream is read
	return string(first) == prefix
}

// readHeader reads a first line and the fields under it. The standard library refuses a whole header
// for one malformed line, which servers send and crawlers keep.
func readHeader(r *bufio.Reader) (first string, fields textproto.MIMEHeader, err error) {
	head := make([]byte, 0, 512)
	for lineStart := 0; ; {
		part, err := r.ReadSlice('\n')
		head = append(head, part...)
		switch {
		case len(head) > maxHeader:
			return "", nil, fmt.Errorf("the header is past the limit of %d MB", maxHeader>>20)
		case errors.Is(err, bufio.ErrBufferFull):
			continue
		case errors.Is(err, io.EOF):
			return "", nil, errEndsEarly
		case err != nil:
			return "", nil, err
		case len(bytes.TrimSpace(head[lineStart:])) == 0:
			first, rest, _ := strings.Cut(string(head), "\n")
			return first, headerFields(rest), nil
		}
		lineStart = len(head)
	}
}

func headerFields(lines string) textproto.MIMEHeader {
	fields := textproto.MIMEHeader{}
	unfolded := strings.ReplaceAll(strings.ReplaceAll(lines, "\n ", " "), "\n\t", " ")
	for line := range strings.Lines(unfolded) {
		if name, value, ok := strings.Cut(line, ":"); ok {
			fields.Add(strings.TrimSpace(name), strings.TrimSpace(strings.ReplaceAll(value, "\r ", " ")))
		}
	}
	return fields
}

// readResponseHeader gives the header of the final response, if that was a success.
func readResponseHeader(record *bufio.Reader) (textproto.MIMEHeader, error) {
	for {
		line, fields, err := readHeader(record)
		if errors.Is(err, errEndsEarly) {
			return nil, errEmptyRecord
		} else if err != nil {
			return nil, err
		}
		_, rest, _ := strings.Cut(line, " ")
		code, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
		status, err := strconv.Atoi(code)
		if err != nil || len(code) != 3 {
			return nil, fmt.Errorf("the HTTP status line %.40q cannot be read", strings.TrimSpace(line))
		}
		switch {
		case startsWith(record, "HTTP/"): // this one was interim, or a proxy's
		case status == http.StatusOK, status == http.StatusNonAuthoritativeInfo:
			return fields, nil
		default:
			return nil, passedOver("HTTP status " + code)
		}
	}
}

// readBody undoes the codings of a body. A crawler may have undone them and kept the header, so neither
// that nor its Content-Length is trusted. With an error, the body is as much as could be read.
func readBody(record io.Reader, header textproto.MIMEHeader, limit int) (body []byte, partial bool, err error) {
	body, err = readStart(record, limit)
	named := strings.Join(slices.Concat(header["Content-Encoding"], header["Transfer-Encoding"]), ",")
	// The last coding is undone first. The empty one at the start finds compression that the header leaves out.
	for _, coding := range slices.Backward(strings.Split(","+strings.ToLower(named), ",")) {
		if err != nil {
			break
		}
		body, err = undoCoding(strings.TrimSpace(coding), body, limit)
		if len(body) > 0 && (errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, textfile.ErrCutShort)) {
			partial, err = true, nil
		}
	}
	return body, partial, err
}

// readStart is readUpTo that keeps what it has read when it fails.
func readStart(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return data, textfile.ErrTooLarge(limit)
	}
	return data, err
}

func undoCoding(coding string, stored []byte, limit int) ([]byte, error) {
	var plain io.Reader
	switch source := bytes.NewReader(stored); coding {
	case "chunked":
		if !startsWithChunk(stored) {
			return stored, nil
		}
		plain = httputil.NewChunkedReader(source)
	case "br":
		plain = brotli.NewReader(source)
	case "deflate":
		plain = inflater(stored)
	default:
		return unpackBody(stored, limit)
	}
	body, err := readStart(plain, limit)
	if err != nil && coding != "chunked" && startsLikeText(stored) && !startsLikeHTML(body) {
		return stored, nil
	}
	if err != nil {
		return body, fmt.Errorf("the page's %s coding cannot be undone: %w", coding, err)
	}
	return body, nil
}

// inflater takes "deflate" with the zlib wrapping that HTTP asks for, or without, as some servers send it.
func inflater(stored []byte) io.Reader {
	if wrapped, err := zlib.NewReader(bytes.NewReader(stored)); err == nil {
		return wrapped
	}
	return flate.NewReader(bytes.NewReader(stored))
}

// unpackBody undoes the codings that are known by their first bytes.
func unpackBody(stored []byte, limit int) ([]byte, error) {
	plain, packed, err := textfile.Unpack(bufio.NewReader(bytes.NewReader(stored)), limit)
	if err != nil || !packed {
		return stored, err
	}
	defer plain.Close()
	body, err := readStart(plain, limit)
	if errors.Is(err, textfile.ErrTrailingData) {
		return body, nil // a cache's remark, which browsers ignore
	}
	return body, err
}

func startsWithChunk(body []byte) bool {
	line, _, _ := bytes.Cut(body, []byte("\r\n"))
	size, _, _ := bytes.Cut(line, []byte(";"))
	_, err := strconv.ParseUint(string(bytes.TrimSpace(size[:min(len(size), 64)])), 16, 32)
	return err == nil
}
