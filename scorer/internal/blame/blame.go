// Package blame says where extraction went wrong: the first stage that lost
// each missed fill, and the pattern or merge that made each spurious one.
package blame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// A Stage is where a fill can be lost.
type Stage uint8

// The stages, in the order that a fill must pass them.
const (
	NoSlot Stage = iota
	NotInText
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
	SlotRule // it reached its event, and the expression for its slot left it out
	Value    // that expression had its input, and made something else of it
)

var stageNames = [...]string{
	"not in the pack", "not in the text", "phrase boundary", "name", "no anchor", "parse", "class", "guard",
	"coreference", "status", "merge", "relevance filter", "slot rule", "computed value",
}

func (s Stage) String() string { return stageNames[s] }

// A Fill is a fill of the key or of the response, with its verdict.
type Fill struct {
	scorer.FillPair
	KeyEvent, ResponseEvent int // or scorer.Unpaired
	Template                string
	Wanted, Given           scorer.Entry

	Stage   Stage          // of a missed fill
	Detail  string         // what the stage did
	Pattern string         // that made the response's fill
	Rule    string         // that computed or proposed it, if the pattern only began its event
	Merged  bool           // the response's fill is right, but for another event
	Place   templates.Span // where the key's fill is in the text, if it was missed and is there
	Span    templates.Span // of the response's fill

	// Rival is the wrong fill in place of a missed one, or the other way round. A fill that is both is its own.
	Rival *Fill

	stranded bool // the response has it, in an event that does not pair with the key's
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
	Spell         func(templates.Event) scorer.Sheet // as the response would have an event
}

// Fills gives every scored fill of the case, with the blame for those that are wrong.
func (c Case) Fills() (all []Fill) {
	inquiries := map[string]*inquiry{}
	for _, pair := range c.Score.Pairs {
		if inquiries[pair.Template] == nil {
			inquiries[pair.Template] = c.inquire(pair.Template)
		}
		q := inquiries[pair.Template]
		var fills []Fill
		for _, fp := range pair.Fills {
			if fp.Outcome != scorer.Blank {
				fills = append(fills, q.fillOf(pair, fp))
			}
		}
		findRivals(fills)
		q.blameMissed(pair, fills)
		all = append(all, fills...)
	}
	return all
}

func (q *inquiry) fillOf(pair scorer.Pair, fp scorer.FillPair) Fill {
	f := Fill{FillPair: fp, KeyEvent: pair.Key, ResponseEvent: pair.Response, Template: q.template}
	if fp.Key != scorer.Unpaired {
		f.Wanted = q.Key[pair.Key][fp.Slot][fp.Key]
	}
	if fp.Response == scorer.Unpaired {
		return f
	}
	event := &q.Events[pair.Response]
	f.Template = event.Schema.Name
	f.Given, f.Pattern = q.Response[pair.Response][fp.Slot][fp.Response], event.Evidence[0].Pattern
	if made := event.Fills(q.Judge.PackSlots[fp.Slot]); fp.Response < len(made) {
		f.Span = made[fp.Response].Span
		// A fill that a rule of the template computes is charged to the pattern that began its event.
		if maker := made[fp.Response].Pattern; strings.Contains(maker, ":") {
			f.Rule = maker
		} else {
			f.Pattern = cmp.Or(maker, f.Pattern)
		}
	}
	f.Merged = f.IsSpurious() && f.Given.Quoted && q.suitsAnother(pair, &f)
	return f
}

// suitsAnother reports whether a fill of the response is right for another event of its template.
func (q *inquiry) suitsAnother(pair scorer.Pair, f *Fill) bool {
	return slices.ContainsFunc(q.Score.Pairs, func(other scorer.Pair) bool {
		return other.Template == pair.Template && other.Key != scorer.Unpaired && other.Key != pair.Key &&
			(pair.Key != scorer.Unpaired || other.Response != scorer.Unpaired) &&
			slices.ContainsFunc(q.Key[other.Key][f.Slot], f.Given.Resembles)
	})
}

// findRivals matches the missed fills of one pair of events with the wrong ones in the same slots.
func findRivals(fills []Fill) {
	for i := range fills {
		f := &fills[i]
		if !f.IsMissed() {
			continue
		}
		if f.Response != scorer.Unpaired {
			f.Rival = f
			continue
		}
		wrong := slices.IndexFunc(fills, func(other Fill) bool {
			return other.Slot == f.Slot && other.Outcome == scorer.Spurious && other.Rival == nil
		})
		if wrong >= 0 {
			f.Rival, fills[wrong].Rival = &fills[wrong], f
		}
	}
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
