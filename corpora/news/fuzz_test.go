package news

import (
	"bytes"
	"encoding/json/jsontext"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

func requireSound(t *testing.T, format Format, data []byte) {
	for d := range (Reader{Format: format, MaxSize: 1 << 20}).Stream("f", bytes.NewReader(data)) {
		require.NotEmpty(t, d.ID)
		require.True(t, utf8.ValidString(d.Text))
		require.True(t, d.Err == nil || d.Text == "")
		require.True(t, d.Meta == nil || jsontext.Value(d.Meta).IsValid(), "%s", d.Meta)
	}
}

// FuzzMUC covers both the stories and the keys.
func FuzzMUC(f *testing.F) {
	f.Add([]byte("DEV-MUC3-9001 (A)\n\n  LIMA, 3 MAY 90 -- [TEXT] ONE\nTST9-MUC4-9002\nTWO"))
	f.Add([]byte(`; a comment
0.  MESSAGE: ID                     DEV-MUC3-9001
1.  MESSAGE: TEMPLATE               1 (OPTIONAL)
2.  INCIDENT: DATE                  (01 MAY 90 - 03 MAY 90) / (03 MAY 90)
3.  INCIDENT: LOCATION              PERU: LIMA (CITY)
18. HUM TGT: NAME                   "ANN \"A\" LEE" / "LEE"
                                    ? "BO"
23. HUM TGT: EFFECT OF INCIDENT     DEATH: "LEE"
`))
	f.Fuzz(func(t *testing.T, data []byte) {
		requireSound(t, MUCText, data)
		answers, err := keys.Parse("key", data)
		require.True(t, err != nil || answers != nil)
	})
}

func FuzzFormats(f *testing.F) {
	for i, seed := range []string{
		"A story.", `[{"id":1,"date":"2024-03-06","text":"a","x":[1]}]`, "id;text;x\n1;\"a\nb\";\n", newsPage("utf-8"),
		"<rss><channel><item><title>a</title><description>b</description></item></channel></rss>",
		warcRecord("response", "https://example.org/", "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<p>A story."),
		"DEV-MUC3-9001\nONE", "---\ntitle: a\n---\n*b*", multipartMail, nexisExport,
		zipOf(f, "a.txt", "A story."), tarOf(f, "a.txt", "A story."), parquetOf(f, plainRow{"A story."}),
		workbookOf(f, "", "", "S", textRow("text")+textRow("A story.")),
	} {
		f.Add(uint8(i), []byte(seed))
	}
	f.Fuzz(func(t *testing.T, format uint8, data []byte) {
		requireSound(t, Format(Formats[int(format)%len(Formats)]), data)
	})
}

func FuzzTrees(f *testing.F) {
	f.Add("( (S (NP-SBJ-1 (PRP We))\n (VP (VBD won) (CODE <x>) (NP (-NONE- *-1))) (. .)))(ROOT (NP (NN tea)))")
	f.Fuzz(func(t *testing.T, text string) {
		for tree, err := range treebanks.ReadTrees(strings.NewReader(text)) {
			if err != nil {
				return
			}
			for again, err := range treebanks.ReadTrees(strings.NewReader("(ROOT " + tree.String() + ")")) {
				require.NoError(t, err)
				require.Equal(t, tree.String(), again.String())
			}
		}
	})
}
