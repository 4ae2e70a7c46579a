// Package blame says where extraction went wrong: the first stage that lost
// each missed fill, and the pattern or merge that made each spurious one.
package blame

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// A Stage is where a fill can be lost.
type Stage uint8

// The stages, in the order that a fill must pass them.
const (
	NotInText Stage = iota
	PhraseBoundary
	Name
	NoAnchor
	Parse
	Class
	Guard
	Coreference
	Status
	Merge
	Relevance
	Value // the event was found, but what the pack computes for this slot is wrong or absent
)

var stageNames = [...]string{
	"not in the text", "phrase boundary", "name", "no anchor", "parse", "class", "guard", "coreference", "status", "merge", "relevance filter", "computed value",
}

func (s Stage) String() string { return stageNames[s] }

// A Fill is a fill of the key or of the response, with its verdict.
type Fill struct {
	scorer.FillPair
	KeyEvent, ResponseEvent int // or scorer.Unpaired
	Wanted, Given           scorer.Entry

	Stage   Stage          // of a missed fill
	Detail  string         // what the stage did
	Pattern string         // that made the response's fill
	Merged  bool           // the response's fill is right, but for another event
	Place   templates.Span // where the key's fill is in the text, if it was missed and is there
	Span    templates.Span // of the response's fill
}

// IsMissed reports whether the key has a fill here that got no full credit.
func (f *Fill) IsMissed() bool { return f.Key != scorer.Unpaired && f.Outcome != scorer.Correct }

// IsSpurious reports whether the response has a fill here that earned nothing.
func (f *Fill) IsSpurious() bool {
	return f.Outcome == scorer.Spurious || f.Outcome == scorer.Incorrect
}

// A Case is one document, straight after an extractor with a Trace has been through it.
type Case struct {
	Extractor     *engine.Extractor
	Judge         *scorer.Judge
	Events        []templates.Event // those that the response was written from, in its order
	Key, Response []scorer.Sheet
	Score         scorer.DocumentScore
}

// An inquiry is the work on one case.
type inquiry struct {
	Case
	d        *doc.Document
	analyzer *cascade.Analyzer
	trace    *engine.Trace
}

// Fills gives every scored fill of the case, with the blame for those that are wrong.
func (c Case) Fills() (fills []Fill) {
	q := inquiry{c, c.Extractor.Document(), c.Extractor.Analyzer(), c.Extractor.Trace}
	for _, pair := range c.Score.Pairs {
		first := len(fills)
		for _, fp := range pair.Fills {
			if fp.Outcome != scorer.Blank {
				fills = append(fills, q.fillOf(pair, fp))
			}
		}
		q.blameMissed(fills[first:])
	}
	return fills
}

func (q *inquiry) fillOf(pair scorer.Pair, fp scorer.FillPair) Fill {
	f := Fill{FillPair: fp, KeyEvent: pair.Key, ResponseEvent: pair.Response}
	if fp.Key != scorer.Unpaired {
		f.Wanted = q.Key[pair.Key][fp.Slot][fp.Key]
	}
	if fp.Response == scorer.Unpaired {
		return f
	}
	event := &q.Events[pair.Response]
	f.Given, f.Pattern = q.Response[pair.Response][fp.Slot][fp.Response], event.Evidence[0].Pattern
	if made := event.Fills(q.Judge.PackSlots[fp.Slot]); fp.Response < len(made) {
		// A fill that a rule of the template computes is charged to the pattern that began its event.
		if f.Span = made[fp.Response].Span; made[fp.Response].Pattern != "" && !strings.Contains(made[fp.Response].Pattern, ":") {
			f.Pattern = made[fp.Response].Pattern
		}
	}
	f.Merged = f.IsSpurious() && f.Given.Quoted && slices.ContainsFunc(q.Score.Pairs, func(other scorer.Pair) bool {
		return other.Key != scorer.Unpaired && other.Key != pair.Key && (pair.Key != scorer.Unpaired || other.Response != scorer.Unpaired) &&
			slices.ContainsFunc(q.Key[other.Key][fp.Slot], f.Given.Resembles)
	})
	return f
}

// blameMissed charges the missed fills of one event of the key. A value that is
// not in the text shares the fate of what it is about, or of its event.
func (q *inquiry) blameMissed(fills []Fill) {
	var furthest *Fill
	for i := range fills {
		if f := &fills[i]; f.IsMissed() && f.Wanted.Quoted {
			if q.follow(f); !f.Place.IsZero() && (furthest == nil || f.Stage > furthest.Stage) {
				furthest = f
			}
		}
	}
	for i := range fills {
		f := &fills[i]
		if !f.IsMissed() || !f.Place.IsZero() {
			continue
		}
		owner := slices.IndexFunc(fills, func(other Fill) bool {
			return other.IsMissed() && !other.Place.IsZero() && other.Wanted.Resembles(scorer.Entry{Strings: f.Wanted.About})
		})
		switch {
		case f.Wanted.Quoted && !q.isComputed(f):
		case owner >= 0:
			f.Stage, f.Detail = fills[owner].Stage, fills[owner].Detail
		case f.ResponseEvent != scorer.Unpaired:
			f.Stage = Value
		case furthest != nil:
			f.Stage, f.Detail = furthest.Stage, furthest.Detail
		default:
			f.Stage, f.Detail = q.fateOfUnnamedEvent()
		}
	}
}

// isComputed reports whether a slot holds values that need not be spelled as the text has them.
func (q *inquiry) isComputed(f *Fill) bool {
	for _, schema := range q.Extractor.Pack().Templates() {
		if i := schema.Index(q.Judge.PackSlots[f.Slot]); i >= 0 && schema.Slots[i].Type > templates.TextSlot {
			return true
		}
	}
	return false
}

// fateOfUnnamedEvent guesses what became of a missed event that has no words of the text to trace it by.
func (q *inquiry) fateOfUnnamedEvent() (Stage, string) {
	switch {
	case slices.ContainsFunc(q.Score.Pairs, func(p scorer.Pair) bool { return p.Key == scorer.Unpaired }):
		return Value, "an event was found, but it does not pair with the key's"
	case len(q.trace.Drops) > 0:
		return fateOfDropped(&q.trace.Drops[0])
	case len(q.trace.Partials) > 0:
		return Merge, "no event is left for it"
	}
	return NoAnchor, ""
}

func fateOfDropped(drop *engine.Drop) (Stage, string) {
	switch drop.Rule {
	case "status":
		return Status, "its event is " + drop.Name
	case "weights":
		return Relevance, "the weights give it " + drop.Name
	case "required":
		return Relevance, "its event has no " + drop.Name
	}
	return Relevance, "its event fails the filter " + drop.Name
}
