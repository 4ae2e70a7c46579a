package workbench

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/sluice-ie/sluice/cmd/sluice/internal/keyfile"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
)

const (
	millRecord = `{"id": "mill", "desk": "town", "events": [{"template": "sale", "status": "planned", ` +
		`"optional": true, "slots": {"buyer": [["Ann Lee", "A|L"], ["her\nson"]], "price": [[5]]}}]}`
	otherRecord = `{"id": "other", "events": [{"template": "sale", "happening": "h1", "slots": {}}]}`
	keyText     = millRecord + "\n" + otherRecord + "\n"
)

func packWith(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	save(t, path, text)
	return path
}

func openWithKey(t *testing.T, paths ...string) *Workbench {
	key, err := keys.Read(paths...)
	require.NoError(t, err)
	return open(t, Setup{Path: packWith(t, "sales.toml", sales), Stories: stories, Key: key, KeyPaths: paths}, "")
}

func contentOf(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func acceptStory(t *testing.T, b *Workbench, d news.Document) keyEntry {
	entry, err := b.lookInKey(t.Context(), proposal{ID: d.ID, Text: d.Text})
	require.NoError(t, err)
	_, err = b.editKey(t.Context(), keyfile.Edit{Record: entry.Record})
	require.NoError(t, err)
	return entry
}

func TestTheOwnKeyIsFoundAgain(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "keys")
	first := open(t, Setup{Path: packWith(t, "sales.toml", sales), Stories: stories, KeyFolder: folder}, "")
	assert.NoDirExists(t, folder, "nothing is written before a correction")
	acceptStory(t, first, stories[1])

	t.Chdir(t.TempDir())
	grown := "[templates.gift.slots]\ngiver = { type = \"entity\" }\n" + sales
	moved := []news.Document{{ID: "../news/farm.txt", Text: stories[1].Text}}
	second := open(t, Setup{Path: packWith(t, "renamed.toml", grown), Stories: moved, KeyFolder: folder}, "")
	summary, err := second.keySummary(t.Context(), struct{}{})
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(folder, "sale.jsonl"), summary.Path)
	assert.Equal(t, []int{0}, summary.Stories)
}

func TestKeysThatCannotBeEditedAreLeftAlone(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(keyText))
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(keyText)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"compressed": packed.String(), "wide": wide, "folder": keyText, "read-only": keyText, "several": millRecord,
		"MUC": "0.  MESSAGE: ID                     DEV-MUC3-0001\n1.  MESSAGE: TEMPLATE               *\n",
		"GTT": `{"docid":"x","doctext":"A text.","templates":[]}`,
	} {
		file := packWith(t, "key.jsonl", text)
		paths := []string{file}
		switch name {
		case "folder":
			paths[0] = filepath.Dir(file)
		case "read-only":
			require.NoError(t, os.Chmod(file, 0o444))
		case "several":
			paths = append(paths, packWith(t, "more.jsonl", otherRecord))
		}
		setup := Setup{Path: packWith(t, "sales.toml", sales), Stories: stories, KeyPaths: paths}
		hasEvents := name != "MUC" && name != "GTT"
		if hasEvents {
			setup.Key, err = keys.Read(paths...)
			require.NoError(t, err, name)
		}
		b := open(t, setup, "")
		assert.Equal(t, hasEvents, len(acceptStory(t, b, stories[0]).Events) == 1, name)
		assert.Equal(t, text, contentOf(t, file), name)
		assert.Contains(t, b.keyNote, "is left as it is, since it is", name)
		assert.Contains(t, contentOf(t, filepath.Join(b.KeyFolder, "sale.jsonl")), `"id":"mill"`, name)
	}
}

func TestTheKeyIsBehindTheGuards(t *testing.T) {
	b := openSales(t, "secret")
	const edit = `{"record": "{\"id\":\"a\",\"events\":[]}"}`
	for route, body := range map[string]string{"": "{}", "/text": "{}", "/look": "{}", "/edit": edit, "/take-in": "[]"} {
		assert.Equal(t, http.StatusUnauthorized, post(t, b, "/workbench/key"+route, body).Code)
		foreign := post(t, b, "/workbench/key"+route, body, "Authorization", "Bearer secret", "Sec-Fetch-Site", "cross-site")
		assert.Equal(t, http.StatusForbidden, foreign.Code)
	}
	assert.NoFileExists(t, b.KeyPath())
	assert.Equal(t, http.StatusOK, post(t, b, "/workbench/key/edit", edit, "Authorization", "Bearer secret").Code)
	assert.Equal(t, 1, strings.Count(contentOf(t, b.KeyPath()), "\n"))
}
