package cascade_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/view"
)

func samples(t testing.TB) (texts []string) {
	paths, err := filepath.Glob("../corpora/samples/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts = append(texts, string(text))
	}
	return texts
}

// describe spells out all the layers of a sentence, with no index that depends on the order of analysis.
func describe(d *doc.Document, s int) string {
	var b strings.Builder
	fmt.Fprint(&b, d.NamesOf(s), d.PhrasesOf(s))
	for _, syntax := range []string{"brackets", "tree", "derivation", "logic"} {
		b.WriteString(view.Syntaxes[syntax](cascade.Grammar(), d, s))
	}
	for _, c := range d.ClausesOf(s) {
		fmt.Fprint(&b, c.Predicate, c.Governor, c.Source, c.Form, c.Tense, c.Status, d.ArgsOf(&c))
	}
	return b.String()
}

func TestAnalysisDoesNotDependOnItsOrder(t *testing.T) {
	whole, single := cascade.NewAnalyzer(), cascade.NewAnalyzer()
	for _, text := range samples(t) {
		d := whole.Read(text, doc.Date{})
		for s := range d.Sentences {
			whole.Parse(s)
			alone := single.Read(text, doc.Date{})
			single.Parse(s)
			require.Equal(t, describe(d, s), describe(alone, s))
		}
	}
}

func TestASentenceMayEndInTheMiddleOfAVerbGroup(t *testing.T) {
	a := cascade.NewAnalyzer()
	for _, text := range []string{"by or call to not", "by or call to"} {
		d := a.Read(text, doc.Date{})
		require.NotPanics(t, func() { a.Parse(0) }, text)
		require.NotEmpty(t, d.ClausesOf(0))
	}
}

// Words in any order must give a derivation that is a forest, whatever it means.
func TestWordSaladIsSafe(t *testing.T) {
	words := strings.Fields(strings.Join(samples(t), " ") + ` and or , ; " ( ) 's not to that which who by of ? - was has`)
	analyzers := []*cascade.Analyzer{cascade.NewAnalyzer(), cascade.NewAnalyzer()}
	analyzers[1].UseChart()
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.OneOf(rapid.SampledFrom(words), rapid.SampledFrom(words[len(words)-18:]))
		text := strings.Join(rapid.SliceOfN(word, 1, 25).Draw(t, "words"), " ")
		for _, a := range analyzers {
			d := a.Read(text, doc.Date{})
			for s, sentence := range d.Sentences {
				a.Parse(s)
				describe(d, s)
				for i := sentence.Tokens.First; i < sentence.Tokens.End; i++ {
					require.True(t, d.PhraseAt(i).Tokens.Has(i))
					for above, hops := d.Links[i].Parent, int32(0); above != doc.None; above, hops = d.Links[above].Parent, hops+1 {
						require.True(t, sentence.Tokens.Has(above) && hops < sentence.Tokens.Len())
					}
				}
			}
		}
	})
}

func BenchmarkAnalyzer(b *testing.B) {
	texts := samples(b)
	words := float64(len(strings.Fields(strings.Join(texts, " "))))
	for _, depth := range []string{"scan", "chunk", "parse", "chart"} {
		b.Run(depth, func(b *testing.B) {
			a := cascade.NewAnalyzer()
			if depth == "chart" {
				a.UseChart()
			}
			stage := map[string]func(int){"scan": func(int) {}, "chunk": a.Chunk, "parse": a.Parse, "chart": a.Parse}[depth]
			for b.Loop() {
				for _, text := range texts {
					for s := range a.Read(text, doc.Date{}).Sentences {
						stage(s)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/words, "ns/word")
		})
	}
}
