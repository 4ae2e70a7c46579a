package engine_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/engine"
)

// A pack with slips of the pen either says where they are, or runs.
func TestAMistypedPackNeverCrashes(t *testing.T) {
	pieces := regexp.MustCompile(`\w+|\s+|.`).FindAllString(thefts+`
[[patterns]]
name     = "value"
template = "theft"
sequence = '<x:loot> ~2 w=(be worth) <worth:money>+ [in <place>]'
when     = 'x.count > 0 && (w.text ?? "") != "" && sentence.find("loot").first.is("loot")'
set      = { loot = '[x, x.under("of")].bare', status = 'x.plural ? "planned" : nil' }
examples = [{ text = "A ring is worth $5.", date = 2024-03-06, want = [{ loot = ["A ring"], worth = 5 }] }]
[templates.claim]
from       = "theft"
merge      = "recency"
merge_when = 'earlier.n < later.n'
slots      = { n = { type = "number", pick = "sum", derive = 'max(theft.loot.size, 1)' } }
`, -1)
	story := wednesday("Men stole a car and two rings in Lima. The car is worth $900. Police recovered it. Boys stole a painting in Cusco.")
	require.Equal(t, "claim", load(t, strings.Join(pieces, "")).Templates()[1].Name)
	rapid.Check(t, func(t *rapid.T) {
		mistyped := slices.Clone(pieces)
		for range rapid.IntRange(1, 2).Draw(t, "slips") {
			mistyped[rapid.IntRange(0, len(pieces)-1).Draw(t, "at")] = rapid.SampledFrom(pieces).Draw(t, "piece")
		}
		require.NoError(t, os.WriteFile("p.toml", []byte(strings.Join(mistyped, "")), 0o644))
		pack, err := engine.Load("p.toml")
		if err != nil {
			require.ErrorAs(t, err, new(*tomlfile.Fault))
			return
		}
		pack.Check()
		require.NotNil(t, pack.NewExtractor().Extract(story))
	})
}
