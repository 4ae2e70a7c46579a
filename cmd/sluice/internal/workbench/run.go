package workbench

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/sluice-ie/sluice/cmd/sluice/internal/service"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/metrics"
	"github.com/sluice-ie/sluice/templates"
)

// A run is what one version of the pack finds in all the stories.
type run struct {
	pack    *engine.Pack
	results []*templates.Result
	rows    []scorer.Row
}

// extractAll goes on from the analysis that is kept. The caller holds analysing.
func (b *Workbench) extractAll(pack *engine.Pack) []*templates.Result {
	results := make([]*templates.Result, len(b.Stories))
	newWorker := func() func(int, news.Document) *templates.Result {
		x := pack.NewExtractor()
		return func(i int, d news.Document) *templates.Result {
			if x.Analyzer().Kept = &b.kept[i]; d.Err != nil {
				b.kept[i].Tokens = nil // a fault may have left it half done
			}
			return x.Extract(d)
		}
	}
	_ = pipeline.Each(b.Stories, b.Service.Workers, newWorker, func(i int, r *templates.Result) { results[i] = r }) // each result has its own error
	return results
}

// adopt makes a pack the one that runs, and tells the page what that has changed.
func (b *Workbench) adopt(pack *engine.Pack, start time.Time) (err error) {
	b.analysing.Lock()
	now := &run{pack: pack, results: b.extractAll(pack)}
	b.analysing.Unlock()
	if now.rows, err = b.score(now); err != nil {
		return err
	}
	before := cmp.Or(b.latest(), now)
	next := state{Pack: service.OutlineOf(b.name, pack), Path: b.Path, Changes: compare(before, now), Scores: scoresOf(before, now)}
	for _, r := range now.results {
		next.Stories = append(next.Stories, headingOf(r))
	}
	if b.Follow {
		b.Service.Offer(b.name, pack)
	}
	b.publish(func(s *state) {
		next.Revision, next.Seconds = s.Revision, time.Since(start).Seconds()
		*s, b.current = next, now
	})
	return nil
}

type heading struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Events int    `json:"events"`
}

func headingOf(r *templates.Result) heading {
	opening := fmt.Sprintf("%.200s", cmp.Or(r.Document.Title, r.Document.Text))
	return heading{r.Document.ID, fmt.Sprintf("%.90s", story.Collapse(opening)), len(r.Events)}
}

// score judges the stories that the key has.
func (b *Workbench) score(r *run) ([]scorer.Row, error) {
	if b.Key == nil {
		return nil, nil
	}
	metric := metrics.Choose("", b.Key)
	responder, err := scorer.NewResponder(metric, r.pack.Templates())
	if err != nil {
		return nil, err
	}
	unanswered, response := b.Key.ByID(), keys.Answers{Name: "the inputs"}
	for _, result := range r.results {
		if _, wanted := unanswered[result.Document.ID]; wanted {
			delete(unanswered, result.Document.ID)
			read, _ := responder.Respond(result)
			response.Form, response.Documents = read.Form, append(response.Documents, read.Documents[0])
		}
	}
	if response.Documents == nil {
		b.Log(fmt.Sprintf("there are no scores, since none of the inputs has an id of the key %s", b.Key.Name))
		return nil, nil
	}
	report, err := metric.Score(b.Key, &response)
	if err != nil {
		return nil, err
	}
	rows := report.Rows()
	return slices.Concat(rows.Slots, rows.Labelled(), []scorer.Row{rows.Total}), nil
}

type score struct {
	Slot      string         `json:"slot"`
	Precision scorer.Percent `json:"precision"`
	Recall    scorer.Percent `json:"recall"`
	F         scorer.Percent `json:"f"`
	Before    scorer.Percent `json:"before"`
}

func scoresOf(before, now *run) (scores []score) {
	for _, row := range now.rows {
		s := score{Slot: row.Name, Precision: row.Precision(), Recall: row.Recall(), F: row.F(1)}
		for _, old := range before.rows {
			if old.Name == row.Name {
				s.Before = old.F(1)
			}
		}
		scores = append(scores, s)
	}
	return scores
}
