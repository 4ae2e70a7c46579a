package bench_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer/bench"
	"github.com/sluice-ie/sluice/scorer/slots"
)

const recalls = `
[classes]
goods = ["toaster", "kettle"]
hazard = ["fault", "fire"]

[templates.recall]
merge = "discourse"
filters = { kept = 'true' }

[templates.recall.slots]
company = { type = "entity", identifies = true }
product = { type = "entity", many = true }
hazard  = { type = "entity" }

[[patterns]]
name = "recall"
template = "recall"
clause = '<company:organization> recall <product:goods>'
when = 'product.head != "none"'

[[patterns]]
name = "blame"
template = "recall"
clause = '<company:organization> blame <hazard:hazard>'
`

const (
	story = "Acme Corp. recalled its toasters. The weather was fine. Acme Corp. blamed a fault."
	key   = `{"id":"a","events":[{"template":"recall","slots":{"company":[["Acme Corp."]],"product":[["its toasters"]],"hazard":[["a fault"]]}}]}`
)

func run(t *testing.T, pack, text, key string) *bench.Result {
	t.Helper()
	path := filepath.Join(t.TempDir(), "recalls.toml")
	require.NoError(t, os.WriteFile(path, []byte(pack), 0o600))
	loaded, err := engine.Load(path)
	require.NoError(t, err)
	answers, err := keys.Parse("key", []byte(key))
	require.NoError(t, err)
	setup := bench.Setup{Pack: loaded, Key: answers, Metric: slots.Metric, Workers: 1, Effects: true}
	result, err := setup.Run(slices.Values([]news.Document{{ID: "a", Text: text}}), func(err error) { t.Error(err) })
	require.NoError(t, err)
	return result
}

func TestEachLossIsChargedToTheStageThatWasBroken(t *testing.T) {
	require.Empty(t, run(t, recalls, story, key).Mistakes())
	for _, c := range []struct{ old, new, slot, stage string }{
		{`"toaster", `, ``, "product", "class"},
		{`!= "none"`, `== "none"`, "product", "guard"},
		{`"discourse"`, `"none"`, "", "merge"},
		{`> recall <`, `> withdraw <`, "product", "no anchor"},
		{`'true'`, `'false'`, "product", "relevance filter"},
		{`Corp. recalled`, `Corp. never recalled`, "product", "status"},
		{`[["its toasters"]]`, `[["its ovens"]]`, "product", "not in the text"},
		{`[["its toasters"]]`, `[["toasters"]]`, "product", "phrase boundary"},
		{`[["Acme Corp."]]`, `[["Acme"]]`, "company", "name"},
		{`Acme Corp. recalled its toasters`, `Acme Corp. recalled kettles, and its toasters sold well`, "product", "parse"},
		{`Acme Corp. recalled its toasters`, `Its toasters sold well. Acme Corp. made kettles. Acme Corp. recalled them`, "product", "coreference"},
	} {
		broken := strings.NewReplacer(c.old, c.new)
		var charged []string
		for _, m := range run(t, broken.Replace(recalls), broken.Replace(story), broken.Replace(key)).Mistakes() {
			if m.Kind == "missed" && (m.Slot == c.slot || c.slot == "") {
				charged = append(charged, m.Cause)
			}
		}
		assert.Equal(t, []string{c.stage}, charged, "%s for %s", c.new, c.old)
	}
}

func TestSpuriousFillsAreChargedToTheirPatternOrMerge(t *testing.T) {
	_, spurious := run(t, recalls, story+" Norvik Ltd recalled a kettle.", key).Charges()
	assert.Equal(t, []bench.Charge{{Cause: "pattern recall", Fills: 2, Share: 100}}, spurious)
	_, spurious = run(t, strings.Replace(recalls, "discourse", "none", 1), story, key).Charges()
	assert.Equal(t, []bench.Charge{{Cause: "merge", Fills: 2, Share: 100}}, spurious)
}

func TestAPatternsEffectIsThatOfRemovingIt(t *testing.T) {
	const text = story + " Norvik Ltd recalled a kettle."
	whole := run(t, recalls, text, key)
	without := run(t, recalls[:strings.LastIndex(recalls, "[[patterns]]")], text, key)
	worths := whole.Worths(1)
	blame := worths[slices.IndexFunc(worths, func(w bench.Worth) bool { return w.Pattern == "blame" })]
	assert.Negative(t, blame.Removed.Value)
	assert.InDelta(t, without.Report.Total().F(1).Value-whole.Report.Total().F(1).Value, blame.Removed.Value, 1e-9)
	assert.Equal(t, 1, blame.Fires)
	assert.InDelta(t, 100, blame.Precision.Value, 1e-9)
}

func TestTextStaysTextInThePage(t *testing.T) {
	const markup = `<script>alert("x")</script>`
	var page bytes.Buffer
	require.NoError(t, run(t, recalls, story+"\n\n"+markup, strings.Replace(key, "a fault", "<b>", 1)).WritePage(&page, 1))
	assert.NotContains(t, page.String(), "<script")
	assert.Contains(t, page.String(), "<td>&lt;b&gt;<td>")
	assert.Contains(t, page.String(), `<mark class="right" title="product: right">its toasters</mark>`)
}

// ledger is a run in which each document finds so many of its two fills.
func ledger(found ...int) *bench.Saved {
	saved := &bench.Saved{Metric: "slots", Slots: []string{"product"}}
	for i, n := range found {
		saved.Documents = append(saved.Documents, bench.SavedDocument{ID: string(rune('a' + i)), Counts: [][5]int{{n, 2, n, 2}}})
	}
	return saved
}

func TestRandomisationAgreesWithTheExactTest(t *testing.T) {
	// With five documents that all gain alike, 2 of the 32 ways to swap them differ as much.
	c, err := bench.Compare(ledger(1, 1, 1, 1, 1, 2), ledger(2, 2, 2, 2, 2, 2), 1)
	require.NoError(t, err)
	assert.InDelta(t, 2.0/32, c.Total.P, 0.01)
	c, err = bench.Compare(ledger(1, 2, 0), ledger(2, 1, 0), 1)
	require.NoError(t, err)
	assert.InDelta(t, 1, c.Total.P, 1e-9)
}

func TestARunSavedInFormatOneStillOpens(t *testing.T) {
	file, err := os.ReadFile("testdata/run-format-1.json")
	require.NoError(t, err)
	old, err := bench.ReadSaved(file)
	require.NoError(t, err)
	c, err := bench.Compare(old, run(t, recalls, story, key).Save(), 1)
	require.NoError(t, err)
	assert.Equal(t, []bench.Change{{Document: "a", Slot: "hazard", Fill: "a fault"}}, c.Won)
	assert.Empty(t, c.Lost)
}

func BenchmarkCompare(b *testing.B) {
	var found [2][]int
	for i := range 1000 {
		found[0], found[1] = append(found[0], i%2), append(found[1], i/2%2)
	}
	before, after := ledger(found[0]...), ledger(found[1]...)
	for b.Loop() {
		_, err := bench.Compare(before, after, 1)
		require.NoError(b, err)
	}
}
