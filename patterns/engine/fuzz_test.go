package engine_test

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

const theftStory = "Men stole a car and two rings in Lima on Monday. The car is worth $900. Police said that they had recovered it."

func runIfItLoads(t *testing.T, text string) {
	if pack, err := engine.Parse("p.toml", text); err == nil {
		pack.Check()
		requireOffsetsCutTheText(t, pack.NewExtractor().Extract(wednesday(theftStory)))
	} else {
		require.NotEmpty(t, err.Error())
	}
}

func FuzzPattern(f *testing.F) {
	f.Add(true, `<thief:person> steal|take <loot> [in <place>] [from <_>]`)
	f.Add(false, `<loot:loot> ~2 w=(be worth) <worth:money>+ [in <place>]`)
	f.Fuzz(func(t *testing.T, isClause bool, pattern string) {
		quoted, err := json.Marshal(pattern, jsontext.AllowInvalidUTF8(true))
		require.NoError(t, err)
		runIfItLoads(t, fmt.Sprintf("%s\n[[patterns]]\nname = 'fuzzed'\ntemplate = 'theft'\n%s = %s\n", thefts, map[bool]string{true: "clause", false: "sequence"}[isClause], quoted))
	})
}

func FuzzPack(f *testing.F) {
	starter, err := os.ReadFile("../../cmd/sluice/starter.toml")
	require.NoError(f, err)
	f.Add(string(starter))
	f.Add(thefts)
	f.Fuzz(runIfItLoads)
}

func FuzzExtraction(f *testing.F) {
	var lazy, thorough []*engine.Extractor
	for i, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(f, err)
		lazy, thorough = append(lazy, pack.NewExtractor()), append(thorough, pack.NewExtractor())
		thorough[i].Exhaustive = true
		for _, story := range documents("../../corpora/samples") {
			if len(lazy[i].Extract(story).Events) > 0 {
				f.Add(uint8(i), story.Text[:min(len(story.Text), 400)])
			}
		}
	}
	f.Fuzz(func(t *testing.T, pack uint8, text string) {
		story, i := wednesday(strings.ToValidUTF8(text, "\uFFFD")), int(pack)%len(lazy)
		result := lazy[i].Extract(story)
		require.Equal(t, thorough[i].Extract(story), result)
		requireOffsetsCutTheText(t, result)
	})
}

// requireOffsetsCutTheText holds for the offsets that users get, which count code points.
func requireOffsetsCutTheText(t require.TestingT, r *templates.Result) {
	type span struct {
		Text       string
		Start, End int
		Mention    *span
	}
	var record struct {
		Events []struct {
			Evidence []span
			Slots    map[string][]span
		}
	}
	written := new(output.JSONLines).Append(nil, r)
	require.NoError(t, json.Unmarshal(written, &record, json.MatchCaseInsensitiveNames(true)))
	text := []rune(r.Document.Text)
	for _, e := range record.Events {
		spans := e.Evidence
		for _, fills := range e.Slots {
			spans = append(spans, fills...)
		}
		for _, s := range spans {
			for at := &s; at != nil; at = at.Mention {
				require.Equal(t, at.Text, string(text[at.Start:at.End]))
			}
		}
	}
}
