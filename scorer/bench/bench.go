// Package bench extracts, scores and times in one go, stores such runs, and compares them.
//
// This package is not stable for other modules.
package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"strings"
	"sync"
	"time"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/blame"
	"github.com/sluice-ie/sluice/templates"
)

// A Setup says what to run.
type Setup struct {
	Pack     *engine.Pack
	Key      *keys.Answers
	Metric   *scorer.Metric
	Workers  int
	Accurate bool
	Effects  bool // find what each pattern is worth, by merging again without it
}

// A Story is one document of a run.
type Story struct {
	news.Document
	Key, Response []scorer.Sheet
	Fills         []blame.Fill

	answer  keys.Answer
	form    keys.Form
	fires   map[string]int
	without map[string]scorer.Counts // how the counts change without a pattern
}

// A Result is a finished run.
type Result struct {
	Setup
	Report   *scorer.Report
	Response *keys.Answers
	Stories  []*Story
	Timing   Timing
}

// Timing is what extraction cost, apart from reading, scoring and blame.
type Timing struct {
	Words      int                `json:"words"`
	Seconds    map[string]float64 `json:"seconds"` // by stage, summed over the workers
	PeakMemory uint64             `json:"peak_memory"`
}

// Total is the time in all stages.
func (t Timing) Total() (seconds float64) {
	for stage := range cascade.NumStages {
		seconds += t.Seconds[stage.String()]
	}
	return seconds
}

// Run goes through those documents that the key has. It tells unreadable of each that could not be read.
func (s Setup) Run(documents iter.Seq[news.Document], unreadable func(error)) (*Result, error) {
	if err := s.Metric.CheckForms(s.Key); err != nil {
		return nil, err
	}
	r := &runner{Setup: s, judge: s.Metric.NewJudge(s.Key), wanted: s.Key.ByID()}
	var err error
	if r.responder, err = scorer.NewResponder(s.Metric, s.Pack.Templates()); err != nil {
		return nil, fmt.Errorf("the %s metric cannot score the pack %s: %w", s.Metric.Name, s.Pack.Name, err)
	}
	result := &Result{Setup: s, Response: &keys.Answers{Name: "the run"}}
	keyed := scorer.Keyed{Key: s.Key}
	pipeline := pipeline.Pipeline[*Story]{Workers: s.Workers, NewWorker: r.newWorker, Done: func(d news.Document, story *Story) {
		if d.Err != nil {
			unreadable(d.Err)
			return
		}
		result.Stories, result.Response.Documents = append(result.Stories, story), append(result.Response.Documents, story.answer)
		result.Response.Form, result.Timing.Words = story.form, result.Timing.Words+countWords(d.Text)
	}}
	if err := pipeline.Run(keyed.Among(documents), io.Discard); err != nil || keyed.Err() != nil {
		return nil, cmp.Or(err, keyed.Err())
	}
	result.Timing.Seconds, result.Timing.PeakMemory = r.seconds(), peakMemory()
	result.Report, err = s.Metric.Score(s.Key, result.Response)
	return result, err
}

func countWords(text string) (n int) {
	for range strings.FieldsSeq(text) {
		n++
	}
	return n
}

// A runner is what the workers of a run share.
type runner struct {
	Setup
	judge     *scorer.Judge
	responder scorer.Responder
	wanted    map[string]keys.Answer

	mutex  sync.Mutex
	clocks []*cascade.Clock
}

func (r *runner) seconds() map[string]float64 {
	seconds := map[string]float64{}
	for stage := cascade.Words; stage < cascade.NumStages; stage++ {
		var spent time.Duration
		for _, clock := range r.clocks {
			spent += clock.Spent[stage]
		}
		seconds[stage.String()] = spent.Seconds()
	}
	return seconds
}

type worker struct {
	*runner
	extractor *engine.Extractor
	clock     cascade.Clock
	responder scorer.Responder
}

func (r *runner) newWorker() pipeline.Worker[*Story] {
	w := &worker{runner: r, extractor: r.Pack.NewExtractor(), responder: r.responder}
	w.extractor.Accurate, w.extractor.Trace = r.Accurate, &engine.Trace{}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.clocks = append(r.clocks, &w.clock)
	return func(dst []byte, d news.Document) ([]byte, *Story) {
		if d.Err != nil {
			return dst, nil
		}
		return dst, w.study(d)
	}
}

// spell lays out an event as if it were the only one of a result.
func (w *worker) spell(result templates.Result, e templates.Event) scorer.Sheet {
	result.Events = []templates.Event{e}
	w.responder.Write(&result)
	return w.judge.Sheets(w.responder.Read().Documents[0])[0]
}

func (w *worker) study(d news.Document) *Story {
	x, wanted := w.extractor, w.wanted[d.ID]
	x.Analyzer().Clock = &w.clock
	result := x.Extract(d)
	x.Analyzer().Clock = nil

	read, events := w.responder.Respond(result)
	s := &Story{Document: d, answer: read.Documents[0], form: read.Form, fires: map[string]int{}}
	s.Key, s.Response = w.judge.Sheets(wanted), w.judge.Sheets(s.answer)
	score := w.judge.Score(wanted, s.answer)
	written := bytes.Clone(w.responder.Written())
	s.Fills = blame.Case{
		Extractor: x, Judge: w.judge, Events: events, Key: s.Key, Response: s.Response, Score: score,
		Spell: func(e templates.Event) scorer.Sheet { return w.spell(*result, e) },
	}.Fills()
	for i := range x.Trace.Partials {
		s.fires[x.Trace.Partials[i].Evidence[0].Pattern]++
	}
	if w.Effects {
		s.without = map[string]scorer.Counts{}
		for pattern := range s.fires {
			if !bytes.Equal(w.responder.Write(x.Without(d, pattern)), written) {
				s.without[pattern] = scorer.Sum(w.judge.Score(wanted, w.responder.Read().Documents[0]).Slots).Sub(scorer.Sum(score.Slots))
			}
		}
	}
	return s
}
