package news

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"encoding/json/jsontext"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

func recordsIn(name, content string) []Document {
	return slices.Collect(Reader{}.Stream(name, strings.NewReader(content)))
}

func indented(t *testing.T, compact string) string {
	value := jsontext.Value(compact)
	require.NoError(t, value.Indent())
	return string(value)
}

func TestStoriesAsServicesSendThem(t *testing.T) {
	const plain, marked = `"Ek & Co won.\n\nIt rose."`, `"<p>Ek &amp; Co <b>won</b>.</p>\n<p>It rose.</p>\n"`
	fill := strings.NewReplacer("TEXT", plain, "HTML", marked, "DATE", `"2024-03-06T10:00:00Z"`, "\n", "", "\t", "")
	for name, page := range map[string]string{
		"Guardian": `{"response":{"status":"ok","results":[{"id":"7","type":"article","webPublicationDate":DATE,
			"webTitle":"Ek’s win","fields":{"trailText":"Short.","body":"<p>Other</p>","bodyText":TEXT},
			"tags":[{"id":"x","webTitle":"Tag","description":"A tag."}]}]}}`,
		"WordPress": `[{"id":7,"date":DATE,"guid":{"rendered":"u"},"title":{"rendered":"Ek&#8217;s win"},
			"content":{"rendered":HTML,"protected":false},"excerpt":{"rendered":"<p>Short.</p>"},"tags":[1]}]`,
		"Elasticsearch": `{"took":1,"_shards":{"total":1},"hits":{"total":{"value":1},"hits":[{"_id":"7","_source":
			{"user":{"id":9},"title":"Ek’s win","@timestamp":0,"date":DATE,"body":TEXT},"sort":[1]}]}}`,
		"one hit": `{"_id":"7","fields":{"title":["Ek’s win"],"date":[DATE],"text":[TEXT]}}`,
		"Hugging Face": `{"features":[{"feature_idx":0,"name":"text","type":{"dtype":"string"}}],"rows":[{"row_idx":0,
			"row":{"id":7,"title":"Ek’s win","date":DATE,"text":TEXT},"truncated_cells":[]}],"partial":false}`,
		"NewsAPI": `{"status":"ok","articles":[{"source":{"id":"wire"},"id":7,"title":"Ek’s win","description":TEXT,
			"publishedAt":DATE,"content":null}]}`,
		"New York Times": `{"response":{"docs":[{"abstract":"Short.","lead_paragraph":TEXT,
			"multimedia":[{"caption":"c"}],
			"headline":{"main":"Ek’s win","kicker":null},"pub_date":"2024-03-06T10:00:00+0000","_id":"7"}]}}`,
		"JSON Feed": `{"title":"Wire","description":"All the news.","items":[{"id":"7","title":"Ek’s win",
			"summary":"Short.","content_text":"","content_html":HTML,"date_published":DATE}]}`,
		"MongoDB": `{"_id":{"$oid":"7"},"title":"Ek’s win",
			"date":{"$date":{"$numberLong":"1709726400000"}},"text":TEXT}`,
		"GraphQL": `{"data":{"posts":{"edges":[
			{"node":{"id":7,"title":"Ek’s win","date":DATE,"content":HTML}}]}}}`,
		"page of content": `{"content":[{"id":7,"title":"Ek’s win","date":DATE,"text":TEXT}],"totalPages":1}`,
		"own list":        `{"count":1,"cuttings":[{"id":7,"title":"Ek’s win","date":DATE,"text":TEXT}]}`,
		"own holder":      `{"id":7,"cutting":{"title":"Ek’s win","date":DATE,"text":TEXT}}`,
		"article":         `{"article":{"id":7,"title":"Ek’s win","date":DATE,"text":TEXT}}`,
		"paragraphs":      `{"id":7,"title":"Ek’s win","date":DATE,"text":["Ek &amp; Co won.","","<p>It rose.</p>"]}`,
		"blocks": `{"id":7,"title":"Ek’s win","date":DATE,"body":[{"text":"Ek & Co won."},{"src":"a.png"},
			{"text":"It rose."}]}`,
		"comments": `{"items":[{"id":1,"text":"First!"}],"id":7,"title":"Ek’s win","date":DATE,"text":TEXT}`,
	} {
		page = fill.Replace(page)
		for _, content := range []string{page + "\n" + page, indented(t, page) + indented(t, page)} {
			var got []string
			for _, d := range recordsIn("a.json", content) {
				got = append(got, fmt.Sprintln(d.Err, d.ID, d.Date, d.Title, d.Text))
			}
			want := "<nil> 7 {2024 3 6} Ek’s win Ek & Co won.\n\nIt rose.\n"
			assert.Equal(t, []string{want, want}, got, name)
		}
	}
}

