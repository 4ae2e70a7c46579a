package news

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
)

func TestTextOfHTML(t *testing.T) {
	for fragment, want := range map[string]string{
		"<h2>Sold</h2>It went <b>well</b>.":                               "Sold\n\nIt went well.",
		"<div>One</div><div>Two</div>Three<ul><li>a<li>b</ul>End":         "One\n\nTwo\n\nThree\n\na\n\nb\n\nEnd",
		"<p>A &amp; B<br>C</p><script>x()</script><style>p{}</style>":     "A & B\nC",
		"<p>Seen<noscript><img src=a></noscript><template>not</template>": "Seen",
		"<table><tr><td>a<td>b<tr><td>c</table>d":                         "a\tb\n\nc\n\nd",
	} {
		got, err := textOfHTML(fragment)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestBadBytesInAPageThatDeclaresItsEncoding(t *testing.T) {
	page := newsPage("utf-8")
	late := "<!--" + strings.Repeat(" ", 2000) + "-->"
	for name, content := range map[string]string{
		"in a comment":     page + "<!-- \xa9 -->",
		"a NUL":            strings.Replace(page, "was sold", "was \x00sold", 1),
		"late declaration": late + encoded(t, charmap.Windows1252, newsPage("iso-8859-1")),
		"XHTML":            `<?xml version="1.0" encoding="latin1"?>` + encoded(t, charmap.Windows1252, newsPage("")),
	} {
		assert.Equal(t, []string{"a.html|2024-3-6|" + pageText}, told(Reader{}, "a.html", content), name)
	}
	notes := new(Notes)
	assert.Equal(t, []string{"u|2024-3-6|" + strings.Replace(pageText, "Monday", "Monday\uFFFD", 1)},
		told(Reader{Notes: notes}, "a.warc", served(strings.Replace(page, "Monday", "Monday\xa9", 1))))
	assert.Equal(t, map[string]int{noteReplacedBytes: 1}, countsOf(notes))
}

func TestAPageOnItsOwnObeysTheDateOrderAndCountsItsNotes(t *testing.T) {
	page := `<meta name="date" content="03/04/2024"><article><p>The quay was sold.</p></article>`
	for order, want := range map[DateOrder]Date{
		DayFirst: {Year: 2024, Month: 4, Day: 3}, MonthFirst: {Year: 2024, Month: 3, Day: 4}, "": {},
	} {
		notes := new(Notes)
		read := slices.Collect(Reader{DateOrder: order, Notes: notes}.Stream("a.html", strings.NewReader(page)))
		require.Len(t, read, 1)
		assert.Equal(t, want, read[0].Date, order)
		if order != "" {
			assert.Empty(t, notes.All())
			continue
		}
		require.Len(t, notes.All(), 1)
		assert.Contains(t, notes.All()[0].Cause, "--date-order")
		assert.Equal(t, "a.html", notes.All()[0].Example)
	}
}

func TestATitleOfAPageLosesItsMarkup(t *testing.T) {
	page := newsPage("utf-8") + `<meta property="og:title" content="Quay <span class='a'>café</span> sold">`
	assert.Equal(t, []string{"a.html|2024-3-6|" + pageText}, told(Reader{}, "a.html", page))
}

func TestDatesOfPagesAndFeeds(t *testing.T) {
	page := func(head string) string {
		return "<!doctype html><title>Sold</title>" + head + "<article><p>" + paragraph + "</article>"
	}
	rss := func(element string) string {
		return `<rss xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><item><title>Sold</title>` + element +
			"<description>" + paragraph + "</description></item></channel></rss>"
	}
	forms := []struct {
		file, content string
	}{
		{"a.warc", page(`<meta property="article:published_time" content="DATE">`)},
		{"a.warc", page(`<meta name="DC.date" content="DATE"><meta name="dc.publisher" content="The Quay">`)},
		{"a.warc", page(`<script type="application/ld+json">
			{"@context": "https://schema.org", "@type": "NewsArticle", "datePublished": "DATE"}</script>`)},
		{"a.rss", rss("<pubDate>DATE</pubDate>")},
		{"a.rss", rss("<dc:date>DATE</dc:date>")},
		{"a.atom", `<feed xmlns="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/"><entry>
			<dc:date>DATE</dc:date><summary>` + paragraph + "</summary></entry></feed>"},
		{"a.xml", `{"items": [{"date_published": "DATE", "content_text": "` + paragraph + `"}]}`},
	}
	for _, c := range []struct {
		date  string
		order DateOrder
		want  string
		notes int
	}{
		{"2024-03-06T23:30:00-05:00", "", "2024-3-6", 0},
		{"2024-03", "", "2024-3-0", 0},
		{"06/03/2024", DayFirst, "2024-3-6", 0},
		{"06/03/2024", MonthFirst, "2024-6-3", 0},
		{"06/03/2024", "", "0-0-0", 1},
		{"some time ago", "", "0-0-0", 1},
		{"0001-01-01T00:00:00Z", "", "0-0-0", 1},
		{"Thu, 01 Jan 1970 00:00:00 +0000", "", "0-0-0", 1},
		{"1969-12-31T19:00:00-05:00", "", "0-0-0", 1},
	} {
		for _, form := range forms {
			content := strings.Replace(form.content, "DATE", c.date, 1)
			if form.file == "a.warc" {
				content = served(content)
			}
			notes := new(Notes)
			got := told(Reader{DateOrder: c.order, Notes: notes}, form.file, content)
			require.Len(t, got, 1, content)
			assert.Contains(t, got[0], "|"+c.want+"|", content)
			assert.Contains(t, got[0], paragraph, content)
			assert.Len(t, notes.All(), c.notes, content)
		}
	}
}
