package tune

import (
	"maps"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// A lesson is an example that waits for its answer.
type lesson struct {
	engine.Observation
	example
}

// A harvest is the examples that all the documents give.
type harvest struct {
	total    scorer.Counts
	examples [weights.NumDecisions]map[string][]example // by template
	names    featureNames
}

// A report is what one document adds to a harvest.
type report struct {
	counts  scorer.Counts
	lessons []lesson
	by      *student
}

// gather finds the examples of some decisions. No event may be dropped meanwhile, since events are known by their places.
func (t *tuner) gather(decisions ...weights.Decision) *harvest {
	h, students := &harvest{names: featureNames{}}, map[*student]bool{}
	for d := range h.examples {
		h.examples[d] = map[string][]example{}
	}
	eachDocument(t, func(s *student, document int) report { return s.study(document, decisions) }, func(r report) {
		for _, l := range r.lessons {
			h.examples[l.Decision][l.Template], students[r.by] = append(h.examples[l.Decision][l.Template], l.example), true
		}
		h.total = h.total.Add(r.counts)
	})
	for s := range students {
		maps.Copy(h.names, s.names)
	}
	return h
}

func (s *student) study(document int, gather []weights.Decision) report {
	d := s.Documents[document]
	wanted := s.wanted[d.ID]
	clear(s.compared)
	var lessons []lesson
	key := s.judge.Sheets(wanted)
	s.x.Observe = func(o engine.Observation) {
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
	result := s.x.Extract(d)
	response, written := s.responder.Respond(result)
	score := s.judge.Score(wanted, response.Documents[0])
	answered := lessons[:0]
	for _, l := range lessons {
		known := true
		if l.Decision != weights.Merge {
			l.answer, known = s.verdict(&l.Observation, result, wanted, pairOf(score, written, &result.Events[l.Event]))
		}
		if l.Observation = (engine.Observation{Decision: l.Decision, Template: l.Template}); known {
			answered = append(answered, l)
		}
	}
	return report{scorer.Sum(score.Slots), answered, s}
}

// pairOf finds the pair that an event is in, or nil if the metric does not read it.
func pairOf(score scorer.DocumentScore, written []templates.Event, e *templates.Event) *scorer.Pair {
	place := slices.IndexFunc(written, func(other templates.Event) bool {
		return len(other.Slots) > 0 && len(e.Slots) > 0 && &other.Slots[0] == &e.Slots[0]
	})
	if at := slices.IndexFunc(score.Pairs, func(p scorer.Pair) bool { return p.Response == place }); place >= 0 && at >= 0 {
		return &score.Pairs[at]
	}
	return nil
}

// verdict says whether an event answers one of the key. For a fill of such an event, it gives
// the share that is right of all that the fill adds, which may be several fills that are derived from it.
func (s *student) verdict(o *engine.Observation, result *templates.Result, wanted keys.Answer, pair *scorer.Pair) (answer float64, known bool) {
	switch {
	case pair == nil || pair.Key == scorer.Unpaired:
		return 0, pair != nil && o.Decision == weights.Event
	case s.sharesOnlyStatus(pair):
		return 0, o.Decision == weights.Event && !isOptional(wanted, pair.Key)
	case o.Decision == weights.Event:
		return 1, !isOptional(wanted, pair.Key)
	}
	var counts [2]scorer.Counts
	for i, with := range [...]bool{false, true} {
		counts[i] = s.compare(wanted, pair.Key, o.Try(with), result)
	}
	gain := counts[1].Sub(counts[0])
	return shareRight(gain), gain.Given > 0 || gain.Right != 0
}

// isOptional is about JSON keys. To keep or drop such an event is neither right nor wrong.
func isOptional(key keys.Answer, event int) bool {
	return event < len(key.Events) && key.Events[event].Optional
}

// sharesOnlyStatus reports whether two events that have none of the key's other fills in common were paired by it.
func (s *student) sharesOnlyStatus(pair *scorer.Pair) bool {
	status, others := false, false
	for _, f := range pair.Fills {
		switch {
		case s.judge.Slots[f.Slot] == scorer.StatusSlot:
			status = f.Outcome == scorer.Correct
		case f.Outcome == scorer.Correct:
			return false
		case f.Outcome == scorer.Missing:
			others = true
		}
	}
	return status && others
}

func shareRight(c scorer.Counts) float64 {
	return min(1, max(0, (float64(c.Right)+float64(c.Half)/2)/float64(max(c.Given, 1))))
}

// A comparison is of an event of the key with one as it is written.
type comparison struct {
	keyEvent int
	written  string
}

// compare remembers its answers within a document, since the event is the same without any of a slot's candidates.
func (s *student) compare(wanted keys.Answer, keyEvent int, e templates.Event, result *templates.Result) scorer.Counts {
	alone := *result
	alone.Events = []templates.Event{e}
	c := comparison{keyEvent, string(s.responder.Write(&alone))}
	counts, known := s.compared[c]
	if !known {
		counts = s.judge.Compare(wanted, keyEvent, s.responder.Read().Documents[0])
		s.compared[c] = counts
	}
	return counts
}

// sameEvent says whether two events have fills of the same event of the key, if each has fills of any.
func sameEvent(key []scorer.Sheet, d news.Document, events [2]*templates.Event) (same float64, known bool) {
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

func sharedFills(sheet scorer.Sheet, d news.Document, e *templates.Event) (shared int) {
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
