package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

func forEachBuiltIn(t *testing.T, test func(t *testing.T, pack *engine.Pack)) {
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		t.Run(name, func(t *testing.T) { test(t, pack) })
	}
}

func TestOffsetsCutTheirTextAmongAnyCharacters(t *testing.T) {
	stories := documents("../../corpora/samples")
	forEachBuiltIn(t, func(t *testing.T, pack *engine.Pack) {
		x := pack.NewExtractor()
		rapid.Check(t, func(t *rapid.T) {
			text := []rune(rapid.SampledFrom(stories).Draw(t, "story").Text)
			for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(text)-1), 1, 20).Draw(t, "places") {
				text[at] = rapid.OneOf(rapid.Rune(), rapid.SampledFrom([]rune("é😀\u0301\u00ad\u00a0\r’"))).Draw(t, "character")
			}
			requireOffsetsCutTheText(t, x.Extract(wednesday(string(text))))
		})
	})
}

func TestNeitherWorkersNorOrderChangeAResult(t *testing.T) {
	stories := documents("../../corpora/samples")
	forEachBuiltIn(t, func(t *testing.T, pack *engine.Pack) {
		alone := map[string]string{}
		for _, story := range stories {
			alone[story.ID] = string(new(output.JSONLines).Append(nil, pack.NewExtractor().Extract(story)))
		}
		rapid.Check(t, func(t *rapid.T) {
			batch := rapid.SliceOfN(rapid.SampledFrom(stories), 1, 6).Draw(t, "batch")
			var want, got strings.Builder
			require.NoError(t, pipeline.Pipeline[bool]{
				Workers: rapid.IntRange(1, 4).Draw(t, "workers"),
				NewWorker: func() pipeline.Worker[bool] {
					x, w := pack.NewExtractor(), new(output.JSONLines)
					return func(dst []byte, d news.Document) ([]byte, bool) { return w.Append(dst, x.Extract(d)), true }
				},
				Done: func(d news.Document, _ bool) { want.WriteString(alone[d.ID]) },
			}.Run(slices.Values(batch), &got))
			require.Equal(t, want.String(), got.String())
		})
	})
}

func TestTypographyChangesNoResult(t *testing.T) {
	stories := append(documents("../../corpora/samples"),
		wednesday("Société Brisé's unit agreed to buy \"Delta Marine\" for $5 million. Gunmen killed José Peña, the mayor's aide, in Bogotá; they didn't flee."))
	plain := strings.NewReplacer("’", "'", "”", `"`, "“", `"`, "\u00a0", " ", "\u00ad", "", "\r", "")
	forEachBuiltIn(t, func(t *testing.T, pack *engine.Pack) {
		x := pack.NewExtractor()
		values := func(r *templates.Result) string { return norm.NFC.String(plain.Replace(brief(r))) }
		for _, story := range stories {
			want := values(x.Extract(story))
			for name, change := range map[string]func(string) string{
				"curly":      strings.NewReplacer("'", "’", ` "`, " “", `"`, "”").Replace,
				"no-break":   strings.NewReplacer(" ", "\u00a0").Replace,
				"soft":       strings.NewReplacer("ll", "l\u00adl", "er", "e\u00adr", "ER", "E\u00adR").Replace,
				"decomposed": norm.NFD.String,
				"CRLF":       strings.NewReplacer("\n", "\r\n").Replace,
			} {
				changed := story
				changed.Text = change(story.Text)
				assert.Equal(t, want, values(x.Extract(changed)), "%s: %s", name, story.ID)
			}
		}
	})
}

func TestOtherLanguagesAreMarked(t *testing.T) {
	x := load(t, thefts).NewExtractor()
	for text, foreign := range map[string]bool{
		theftStory: false, strings.ToUpper(theftStory): false, "": false, "Nguyen Van Thanh, Oluwaseun Adeyemi and Małgorzata Wiśniewska won.": false,
		"Unos hombres robaron el lunes un coche y dos anillos en Lima, según dijo la policía de la ciudad.":      true,
		"Des hommes ont volé une voiture et deux bagues lundi à Lyon, selon la police qui les recherche encore.": true,
		"Männer haben am Montag in Bonn ein Auto und zwei Ringe gestohlen, teilte die Polizei am Abend mit.":     true,
		"В понедельник в городе украли машину и два кольца, сообщила полиция.":                                   true,
		"警方表示，周一有人在市中心偷走了一辆汽车和两枚戒指。":                                                                             true,
	} {
		assert.Equal(t, foreign, x.Extract(wednesday(text)).Foreign, text)
	}
}
