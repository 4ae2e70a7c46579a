package news

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// told gives each document of one file as id|date|text, or else its error.
func told(r Reader, name, content string) (all []string) {
	for d := range r.Stream(name, strings.NewReader(content)) {
		if d.Err != nil {
			all = append(all, d.Err.Error())
		} else {
			all = append(all, fmt.Sprintf("%s|%d-%d-%d|%s", d.ID, d.Date.Year, d.Date.Month, d.Date.Day, d.Text))
		}
	}
	return all
}

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	data, err := e.NewEncoder().String(text)
	require.NoError(t, err)
	return data
}

func gzipped(t testing.TB, text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, text)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.String()
}

func zstandard(t *testing.T, text string) string {
	w, err := zstd.NewWriter(nil)
	require.NoError(t, err)
	return string(w.EncodeAll([]byte(text), nil))
}

func TestEveryFormOfATableGivesTheSameDocuments(t *testing.T) {
	const clean = "id,date,text\n7,2024-03-04,\"Zoë said \"\"no\"\", twice;\nthen left.\"\n8,2024-03-25,Fine.\n"
	const first = `"Zoë said \"no\", twice;\nthen left."`
	const cell = "\"Zoë said \"\"no\"\", twice;\nthen left.\""
	want := []string{"7|2024-3-4|Zoë said \"no\", twice;\nthen left.", "8|2024-3-25|Fine."}
	for name, c := range map[string]struct {
		Reader
		file, content string
	}{
		"clean":        {file: "a.csv", content: clean},
		"mark, CRLF":   {file: "A.CSV", content: "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")},
		"UTF-16":       {file: "a.csv", content: encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean)},
		"Windows":      {Reader{Encoding: charmap.Windows1252}, "a.csv", encoded(t, charmap.Windows1252, clean)},
		"gzip":         {file: "a.csv.gz", content: gzipped(t, clean)},
		"zstd":         {file: "a.csv.zst", content: zstandard(t, clean)},
		"semicolons":   {file: "a.csv", content: "Article ID;Published At;BODY\n7;4 March 2024;" + cell + "\n8;25.03.2024;Fine."},
		"sep line":     {file: "a.csv", content: "sep=;\nid;date;text\n7;2024-03-04;" + cell + "\n8;2024-03-25;Fine."},
		"tabs":         {file: "a.tsv", content: "text\tid\tdate\n" + cell + "\t7\t2024/03/04\nFine.\t8\tMarch 25, 2024\n"},
		"title, gaps":  {file: "a.csv", content: "Press cuttings,,\n,,\n\n id , date , text \n7,2024-03-04," + cell + "\n,,\n8,2024-03-25,Fine.\n,,\n"},
		"joined files": {file: "a.csv", content: "id,date,text\n7,2024-03-04," + cell + "\nid,date,text\n8,2024-03-25,Fine.\n"},
		"own names": {Reader{Fields: Fields{Text: "words", ID: "No", Date: "when"}, DateOrder: DayFirst},
			"a.csv", "No,When,Words\n7,04/03/2024," + cell + "\n8,25/03/2024,Fine.\n"},
		"month first": {Reader{DateOrder: MonthFirst}, "a.csv", "id,date,text\n7,3/4/24," + cell + "\n8,3/25/24,Fine.\n"},
		"array":       {file: "a.json", content: `[{"id":7,"date":1709553600,"text":` + first + `},{"id":8,"date":1711368000000,"text":"Fine."}]`},
		"laid out": {file: "a.json", content: "[\n  {\n    \"ID\": 7,\n    \"pubDate\": \"Mon, 04 Mar 2024 23:00:00 -0500\",\n    \"Content\": " + first +
			"\n  },\n  {\"id\": \"8\", \"published\": \"2024-03-25T10:00:00Z\", \"body\": \"Fine.\"}\n]\n"},
		"wrapped": {file: "a.json", content: `{"status":"ok","articles":[{"id":7,"date":"2024-03-04","text":` + first + `},{"id":8,"date":"2024-03-25","text":"Fine."}]}`},
	} {
		assert.Equal(t, want, told(c.Reader, c.file, c.content), name)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for _, c := range []struct {
		file, content string
		want          []string
	}{
		{"a.csv", "who,what\nAnn,left\n", []string{`a.csv: no text among the fields ["who", "what"]; name it with --text-field`}},
		{"a.csv", "id,text\n1,a,b\n2,caf\xe9\n3,ok\n4,\"open\n", []string{
			`a.csv:2: the row has 3 cells and the header 2; put quotes round a cell that has ',' in it`, "a.csv:3: " + textfile.ErrNotUTF8.Error(), "3|0-0-0|ok",
			"a.csv:5: a quote that opens here is never closed, so the rest of the file is not read"}},
		{"a.json", "[{\"id\":1,\"text\":\"a\"},\n{\"text\":}]", []string{"1|0-0-0|a", "a.json:2: broken JSON, so the rest of the file is not read: invalid character '}' after array element (expecting ',' or ']')"}},
		{"a.txt", "%PDF-1.7\n", []string{"a.txt: a PDF file is not supported; convert it to text, for instance with pdftotext"}},
		{"a", "\x89PNG\r\n\x1a\n\x00", []string{"a: a binary file (image/png) is not supported"}},
		{"a.txt.gz", gzipped(t, "A story of some length.")[:20], []string{"a.txt.gz: " + textfile.ErrCutShort.Error()}},
		{"a.html", "<p>caf\xe9", []string{"a.html: " + textfile.ErrNotUTF8.Error()}},
		{"a.rss", "<rss>" + strings.Repeat("<x:a>", maxTags), []string{"a.rss: the feed is past the limit of 200000 tags; split it"}},
		{"a.xml", "<a/>", []string{"a.xml: not an RSS or Atom feed; to read it as it stands, give --input-format text or html"}},
	} {
		assert.Equal(t, c.want, told(Reader{}, c.file, c.content))
	}
}

