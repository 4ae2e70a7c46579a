package database

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/patterns"
	"github.com/sluice-ie/sluice/internal/templates"
)

const sales = `
[templates.sale.slots]
buyer  = { type = "entity" }
source = { type = "entity" }
price  = { type = "money" }
[[patterns]]
name     = "buy"
template = "sale"
clause   = '<buyer> buy <source> [for <price>]'
`

var (
	mill = corpora.Document{ID: "'; DROP TABLE fills; --", Text: "Zoë O'Hara bought the mill for $5 million.", File: "a.csv", Line: 2}
	farm = corpora.Document{ID: "b", Text: "Bo Lee bought a farm."}
)

// store runs the pack over some documents, and gives how many it analysed.
func store(t *testing.T, path string, resume bool, documents ...corpora.Document) (analysed int) {
	pack, err := patterns.Parse("sales", sales)
	require.NoError(t, err)
	db, err := Open(path, Run{Pack: "sales", PackHash: pack.Hash(), Templates: pack.Templates()})
	require.NoError(t, err)
	for _, d := range documents {
		_, err := db.Put(&d, resume, func() *templates.Result { analysed++; return pack.NewExtractor().Extract(d) })
		require.NoError(t, err)
	}
	require.NoError(t, db.Close(true))
	return analysed
}

func connect(t *testing.T, path string) *sql.DB {
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

func ask(t *testing.T, path, query string) (answer string) {
	require.NoError(t, connect(t, path).QueryRow(query).Scan(&answer))
	return answer
}

const (
	buyers = `SELECT group_concat(buyer, ', ' ORDER BY buyer) FROM sale`
	counts = `SELECT concat_ws(' ', (SELECT count(*) FROM documents), (SELECT count(*) FROM events), (SELECT count(*) FROM evidence), (SELECT count(*) FROM fills))`
)

func TestARowLeadsBackToItsSource(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, false, mill)
	assert.Equal(t, mill.ID+"|Zoë O'Hara|the mill|5000000|integer|USD|"+mill.Text+"|a.csv:2|sales",
		ask(t, path, `SELECT concat_ws('|', document_id, buyer, slot_source, price, typeof(price), price_unit, evidence, source, pack) FROM sale`))
	assert.Equal(t, "31 41", ask(t, path, `SELECT start || ' ' || "end" FROM fills WHERE slot = 'price'`))
}

func TestARerunReplacesRows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, false, mill, farm, farm)
	assert.Equal(t, "3 3 3 7", ask(t, path, counts), "two documents with one id are both kept")
	store(t, path, false, mill, farm, farm)
	assert.Equal(t, "3 3 3 7", ask(t, path, counts))
	store(t, path, false, corpora.Document{ID: farm.ID, Text: "Al Roy bought a farm."}, corpora.Document{ID: mill.ID, Err: errors.New("broken")})
	assert.Equal(t, "Al Roy, Zoë O'Hara", ask(t, path, buyers), "a failure leaves good rows")
	assert.Equal(t, "2 2 2 5", ask(t, path, counts))
}

func TestResumingSkipsOnlyWhatIsUnchanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, false, mill)
	assert.Equal(t, 1, store(t, path, true, mill, farm))
	assert.Equal(t, 1, store(t, path, true, mill, corpora.Document{ID: farm.ID, Text: "Al Roy bought a farm."}))
	assert.Equal(t, "Al Roy, Zoë O'Hara", ask(t, path, buyers))
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "text"), []byte("Notes that are not a database at all."), 0o644))
	store(t, filepath.Join(folder, "later"), false, mill)
	for name, change := range map[string]string{"other": "CREATE TABLE mine (a)", "later": "PRAGMA user_version = 99"} {
		_, err := connect(t, filepath.Join(folder, name)).Exec(change)
		require.NoError(t, err)
	}
	for name, want := range map[string]string{"text": "not a database", "other": "not made by Sluice", "later": "format 99"} {
		path := filepath.Join(folder, name)
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = Open(path, Run{})
		require.ErrorContains(t, err, want)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, before, after)
	}
}

// The file in testdata is never made again: every later release must open it.
func TestFormat1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.sqlite")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "a.db")
	require.NoError(t, os.WriteFile(path, data, 0o644))
	store(t, path, false, farm)
	assert.Equal(t, "Ann Cho, Bo Lee", ask(t, path, buyers))
	assert.Equal(t, "b58933e2acf204f3 a.jsonl:1 2024-03-06 a#1 sale occurred 0 31 bought Ann Cho bought a boat for $900.", ask(t, path,
		`SELECT concat_ws(' ', pack_hash, source, date, events.id, template, status, start, "end", "trigger", evidence.text)
		FROM runs JOIN documents USING (run) JOIN events USING (document) JOIN evidence USING (event) WHERE documents.id = 'a'`))
	assert.Equal(t, "buyer Ann Cho 0 7 Ann Cho 1 buy; price $900 26 30 900 USD buy; source a boat 15 21 2 buy", ask(t, path,
		`SELECT group_concat(concat_ws(' ', slot, text, start, "end", value_text, value_number, unit, entity, pattern), '; ' ORDER BY slot)
		FROM fills JOIN events USING (event) WHERE id = 'a#1'`))
}
