package output

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/sluice-ie/sluice/templates"
)

func rowOf(t *testing.T, r *templates.Result) map[string]string {
	w := CSV{NewTable([]*templates.Schema{r.Events[0].Schema}, true), ','}
	data, marked := bytes.CutPrefix(w.Append(w.Append(w.Opening(), unreadable), r), []byte("\ufeff"))
	require.True(t, marked)
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 2)
	row := map[string]string{}
	for i, heading := range rows[0] {
		row[heading] = rows[1][i]
	}
	return row
}

func TestCSV(t *testing.T) {
	r := sale()
	r.Document.File, r.Document.Line = "news.jsonl", 4
	r.Events[0].Schema.Slots[3].Type, r.Events[0].Schema.Slots[1].Name = templates.MoneySlot, "source"
	row := rowOf(t, r)
	for heading, want := range map[string]string{
		"event_id": "a#1", "status": "planned", "buyer": "Brisé AS", "slot_source": "", "price": "12", "price_unit": "USD per share", "price_text": "$12 a share",
		"reported_by": "Ana", "evidence": "It will pay about $12 a share for Delta, Ana said.", "source": "news.jsonl:4", "pack": "sales", "version": Version(),
	} {
		assert.Contains(t, row, heading)
		assert.Equal(t, want, row[heading], heading)
	}
}

// saying puts one text wherever a user's text can reach a writer.
func saying(text string) *templates.Result {
	r, all := sale(), templates.Span{End: int32(len(text))}
	r.Pack, r.Document.ID, r.Document.Title, r.Document.File, r.Document.Text = text, text, text, text, text
	r.Events = []templates.Event{{
		Schema: schemaOf(text, text), Source: all, Evidence: []templates.Evidence{{Sentence: all, Trigger: all}},
		Slots: [][]templates.Fill{{{Span: all, Value: textValue(text)}}},
	}}
	return r
}

func TestNoCellIsAFormula(t *testing.T) {
	for _, text := range []string{"=1+1", "+1+1", "-1+1", "@SUM(A1)", " =1+1", "\t=1+1", "\r=1+1"} {
		for heading, cell := range rowOf(t, saying(text)) {
			assert.NotRegexp(t, `^\s*[-=+@]`, heading)
			assert.NotRegexp(t, `^\s*[-=+@]`, cell)
		}
	}
	assert.Equal(t, "-12.5", AsCell("-12.5"))
}

func TestMarkupStaysTextOnThePage(t *testing.T) {
	const markup = `"'></title></div><script>alert(1)</script><img src=x>`
	page := &Page{Pack: markup}
	page.Note(saying(markup))
	page.Note(sale())
	tree, err := html.Parse(bytes.NewReader(append(page.Append(page.Append(page.Opening(), saying(markup)), sale()), page.Closing()...)))
	require.NoError(t, err)
	var text strings.Builder
	var links, anchors []string
	for n := range tree.Descendants() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data)
		} else {
			assert.NotContains(t, []string{"script", "img"}, n.Data)
		}
		for _, a := range n.Attr {
			switch a.Key {
			case "href":
				links = append(links, a.Val)
			case "id":
				anchors = append(anchors, "#"+a.Val)
			}
		}
	}
	assert.Contains(t, text.String(), markup)
	assert.Contains(t, text.String(), sale().Document.Text)
	assert.Len(t, links, 2)
	assert.ElementsMatch(t, anchors, links)
}