func TestAStoryWithListsIsNoEnvelope(t *testing.T) {
	for _, content := range []string{
		`{"entities":[{"id":1,"text":"Ek"}],"text":["It rose."]}`,
		`{"entities":[{"id":1,"text":"Ek"}],"description":"It rose.","items":[]}`,
		`{"cutting":{"entities":[{"text":"Ek"}],"text":"It rose."}}`,
	} {
		assert.Equal(t, []string{"a.json:1|0-0-0|It rose."}, told(Reader{}, "a.json", content), content)
	}
}

func TestDottedPaths(t *testing.T) {
	const story = `{"key":{"n":7},"when":[{"at":"2024-03-06"}],"x":{"y":{"words":"It rose."}},"text":"Other."}`
	own := Fields{Text: "x.y.words", ID: "key.n", Date: "when.0.at"}
	for content, fields := range map[string]Fields{
		story:                            own,
		`{"a":{"list":[` + story + `]}}`: own,
		`{"b":[` + story + `]}`:          {Text: "b[].x.y.words", ID: "b.key.n", Date: "b[].when[0].at"},
		`{"id":7,"date":"2024-03-06","parts":[{"t":"It rose."}]}`:    {Text: "parts.t"},
		`{"id":7,"date":"2024-03-06","a.b":"It rose.","a":{"b":""}}`: {Text: "a.b"},
		`{"_id":7,"_source":{"date":"2024-03-06","t":"It rose."}}`:   {Text: "t"},
	} {
		assert.Equal(t, []string{"7|2024-3-6|It rose."}, told(Reader{Fields: fields}, "a.json", content), content)
	}
}

func TestMetaHasWhatWasNotUsed(t *testing.T) {
	for content, want := range map[string]string{
		`{"_id":1,"_source":{"text":"a","url":"u","by":{"id":2}}}`: `{"_source.url":"u","_source.by":{"id":2}}`,
		`{"content":" ","description":"a","summary":"b"}`:          `{"summary":"b"}`,
		`{"text":"a","date":"soon","data":{"id":1}}`:               `{"date":"soon","data":{"id":1}}`,
	} {
		assert.Equal(t, want, string(recordsIn("a.json", content)[0].Meta))
	}
}

func TestAnEnvelopePastTheLimitIsStreamed(t *testing.T) {
	const stories = 3000
	item := `{"_source":{"text":"` + strings.Repeat("word ", 40) + `"}}`
	page := `{"hits":{"hits":[` + strings.Repeat(item+",", stories-1) + item + `]},"took":1}`
	for _, form := range []string{page, indented(t, page)} {
		source, count, line := strings.NewReader(form+"\n"+form+"\n"), 0, 0
		for d := range (Reader{MaxSize: 1000}).Stream("a.json", source) {
			require.NoError(t, d.Err)
			if count++; count == 1 {
				assert.Greater(t, source.Len(), len(form), "the first story comes before its page has been read")
			}
			line = d.Line
		}
		assert.Equal(t, 2*stories, count)
		lastStory := strings.LastIndexByte(form[:strings.LastIndex(form, `"_source"`)], '{')
		assert.Equal(t, 1+strings.Count(form+"\n"+form[:lastStory], "\n"), line)
	}
}

func TestAnEnvelopeThatBreaksOffKeepsItsFirstStories(t *testing.T) {
	const lost = "broken JSON, so the rest of its stories are not read: "
	assert.Equal(t, []string{"1|0-0-0|a", "a.json:3: " + lost + io.ErrUnexpectedEOF.Error()},
		told(Reader{}, "a.json", "{\"articles\":[\n{\"id\":1,\"text\":\"a\"},\n{\"id\":2,\"te"))
	assert.Equal(t, []string{"1|0-0-0|a", "a.json:1: " + lost + io.ErrUnexpectedEOF.Error(), "3|0-0-0|c"},
		told(Reader{}, "a.json", `{"articles":[{"id":1,"text":"a"},{"id":2,"te`+"\n"+`{"id":3,"text":"c"}`))
}

