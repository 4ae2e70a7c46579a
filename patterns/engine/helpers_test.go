package engine_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
)

// write makes files in a new working folder.
func write(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func load(t *testing.T, text string) *engine.Pack {
	t.Helper()
	write(t, map[string]string{"p.toml": text})
	pack, err := engine.Load("p.toml")
	require.NoError(t, err)
	return pack
}

// wednesday is a story of 6 March 2024.
func wednesday(text string) news.Document {
	return news.Document{Text: text, Date: news.Date{Year: 2024, Month: 3, Day: 6}}
}

// extractFixed runs a pack on the story that some trees spell, with those for its analysis.
func extractFixed(t *testing.T, pack *engine.Pack, trees string) *templates.Result {
	t.Helper()
	x := pack.NewExtractor()
	fixed.Impose(t, x.Analyzer(), trees)
	return x.Extract(wednesday(fixed.Text(t, trees)))
}

// brief spells events as "slot=fill,fill slot=fill; ...", with any status but occurred in front.
func brief(r *templates.Result) string {
	var events []string
	for _, e := range r.Events {
		var parts []string
		if e.Status != 0 {
			parts = append(parts, e.Status.String())
		}
		for i, fills := range e.Slots {
			var texts []string
			for _, f := range fills {
				text := cmp.Or(f.Value.String(), r.Text(f.Span))
				if f.Of != nil {
					text += "@" + r.Text(f.Of.Span)
				}
				texts = append(texts, text)
			}
			if texts != nil {
				parts = append(parts, e.Schema.Slots[i].Name+"="+strings.Join(texts, ","))
			}
		}
		events = append(events, cmp.Or(strings.Join(parts, " "), "empty"))
	}
	return strings.Join(events, "; ")
}
