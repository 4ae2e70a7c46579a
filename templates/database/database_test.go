package database

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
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
	mill = news.Document{ID: "'; DROP TABLE fills; --", Text: "Zoë O'Hara bought the mill for $5 million.", File: "a.csv", Line: 2}
	farm = news.Document{ID: "b", Text: "Bo Lee bought a farm."}
)

// open starts a run of the pack, which counts the documents that it analyses.
func open(t *testing.T, path string, run Run, analysed *int) *Database {
	pack, err := engine.Parse("sales", sales)
	require.NoError(t, err)
	run.Pack, run.PackHash, run.Templates = "sales", pack.Hash(), pack.Templates()
	run.NewExtractor = func() Extractor {
		return func(d news.Document) *templates.Result { *analysed++; return pack.NewExtractor().Extract(d) }
	}
	db, err := Open(path, run)
	require.NoError(t, err)
	return db
}

func put(db *Database, documents ...news.Document) {
	for _, d := range documents {
		_, entry := db.NewWorker()(nil, d)
		db.Put(entry)
	}
}

func storeWith(t *testing.T, path string, run Run, documents ...news.Document) (counts Counts, analysed int) {
	db := open(t, path, run, &analysed)
	put(db, documents...)
	require.NoError(t, db.Close())
	return db.Counts, analysed
}

func store(t *testing.T, path string, documents ...news.Document) Counts {
	counts, _ := storeWith(t, path, Run{}, documents...)
	return counts
}

func story(id, file, buyer string) news.Document {
	return news.Document{ID: id, File: file, Text: buyer + " bought a farm."}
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
	store(t, path, mill)
	assert.Equal(t, mill.ID+"|Zoë O'Hara|the mill|5000000|integer|USD|"+mill.Text+"|a.csv:2|sales",
		ask(t, path, `SELECT concat_ws('|', document_id, buyer, slot_source, price, typeof(price), price_unit, evidence, source, pack) FROM sale`))
	assert.Equal(t, "31 41", ask(t, path, `SELECT start || ' ' || "end" FROM fills WHERE slot = 'price'`))
}

func TestARerunReplacesRows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, mill, farm, farm)
	assert.Equal(t, "3 3 3 7", ask(t, path, counts), "two documents with one id are both kept")
	assert.Equal(t, Counts{Replaced: 3}, store(t, path, mill, farm, farm))
	assert.Equal(t, "3 3 3 7", ask(t, path, counts))
	assert.Equal(t, "1,2", ask(t, path, `SELECT group_concat(copy ORDER BY copy) FROM documents WHERE id = 'b'`))
}

func TestOnlyTheSameStoryIsReplaced(t *testing.T) {
	titled, withTitle := story("1", "a.jsonl", "Al Roy"), story("1", "a.jsonl", "Al Roy")
	titled.Title, withTitle.Title, withTitle.Text = "Sold", "Sold", "Sold\n\n"+titled.Text
	reprint, later := story("b.csv:1", "b.csv", "Al Roy"), story("b.csv:1", "b.csv", "Al Roy")
	reprint.Meta, later.Date = []byte(`{"paper":"Courier"}`), news.Date{Year: 2024, Month: 2, Day: 1}
	for name, c := range map[string]struct {
		first, second news.Document
		replaced      int
	}{
		"an id in two files":      {story("1", "jan.jsonl", "Al Roy"), story("1", "feb.jsonl", "Bo Lee"), 0},
		"two piped stories":       {story("stdin", "stdin", "Al Roy"), story("stdin", "stdin", "Bo Lee"), 0},
		"a daily file":            {story("day.csv:1", "day.csv", "Al Roy"), story("day.csv:1", "day.csv", "Bo Lee"), 0},
		"one text under two ids":  {story("1", "a.jsonl", "Al Roy"), story("2", "a.jsonl", "Al Roy"), 0},
		"a reprint":               {story("a.csv:1", "a.csv", "Al Roy"), reprint, 0},
		"one text on two days":    {story("a.csv:1", "a.csv", "Al Roy"), later, 0},
		"a story in another file": {story("1", "a.jsonl", "Al Roy"), story("1", "b.jsonl", "Al Roy"), 1},
		"another path":            {story("a.txt", "a.txt", "Al Roy"), story("/n/a.txt", "/n/a.txt", "Al Roy"), 1},
		"a row that has moved":    {story("a.csv:1", "a.csv", "Al Roy"), story("./a.csv:7", "./a.csv", "Al Roy"), 1},
		"the title analysed too":  {titled, withTitle, 1},
	} {
		path := filepath.Join(t.TempDir(), "a.db")
		store(t, path, c.first)
		assert.Equal(t, Counts{Replaced: c.replaced}, store(t, path, c.second), name)
		assert.Equal(t, strconv.Itoa(2-c.replaced), ask(t, path, `SELECT count(*) FROM sale`), name)
	}
}

func TestReplacingByIDIsAskedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, mill, farm, story("b", "", "Cy Ott"))
	got, _ := storeWith(t, path, Run{ReplaceByID: true},
		story("b", "", "Al Roy"), story("b", "", "Di Poe"), news.Document{ID: mill.ID, Err: errors.New("broken")})
	assert.Equal(t, Counts{ReplacedByID: 2}, got)
	assert.Equal(t, "Al Roy, Di Poe, Zoë O'Hara", ask(t, path, buyers), "a failure leaves good rows")
}

func TestAFailureStaysUntilItsPlaceIsReadAgain(t *testing.T) {
	const failures = `SELECT count(error) FROM documents`
	path := filepath.Join(t.TempDir(), "a.db")
	broken := news.Document{ID: "a.csv:1", File: mill.File, Line: mill.Line, Err: errors.New("broken")}
	store(t, path, broken)
	store(t, path, broken, farm)
	assert.Equal(t, "1", ask(t, path, failures))
	store(t, path, mill)
	assert.Equal(t, "0", ask(t, path, failures))
}

func TestResumingSkipsOnlyWhatIsUnchanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, mill)
	got, analysed := storeWith(t, path, Run{Resume: true}, mill, farm)
	assert.Equal(t, Counts{Skipped: 1}, got)
	assert.Equal(t, 1, analysed)
	got, analysed = storeWith(t, path, Run{Resume: true}, mill, mill, story("b", "", "Al Roy"))
	assert.Equal(t, Counts{Skipped: 1}, got)
	assert.Equal(t, 2, analysed)
	assert.Equal(t, "Al Roy, Bo Lee, Zoë O'Hara, Zoë O'Hara", ask(t, path, buyers))
	got, _ = storeWith(t, path, Run{Resume: true, Options: Options{AllStatuses: true}}, farm)
	assert.Equal(t, Counts{Replaced: 1}, got)
}

func TestACommitDoesNotWaitForTheNextDocument(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	db := open(t, path, Run{}, new(int))
	put(db, farm)
	reader := connect(t, path)
	assert.Eventually(t, func() bool { return reader.QueryRow(`SELECT buyer FROM sale`).Scan(new(string)) == nil },
		time.Minute, 10*time.Millisecond)
	require.NoError(t, db.Close())
}

func startReading(t *testing.T, path string) *sql.Tx {
	reading, err := connect(t, path).Begin()
	require.NoError(t, err)
	require.NoError(t, reading.QueryRow(buyers).Scan(new(string)))
	return reading
}

func TestAReaderDoesNotHoldUpARun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	store(t, path, mill)
	reading := startReading(t, path)
	storeWith(t, path, Run{OnWait: func() { t.Error("the run waited"); _ = reading.Rollback() }}, farm)
	assert.Equal(t, "Bo Lee, Zoë O'Hara", ask(t, path, buyers))
	assert.NoError(t, reading.Rollback())
}

