package tune

import (
	"bytes"
	"maps"
	"slices"

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/patterns"
	"github.com/sluice-ie/sluice/internal/patterns/weights"
	"github.com/sluice-ie/sluice/internal/scorer"
	"github.com/sluice-ie/sluice/internal/templates"
)

// A pass is one extraction from every document, each with the models that have not seen it.
type pass struct {
	total    scorer.Counts
	examples [weights.NumDecisions]map[string][]example // by template
	names    featureNames
	written  [][]byte // by document
}

// A lesson is an example that waits for its answer.
type lesson struct {
	patterns.Observation
	example
}

// A student works through documents. Each worker has its own.
type student struct {
	*tuner
	x         *patterns.Extractor
	responder scorer.Responder
	names     featureNames
}

// pass gathers the examples of some decisions too. Then no event may be dropped, since events are known by their places.
func (t *tuner) pass(gather ...weights.Decision) *pass {
	var sets [folds]*weights.Set
	for fold := range folds {
		sets[fold] = t.set(func(f *family) *weights.Model { return f.folds[fold] })
	}
	counts, lessons := make([]scorer.Counts, len(t.Documents)), make([][]lesson, len(t.Documents))
	names, written := make([]featureNames, t.Workers), make([][]byte, len(t.Documents))
	inParallel(t.Workers, func(worker int) {
		s := student{t, t.Pack.NewExtractor(), t.responder, featureNames{}}
		for i := worker; i < len(t.Documents); i += t.Workers {
			s.x.Weights = sets[foldOf(i)]
			counts[i], lessons[i] = s.study(i, gather)
			written[i] = bytes.Clone(s.responder.Written())
		}
		names[worker] = s.names
	})
	p := &pass{total: scorer.Sum(counts), names: names[0], written: written}
	for _, more := range names[1:] {
		maps.Copy(p.names, more)
	}
	for d := range p.examples {
		p.examples[d] = map[string][]example{}
	}
	for _, l := range slices.Concat(lessons...) {
		p.examples[l.Decision][l.Template] = append(p.examples[l.Decision][l.Template], l.example)
	}
	return p
}

func (s *student) study(document int, gather []weights.Decision) (scorer.Counts, []lesson) {
	d := s.Documents[document]
	wanted := s.wanted[d.ID]
	var lessons []lesson
	if s.x.Observe = nil; gather != nil {
		key := s.judge.Sheets(wanted)
		s.x.Observe = func(o patterns.Observation) {
			// Fills are learnt only from events that answer one of the key.
			l, known := lesson{o, example{document: document}}, slices.Contains(gather, o.Decision) && (o.Decision != weights.Fill || len(key) > 0)
			if known && o.Decision == weights.Merge {
				l.answer, known = sameEvent(key, d, o.Merging)
			}
			if known {
				l.features, l.Features = s.names.encode(o.Features), nil
				lessons = append(lessons, l)
			}
		}
	}
	result := s.x.Extract(d)
	response, written := s.responder.Respond(result)
	score := s.judge.Score(wanted, response.Documents[0])
	answered := lessons[:0]
	for _, l := range lessons {
		known := true
		if l.Decision != weights.Merge {
			l.answer, known = s.verdict(&l.Observation, result, wanted, pairOf(score, written, &result.Events[l.Event]))
		}
		if l.Observation = (patterns.Observation{Decision: l.Decision, Template: l.Template}); known {
			answered = append(answered, l)
		}
	}
	return scorer.Sum(score.Slots), answered
}

// pairOf finds the pair that an event is in, or nil if the metric does not read it.
func pairOf(score scorer.DocumentScore, written []templates.Event, e *templates.Event) *scorer.Pair {
	place := slices.IndexFunc(written, func(other templates.Event) bool { return &other.Slots[0] == &e.Slots[0] })
	if at := slices.IndexFunc(score.Pairs, func(p scorer.Pair) bool { return p.Response == place }); place >= 0 && at >= 0 {
		return &score.Pairs[at]
	}
	return nil
}

// verdict says whether an event answers one of the key. For a fill of such an event, it gives
// the share that is right of all that the fill adds, which may be several fills that are derived from it.
func (s *student) verdict(o *patterns.Observation, result *templates.Result, wanted corpora.Answer, pair *scorer.Pair) (answer float64, known bool) {
	switch {
	case pair == nil || pair.Key == scorer.Unpaired:
		return 0, pair != nil && o.Decision == weights.Event
	case o.Decision == weights.Event:
		return 1, true
	}
	var counts [2]scorer.Counts
	for i, with := range [...]bool{false, true} {
		counts[i] = s.judge.Compare(wanted, pair.Key, s.respond(o.Try(with), result))
	}
	gain := counts[1].Sub(counts[0])
	return shareRight(gain), gain.Given > 0 || gain.Right != 0
}

func shareRight(c scorer.Counts) float64 {
	return min(1, max(0, (float64(c.Right)+float64(c.Half)/2)/float64(max(c.Given, 1))))
}

func (s *student) respond(e templates.Event, result *templates.Result) corpora.Answer {
	alone := *result
	alone.Events = []templates.Event{e}
	response, _ := s.responder.Respond(&alone)
	return response.Documents[0]
}

// sameEvent says whether two events have fills of the same event of the key, if each has fills of any.
func sameEvent(key []scorer.Sheet, d corpora.Document, events [2]*templates.Event) (same float64, known bool) {
	var best [2][]int
	for side, e := range events {
		most := 1
		for i, sheet := range key {
			if shared := sharedFills(sheet, d, e); shared > most {
				most, best[side] = shared, []int{i}
			} else if shared == most {
				best[side] = append(best[side], i)
			}
		}
	}
	if slices.ContainsFunc(best[0], func(i int) bool { return slices.Contains(best[1], i) }) {
		same = 1
	}
	return same, best[0] != nil && best[1] != nil
}

func sharedFills(sheet scorer.Sheet, d corpora.Document, e *templates.Event) (shared int) {
	wanted := slices.Concat(sheet...)
	for slot, fills := range e.Slots {
		for _, f := range fills {
			given := scorer.Entry{Strings: []string{d.Text[f.Span.Start:f.Span.End]}, Quoted: true}
			if !f.Span.IsZero() && e.Schema.Slots[slot].Type <= templates.TextSlot && slices.ContainsFunc(wanted, given.Overlaps) {
				shared++
			}
		}
	}
	return shared
}
