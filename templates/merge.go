package templates

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

const (
	// maxCandidates is how many of the latest events a partial one is weighed
	// against, so that merging takes linear time.
	maxCandidates = 40
	// maxChain is the most sentences over which a centre is followed; each must be parsed.
	maxChain = 4
	// MaxLead is how many sentences a detail may come before its event.
	MaxLead = 2
)

// A Partial is what one match of one pattern says of an event. It has one Evidence.
type Partial struct {
	Event
	Sentence int
	Trigger  int32 // a token
	Attach   bool  // it only adds detail to an event
	Stance   Stance
	Back     bool // its words refer back: "the sale"
	New      bool // its words mark a new event: "another", "meanwhile"
	Headline bool
}

// Stance is how much a partial event has to say about its event's status.
type Stance uint8

// The stances.
const (
	Presumes  Stance = iota // a detail, a noun or a present tense: "the deal"
	States                  // a clause that tells of the event
	Overrides               // its pattern sets the status
)

// A Merger joins partial events of one template into whole ones.
type Merger struct {
	// Transition is that of a sentence. It is asked only where it can change a decision.
	Transition func(sentence int) doc.Transition
	// Allow, if set, can forbid a merge.
	Allow func(earlier, later *Event) bool
	// Reconsider, if set, can overrule what the strategy says of an event, whose last part is given, and a partial one.
	Reconsider func(e *Event, last, p *Partial, reason Reason) Reason
	// Trace, if set, is told of every decision.
	Trace func(Decision)
	// Room, if set, is that of the merged events.
	Room *Room

	threads []*thread // the least recently mentioned first
}

// A thread is an event while it is being merged.
type thread struct {
	Event
	first, last *Partial
	stance      Stance
}

// Merge gives the events in the order of their first evidence. The partials
// come sentence by sentence; of those with one trigger, the highest ranked first.
func (m *Merger) Merge(partials []Partial) []Event {
	m.threads = m.threads[:0]
	var waiting []*Partial
	for len(partials) > 0 {
		n, isNew := 0, false
		for ; n < len(partials) && partials[n].Sentence == partials[0].Sentence; n++ {
			isNew = isNew || partials[n].New
		}
		// Details come last, so that they find the events of their own sentence.
		for i := range partials[:n] {
			if p := &partials[i]; !p.Attach {
				m.place(p, isNew)
			}
		}
		waiting = slices.DeleteFunc(waiting, func(p *Partial) bool {
			return partials[0].Sentence-p.Sentence > MaxLead || m.place(p, false)
		})
		for i := range partials[:n] {
			if p := &partials[i]; p.Attach && !m.place(p, isNew) && len(waiting) < maxCandidates {
				waiting = append(waiting, p)
			}
		}
		partials = partials[n:]
	}
	events := make([]Event, len(m.threads))
	for i, t := range m.threads {
		events[i] = t.Event
	}
	SortEvents(events)
	return events
}

// SortEvents puts events in the order of their first evidence.
func SortEvents(events []Event) {
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.Evidence[0].Trigger.Start, b.Evidence[0].Trigger.Start) })
}

// place adds a partial to the event that has the best claim to it, or starts an event with it.
func (m *Merger) place(p *Partial, isNew bool) (placed bool) {
	best, bestReason, shadowed := -1, TooFar, false
	for i := len(m.threads) - 1; i >= max(0, len(m.threads)-maxCandidates); i-- {
		t := m.threads[i]
		reason, slot := m.weigh(t, p, isNew)
		switch {
		case !reason.Merges():
			shadowed = shadowed || t.last.Trigger == p.Trigger && t.last.pattern() != p.pattern()
			m.trace(Decision{p, t.first, reason, slot})
		case best < 0 || claim(t, reason) > claim(m.threads[best], bestReason):
			best, bestReason = i, reason
		case reason == SameTrigger:
			// What a second pattern says of "bought A and B" holds for both deals.
			t.absorb(p, reason)
			m.trace(Decision{Partial: p, With: t.first, Reason: reason})
		}
	}
	switch {
	case best >= 0:
		t := m.threads[best]
		m.threads = append(slices.Delete(m.threads, best, best+1), t)
		t.absorb(p, bestReason)
		m.trace(Decision{Partial: p, With: t.first, Reason: bestReason})
	case shadowed:
		m.trace(Decision{Partial: p, Reason: Shadowed})
	case p.Attach:
		m.trace(Decision{Partial: p, Reason: NothingToAttachTo})
		return false
	default:
		t := &thread{Event: Event{Schema: p.Schema, Status: p.Status, From: p.From, Room: m.Room, Slots: make([][]Fill, len(p.Slots))}, first: p, last: p}
		m.threads = append(m.threads, t)
		t.absorb(p, FirstMention)
	}
	return true
}

// claim ranks the events that would each take a partial. Among equals the latest wins.
func claim(t *thread, reason Reason) int {
	switch {
	case reason == SameTrigger:
		return 4
	case isUnreal(t.Status):
		return 0
	case reason == SameSentence:
		return 3
	case reason == SharedFill:
		return 2
	}
	return 1
}

