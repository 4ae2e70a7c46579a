package news

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// writeFiles makes a working folder with files given as name, content, name, content...
func writeFiles(t testing.TB, files ...string) {
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(files, 2) {
		require.NoError(t, os.MkdirAll(filepath.Dir(file[0]), 0o755))
		require.NoError(t, os.WriteFile(file[0], []byte(file[1]), 0o644))
	}
}

// summary gives each document as id=text, or id!error.
func summary(r Reader, paths ...string) (all []string) {
	for d := range r.Documents(input.List(paths...)) {
		if d.Err != nil {
			all = append(all, d.ID+"!"+d.Err.Error()+d.Text)
		} else {
			all = append(all, d.ID+"="+d.Text)
		}
	}
	return all
}

func TestDocuments(t *testing.T) {
	const hint = "; JSON Lines has one {...} on each line"
	for _, c := range []struct {
		name, file, content string
		format              Format
		want                []string
	}{
		{"text", "a.log", "Café.\n\nTwo.\n", "", []string{"a.log=Café.\n\nTwo.\n"}},
		{"empty text", "a.txt", "", "", []string{"a.txt="}},
		{"ids", "a.JSONL", `{"id":"x","text":"\u00e9\n"}` + "\n\n" + `{"text":"b"}` + "\n" + `{"text":"c","id":12345678901234567890}`, "",
			[]string{"x=é\n", "a.JSONL:2=b", "12345678901234567890=c"}},
		{"half a character", "a.jsonl", `{"id":null,"date":"","text":"a\ud83d"}`, "", []string{"a.jsonl:1=a\uFFFD"}},
		{"muc named txt", "a.txt", "\nDEV-MUC3-9001  (A B)\n\n  ONE\nTWO\n\nTST9-MUC4-9002\nSEE DEV-MUC3-9001\n", "",
			[]string{"DEV-MUC3-9001=ONE\nTWO", "TST9-MUC4-9002=SEE DEV-MUC3-9001"}},
		{"override", "a.jsonl", "DEV-MUC3-9001\nA", PlainText, []string{"a.jsonl=DEV-MUC3-9001\nA"}},
		{"muc preamble", "a", "x\ny\nDEV-MUC3-9001\nA", MUCText, []string{"a!a:1: " + errNoMUCHeader.Error(), "DEV-MUC3-9001=A"}},
		{"muc bad byte", "a", "DEV-MUC3-9001\n\xe9\nDEV-MUC3-9002\nB", "", []string{"DEV-MUC3-9001!a:2: " + textfile.ErrNotUTF8.Error(), "DEV-MUC3-9002=B"}},
		{"latin-1", "a.txt", "ok\ncaf\xe9", "", []string{"a.txt!a.txt:2: " + textfile.ErrNotUTF8.Error()}},
		{"binary", "a.png", "\x89PNG\x00", "", []string{"a.png!a.png: " + textfile.ErrBinary.Error()}},
		{"binary lines", "a.jsonl", "\x01\x8b\x00\n\xff\n", "", []string{"a.jsonl!a.jsonl: " + textfile.ErrBinary.Error()}},
		{"bad records", "f", strings.Join([]string{
			`{"id":"a","text":"cut`, ``, `[1]`, `{"words":"x"}`, `{"text":null,"id":"d"}`, `{"text":"x","date":"01/02/2024"}`, `{"text":"x"}{"text":"y"}`,
			`{"text":"x","text":"y"}`, `{"text":"x","id":[1]}`, "{\"text\":\"\xe9\"}", `{"text":"fine"}`,
		}, "\n"), JSONLines, []string{
			"a!f:1: broken JSON: the line ends before its object does" + hint,
			"f:2!f:3: not a JSON object" + hint,
			`f:3!f:4: no text among the fields ["words"]; name it with --text-field`,
			`d!f:5: "text" is null, not a string`,
			"f:5=x",
			"f:6!f:7: more follows the object" + hint,
			"f:7!f:8: broken JSON at byte 13: duplicate object member name",
			`f:8!f:9: "id" is [1], not a string`,
			"f:9!f:10: " + textfile.ErrNotUTF8.Error(),
			"f:10=fine",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			writeFiles(t, c.file, c.content)
			assert.Equal(t, c.want, summary(Reader{Format: c.format}, c.file))
		})
	}
}

func TestHowAFileIsSavedChangesNothing(t *testing.T) {
	for file, content := range map[string]string{
		"a.txt": "Zoë left.\n\nThe end.\n", "a.jsonl": "{\"text\":\"Zoë\"}\n\n{\"text\":\"b\"}\n", "muc": "DEV-MUC3-9001\nZOË\nB\n",
	} {
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
		require.NoError(t, err)
		writeFiles(t, file, content)
		want := summary(Reader{}, file)
		for _, variant := range []string{"\uFEFF" + content, strings.ReplaceAll(content, "\n", "\r\n"), strings.ReplaceAll(content, "\n", "\r"), utf16} {
			writeFiles(t, file, variant)
			assert.Equal(t, want, summary(Reader{}, file))
		}
	}
}

