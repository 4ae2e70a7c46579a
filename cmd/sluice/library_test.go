package main

import (
	"encoding/json/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns"
)

// rarerMembers has what the sample stories lack.
const rarerMembers = `{"id":"a","title":"Deal","desk":{"n":1},"date":"6 March 2024","text":"Ærø AS may buy Delta Marine Ltd for about $12 a share, Reuters said.\r\n\u0000"}
{"text":"Between 30 and 40 people were killed by a bomb in Lima on 3-5 March 1990."}
{"text":"El gobierno de la ciudad dijo que los precios de las casas no se han movido en los últimos meses, y que la situación es muy difícil para todos los que viven en el centro."}
`

const anyPrice = `
templates.sale.slots.price.type = "money"
patterns = [{ name = "buy", template = "sale", clause = "buy <:organization> for <price:money>" }]
`

func TestTheLibraryGivesWhatTheCommandPrints(t *testing.T) {
	inputs, own := []string{"../../corpora/samples", filepath.Join(t.TempDir(), "rare.jsonl")}, filepath.Join(t.TempDir(), "prices.toml")
	require.NoError(t, os.WriteFile(own, []byte(anyPrice), 0o644))
	require.NoError(t, os.WriteFile(inputs[1], []byte(rarerMembers), 0o644))
	var all strings.Builder
	for _, name := range append(patterns.BuiltIn(), own) {
		pack, err := patterns.Load(name)
		require.NoError(t, err)
		for flag, options := range map[string]patterns.Options{"--workers=1": {}, "--all-statuses": {AllStatuses: true}, "--accurate": {Accurate: true}} {
			if options.Accurate && name != "deals" {
				continue // it is slow, and the same for every pack
			}
			printed, err := exec.CommandContext(t.Context(), "sluice", append([]string{"extract", "--pack", name, flag}, inputs...)...).Output()
			require.NoError(t, err)
			all.Write(printed)
			lines, pack := slices.Collect(strings.Lines(string(printed))), pack.With(options)
			for d, err := range patterns.Read(inputs...) {
				require.NoError(t, err)
				result, err := pack.Extract(d)
				require.NoError(t, err)
				record, err := json.Marshal(result)
				require.NoError(t, err)
				assert.JSONEq(t, lines[0], string(record))
				var parsed patterns.Result
				require.NoError(t, json.Unmarshal([]byte(lines[0]), &parsed))
				assert.Equal(t, &parsed, result)
				lines = lines[1:]
			}
			assert.Empty(t, lines)
		}
	}
	for _, member := range strings.Fields("title english meta confidence source value_end unit qualifier per entity mention of") {
		assert.True(t, strings.Contains(all.String(), `"`+member+`":`), "no record has %s", member)
	}
}

// TestAnotherModuleImportsTheLibrary runs the program in the manual, where nothing internal can be imported.
func TestAnotherModuleImportsTheLibrary(t *testing.T) {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		require.NoError(t, err)
		return string(data)
	}
	blocks := regexp.MustCompile("(?s)```go main.go\n(.*?)```.*?```text\n(.*?)```").FindStringSubmatch(read("docs/library.md"))
	require.NotNil(t, blocks)
	// It starts from Sluice's own requirements, so that it needs no network.
	const path = "github.com/sluice-ie/sluice"
	module := strings.Replace(read("go.mod"), path, "example.org/deals", 1) + "require " + path + " v0.0.0\nreplace " + path + " => " + strconv.Quote(root) + "\n"
	command := exec.CommandContext(t.Context(), "go", "run", ".")
	command.Dir = t.TempDir()
	for name, content := range map[string]string{"go.mod": module, "go.sum": read("go.sum"), "main.go": blocks[1]} {
		require.NoError(t, os.WriteFile(filepath.Join(command.Dir, name), []byte(content), 0o644))
	}
	printed, err := command.CombinedOutput()
	require.NoError(t, err, string(printed))
	assert.Equal(t, blocks[2], string(printed))
}