func TestAMigrationWaitsForAReader(t *testing.T) {
	path := copyOf(t, "format1.sqlite")
	reading, waited := startReading(t, path), false
	storeWith(t, path, Run{OnWait: func() { waited = reading.Rollback() == nil }}, farm)
	assert.True(t, waited)
	assert.Equal(t, "Ann Cho, Bo Lee", ask(t, path, buyers))
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "text"), []byte("Notes that are not a database at all."), 0o644))
	store(t, filepath.Join(folder, "later"), mill)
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

// copyOf copies a kept file. Those are never made again: every later release must open them.
func copyOf(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "a.db")
	require.NoError(t, os.WriteFile(path, data, 0o644))
	return path
}

func TestAPlaceSaysWhereItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	schema := &templates.Schema{Name: "storm", Slots: []templates.Slot{{Name: "at", Type: templates.PlaceSlot}}}
	atlanta := templates.Value{Kind: templates.TextValue, Place: places.Lookup(cascade.Tokens("Atlanta")).Usual()}
	events := []templates.Event{{Schema: schema, Slots: [][]templates.Fill{{{Value: atlanta}}}}}
	extract := func(d news.Document) *templates.Result { return &templates.Result{Document: d, Events: events} }
	d, err := Open(path, Run{Templates: []*templates.Schema{schema}, NewExtractor: func() Extractor { return extract }})
	require.NoError(t, err)
	_, entry := d.NewWorker()(nil, farm)
	d.Put(entry)
	require.NoError(t, d.Close())
	assert.Equal(t, "United States US Georgia 33.75 -84.39", ask(t, path,
		`SELECT concat_ws(' ', at_country, at_country_code, at_region, at_latitude, at_longitude) FROM storm`))
}

func TestKeptFilesKnowTheirStories(t *testing.T) {
	for _, name := range []string{"format1.sqlite", "format2.sqlite"} {
		path := copyOf(t, name)
		assert.Equal(t, Counts{}, store(t, path, story("a", "a.jsonl", "Al Roy")), name)
		same := news.Document{ID: "a", File: "a.jsonl", Text: "Ann Cho bought a boat for $900."}
		assert.Equal(t, Counts{Replaced: 1}, store(t, path, same), name)
		assert.Equal(t, "Al Roy, Ann Cho", ask(t, path, buyers), name)
	}
}

func TestAPathOfFormat1MayBeSpeltAnotherWay(t *testing.T) {
	path := copyOf(t, "format1.sqlite")
	_, err := connect(t, path).Exec(`UPDATE documents SET id = './a.txt', text = 'Ann Cho bought a farm.'`)
	require.NoError(t, err)
	assert.Equal(t, Counts{Replaced: 1}, store(t, path, story("a.txt", "a.txt", "Ann Cho")))
}

func TestFormat1Opens(t *testing.T) {
	path := copyOf(t, "format1.sqlite")
	store(t, path, farm)
	assert.Equal(t, "Ann Cho, Bo Lee", ask(t, path, buyers))
	assert.Equal(t, "b58933e2acf204f3 a.jsonl:1 2024-03-06 a#1 sale occurred 0 31 bought Ann Cho bought a boat for $900.", ask(t, path,
		`SELECT concat_ws(' ', pack_hash, source, date, events.id, template, status, start, "end", "trigger", evidence.text)
		FROM runs JOIN documents USING (run) JOIN events USING (document) JOIN evidence USING (event) WHERE documents.id = 'a'`))
	assert.Equal(t, "buyer Ann Cho 0 7 Ann Cho 1 buy; price $900 26 30 900 USD buy; source a boat 15 21 2 buy", ask(t, path,
		`SELECT group_concat(concat_ws(' ', slot, text, start, "end", value_text, value_number, unit, entity, pattern), '; ' ORDER BY slot)
		FROM fills JOIN events USING (event) WHERE id = 'a#1'`))
}