func TestALineEndMayBeCutBetweenReads(t *testing.T) {
	text, err := io.ReadAll(&textfile.UnixLines{Source: iotest.OneByteReader(strings.NewReader("a\r\n\nb\r\rc\r\n"))})
	require.NoError(t, err)
	assert.Equal(t, "a\n\nb\n\nc\n", string(text))
}

func TestOtherFieldsAreKeptInOrder(t *testing.T) {
	writeFiles(t, "a.jsonl", `{"z": 1.50, "id": "a", "tags": [ "x", {"k": null} ], "text": "t", "date": "2024-03-06T23:30:00-05:00", "a\"": ""}`)
	assert.Equal(t,
		[]Document{{ID: "a", Text: "t", Date: Date{2024, 3, 6}, Meta: []byte(`{"z":1.50,"tags":["x",{"k":null}],"a\"":""}`), File: "a.jsonl", Line: 1}},
		slices.Collect(Reader{}.Documents(input.List("a.jsonl"))))
}

func TestParseDate(t *testing.T) {
	for text, want := range map[string]Date{
		"2024-02-29": {2024, 2, 29}, "2024-02-29 08:00": {2024, 2, 29}, "2024-02": {2024, 2, 0}, "1989": {1989, 0, 0},
		"2024/02/29": {2024, 2, 29}, "6 Mar 2024": {2024, 3, 6}, "Wed, 06 Mar 2024 23:30:00 -0500": {2024, 3, 6}, "06/03/2024": {},
		"2023-02-29": {}, "0000-01-01": {}, "20240229": {2024, 2, 29}, "yesterday": {},
		"1709726400": {2024, 3, 6}, "1709726400000": {2024, 3, 6}, "March 6th, 2024 at 9:15 pm": {2024, 3, 6}, "25.03.2024": {2024, 3, 25}, "45357": {},
	} {
		got, err := ParseDate(text)
		assert.Equal(t, want, got, text)
		assert.Equal(t, want == Date{}, err != nil, text)
	}
}

func TestFoldersAndMissingFiles(t *testing.T) {
	writeFiles(t, "d/b.txt", "b", "d/a/z.txt", "z", "d/.hidden", "h", "d/.git/x", "x", "none/.keep", "")
	require.NoError(t, os.Symlink("..", "d/a/loop"))
	assert.Equal(t,
		[]string{"gone!gone: no such file or directory", "d/a/z.txt=z", "d/b.txt=b", "none!none: the folder holds no files", "d/.hidden=h"},
		summary(Reader{}, "gone", "d", "none", "d/.hidden"))
}

func TestSizeLimit(t *testing.T) {
	huge, long := strings.Repeat("x", MaxDocumentSize+1), strings.Repeat("y", 3*textfile.BufferSize)
	writeFiles(t, "a.txt", huge, "b.jsonl", huge+"\n{\"text\":\""+long+"\"}\n",
		"c", "DEV-MUC3-9001\n"+huge[:MaxDocumentSize/2]+"\n"+huge[MaxDocumentSize/2:]+"\nDEV-MUC3-9002\nB")
	limit := textfile.ErrTooLarge(MaxDocumentSize).Error()
	assert.Equal(t,
		[]string{"a.txt!a.txt: " + limit, "b.jsonl:1!b.jsonl:1: " + limit, "b.jsonl:2=" + long, "DEV-MUC3-9001!c:3: " + limit, "DEV-MUC3-9002=B"},
		summary(Reader{}, "a.txt", "b.jsonl", "c"))
}

func TestAllMUCTrainingStoriesRead(t *testing.T) {
	ids := map[string]bool{}
	for d := range (Reader{}).Documents(input.List(shareddata.Files(t, "data/muc4/dev/dev-*")...)) {
		require.NoError(t, d.Err)
		ids[d.ID] = true
	}
	assert.Len(t, ids, 1300)
}

func BenchmarkJSONLines(b *testing.B) {
	data, err := os.ReadFile(shareddata.Files(b, "data/measure-only/news/bbc-2004-2005.jsonl")[0])
	require.NoError(b, err)
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		for d := range (Reader{}).Stream("news.jsonl", bytes.NewReader(data)) {
			require.NoError(b, d.Err)
		}
	}
}

func BenchmarkDates(b *testing.B) {
	for b.Loop() {
		for _, text := range []string{"2024-03-06T10:00:00Z", "2024-03-06 10:00:00", "Wed, 06 Mar 2024 10:00:00 GMT"} {
			if _, err := ParseDate(text); err != nil {
				b.Fatal(err)
			}
		}
	}
}
