package keyfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
)

const (
	mill = `{"desk": 12345678901234567890, "id": 1, "text": "Ann bought a caf\u00e9.", "events": [` +
		`{"template": "sale", "status": "planned", "slots": {"price": [[1.50e3]], "buyer": [["Ann", "Lee"], [7]]}}, ` +
		`{"optional": true, "happening": "h1", "template": "sale", "slots": null}]}`
	farm  = `{"id": "farm", "events": []}`
	fresh = `{"id":"new","text":"Bo sold a boat.","events":[]}`
)

var layouts = map[string]string{
	"lines":          mill + "\n" + farm + "\n",
	"no last end":    farm + "\n" + mill,
	"from Windows":   byteOrderMark + mill + "\r\n" + farm + "\r\n",
	"array":          "[\n  " + mill + ",\n  " + farm + "\n]\n",
	"array of one":   "[" + mill + "]",
	"laid out":       strings.Replace(mill, "{", "{\n", 1) + "\n" + strings.Replace(farm, "{", "{\n", 1) + "\n",
	"one line alone": mill + "\n",
}

func keyWith(t testing.TB, text string, stories ...news.Document) *File {
	path := filepath.Join(t.TempDir(), "key.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	f, err := New(path, news.Reader{}, stories)
	require.NoError(t, err)
	return f
}

func textOf(t *testing.T, f *File) string {
	data, err := os.ReadFile(f.Path)
	require.NoError(t, err)
	return string(data)
}

func lookUp(t testing.TB, f *File, id, text string) Entry {
	entry, err := f.Look(fmt.Sprintf(`{"id":%s,"text":%s,"events":[]}`, spell(id), spell(text)))
	require.NoError(t, err)
	return entry
}

func mustEdit(t testing.TB, f *File, e Edit) Entry {
	entry, err := f.Edit(e)
	require.NoError(t, err)
	return entry
}

func TestOnlyWhatIsEditedChangesAndUndoingRestoresIt(t *testing.T) {
	const second = `{"optional": true, "happening": "h1", "template": "sale", "slots": null}`
	for name, text := range layouts {
		for _, c := range []struct {
			change   Change
			old, new string
		}{
			{Change{Action: "fill", Slot: "buyer", Fills: []keys.Fill{{"Bo"}, {"7"}}}, `["Ann", "Lee"]`, `["Bo"]`},
			{Change{Action: "fill", Slot: "item", Fills: []keys.Fill{{"<a>"}}}, `[7]]`, `[7]],"item":[["<a>"]]`},
			{Change{Action: "fill", Event: 1, Slot: "item", Fills: []keys.Fill{{"x"}}}, `null`, `{"item":[["x"]]}`},
			{Change{Action: "delete", Event: 1}, ", " + second, ""},
			{Change{Action: "add", Template: "gift"}, second, second + `, {"template":"gift","slots":{}}`},
		} {
			f := keyWith(t, text)
			require.NoError(t, f.Editable(), name)
			before := lookUp(t, f, "1", "Ann bought a café.")
			after := mustEdit(t, f, Edit{Was: before.Record, Record: before.Record, Change: c.change})
			assert.Equal(t, strings.Replace(text, c.old, c.new, 1), textOf(t, f), name)
			mustEdit(t, f, Edit{Was: after.Record, Record: before.Record})
			assert.Equal(t, text, textOf(t, f), name)
		}
	}
}

func TestStoriesComeAndGoInEveryLayout(t *testing.T) {
	for name, text := range layouts {
		f := keyWith(t, text)
		old := lookUp(t, f, "1", "Ann bought a café.")
		added := mustEdit(t, f, Edit{Record: fresh})
		mustEdit(t, f, Edit{Was: old.Record})
		key, err := keys.Read(f.Path)
		require.NoError(t, err, name)
		assert.Contains(t, key.ByID(), "new", name)
		assert.NotContains(t, key.ByID(), "1", name)

		mustEdit(t, f, Edit{Record: old.Record, Place: &old.Place})
		mustEdit(t, f, Edit{Was: added.Record})
		assert.Equal(t, text, textOf(t, f), name)
	}
}

func TestEventsAreShownWithTheirOtherMembers(t *testing.T) {
	slots := map[string][]keys.Fill{"price": {{"1500"}}, "buyer": {{"Ann", "Lee"}, {"7"}}}
	assert.Equal(t, []Event{
		{"sale", slots, []string{`status: "planned"`}},
		{"sale", map[string][]keys.Fill{}, []string{`happening: "h1"`, "optional: true"}},
	}, lookUp(t, keyWith(t, mill), "1", "Ann bought a café.").Events)
}

func TestAStoryIsKnownByItsText(t *testing.T) {
	twins := []news.Document{{ID: "a", Text: "Twice."}, {ID: "b", Text: "Twice."}}
	f := keyWith(t, mill+`
{"id":"news/farm.txt","events":[]}
{"id":"a","text":"Twice.","events":[]}
{"body":"No id.","events":[]}
`, twins...)
	assert.True(t, lookUp(t, f, "/moved/1.txt", "Ann bought\na café.").Stored)
	assert.True(t, lookUp(t, f, "./news/../news/farm.txt", "Any text.").Stored)
	assert.True(t, lookUp(t, f, "key.jsonl:4", "No id.").Stored)
	summary, err := f.Summary()
	require.NoError(t, err)
	assert.Equal(t, Summary{Count: 4, Stories: []int{0}}, summary, "a twin has a record of its own")

	other := lookUp(t, f, "1", "Another story with the same id.")
	assert.False(t, other.Stored)
	assert.Contains(t, other.Record, `"id":"1-2"`)
	mustEdit(t, f, Edit{Record: other.Record})
	assert.True(t, lookUp(t, f, "1", "Another story with the same id.").Stored)
	assert.Contains(t, textOf(t, f), mill)
}

func TestAnotherWritersEditsAreKept(t *testing.T) {
	f, add := keyWith(t, mill+"\n"), Change{Action: "add", Template: "gift"}
	seen := lookUp(t, f, "1", "Ann bought a café.")
	require.NoError(t, os.WriteFile(f.Path, []byte(farm+"\n"+mill+"\n"), 0o644))
	edited := mustEdit(t, f, Edit{Was: seen.Record, Record: seen.Record, Change: add})
	text := farm + "\n" + edited.Record + "\n"
	assert.Equal(t, text, textOf(t, f))
	assert.Equal(t, edited, mustEdit(t, f, Edit{Was: seen.Record, Record: seen.Record, Change: add}), "sent again")

	for _, stale := range []Edit{
		{Was: seen.Record, Record: seen.Record, Change: Change{Action: "delete"}},
		{Was: seen.Record},
		{Record: `{"id":"farm","text":"Mine.","events":[]}`},
	} {
		_, err := f.Edit(stale)
		require.ErrorIs(t, err, ErrConflict)
	}
	assert.Equal(t, text, textOf(t, f))

	for _, broken := range []string{text + `{"id": "half`, text + "]", "[" + farm + "] " + mill, text + "{}"} {
		require.NoError(t, os.WriteFile(f.Path, []byte(broken), 0o644))
		_, err := f.Edit(Edit{Record: fresh})
		require.ErrorContains(t, err, "until it is mended")
		assert.Equal(t, broken, textOf(t, f))
	}
}

func TestBadEditsAreRefused(t *testing.T) {
	f := keyWith(t, farm)
	for _, bad := range []Edit{
		{}, {Record: "{"}, {Record: fresh + "," + fresh}, {Record: `{"id":"x"}`}, {Was: farm, Record: fresh},
		{Record: fresh, Change: Change{Action: "delete"}}, {Record: fresh, Change: Change{Action: "add"}},
	} {
		_, err := f.Edit(bad)
		require.ErrorIs(t, err, ErrBadEdit, bad)
	}
	assert.Equal(t, farm, textOf(t, f))
}

func TestTakingInAddsAndNeverReplaces(t *testing.T) {
	f := keyWith(t, mill+"\n")
	known := `{"id":"x","text":"Ann bought a café.","events":[]}`
	left, err := f.TakeIn([]string{known, fresh, `{"id":"new","text":"Other.","events":[]}`})
	require.NoError(t, err)
	assert.Equal(t, []string{known}, left)
	assert.Equal(t, mill+"\n"+fresh+"\n"+`{"id":"new-2","text":"Other.","events":[]}`+"\n", textOf(t, f))
}

// BenchmarkEdit times all that the page asks for at a key press, with stories of 3 KB.
func BenchmarkEdit(b *testing.B) {
	for _, size := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			var text strings.Builder
			for i := range size {
				fmt.Fprintf(&text, `{"id":"%d","text":"%d%s","events":[]}`+"\n", i, i, strings.Repeat(" word", 600))
			}
			f := keyWith(b, text.String())
			entry := mustEdit(b, f, Edit{Record: fresh, Change: Change{Action: "add", Template: "sale"}})
			for i := 0; b.Loop(); i++ {
				change := Change{Action: "fill", Slot: "item", Fills: []keys.Fill{{fmt.Sprint(i)}}}
				entry = mustEdit(b, f, Edit{Was: entry.Record, Record: entry.Record, Change: change})
				_, err := f.Summary()
				require.NoError(b, err)
			}
		})
	}
}
