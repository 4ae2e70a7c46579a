package names_test

import (
	"testing"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/names"
	"github.com/sluice-ie/sluice/cascade/models"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// BenchmarkFind times the stage alone, over stories that are already tagged.
func BenchmarkFind(b *testing.B) {
	for name, path := range map[string]string{"capitals": "muc4/dev/dev-muc3-0001-0100", "ordinary": "measure-only/news/bbc-2004-2005.jsonl"} {
		b.Run(name, func(b *testing.B) {
			var stories []*doc.Document
			tokens := 0
			for story := range (news.Reader{}).Documents(input.List(shareddata.Path(b, "data/"+path))) {
				if story.Err != nil {
					b.Fatal(story.Err)
				}
				d := chunk(cascade.NewAnalyzer(), story.Text, doc.Date{})
				if stories, tokens = append(stories, d), tokens+len(d.Tokens); len(stories) == 100 {
					break
				}
			}
			finder := names.NewFinder(cascade.Lexicon(), names.Open(models.Names))
			for b.Loop() {
				for _, d := range stories {
					d.Names = d.Names[:0]
					finder.ReadDateline(d, doc.Date{})
					for s := range d.Sentences {
						finder.Find(d, s)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*tokens), "ns/token")
		})
	}
}
