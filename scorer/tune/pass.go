package tune

import (
	"slices"

	"github.com/sluice-ie/sluice/corpora"
	"github.com/sluice-ie/sluice/patterns"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// A pass is one extraction from every document, each with the models that have not seen it.
type pass struct {
	total    scorer.Counts
	examples [weights.NumDecisions]map[string][]example // by template
}

// A lesson is an example that waits for its answer.
type lesson struct {
	patterns.Observation
	example
}

// pass gathers examples too, if asked. Then no event or fill may be dropped, since they are known by their places.
func (t *tuner) pass(gather bool) *pass {
	var sets [folds]*weights.Set
	for fold := range folds {
		sets[fold] = t.set(func(f *family) *weights.Model { return f.folds[fold] })
	}
	counts, lessons := make([]scorer.Counts, len(t.Documents)), make([][]lesson, len(t.Documents))
	inParallel(t.Workers, func(worker int) {
		x, responder := t.Pack.NewExtractor(), t.responder
		for i := worker; i < len(t.Documents); i += t.Workers {
			x.Weights = sets[foldOf(i)]
			counts[i], lessons[i] = t.study(x, &responder, i, gather)
		}
	})
	p := &pass{total: scorer.Sum(counts)}
	for d := range p.examples {
		p.examples[d] = map[string][]example{}
	}
	for _, l := range slices.Concat(lessons...) {
		p.examples[l.Decision][l.Template] = append(p.examples[l.Decision][l.Template], l.example)
	}
	return p
}

func (t *tuner) study(x *patterns.Extractor, responder *scorer.Responder, document int, gather bool) (scorer.Counts, []lesson) {
	d := t.Documents[document]
	wanted := t.wanted[d.ID]
	var lessons []lesson
	if x.Observe = nil; gather {
		key := t.judge.Sheets(wanted)
		x.Observe = func(o patterns.Observation) {
			l, known := lesson{o, example{document: document}}, true
			if o.Decision == weights.Merge {
				l.yes, known = sameEvent(key, d, o.Merging)
			}
			if known {
				l.features, l.Features = slices.Clone(o.Features), nil
				lessons = append(lessons, l)
			}
		}
	}
	result := x.Extract(d)
	response, written := responder.Respond(result)
	score := t.judge.Score(wanted, response.Documents[0])
	answered := lessons[:0]
	for _, l := range lessons {
		known := true
		if l.Decision != weights.Merge {
			l.yes, known = t.verdict(&l.Observation, score, placeAmong(written, &result.Events[l.Event]))
		}
		if known {
			answered = append(answered, l)
		}
	}
	return scorer.Sum(score.Slots), answered
}

// placeAmong finds an event among those that the metric reads, or gives -1.
func placeAmong(written []templates.Event, e *templates.Event) int {
	return slices.IndexFunc(written, func(other templates.Event) bool { return &other.Slots[0] == &e.Slots[0] })
}

// verdict says whether an event answers one of the key, or whether a fill of such an event earned any credit.
func (t *tuner) verdict(o *patterns.Observation, score scorer.DocumentScore, event int) (yes, known bool) {
	at := slices.IndexFunc(score.Pairs, func(p scorer.Pair) bool { return p.Response == event })
	if event < 0 || at < 0 {
		return false, false
	}
	pair, slot := score.Pairs[at], slices.Index(t.judge.PackSlots, o.Slot)
	if o.Decision == weights.Event || pair.Key == scorer.Unpaired {
		return pair.Key != scorer.Unpaired, o.Decision == weights.Event
	}
	for _, f := range pair.Fills {
		if f.Slot == slot && f.Response == o.Fill {
			return f.Outcome == scorer.Correct || f.Outcome == scorer.Partial, true
		}
	}
	return false, false
}

// sameEvent says whether two events have fills of the same event of the key, if each has fills of any.
func sameEvent(key []scorer.Sheet, d corpora.Document, events [2]*templates.Event) (same, known bool) {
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
	return slices.ContainsFunc(best[0], func(i int) bool { return slices.Contains(best[1], i) }), best[0] != nil && best[1] != nil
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
