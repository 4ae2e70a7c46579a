package tune

import (
	"bytes"
	"cmp"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/scorer"
)

// A pass is one extraction from every document, each with the models that have not seen it.
type pass struct {
	total   scorer.Counts
	written [][]byte // by document
}

// A trial is what came of one document, under any thresholds that would have given the same answers to all its decisions.
type trial struct {
	counts      scorer.Counts
	written     []byte
	above, upTo thresholds
}

func newTrial() (r trial) {
	for d := range weights.NumDecisions {
		r.above[d], r.upTo[d] = -1, 1
	}
	return r
}

func (r *trial) holdsFor(now thresholds) bool {
	for d, threshold := range now {
		if threshold <= r.above[d] || threshold > r.upTo[d] {
			return false
		}
	}
	return true
}

// narrow leaves only the thresholds that answer one more decision as this one does. A threshold of 0 has no model, so it is like no other.
func (r *trial) narrow(o engine.Observation, model *weights.Model) {
	d := o.Decision
	if model == nil || model.Least == 0 {
		r.upTo[d] = 0
	} else if p := model.Probability(o.Features); p >= model.Least {
		r.above[d], r.upTo[d] = max(r.above[d], 0), min(r.upTo[d], p)
	} else {
		r.above[d] = max(r.above[d], p)
	}
}

// eachDocument has workers go through the documents, with the weights of each one's fold.
func eachDocument[T any](t *tuner, work func(s *student, document int) T, visit func(found T)) {
	var sets [folds]*weights.Set
	for fold := range folds {
		sets[fold] = t.set(func(f *family) *weights.Model { return f.folds[fold] })
	}
	newWorker := func() func(int, news.Document) T {
		s := &student{t, t.Pack.NewExtractor(), t.responder, featureNames{}, map[comparison]scorer.Counts{}}
		return func(document int, d news.Document) (found T) {
			if d.Err != nil {
				return found
			}
			s.x.Weights = sets[foldOf(document)]
			return work(s, document)
		}
	}
	t.err = cmp.Or(t.err, pipeline.Each(t.Documents, t.Workers, newWorker, func(_ int, found T) { visit(found) }))
}

// A student works through documents. Each worker has its own.
type student struct {
	*tuner
	x         *engine.Extractor
	responder scorer.Responder
	names     featureNames
	compared  map[comparison]scorer.Counts
}

func (t *tuner) pass() *pass {
	p := &pass{}
	eachDocument(t, (*student).try, func(r trial) { p.total, p.written = p.total.Add(r.counts), append(p.written, r.written) })
	return p
}

// try extracts only if no earlier trial holds. A step of one threshold changes few documents.
func (s *student) try(document int) trial {
	for _, earlier := range s.trials[document] {
		if earlier.holdsFor(s.thresholds) {
			return earlier
		}
	}
	r := newTrial()
	s.x.Observe = func(o engine.Observation) {
		if s.families[o.Decision][o.Template] != nil {
			r.narrow(o, s.x.Weights.Of(o.Template, o.Decision))
		}
	}
	d := s.Documents[document]
	response, _ := s.responder.Respond(s.x.Extract(d))
	r.counts, r.written = scorer.Sum(s.judge.Score(s.wanted[d.ID], response.Documents[0]).Slots), bytes.Clone(s.responder.Written())
	s.trials[document] = append(s.trials[document], r)
	return r
}