func TestRecordsWithNoDocumentSayWhy(t *testing.T) {
	for _, c := range [][3]string{
		{"a.csv", "id,text\n", "no rows under a header"},
		{"a.csv", ",,\n,,\n", "no rows under a header"},
		{"a.csv", "who,kind\nAnn,story\nBo,story\n", `no text among the fields ["who", "kind"]`},
		{"a.csv", "who,what\nAnn,\"It rose; story; more\"\n", `no text among the fields ["who", "what"]`},
		{"a.json", "```json", "a Markdown fence is not JSON"},
		{"a.json", "// saved today", "JSON has no comments"},
		{"a.json", "[]", "its list of records is empty"},
		{"a.json", `{"response":{"results":[]}}`, "its list of records is empty"},
		{"a.json", `{"status":"error","message":"No key."}`, `no text among the fields ["status", "message"]`},
		{"a.json", `{"rows":[{"row":{"words":"a"}}]}`, `no text among the fields ["row.words"]`},
		{"a.json", `{"a":{"text":"x"},"b":{"text":"y"}}`, `no text among the fields ["a.text", "b.text"]`},
		{"a.json", `{"id":1,"url":"u","comments":[{"text":"x"}]}`, `no text among the fields ["id", "url", "comments"]`},
		{"a.json", `{"text":[1,2]}`, `"text" is [1,2], not a string`},
	} {
		documents := recordsIn(c[0], c[1])
		require.Len(t, documents, 1, c[1])
		assert.ErrorContains(t, documents[0].Err, c[2])
	}
	assert.Equal(t, []string{"1|0-0-0|a"},
		told(Reader{}, "a.json", `{"items":[{"id":1,"text":"a"}]}`+"\n"+`{"items":[]}`))
}

func TestTheHeaderIsNeitherATitleNorARow(t *testing.T) {
	const text = "It rose. Related; story; more"
	for _, content := range []string{
		"id,text\n1,\"TEXT\"\n", "id,text\n1,TEXT\n", "text\nTEXT\n", "text\n\"TEXT\"\n", "id|text\n1|TEXT\n",
		"Summary\nid,text\n1,TEXT\n", "Story,\n\nurl,text\nu,TEXT\n", "Made by,Ann\nurl,text\nu,TEXT\n",
		"id,description,content\n1,TEXT,\n", "id,fields.bodyText,fields.byline\n1,TEXT,Ann\n",
	} {
		documents := recordsIn("a.csv", strings.ReplaceAll(content, "TEXT", text))
		require.Len(t, documents, 1, content)
		assert.Equal(t, text, documents[0].Text, content)
	}
}

func TestATableWithTabsIsToldFromAStory(t *testing.T) {
	for content, want := range map[string]bool{
		"id\ttext\n1\t\"It rose.\nIt fell.\"\n": true, "Cuttings\t\n\t\nid\ttext\n1\tIt rose.\n": true,
		"\tIt rose.\n\tStory\n\tIt fell.\n": false, "It rose.\n\nname\tdescription\nEk\tA firm\n": false,
		"Story\tPage 3\nIt rose.\n": false, "id\ttext\n": false,
	} {
		assert.Equal(t, want, new(file).looksLikeTable(textfile.Decoded(strings.NewReader(content))), content)
	}
}

