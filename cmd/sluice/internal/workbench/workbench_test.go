package workbench

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cmd/sluice/internal/service"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/patterns/engine"
)

const sales = `
[classes]
goods = ["mill"]

[templates.sale.slots]
buyer = { type = "entity" }
item  = { type = "entity", identifies = true }

[[patterns]]
name     = "buy"
template = "sale"
clause   = '<buyer> buy <item:goods>'
`

var (
	withFarms = strings.Replace(sales, `["mill"]`, `["mill", "farm"]`, 1)
	stories   = []news.Document{
		{ID: "mill", Text: "Ann Lee 😀 came to town. She bought a mill. She bought the mill for her son."},
		{ID: "farm", Text: "It rained. Tom Reed bought a farm."},
		{ID: `<img src=x onerror="window.hacked=1">`, Text: `<script>window.hacked=1</script> <b>Bold</b> &amp; all. Bo Cho bought a mill.`},
	}
)

// save puts a new file in the old one's place, as many editors do.
func save(t testing.TB, path, text string) {
	require.NoError(t, os.WriteFile(path+".swp", []byte(text), 0o644))
	require.NoError(t, os.Rename(path+".swp", path))
}

func open(t testing.TB, setup Setup, token string) *Workbench {
	var err error
	setup.Service, err = service.New(service.Config{Token: token, Workers: runtime.GOMAXPROCS(0), MaxBody: 1 << 20, MaxRequests: 20, Timeout: time.Minute})
	require.NoError(t, err)
	setup.KeyFolder = cmp.Or(setup.KeyFolder, t.TempDir())
	if setup.Log == nil {
		setup.Log = func(string) {}
	}
	setup.Pack, err = engine.Load(setup.Path)
	require.NoError(t, err)
	b, err := Open(t.Context(), setup)
	require.NoError(t, err)
	return b
}

func openSales(t *testing.T, token string) *Workbench {
	key, err := keys.Parse("key", []byte(`{"id":"mill","events":[{"template":"sale","slots":{"buyer":[["Ann Lee"]],"item":[["a mill"]]}}]}
{"id":"farm","events":[{"template":"sale","slots":{"buyer":[["Tom Reed"]],"item":[["a farm"]]}}]}`))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "sales.toml")
	save(t, path, sales)
	return open(t, Setup{Path: path, Stories: stories, Key: key}, token)
}

func after(t testing.TB, b *Workbench, revision int) *state {
	s, err := b.nextState(t.Context(), stateQuestion{revision})
	require.NoError(t, err)
	require.NotNil(t, s, "the save was not noticed")
	return s
}

func TestSavesAreFollowed(t *testing.T) {
	b := openSales(t, "")
	save(t, b.Path, withFarms)
	s := after(t, b, 1)
	assert.Equal(t, changes{Won: 2, Fills: []change{
		{fill{"sale", "occurred", "buyer", "Tom Reed", "Tom Reed"}, 1, true}, {fill{"sale", "occurred", "item", "a farm", ""}, 1, true},
	}}, s.Changes)
	total := s.Scores[len(s.Scores)-1]
	assert.Equal(t, []string{"66.67", "100.00"}, []string{total.Before.String(), total.F.String()})

	save(t, b.Path, strings.Replace(sales, "item:goods", "item:godos", 1))
	s = after(t, b, s.Revision)
	require.Len(t, s.Mistakes, 1)
	assert.Contains(t, s.Mistakes[0].Place, "sales.toml:12:")
	assert.Equal(t, 1, s.Stories[1].Events, "the last good pack goes on")

	save(t, b.Path, withFarms)
	s = after(t, b, s.Revision)
	assert.Empty(t, s.Mistakes)

	save(t, b.Path, sales)
	assert.Equal(t, 2, after(t, b, s.Revision).Changes.Lost)
}

func TestKeptAnalysisChangesNoResult(t *testing.T) {
	samples := slices.Collect(news.Reader{}.Documents(input.List("../../../../corpora/samples")))
	b := open(t, Setup{Path: "deals", Stories: samples}, "")
	for _, name := range slices.Repeat(engine.BuiltIn(), 2) {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		for i, result := range b.extractAll(pack) {
			assert.Equal(t, pack.NewExtractor().Extract(samples[i]), result)
		}
	}
	assert.NotEmpty(t, b.kept[0].Clauses)
}

// BenchmarkSave times all that lies between saving a copy of a built-in pack and the new state, on 1,000 stories.
func BenchmarkSave(b *testing.B) {
	news := slices.Collect(news.Reader{}.Documents(input.List(shareddata.Path(b, "data/measure-only/news/bbc-2004-2005.jsonl"))))
	for _, name := range engine.BuiltIn() {
		b.Run(name, func(b *testing.B) {
			folder := b.TempDir()
			require.NoError(b, os.CopyFS(folder, os.DirFS("../../../../patterns/packs/"+name)))
			bench := open(b, Setup{Path: folder, Stories: news[:1000]}, "")
			for revision := 1; b.Loop(); revision = after(b, bench, revision).Revision {
				save(b, filepath.Join(folder, "more.toml"), strings.Repeat("#", revision))
			}
		})
	}
}
