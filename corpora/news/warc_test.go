package news

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

func packedBy[W io.WriteCloser](t *testing.T, newWriter func(io.Writer) W, text string) string {
	var packed bytes.Buffer
	w := newWriter(&packed)
	_, err := io.WriteString(w, text)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.String()
}

func newRawDeflater(w io.Writer) *flate.Writer {
	deflater, _ := flate.NewWriter(w, flate.DefaultCompression) // only a wrong level fails
	return deflater
}

func inChunks(body, extension string) string {
	var all strings.Builder
	for chunk := range slices.Chunk([]byte(body), 100) {
		fmt.Fprintf(&all, "%x%s\r\n%s\r\n", len(chunk), extension, chunk)
	}
	return all.String() + "0\r\n\r\n"
}

// crawled is a record for the URL "u", with more fields of its header if they are given.
func crawled(kind, block string, fields ...string) string {
	fields = append(fields, "WARC-Type: "+kind, "WARC-Target-URI: <u>", fmt.Sprint("Content-Length: ", len(block)))
	return "WARC/1.1\r\n" + strings.Join(fields, "\r\n") + "\r\n\r\n" + block + "\r\n\r\n"
}

func served(body string, fields ...string) string {
	return crawled("response", strings.Join(append([]string{"HTTP/1.1 200 OK"}, fields...), "\r\n")+"\r\n\r\n"+body)
}

func countsOf(notes *Notes) map[string]int {
	counts := map[string]int{}
	for _, note := range notes.All() {
		counts[note.Cause] = note.Count
	}
	return counts
}

const servedHTML = "Content-Type: text/html"

func TestEveryWayToStoreAPageGivesItsArticle(t *testing.T) {
	page, latin := newsPage("utf-8"), encoded(t, charmap.Windows1252, newsPage(""))
	const rest, chunked, coding = "\r\n" + servedHTML + "\r\n\r\n", "Transfer-Encoding: chunked", "Content-Encoding: "
	for name, crawl := range map[string]string{
		"HTTP/2":             crawled("response", "HTTP/2 200"+rest+page),
		"interim":            crawled("response", "HTTP/1.1 100 Go\r\n\r\nHTTP/2 103\r\n\r\nHTTP/2 200"+rest+page),
		"bare line ends":     crawled("response", "HTTP/1.0 200 OK\ncontent-type:text/html\n\n"+page),
		"no HTTP header":     crawled("response", page, "Content-Type: application/http; msgtype=response"),
		"resource":           crawled("resource", page, servedHTML),
		"conversion to HTML": crawled("conversion", page, servedHTML),
		"malformed fields":   served(page, " odd", "no colon", "A B: \x01", "Content-Length: 1", "Content-Length: x"),
		"long field":         served(page, "Policy: "+strings.Repeat("x", 9000), servedHTML),
		"no type":            served(page),
		"vague type":         served(page, "Content-Type: application/octet-stream"),
		"half a type":        served(page, "Content-Type: html"),
		"two types":          served(page, "Content-Type: TEXT/HTML, text/html;;"),
		"malformed charset":  served(latin, "Content-Type: text/html charset='latin1'; charset=latin1"),
		"folded charset":     served(latin, "Content-Type: text/html;\r\n\tcharset=latin1"),
		"byte order mark":    served("\ufeff"+page, servedHTML),
		"chunk extensions":   served(inChunks(page, ";a=b"), servedHTML, chunked),
		"gzip in chunks":     served(inChunks(gzipped(t, page), ""), "Transfer-Encoding: gzip, chunked"),
		"gzip and a remark":  served(gzipped(t, page)+"<!-- cached -->", servedHTML, coding+"x-gzip"),
		"undeclared gzip":    served(gzipped(t, page), servedHTML),
		"zstd":               served(zstandard(t, page), servedHTML, coding+"zstd"),
		"zlib":               served(packedBy(t, zlib.NewWriter, page), servedHTML, coding+"deflate"),
		"raw deflate":        served(packedBy(t, newRawDeflater, page), servedHTML, coding+"Deflate"),
		"Brotli":             served(packedBy(t, brotli.NewWriter, page), servedHTML, coding+"br"),
		"two codings":        served(packedBy(t, brotli.NewWriter, gzipped(t, page)), servedHTML, coding+"gzip, br"),
		"gzip undone":        served(page, servedHTML, chunked, coding+"gzip"),
		"Brotli undone":      served("\n"+page, servedHTML, coding+"br"),
		"deflate undone":     served(page, servedHTML, coding+"deflate"),
		"no such coding":     served(page, servedHTML, coding+"UTF-8"),
		"padded":             served(page, servedHTML) + "\x00\x00\x00",
	} {
		notes := new(Notes)
		assert.Equal(t, []string{"u|2024-3-6|" + pageText}, told(Reader{Notes: notes}, "a.warc", crawl), name)
		assert.Empty(t, notes.All(), name)
	}
	assert.Equal(t, []string{"a.warc: u: " + textfile.ErrNotUTF8.Error()}, told(Reader{}, "a.warc", served(latin)))
	assert.Equal(t, []string{"u|2024-3-6|" + pageText},
		told(Reader{Encoding: charmap.Windows1252}, "a.warc", served(latin)))
}

func TestEachLineOfAConvertedPageIsAParagraph(t *testing.T) {
	crawl := crawled("conversion", "Café sold\nIt made <a third of plan.\n", "Content-Type: text/plain")
	assert.Equal(t, []string{"u|0-0-0|Café sold\n\nIt made <a third of plan."}, told(Reader{}, "a.wet", crawl))
}