func TestMarkupInAField(t *testing.T) {
	for _, plain := range []string{
		"Acme <ACME.O> and AT&T; R&D; x < y > z", "Broadridge <BR> and Pandora (<P>) fell", "if a<b and c>d",
		"see ?a=1&copy=2&notes; write to <ann@example.org>", "the <script> tag  and\n<b> too",
	} {
		text, rendered, err := proseOf(plain)
		require.NoError(t, err)
		assert.Equal(t, plain, text)
		assert.False(t, rendered, plain)
	}
	for field, want := range map[string]string{
		"Ek &amp; Co\npaid &pound;4 &#8211; <EK.O>":     "Ek & Co\npaid £4 – <EK.O>",
		"<p>Acme <ACME.O> and <BR> fell, x<y.</p>Next.": "Acme <ACME.O> and <BR> fell, x<y.\n\nNext.",
		"<P>One <B>two</B>.<P>Three.":                   "One two.\n\nThree.",
		"Title\n\n<a href='u'>Ek</a> won.\nIt rose.":    "Title\n\nEk won.\nIt rose.",
		"One.<br>\nTwo.\n\nThree.":                      "One.\nTwo.\n\nThree.",
		"&lt;p&gt;Ek &amp;amp; Co&lt;/p&gt;":            "Ek & Co",
		"<!-- c --><p>One.<script>x()</script><o:p>":    "One.",
	} {
		for name, content := range map[string]string{
			"a.json": fmt.Sprintf(`{"text":%q}`, field), "a.csv": "id,text\n1,\"" + field + `"`,
		} {
			d := recordsIn(name, content)[0]
			assert.Equal(t, want, d.Text)
			assert.True(t, d.Rendered, field)
		}
	}
}

func TestABadDateCostsOnlyTheDate(t *testing.T) {
	const content = "id,date,text\n1,N/A,a\n2,NaT,b\n3,03/04/2024,c\n4,,d\n5,0001-01-01T00:00:00Z,e\n6,9999-12-31,f\n"
	var notes Notes
	assert.Equal(t, []string{"1|0-0-0|a", "2|0-0-0|b", "3|0-0-0|c", "4|0-0-0|d", "5|0-0-0|e", "6|0-0-0|f"},
		told(Reader{Notes: &notes}, "a.csv", content))
	assert.Equal(t, []Note{
		{"read with no date: it cannot be read", 3, "a.csv:2"},
		{"read with no date: the day or the month could be first (give --date-order dmy or mdy)", 1, "a.csv:4"},
	}, notes.All())
	assert.Equal(t, []string{"1|0-0-0|a"}, told(Reader{}, "a.json", `{"id":1,"text":"a","date":false}`))
	assert.Equal(t, []string{"1|0-0-0|a"}, told(Reader{Fields: Fields{Date: "when"}}, "a.json", `{"id":1,"text":"a"}`))
}

func TestADateCellThatLostItsFormat(t *testing.T) {
	assert.Equal(t, []string{"1|2024-3-6|a", "2|2024-3-6|b", "3|0-0-0|c"},
		told(Reader{}, "a.csv", "id,date,text\n1,45357,a\n2,45357.75,b\n3,19788,c\n"))
}

func TestSpellingsOfADay(t *testing.T) {
	for _, text := range []string{
		"20240306T101500Z", "20240306T1015", "20240306 101500", "202403061015", "2024030610", "20240306101500123",
		"March 6, 2024 Wednesday", "March 6, 2024, Wednesday, Late Edition", "March 6, 2024 Wednesday 10:15 AM GMT",
		"Wed Mar 06 10:00:00 +0000 2024", "Wed Mar  6 10:00:00 2024", "Wed Mar 6 22:00:00 EST 2024",
		"10:15 AM ET, Wed March 6, 2024", "10:15, 6 March 2024", "6 March 2024 at 9pm", "2024-03-06Z",
		"2024-03-06+01:00", "2024-03-06 UTC", "20240306.0", "1709726400.25", "06MAR2024", "2024年3月6日",
		"Wednesday, the 6th of March 2024", "Wed Mar 06 2024 10:00:00 GMT+0100 (Central European Time)",
	} {
		date, err := ParseDate(text)
		require.NoError(t, err)
		assert.Equal(t, Date{2024, 3, 6}, date, text)
	}
	for _, text := range []string{
		"202413061015", "638453160000000000", "9999999999", "24-03-06", "N/A", "NaT", "10:15", "Mar 06 10:00:00", "-1",
	} {
		_, err := ParseDate(text)
		assert.Error(t, err, text)
	}
}

func BenchmarkShortRecords(b *testing.B) {
	for name, content := range map[string]string{
		"a.jsonl": strings.Repeat(`{"id":1,"date":"2024-03-06","title":"T","text":"It rose.","url":"u"}`+"\n", 10_000),
		"a.csv":   "id,date,title,text,url\n" + strings.Repeat("1,2024-03-06,T,It rose.,u\n", 10_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for d := range (Reader{}).Stream(name, strings.NewReader(content)) {
					if d.Err != nil {
						b.Fatal(d.Err)
					}
				}
			}
		})
	}
}
