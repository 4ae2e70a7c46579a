package news

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAtomPartsAreReadByTheirType(t *testing.T) {
	for entry, want := range map[string]string{
		`<content type="text">Use &lt;b&gt;x&lt;/b&gt; &amp;amp; y.</content>`:      "Use <b>x</b> &amp; y.",
		`<summary type="text">It made &lt;a third. Then &gt; half.</summary>`:       "It made <a third. Then > half.",
		`<summary>It made &lt;a third.</summary>`:                                   "It made <a third.",
		`<summary>&lt;p&gt;It was sold.&lt;/p&gt;</summary>`:                        "It was sold.",
		`<content type="html">&lt;p&gt;One &amp;amp; two&lt;p&gt;Three</content>`:   "One & two\n\nThree",
		`<content type="xhtml"><div><p>One</p>a &lt;b</div></content>`:              "One\n\na <b",
		`<title type="text">The &lt;b&gt; tag</title>`:                              "The <b> tag",
		`<title type="html">&lt;a href="x"&gt;Café&lt;/a&gt; sold</title>`:          "Café sold",
		`<title type="xhtml"><div>Café <span>sold</span></div></title>`:             "Café sold",
		`<content type="image/png">iVBORw0KGgo=</content><summary>Sold.</summary>`:  "Sold.",
		"<content type='text'>&lt;p&gt;\x0c</content><m:content type='text/html'/>": "<p>",
	} {
		feed := `<feed xmlns="http://www.w3.org/2005/Atom"><entry xmlns:m="m"><id>g</id>` + entry + "</entry></feed>"
		assert.Equal(t, []string{"g|0-0-0|" + want}, told(Reader{}, "a.atom", feed), entry)
	}
}

func TestRSSPartsAreReadByTheirLooks(t *testing.T) {
	for item, want := range map[string]string{
		`<description>It made &lt;a third of plan. Sold.</description>`:    "It made <a third of plan. Sold.",
		"<description>A &amp;amp;\n B.\n\nC.</description>":                "A & B.\n\nC.",
		`<title><![CDATA[<span class="a">Café</span><br>sold]]></title>`:   "Café sold",
		`<description><![CDATA[<p>Acme <ACM.N> rose.</p>]]></description>`: "Acme <ACM.N> rose.",
		`<title>Sales &lt;a third of R&amp;D</title>`:                      "Sales <a third of R&D",
	} {
		feed := "<rss><channel><item><guid>g</guid>" + item + "</item></channel></rss>"
		assert.Equal(t, []string{"g|0-0-0|" + want}, told(Reader{}, "a.rss", feed), item)
	}
}

func TestJSONFeed(t *testing.T) {
	const feed = `{"version": "https://jsonfeed.org/version/1.1", "items": [
		{"id": 1, "title": "Sold", "summary": "Short.", "content_text": "It made <a third.\n\nIt was sold."},
		{"url": "u", "content_html": "<p>One<p>Two", "date_modified": "2024-03-06T23:00:00-05:00"},
		{"content_text": null, "summary": "Short.", "author": "Ann"}]}`
	assert.Equal(t,
		[]string{"1|0-0-0|Sold\n\nIt made <a third.\n\nIt was sold.", "u|2024-3-6|One\n\nTwo", "a:3|0-0-0|Short."},
		told(Reader{Format: Feed}, "a", feed))
	assert.Contains(t, told(Reader{Format: Feed}, "a", `{"text": "Sold."}`)[0], "not a JSON Feed")
}
