package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// A source of candidates proposes fills that only the weights can put in a slot.
type source struct {
	name, maker string
	value       formula.Value
}

// An option is a fill that a slot might have.
type option struct {
	templates.Fill
	ruled       bool // the rules put it there
	rank        int
	sources     uint64 // a bit for each of the slot's that proposed it
	probability float64
}

// mostOptions bounds the candidates for one slot, so that a long document takes linear time.
const mostOptions = 40

const mostSources = 64 // the bits of option.sources

// weighFills chooses the fills of each slot in turn. Once a slot has changed, those after it are derived again.
func (x *Extractor) weighFills(e *templates.Event, all []*templates.Event, place int) {
	t, changed := x.pack.templateOf(e), false
	model := x.Weights.Of(e.Schema.Name, weights.Fill)
	e.Slots = slices.Clone(e.Slots)
	x.enter(e)
	for slot := range e.Slots {
		if changed {
			x.rederive(t, e, slot)
		}
		declared := &e.Schema.Slots[slot]
		if t.candidates[slot] == nil && (declared.Hidden || len(e.Slots[slot]) == 0) {
			continue
		}
		x.describer.reset()
		var chosen []templates.Fill
		around := x.settingOf(e, all, slot, model)
		around.sources, around.place = t.candidates[slot], place
		x.eachOwner(e, slot, func(owner *templates.Fill) {
			options := x.appendOptions(x.options[:0], t, e, slot, owner)
			x.options = options
			described := false
			for i := range options {
				if o := &options[i]; !described && o.Span.IsZero() {
					around.owner, described = x.weighty(&around, x.describeTopic(e, slot, owner)), true
				}
				x.weighOption(&options[i], &around)
			}
			chosen = x.appendChosen(chosen, options, &around)
		})
		if !slices.EqualFunc(chosen, e.Slots[slot], func(a, b templates.Fill) bool { return a.Equals(&b) }) {
			changed, e.Slots[slot], x.scope.values[firstSlot+slot] = true, chosen, chosen
		}
	}
}

func (x *Extractor) rederive(t *template, e *templates.Event, slot int) {
	// The slots of a derived template that merges come from several events, and cannot be made again from one.
	if value := valueFor(t.derive, slot); value != nil && (t.from == nil || t.Merge == templates.NoMerging) {
		x.assign(e, assignment{slot, value}, t.derivers[slot])
	}
	e.SettleSlot(slot)
	x.scope.values[firstSlot+slot] = e.Slots[slot]
}

// appendOptions lists a slot's fills for one owner, and then the candidates that differ from them.
func (x *Extractor) appendOptions(options []option, t *template, e *templates.Event, slot int, owner *templates.Fill) []option {
	for i, f := range e.Slots[slot] {
		if owner == nil || f.Of == owner || f.Of.Equals(owner) {
			options = append(options, option{Fill: f, ruled: true, rank: i})
		}
	}
	declared := &e.Schema.Slots[slot]
	for i, s := range t.candidates[slot] {
		x.env.Free()
		fills := s.value(x.env)
		for k := range fills {
			known := len(options)
			options = append(options, option{Fill: fills[k]})
			ok := x.fit(&options[known].Fill, declared, owner, s.maker)
			at := indexOfOption(options, declared, &options[known].Fill)
			if !ok || at != known || known >= mostOptions {
				options = options[:known]
			}
			if ok && at >= 0 && at < len(options) {
				options[at].sources |= 1 << i
			}
		}
	}
	return options
}

const candidatePrefix = "candidate:"

// indexOfOption is the first option that is the same as a fill, or -1.
func indexOfOption(options []option, slot *templates.Slot, f *templates.Fill) int {
	for i := range options {
		if isSameOption(slot, &options[i].Fill, f) {
			return i
		}
	}
	return -1
}

func isSameOption(slot *templates.Slot, a, b *templates.Fill) bool {
	if slot.Type <= templates.TextSlot && !a.Span.IsZero() || a.Value.Kind == templates.NoValue {
		return a.Span == b.Span
	}
	return a.Value.Equals(&b.Value)
}

// mostFromContext is how far under the threshold, in log odds, a candidate may be on its head and position and still
// have its context read. That is ten to one, which very few candidates make up.
const mostFromContext = 2.3

