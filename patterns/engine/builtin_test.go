package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/patterns/engine"
)

func assertChecks(t *testing.T, pack *engine.Pack) {
	t.Helper()
	examples, failures := pack.Check()
	assert.Positive(t, examples)
	for _, f := range failures {
		t.Errorf("%v\n%s\n%s", &f.Fault, f.Text, strings.Join(f.Details, "\n"))
	}
}

func TestBuiltInPacksPassCheck(t *testing.T) {
	for _, name := range engine.BuiltIn() {
		t.Run(name, func(t *testing.T) {
			pack, err := engine.Load(filepath.Join("../packs", name))
			require.NoError(t, err)
			assert.Equal(t, name, pack.Name)
			assertChecks(t, pack)
		})
	}
}

func TestTheReferenceIsRight(t *testing.T) {
	page, err := os.ReadFile("../../docs/packs.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	// The page builds one pack, but for the derived template, which needs attacks.
	var derived string
	files := map[string]string{"recalls/drugs.txt": "aspirin", "recalls/brands.csv": "brand,generic\nAdvil,ibuprofen"}
	for i, block := range blocks {
		if strings.Contains(block[1], `from    = "attack"`) {
			derived = block[1]
		} else {
			files[fmt.Sprintf("recalls/%d.toml", i)] = block[1]
		}
	}
	write(t, files)
	pack, err := engine.Load("recalls")
	require.NoError(t, err)
	assertChecks(t, pack)

	pack = load(t, "extends = ['attacks']\n"+derived+"[templates.attack]\namend = true\nhidden = true")
	assert.Equal(t, "type=OTHER country=Chile name=Ann Lee role=judge@Ann Lee died=YES@Ann Lee",
		brief(pack.NewExtractor().Extract(wednesday("Gunmen murdered Ann Lee, a judge, in Chile."))))
}

func TestARepeatedSentenceIsOneEvent(t *testing.T) {
	for name, sentence := range map[string]string{
		"attacks": "Gunmen killed the mayor of Lima on Monday. ", "deals": "Norvik AS bought Delta Marine Ltd. ", "outbreaks": "Peru reported 12 cases of cholera. ",
	} {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		assert.Len(t, pack.NewExtractor().Extract(wednesday(strings.Repeat(sentence, 50))).Events, 1, name)
	}
}

func TestCapitalsGiveAFirmAwayWhetherOrNotItIsFoundAsAName(t *testing.T) {
	pack, err := engine.Load("deals")
	require.NoError(t, err)
	for _, firm := range []string{"Curdle/ORG", "Curdle/NN"} {
		tree := `(S Tarn_Foods_Inc/ORG (VP has (VP agreed/VBN
			(S (VP to (VP buy/VB (NP cheese maker ` + firm + `) (PP for (NP $ 9 million))))))) .)`
		x := pack.NewExtractor()
		x.Trace = &engine.Trace{}
		fixed.Impose(t, x.Analyzer(), tree)
		result := x.Extract(wednesday(fixed.Text(t, tree)))
		assert.Regexp(t, "purchaser=Tarn Foods Inc acquired=[a-z ]*Curdle", brief(result))
		var fired []string
		for _, partial := range x.Trace.Partials {
			fired = append(fired, partial.Evidence[0].Pattern)
		}
		assert.Contains(t, fired, "buy-capitals", firm)
	}
}

func documents(paths ...string) []news.Document {
	return slices.Collect(news.Reader{}.Documents(input.List(paths...)))
}

func TestSkippingChangesNothing(t *testing.T) {
	stories := documents("../../corpora/samples")
	stories = append(stories, documents(shareddata.Path(t, "data/muc4/dev/dev-muc3-0001-0100"))...)
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		lazy, thorough := pack.NewExtractor(), pack.NewExtractor()
		thorough.Exhaustive = true
		events := 0
		for _, story := range stories {
			result := lazy.Extract(story)
			events += len(result.Events)
			require.Equal(t, thorough.Extract(story), result, "%s on %s", name, story.ID)
		}
		assert.Positive(t, events, name)
	}
}

// Sentences of shuffled words reach corners that good prose does not.
func TestSkippingChangesNothingInWordSalad(t *testing.T) {
	var words []string
	for _, story := range documents("../../corpora/samples") {
		words = append(words, strings.Fields(story.Text)...)
	}
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		lazy, thorough := pack.NewExtractor(), pack.NewExtractor()
		thorough.Exhaustive = true
		rapid.Check(t, func(t *rapid.T) {
			var text strings.Builder
			for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(words)-8), 1, 20).Draw(t, "runs") {
				text.WriteString(strings.Join(words[at:at+rapid.IntRange(1, 8).Draw(t, "length")], " "))
				text.WriteString(rapid.SampledFrom([]string{" ", " ", ", ", " and ", ".\n\n", ". Of ", " of "}).Draw(t, "joint"))
			}
			story := wednesday(text.String())
			require.Equal(t, thorough.Extract(story), lazy.Extract(story))
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range engine.BuiltIn() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := engine.Load(name)
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkExtract(b *testing.B) {
	stories := documents(shareddata.Path(b, "data/muc4/dev/dev-muc3-0001-0100"))
	words := 0
	for _, story := range stories {
		words += len(strings.Fields(story.Text))
	}
	for _, name := range engine.BuiltIn() {
		b.Run(name, func(b *testing.B) {
			pack, err := engine.Load(name)
			require.NoError(b, err)
			x := pack.NewExtractor()
			b.ReportAllocs()
			for b.Loop() {
				for _, story := range stories {
					x.Extract(story)
				}
			}
			b.ReportMetric(float64(words*b.N)/b.Elapsed().Seconds(), "words/s")
		})
	}
}