func TestRecordsThatArePassedOverAreCounted(t *testing.T) {
	notes := new(Notes)
	read := told(Reader{Notes: notes, MaxSize: 1000}, "a.warc", strings.Join([]string{
		crawled("warcinfo", "software: none"),
		crawled("request", "GET / HTTP/1.1\r\n\r\n"),
		crawled("revisit", "HTTP/1.1 200 OK\r\n"+servedHTML+"\r\n\r\n"),
		crawled("continuation", "<p>the rest"),
		crawled("response", "HTTP/2 404\r\n"+servedHTML+"\r\n\r\n<p>Not found"),
		crawled("response", "20240306\nexample.org. 60 IN A 192.0.2.1", "Content-Type: text/dns"),
		crawled("resource", "Saving to: index.html", "Content-Type: text/plain"),
		served("\x1b\x00\x01", "Content-Type: text/css", "Content-Encoding: br"),
		served("%PDF-1.7", servedHTML),
		served(strings.Repeat("\x00", 2000)),
		served("", servedHTML, "Content-Encoding: br"),
	}, ""))
	assert.Len(t, read, 1)
	assert.Contains(t, read[0], "no document was read: 1 passed over: HTTP status 404; ")
	assert.Equal(t, map[string]int{
		errBookkeeping.Error(): 2, errRevisit.Error(): 1, errSegment.Error(): 1, errNotHTML.Error(): 5,
		errEmptyRecord.Error(): 1, "passed over: HTTP status 404": 1,
	}, countsOf(notes))
}

func TestAPageThatWasCutShortGivesItsStart(t *testing.T) {
	page := newsPage("")
	packed, chunks := gzipped(t, page), inChunks(page, "")
	midCharacter := page[:strings.LastIndex(page, "é")+1]
	for name, crawl := range map[string]string{
		"in a character": crawled("resource", midCharacter, servedHTML, "WARC-Truncated: length"),
		"in gzip":        served(packed[:len(packed)-10], servedHTML, "Content-Encoding: gzip"),
		"in a chunk":     served(chunks[:len(chunks)-50], servedHTML, "Transfer-Encoding: chunked"),
	} {
		notes := new(Notes)
		got := told(Reader{Notes: notes}, "a.warc", crawl)
		require.Len(t, got, 1, name)
		assert.Contains(t, got[0], paragraph, name)
		assert.Equal(t, map[string]int{noteReadInPart: 1}, countsOf(notes), name)
	}
}

func TestABadPageCostsACrawlNoOther(t *testing.T) {
	got := told(Reader{MaxSize: 1 << 20}, "a.warc", strings.Join([]string{
		served(packedBy(t, brotli.NewWriter, strings.Repeat("<p>", 1<<20)), servedHTML, "Content-Encoding: br"),
		served("\x07\x00\x01", servedHTML, "Content-Encoding: deflate"),
		crawled("response", "HTTP/1.1 fine\r\n\r\n"),
		served(newsPage("utf-8")),
	}, ""))
	require.Len(t, got, 4)
	assert.Contains(t, got[0], textfile.ErrTooLarge(1<<20).Error())
	assert.Contains(t, got[1], "a.warc: u: the page's deflate coding cannot be undone")
	assert.Equal(t, `a.warc: u: the HTTP status line "HTTP/1.1 fine" cannot be read`, got[2])
	assert.Equal(t, "u|2024-3-6|"+pageText, got[3])
}

func skippableFrame(kind byte, data string) string {
	return string(binary.LittleEndian.AppendUint32([]byte{0x50 | kind, 0x2a, 0x4d, 0x18}, uint32(len(data)))) + data
}

func TestEveryFormOfCompression(t *testing.T) {
	const story = "It was sold."
	// The standard library reads bzip2 and does not write it.
	bzipped, err := hex.DecodeString("425a68393141592653598278dae000000195804001002024048c8020" +
		"0031003020036a72db11a223c5dc914e1424209e36b800")
	require.NoError(t, err)
	padding := strings.Repeat("\x00", 5000)
	for name, content := range map[string]string{
		"bzip2":         string(bzipped),
		"padded gzip":   gzipped(t, "It was ") + padding + gzipped(t, "") + gzipped(t, "sold.") + padding + "\n",
		"skippable":     skippableFrame(3, "x") + zstandard(t, story) + skippableFrame(14, "index"),
		"no dictionary": skippableFrame(13, "other") + zstandard(t, story),
	} {
		assert.Equal(t, []string{"a|0-0-0|" + story}, told(Reader{}, "a", content), name)
	}
	assert.Equal(t, []string{"a|0-0-0|BZh9 was sold."}, told(Reader{}, "a", "BZh9 was sold."))
	assert.Equal(t, []string{"a: " + textfile.ErrCutShort.Error()}, told(Reader{}, "a", string(bzipped[:len(bzipped)-2])))
	assert.Equal(t, []string{"a: " + textfile.ErrTrailingData.Error()}, told(Reader{}, "a", gzipped(t, story)+"More."))
}

func TestACrawlInZstdMayStartWithItsDictionary(t *testing.T) {
	record := served(newsPage("utf-8"), servedHTML)
	dictionary, err := zstd.BuildDict(zstd.BuildDictOptions{
		ID: 40_000, History: []byte(record[:400]), Contents: [][]byte{[]byte(record)}, Offsets: [3]int{1, 4, 8},
	})
	require.NoError(t, err)
	w, err := zstd.NewWriter(nil, zstd.WithEncoderDict(dictionary))
	require.NoError(t, err)
	for _, stored := range []string{string(dictionary), zstandard(t, string(dictionary))} {
		crawl := skippableFrame(13, stored) + string(w.EncodeAll([]byte(record), nil))
		assert.Equal(t, []string{"u|2024-3-6|" + pageText}, told(Reader{}, "a.warc.zst", crawl))
	}
}