func (m *Merger) trace(d Decision) {
	if m.Trace != nil {
		m.Trace(d)
	}
}

func (p *Partial) pattern() string { return p.Evidence[0].Pattern }

func isUnreal(s doc.Status) bool { return s >= doc.Possible }

// weigh decides whether p tells of the event t. With a Clash it names the slot.
func (m *Merger) weigh(t *thread, p *Partial, isNew bool) (reason Reason, slot string) {
	sameTrigger := t.last.Trigger == p.Trigger
	if sameTrigger && t.last.pattern() == p.pattern() && !p.Attach {
		return Conjuncts, ""
	}
	if i := clash(&t.Event, &p.Event); i >= 0 {
		return Clash, p.Schema.Slots[i].Name
	}
	if sameTrigger {
		return SameTrigger, ""
	}
	shared, disjoint := overlap(&t.Event, &p.Event)
	switch {
	case p.Schema.Merge == NoMerging:
		return MergingOff, ""
	case t.statusConflicts(p, shared && !disjoint):
		return OtherStatus, ""
	case m.Allow != nil && !m.Allow(&t.Event, &p.Event):
		return Guarded, ""
	case p.Schema.Merge == ByRecency:
		reason = Latest
	default:
		reason = m.follow(t, p, isNew, shared, disjoint)
	}
	if m.Reconsider != nil {
		reason = m.Reconsider(&t.Event, t.last, p, reason)
	}
	return reason, ""
}

// statusConflicts keeps a plan or a denial from joining an event that took place, unless both are about the same participants.
func (t *thread) statusConflicts(p *Partial, sameParticipants bool) bool {
	switch {
	case p.Attach || p.Stance != States || p.Status == t.Status:
		return false
	case p.Status == doc.Negated || t.Status == doc.Negated:
		return true
	case isUnreal(p.Status) || isUnreal(t.Status):
		return !sameParticipants
	}
	return !t.last.Headline && !sameParticipants && (p.Status == doc.Planned || t.Status == doc.Planned) && p.Status != doc.Cancelled
}

// follow decides by the discourse whether the story is still on an event that p is compatible with.
func (m *Merger) follow(t *thread, p *Partial, isNew, shared, disjoint bool) Reason {
	gap := p.Sentence - t.last.Sentence
	switch {
	case gap <= 0 && (!p.New || t.last.New || !disjoint):
		return SameSentence
	case t.first.Headline && t.last.Headline && !isNew:
		return AfterHeadline
	case shared && !disjoint && !p.New:
		return SharedFill
	case isNew:
		return MarkedNew
	case p.Back:
		return RefersBack
	case p.Attach && gap <= 2*p.Schema.Reach:
		return Detail
	case restates(&t.Event, &p.Event) && (!disjoint || shared || gap > 1):
		return SameDayOrTown
	case !disjoint && gap <= p.Schema.Reach:
		return Nearby
	case gap <= maxChain && m.keepsCenter(t.last.Sentence, p.Sentence):
		return SameCenter
	case disjoint:
		return OtherFills
	}
	return TooFar
}

// keepsCenter reports whether each sentence after from, up to to, continues or retains the centre.
func (m *Merger) keepsCenter(from, to int) bool {
	for s := to; s > from; s-- {
		if transition := m.Transition(s); transition != doc.Continue && transition != doc.Retain {
			return false
		}
	}
	return true
}

func (t *thread) absorb(p *Partial, reason Reason) {
	t.updateStatus(p)
	// A detail that is denied or in doubt adds nothing, but for a count of none.
	doubted := p.Attach && p.Stance != Overrides && isUnreal(p.Status) && p.Status != t.Status
	for slot, fills := range p.Slots {
		for _, f := range fills {
			if !doubted || f.Value.Kind == NumberValue && f.Value.Amount.Value == 0 {
				t.Add(slot, f)
			}
		}
	}
	if t.Source.IsZero() {
		t.Source = p.Source
	}
	for _, evidence := range p.Evidence {
		at, found := slices.BinarySearchFunc(t.Evidence, evidence, func(a, b Evidence) int { return cmp.Compare(a.Sentence.Start, b.Sentence.Start) })
		if evidence.Reason = reason; !found {
			t.Evidence = slices.Insert(t.Evidence, at, evidence)
		}
	}
	if p.Sentence >= t.last.Sentence {
		t.last = p
	}
}

// progress orders the statuses that a story moves through.
var progress = [doc.NumStatuses]int{doc.Negated: 0, doc.Possible: 1, doc.Planned: 2, doc.Attempted: 3, doc.Occurred: 4, doc.Cancelled: 5}

func (t *thread) updateStatus(p *Partial) {
	switch {
	case p.Stance == Presumes:
		return
	case p.Stance == Overrides, t.stance == Presumes && !isUnreal(p.Status), t.last.Headline && !p.Headline && !isUnreal(p.Status):
		t.Status = p.Status
	case progress[p.Status] > progress[t.Status] && (t.stance != Overrides || p.Status == doc.Cancelled):
		t.Status = p.Status
	}
	t.stance = max(t.stance, p.Stance)
}
