package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// An Account says how one event came to be.
type Account struct {
	Template string        `json:"template"`
	Status   string        `json:"status"`
	Dropped  string        `json:"dropped,omitempty"` // why it is not in the result
	Fills    []FillAccount `json:"fills"`
	Parts    []PartAccount `json:"parts"`
}

// A FillAccount says why a fill is there.
type FillAccount struct {
	Slot       string `json:"slot"`
	Fill       string `json:"fill"`
	Pattern    string `json:"pattern"`              // or "derive:SLOT", or "candidate:SLOT.NAME"
	Where      string `json:"where"`                // the file and line of the rule
	Rule       string `json:"rule"`                 // its clause or sequence, or the expression
	Set        string `json:"set,omitempty"`        // the expression that made the fill of the match
	Sentence   int    `json:"sentence,omitempty"`   // from 1
	Clause     string `json:"clause,omitempty"`     // that was matched
	Antecedent string `json:"antecedent,omitempty"` // how a pronoun or description led to it
}

// A PartAccount says why a sentence belongs to an event.
type PartAccount struct {
	Passage
	Pattern string   `json:"pattern"`
	Reason  string   `json:"reason"`
	Apart   []string `json:"apart,omitempty"` // why it did not join earlier events
}

// Explain runs the pack on a document that was read. It accounts for the events of the result, in their order, and then for those that were dropped.
func (x *Extractor) Explain(d news.Document) (*templates.Result, []Account) {
	x.Trace = new(Trace)
	result := x.Extract(d)
	var accounts []Account
	for i := range result.Events {
		accounts = append(accounts, x.account(&result.Events[i]))
	}
	for i := range x.Trace.Drops {
		account := x.account(&x.Trace.Drops[i].Event)
		account.Dropped = x.Trace.Drops[i].why()
		accounts = append(accounts, account)
	}
	return result, accounts
}

// mostRefusals is how many of the latest events an account says that a sentence did not join.
const mostRefusals = 3

func (x *Extractor) account(e *templates.Event) Account {
	a := Account{Template: e.Schema.Name, Status: e.Status.String()}
	for slot, fills := range e.Slots {
		for i := 0; i < len(fills) && !e.Schema.Slots[slot].Hidden; i++ {
			a.Fills = append(a.Fills, x.accountFor(e, e.Schema.Slots[slot].Name, &fills[i]))
		}
	}
	for _, evidence := range e.Evidence {
		part := PartAccount{Passage: x.passage(evidence.Token), Pattern: evidence.Pattern, Reason: evidence.Reason.String()}
		for _, decision := range x.Trace.indexed().decisions[firingOf(evidence)] {
			if len(part.Apart) == mostRefusals || decision.With == nil || decision.Reason.Merges() {
				continue
			}
			other := x.passage(decision.With.Trigger)
			if line := fmt.Sprintf("%q in sentence %d: %s", other.Word, other.Sentence, reasonOf(*decision)); !slices.Contains(part.Apart, line) {
				part.Apart = append(part.Apart, line)
			}
		}
		a.Parts = append(a.Parts, part)
	}
	return a
}

func (x *Extractor) accountFor(e *templates.Event, slot string, f *templates.Fill) FillAccount {
	a := FillAccount{Slot: slot, Fill: x.spellAll([]templates.Fill{*f})[0], Pattern: f.Pattern}
	if !f.Mention.IsZero() {
		a.Antecedent = fmt.Sprintf("%q stands for %q in sentence %d",
			story.Collapse(x.story.Text(f.Mention)), story.Collapse(x.story.Text(f.Span)), x.passage(f.Origin.Referent).Sentence)
	}
	rule := x.ruleOf(e, f.Pattern)
	a.Where, a.Rule = fmt.Sprintf("%s:%d", rule.Place().File, rule.Place().Line), story.Collapse(rule.Text)
	p := x.pack.pattern(f.Pattern)
	if p == nil {
		return a
	}
	set := p.source.Get("set").Get(slot)
	if set == nil && !slices.Contains(p.bindings, firstSlot+p.template.Index(slot)) {
		set = p.template.source.Get("set").Get(slot)
	}
	if set != nil {
		a.Set = story.Collapse(set.Text)
	}
	if maker := x.makerOf(e, f); maker != nil {
		a.Sentence = maker.Sentence + 1
		if p.clause != nil {
			a.Clause = cascade.LemmaText(x.story.Doc, maker.Trigger) + x.describeArguments(maker.Trigger, ": ")
		}
	}
	return a
}

// ruleOf is the text of a pattern, or of the nearest derive or candidates of a slot in a template or those that it is derived from.
func (x *Extractor) ruleOf(e *templates.Event, maker string) *tomlfile.Value {
	if p := x.pack.pattern(maker); p != nil {
		return p.text()
	}
	for t := x.pack.templateOf(e); ; t = t.from {
		slots := t.source.Get("slots")
		rule := slots.Get(strings.TrimPrefix(maker, derivePrefix)).Get("derive")
		if slot, name, ok := strings.Cut(strings.TrimPrefix(maker, candidatePrefix), "."); ok {
			rule = cmp.Or(slots.Get(slot).Get("candidates").Get(name), slots.Get(slot).Get("candidates"))
		}
		if rule != nil || t.from == nil {
			return cmp.Or(rule, t.source)
		}
	}
}

// makerOf is the partial event of e that brought a fill, or else the first that its pattern made.
func (x *Extractor) makerOf(e *templates.Event, f *templates.Fill) (first *templates.Partial) {
	brought := func(fills []templates.Fill) bool {
		return slices.ContainsFunc(fills, func(other templates.Fill) bool {
			sameHead := other.Span.IsZero() == f.Span.IsZero() && other.Origin.Head == f.Origin.Head
			return sameHead && (!f.Span.IsZero() || other.Value == f.Value)
		})
	}
	for _, evidence := range e.Evidence {
		for _, p := range x.Trace.indexed().partials[evidence.Sentence] {
			if p.Evidence[0].Pattern != f.Pattern {
				continue
			}
			if slices.ContainsFunc(p.Slots, brought) {
				return p
			}
			first = cmp.Or(first, p)
		}
	}
	return first
}

// text is the pattern's clause or sequence.
func (p *pattern) text() *tomlfile.Value {
	return cmp.Or(p.source.Get("clause"), p.source.Get("sequence"))
}
