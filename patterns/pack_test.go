package patterns_test

import (
	"encoding/json/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns"
)

func load(tb testing.TB, name string) *patterns.Pack {
	pack, err := patterns.Load(name)
	require.NoError(tb, err)
	return pack
}

func extract(tb testing.TB, pack *patterns.Pack, d patterns.Document) *patterns.Result {
	result, err := pack.Extract(d)
	require.NoError(tb, err)
	return result
}

func samples(tb testing.TB) (all []patterns.Document) {
	for d, err := range patterns.Read("../corpora/samples") {
		require.NoError(tb, err)
		all = append(all, d)
	}
	require.NotEmpty(tb, all)
	return all
}

func TestResultsOutlastLaterCallsFromManyGoroutines(t *testing.T) {
	pack, documents := load(t, "attacks"), samples(t)
	var want []string
	for _, d := range documents {
		record, err := json.Marshal(extract(t, pack, d), json.Deterministic(true))
		require.NoError(t, err)
		want = append(want, string(record))
	}
	var group sync.WaitGroup
	results := make([]*patterns.Result, 8*len(documents))
	for i := range results {
		group.Go(func() {
			var err error
			results[i], err = pack.Extract(documents[i%len(documents)])
			assert.NoError(t, err)
		})
	}
	group.Wait()
	for i, result := range results {
		record, err := json.Marshal(result, json.Deterministic(true))
		require.NoError(t, err)
		assert.Equal(t, want[i%len(want)], string(record))
	}
}

func TestExplainAccountsForEveryFillAndChangesNothingElse(t *testing.T) {
	for _, name := range patterns.BuiltIn() {
		pack, fills := load(t, name), 0
		for _, d := range samples(t) {
			explained, err := pack.Explain(d)
			require.NoError(t, err)
			for _, event := range explained.Events {
				for _, slot := range event.Slots {
					for i := range slot {
						require.NotNil(t, slot[i].Why)
						assert.Regexp(t, `\.toml:\d+$`, slot[i].Why.Where)
						slot[i].Why, fills = nil, fills+1
					}
				}
			}
			assert.Equal(t, extract(t, pack, d), explained)
		}
		assert.Positive(t, fills, name)
	}
}

func TestBadDocumentsAreRefused(t *testing.T) {
	pack := load(t, "deals")
	for want, d := range map[string]patterns.Document{
		"document a: not valid UTF-8": {ID: "a", Text: "caf\xe9"},
		"document: larger than 16 MB": {Text: strings.Repeat("a", 16<<20+1)},
		`date "soon" is not a day`:    {Date: "soon"},
		`date "2024-02-30"`:           {Date: "2024-02-30"},
		`date "03/04/2024"`:           {Date: "03/04/2024"},
	} {
		for _, call := range []func(patterns.Document) (*patterns.Result, error){pack.Extract, pack.Explain} {
			result, err := call(d)
			assert.ErrorContains(t, err, want)
			assert.Nil(t, result)
		}
	}
	assert.Equal(t, &patterns.Result{Pack: "deals", Events: []patterns.Event{}}, extract(t, pack, patterns.Document{}))
}

func TestAResultMarshalsWhateverItsDocumentIsCalled(t *testing.T) {
	d := patterns.Document{ID: "caf\xe9", Title: "\xff\xfe", Meta: []byte{}}
	record, err := json.Marshal(extract(t, load(t, "deals"), d))
	require.NoError(t, err)
	assert.JSONEq(t, `{"id":"caf\ufffd","title":"\ufffd\ufffd","pack":"deals","events":[]}`, string(record))
}

func TestAPackThatDidNotLoadExtractsNothing(t *testing.T) {
	pack, err := patterns.Load("deal")
	require.EqualError(t, err, `unknown pack "deal"; did you mean "deals"?`)
	for _, pack := range []*patterns.Pack{pack, {}, pack.With(patterns.Options{})} {
		_, err = pack.Extract(patterns.Document{})
		assert.ErrorContains(t, err, "not loaded")
	}
}

func TestLoadTakesAFileOrAFolder(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "recalls.toml")
	require.NoError(t, os.WriteFile(file, []byte(recalls), 0o644))
	for _, path := range []string{file, folder} {
		assert.Len(t, extract(t, load(t, path), patterns.Document{Text: "Acme Corp. recalled 300 cars."}).Events, 1)
	}
}

func TestWithLeavesThePackAsItWas(t *testing.T) {
	pack, denial := load(t, "deals"), patterns.Document{Text: "Norvik AS did not buy Delta Marine Ltd."}
	assert.Len(t, extract(t, pack.With(patterns.Options{AllStatuses: true}), denial).Events, 1)
	assert.Empty(t, extract(t, pack, denial).Events)
}

func TestOffsetsCountCodePointsAndValuesHaveTypes(t *testing.T) {
	text := "Ærø Møller AS bought Delta Marine Ltd for €2 million in January 2020."
	slots := extract(t, load(t, "deals"), patterns.Document{Text: text}).Events[0].Slots
	acquired, date, price := slots["acquired"][0], slots["date"][0].Value, slots["price"][0].Value
	assert.Equal(t, "Delta Marine Ltd", string([]rune(text)[acquired.Start:acquired.End]))

	when, ok := date.Time()
	assert.True(t, ok)
	assert.Equal(t, time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC), when)
	sum, ok := price.Number()
	assert.True(t, ok)
	assert.InDelta(t, 2e6, sum, 0)
	for _, other := range []patterns.Value{acquired.Value, price, {}} {
		_, ok = other.Time()
		assert.False(t, ok, other)
	}
	for _, other := range []patterns.Value{acquired.Value, date, {}} {
		_, ok = other.Number()
		assert.False(t, ok, other)
	}
}

func TestReadingGoesOnPastABadRecordAndStopsWhenAsked(t *testing.T) {
	var got []string
	for d, err := range patterns.ReadFrom("a.jsonl", strings.NewReader("broken\n{\"text\":\"one\"}\n{\"text\":\"two\"}\n")) {
		if err != nil {
			got = append(got, err.Error())
			continue
		}
		got = append(got, d.Text)
		break
	}
	require.Len(t, got, 2)
	assert.Contains(t, got[0], "a.jsonl:1: not a JSON object")
	assert.Equal(t, "one", got[1])
}

func TestAPageIsReadAsItsArticle(t *testing.T) {
	var texts []string
	for d, err := range patterns.ReadFrom("a.html", strings.NewReader("<article><p>Norvik AS <b>bought</b> Delta Marine.</p></article>")) {
		require.NoError(t, err)
		texts = append(texts, strings.TrimSpace(d.Text))
	}
	assert.Equal(t, []string{"Norvik AS bought Delta Marine."}, texts)
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range patterns.BuiltIn() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				load(b, name)
			}
		})
	}
}

// BenchmarkExtract times one call, over the sample stories in turn.
func BenchmarkExtract(b *testing.B) {
	documents := samples(b)
	for _, name := range patterns.BuiltIn() {
		b.Run(name, func(b *testing.B) {
			pack := load(b, name)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := pack.Extract(documents[i%len(documents)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