// weighOption gives an option its probability; 0 if it is a candidate that fails.
func (x *Extractor) weighOption(o *option, around *setting) {
	groups, sum := x.fillFeatures(x.groups[:0], o, around)
	model, weighed := around.model, 0
	// mayPass weighs the features so far, and reports whether more could make a difference.
	mayPass := func(gain float32) bool {
		if model != nil {
			sum, weighed = model.Add(sum, groups[weighed:]...), len(groups)
		}
		return model == nil || o.ruled || around.declared.Required || sum+gain >= around.leastSum
	}
	hopeful := true
	if !o.Span.IsZero() && around.declared.Type != templates.ChoiceSlot {
		if hopeful = mayPass(mostFromContext); hopeful || x.Observe != nil {
			groups = x.contextFeatures(groups, &sum, o, around)
		}
		// A phrase's role costs a parse, which is wasted on a candidate that no role could save.
		if (hopeful && mayPass(around.mostFromRole) || x.Observe != nil) && x.hasRole(o, around) {
			x.describer.role(o.Origin.Head)
			groups = append(groups, weights.Group{Scope: around.origin(o), Features: x.describer.cut()})
		}
	}
	if x.groups = groups; hopeful && mayPass(0) && model != nil {
		o.probability = model.ProbabilityOf(sum)
	}
	if e := around.Event; x.Observe != nil {
		x.Observe(Observation{Decision: weights.Fill, Template: e.Schema.Name, Features: groups, Event: around.place, Try: x.trial(*e, around.slot, o.Fill)})
	}
}

// trial makes the function that gives an event with one fill or without it, and with the later slots derived from that.
func (x *Extractor) trial(e templates.Event, slot int, f templates.Fill) func(with bool) templates.Event {
	t, declared, before := x.pack.templateOf(&e), &e.Schema.Slots[slot], slices.Clone(e.Slots)
	return func(with bool) templates.Event {
		e.Slots = slices.Clone(before)
		e.Slots[slot] = slices.DeleteFunc(slices.Clone(before[slot]), func(other templates.Fill) bool {
			return (f.Of == nil || templates.Corefer(f.Of, other.Of)) && (!declared.Many || isSameThing(&other, &f) || other.Span == f.Span)
		})
		if with {
			e.Slots[slot] = append(e.Slots[slot], f)
		}
		x.enter(&e)
		for later := slot + 1; later < len(e.Slots); later++ {
			x.rederive(t, &e, later)
		}
		return e.Show(t.visible)
	}
}

// appendChosen keeps the likely options, the likeliest of any that speak of one thing. With no model it keeps those of the rules.
func (x *Extractor) appendChosen(chosen []templates.Fill, options []option, around *setting) []templates.Fill {
	e, slot, declared, model := around.Event, around.slot, around.declared, around.model
	ranked := make([]*option, 0, mostOptions)
	for i := range options {
		if o := &options[i]; o.ruled || model != nil && (declared.Required || o.probability >= model.Least) {
			ranked = append(ranked, o)
		}
	}
	slices.SortStableFunc(ranked, func(a, b *option) int { return cmp.Compare(b.probability, a.probability) })
	kept := make([]*option, 0, mostOptions)
	for _, o := range ranked {
		rival := slices.ContainsFunc(kept, func(k *option) bool { return !declared.Many || (!k.ruled || !o.ruled) && isSameThing(&k.Fill, &o.Fill) })
		switch {
		case model == nil && o.ruled, model != nil && !rival && (o.probability >= model.Least || declared.Required && len(kept) == 0):
			kept = append(kept, o)
		case o.ruled && x.Trace != nil:
			alone := templates.Event{Schema: e.Schema, Status: e.Status, Evidence: e.Evidence, Slots: make([][]templates.Fill, len(e.Slots))}
			alone.Slots[slot] = []templates.Fill{o.Fill}
			x.Trace.drop(&alone, "weights", fmt.Sprintf("%.2f", o.probability))
		}
	}
	for i := range options {
		if slices.Contains(kept, &options[i]) {
			chosen = append(chosen, options[i].Fill)
		}
	}
	return chosen
}