func TestAnArchiveMayNotExpandWithoutBound(t *testing.T) {
	assert.Equal(t, []string{"a.jsonl.gz:1: " + textfile.ErrExpands.Error()}, told(Reader{MaxSize: 1 << 20}, "a.jsonl.gz", gzipped(t, strings.Repeat("x", 8<<20))))
}

const paragraph = "The café on the quay was sold on Monday, after a year in which its owners, a family from the north, had looked for a buyer."

func newsPage(charset string) string {
	return `<!doctype html><meta charset="` + charset + `"><title>Quay café sold</title><meta property="article:published_time" content="2024-03-06T23:30:00-05:00">
		<nav><a href="/">Home</a><a href="/sport">Sport</a></nav><script>advert()</script>
		<article><h1>Quay café sold</h1>` + strings.Repeat("<p>"+paragraph+"</p>", 5) + `</article><footer><a href="/terms">Terms</a></footer>`
}

var pageText = "Quay café sold" + strings.Repeat("\n\n"+paragraph, 5)

func TestAPageGivesItsArticle(t *testing.T) {
	for _, content := range []string{newsPage("utf-8"), newsPage("iso-8859-1"), encoded(t, charmap.Windows1252, newsPage("iso-8859-1")), gzipped(t, newsPage("utf-8"))} {
		assert.Equal(t, []string{"a.html|2024-3-6|" + pageText}, told(Reader{}, "a.html", content))
	}
}

func TestFeeds(t *testing.T) {
	const rss = `<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel><item><guid>g</guid><title>Café &amp; bar</title>
		<pubDate>Wed, 06 Mar 2024 23:30:00 -0500</pubDate><description>&lt;p&gt;It was &lt;b&gt;sold&lt;/b&gt;.&lt;/p&gt;</description></item></channel></rss>`
	const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>g</id><title>Café &amp; bar</title>
		<updated>2024-03-06T23:30:00-05:00</updated><summary>It was sold.</summary></entry></feed>`
	for _, content := range []string{rss, encoded(t, charmap.Windows1252, rss), atom} {
		assert.Equal(t, []string{"g|2024-3-6|Café & bar\n\nIt was sold."}, told(Reader{}, "a.xml", content))
	}
}

func warcRecord(kind, url, body string) string {
	return fmt.Sprintf("WARC/1.0\r\nWARC-Type: %s\r\nWARC-Target-URI: %s\r\nContent-Type: application/http; msgtype=%[1]s\r\nContent-Length: %[3]d\r\n\r\n%[4]s\r\n\r\n", kind, url, len(body), body)
}

func TestACrawlGivesItsPages(t *testing.T) {
	const ok = "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=windows-1252\r\n"
	page := encoded(t, charmap.Windows1252, newsPage(""))
	var plain, members string
	for _, record := range []string{
		warcRecord("warcinfo", "", "software: none"),
		warcRecord("request", "https://example.org/a", "GET /a HTTP/1.1\r\n\r\n"),
		warcRecord("response", "https://example.org/a", ok+"\r\n"+page),
		warcRecord("response", "https://example.org/moved", "HTTP/1.1 301 Moved\r\nContent-Type: text/html\r\n\r\n<p>Moved"),
		warcRecord("response", "https://example.org/logo", "HTTP/1.1 200 OK\r\nContent-Type: image/png\r\n\r\n\x89PNG"),
		warcRecord("response", "https://example.org/b", ok+fmt.Sprintf("Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", len(page), page)),
		warcRecord("response", "https://example.org/c", ok+"Content-Encoding: gzip\r\n\r\n"+gzipped(t, page)),
	} {
		plain, members = plain+record, members+gzipped(t, record)
	}
	var want []string
	for _, name := range []string{"a", "b", "c"} {
		want = append(want, "https://example.org/"+name+"|2024-3-6|"+pageText)
	}
	assert.Equal(t, want, told(Reader{}, "crawl", plain))
	assert.Equal(t, want, told(Reader{}, "a.warc.gz", members))
	assert.Equal(t, append(want[:2], "crawl: WARC record 7: the file ends before it does"), told(Reader{}, "crawl", plain[:len(plain)-40]))
}

func TestATitleIsAnalysedOnRequestOrForWantOfText(t *testing.T) {
	const records = `{"title": "Acme sold", "text": "It is done."}
{"title": "Acme sold", "text": "Acme sold\nIt is done."}
{"title": "Acme sold", "text": " "}`
	for withTitles, want := range map[bool][]string{
		false: {"It is done. false", "Acme sold\nIt is done. false", "Acme sold true"},
		true:  {"Acme sold\n\nIt is done. true", "Acme sold\nIt is done. false", "Acme sold true"},
	} {
		var got []string
		for d := range (Reader{WithTitles: withTitles}).Stream("a.jsonl", strings.NewReader(records)) {
			got = append(got, fmt.Sprint(d.Text, " ", d.Rendered))
		}
		assert.Equal(t, want, got)
	}
}
