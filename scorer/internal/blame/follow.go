package blame

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// mostMentions bounds the work on a fill that a long document repeats.
const mostMentions = 8

var articles = doc.Words("a an the")

// mentions finds the places where the text has one of an entry's strings.
func (q *inquiry) mentions(e scorer.Entry) (found []doc.Range) {
	for _, text := range e.Strings {
		words := cascade.Tokens(text)
		for len(words) > 1 && articles.Has(words[0].Word) {
			words = words[1:]
		}
		found = slices.AppendSeq(found, scorer.Occurrences(q.d, words))
	}
	return found[:min(len(found), mostMentions)]
}

// follow traces a missed fill. Of its mentions, the one that got furthest says what lost it.
func (q *inquiry) follow(f *Fill, mentions []doc.Range) {
	best := -1
	for _, tokens := range mentions {
		start, end := q.d.Bytes(tokens)
		m := mention{q, f, tokens, templates.Span{Start: start, End: end}}
		stage, detail, reach := m.fate()
		if rank := reach*len(stageNames) + int(stage); rank > best {
			best, f.Stage, f.Detail, f.Place = rank, stage, detail, m.span
			f.stranded = detail == unpairedEvent
		}
	}
}

type mention struct {
	*inquiry
	fill   *Fill
	tokens doc.Range
	span   templates.Span
}

func overlap(a, b templates.Span) bool { return a.Start < b.End && b.Start < a.End }

func (m *mention) made(f templates.Fill) bool {
	return overlap(f.Span, m.span) || overlap(f.Mention, m.span)
}

// in finds the fill that was made from the mention.
func (m *mention) in(fills []templates.Fill) *templates.Fill {
	if i := slices.IndexFunc(fills, m.made); i >= 0 {
		return &fills[i]
	}
	return nil
}

// slotOf names a slot of an event that has the mention, or is "".
func (m *mention) slotOf(e *templates.Event) string {
	if i := slices.IndexFunc(e.Slots, func(fills []templates.Fill) bool { return m.in(fills) != nil }); i >= 0 {
		return e.Schema.Slots[i].Name
	}
	return ""
}

func (m *mention) text(span templates.Span) string {
	return `"` + strings.Join(strings.Fields(m.d.Text[span.Start:span.End]), " ") + `"`
}

// How far a mention got, whatever befell it there.
const (
	reachedNothing = iota
	reachedPattern
	reachedResult
)

// fate looks for the mention from the result backwards, and says how far it reached.
func (m *mention) fate() (stage Stage, detail string, reach int) {
	if stage, detail, found := m.inResult(); found {
		return stage, detail, reachedResult
	}
	for i := range m.trace.Drops {
		if drop := &m.trace.Drops[i]; m.slotOf(&drop.Event) != "" {
			stage, detail = fateOfDropped(drop)
			return stage, detail, reachedPattern
		}
	}
	if p := m.taker(); p != nil {
		stage, detail = m.fateOfPartial(p)
		return stage, detail, reachedPattern
	}
	if paired := m.fill.ResponseEvent; paired != scorer.Unpaired {
		for _, f := range m.Events[paired].Fills(m.Judge.PackSlots[m.fill.Slot]) {
			if m.isPronoun(f) {
				return Coreference, "a pronoun gave " + m.text(f.Span), reachedPattern
			}
		}
	}
	stage, detail = m.inMatcher()
	return stage, detail, reachedNothing
}

// taker finds a partial event that has the mention: if it can, one that has it in the right slot or an input of that.
func (m *mention) taker() (first *templates.Partial) {
	sources := m.sources(m.fill)
	for i := range m.trace.Partials {
		switch p := &m.trace.Partials[i]; {
		case holder(&p.Event, sources, m.made) != "":
			return p
		case first == nil && m.slotOf(&p.Event) != "":
			first = p
		}
	}
	return first
}

func (m *mention) isPronoun(f templates.Fill) bool {
	tag := m.d.Tokens[f.Origin.Head].Tag
	return !f.Span.IsZero() && (tag == doc.PRP || tag == doc.PRPS)
}

func (m *mention) inResult() (stage Stage, detail string, found bool) {
	for i := range m.Events {
		f := m.in(m.Events[i].Fills(m.Judge.PackSlots[m.fill.Slot]))
		switch {
		case f == nil || !m.owns(i):
			continue
		case slices.ContainsFunc(m.Response[i][m.fill.Slot], m.fill.Wanted.Resembles):
			return m.fateOfRightFill(i)
		case !overlap(f.Span, m.span):
			return Coreference, "it gave way to " + m.text(f.Span), true
		case f.Span == m.span && m.isComputed(m.fill):
			return Value, "its rule made " + f.Value.String() + " of it", true
		case m.d.NameAt(f.Origin.Referent) != nil || m.d.Tokens[m.tokens.End-1].Tag.IsProper():
			return Name, "the fill is " + m.text(f.Span), true
		}
		return PhraseBoundary, "the fill is " + m.text(f.Span), true
	}
	return m.inAnotherSlot()
}

func (m *mention) inAnotherSlot() (stage Stage, detail string, found bool) {
	for i := range m.Events {
		switch slot := m.slotOf(&m.Events[i]); {
		case slot == "" || !m.owns(i):
		case m.isComputed(m.fill) && holder(&m.Events[i], m.sources(m.fill), m.made) != "":
			return SlotRule, "it got no further than " + slot, true
		default:
			return Class, "it went into " + slot, true
		}
	}
	return 0, "", false
}

// fateOfRightFill explains a fill that the response has, in event i, and that still got no credit.
func (m *mention) fateOfRightFill(i int) (Stage, string, bool) {
	pairedElsewhere := slices.ContainsFunc(m.Score.Pairs, func(p scorer.Pair) bool { return p.Response == i && p.Key != scorer.Unpaired })
	switch {
	case i == m.fill.ResponseEvent:
		return Value, "its cross-reference or its number of mentions differs", true
	case pairedElsewhere || m.fill.ResponseEvent != scorer.Unpaired:
		return Merge, "it is in another event", true
	}
	return Value, unpairedEvent, true
}

func (m *mention) fateOfPartial(p *templates.Partial) (Stage, string) {
	pattern := p.Evidence[0].Pattern
	if p.Status >= doc.Possible {
		return Status, pattern + " found it " + p.Status.String()
	}
	var last *templates.Decision
	for i, d := range m.trace.Decisions {
		if d.Partial.Trigger == p.Trigger && d.Partial.Evidence[0].Pattern == pattern {
			last = &m.trace.Decisions[i]
		}
	}
	if last != nil && !last.Reason.Merges() && last.With == nil {
		return Merge, pattern + " took it, but " + last.Reason.String()
	}
	for _, fills := range p.Slots {
		if f := m.in(fills); f != nil && !overlap(f.Span, m.span) {
			return Coreference, "it gave way to " + m.text(f.Span)
		}
	}
	if holder(&p.Event, m.sources(m.fill), m.made) == "" {
		return Class, pattern + " took it as " + m.slotOf(&p.Event)
	}
	return m.fateAfterPattern(m.fill, p, m.made)
}

// governorsReached is how many predicates up from a phrase its pattern's anchor may be: "killed [a group of [farmers]]".
const governorsReached = 2

// inMatcher says why no pattern took the mention.
func (m *mention) inMatcher() (Stage, string) {
	s := m.d.SentenceOf(m.tokens.First)
	sentence := m.d.Sentences[s].Tokens
	anchors := map[int32]string{}
	for _, miss := range m.trace.Misses {
		if sentence.Has(miss.Trigger) && miss.Part != "priority" && miss.Part != "item" && miss.Part != "order" {
			anchors[miss.Trigger] = miss.Pattern
		}
	}
	for i := range m.trace.Partials {
		if p := &m.trace.Partials[i]; sentence.Has(p.Trigger) {
			anchors[p.Trigger] = p.Evidence[0].Pattern
		}
	}
	if len(anchors) == 0 || !sentence.Has(m.tokens.End-1) {
		return NoAnchor, ""
	}
	m.analyzer.Parse(s)
	head := m.d.PhraseAt(m.tokens.First).Head
	governors := m.governorsOf(head)
	if stage, detail, found := m.amongMisses(head, governors); found {
		return stage, detail
	}
	if name := m.d.NameAt(m.tokens.First); name != nil && name.Tokens.First < m.tokens.First && name.Tokens.End > m.tokens.End {
		return Name, "it lies inside a longer name"
	}
	if !m.isComputed(m.fill) && (m.d.PhraseAt(head).Kind != doc.NounGroup || head >= m.tokens.End) {
		return PhraseBoundary, "it is not the head of a noun group"
	}
	for _, governor := range governors {
		if pattern := anchors[governor]; pattern != "" {
			return Class, pattern + " has no place for it"
		}
	}
	for _, miss := range m.trace.Misses {
		if sentence.Has(miss.Trigger) && miss.Head == doc.None && (miss.Part == "subject" || miss.Part == "object") && len(governors) == 0 {
			return Parse, miss.Pattern + " found no " + miss.Part
		}
	}
	for trigger := max(sentence.First, m.tokens.First-nearAnchor); trigger < min(sentence.End, m.tokens.End+nearAnchor); trigger++ {
		if anchors[trigger] != "" {
			return Parse, "it is not attached to " + m.d.TokenText(trigger)
		}
	}
	return NoAnchor, "no pattern has the predicate that it belongs to"
}

// nearAnchor is how many tokens from an anchor a phrase is taken to belong to it, whatever the parser says.
const nearAnchor = 4

// governorsOf lists the predicates that a head is an argument of, and theirs.
func (m *mention) governorsOf(head int32) (governors []int32) {
	level := []int32{head}
	for range governorsReached {
		first := len(governors)
		for _, c := range m.d.ClausesOf(m.d.SentenceOf(head)) {
			if slices.ContainsFunc(m.d.ArgsOf(&c), func(arg doc.Arg) bool { return slices.Contains(level, arg.Head) && arg.Role != doc.Complement }) {
				governors = append(governors, c.Predicate)
			}
		}
		level = governors[first:]
	}
	return governors
}

func (m *mention) amongMisses(head int32, governors []int32) (stage Stage, detail string, found bool) {
	for _, miss := range m.trace.Misses {
		governs := miss.Trigger == head || slices.Contains(governors, miss.Trigger)
		switch {
		case miss.Part == "when" && governs:
			return Guard, "the when of " + miss.Pattern + " is false", true
		case miss.Class == nil || miss.Head == doc.None || !governs && miss.Head != head || found && miss.Head != head:
			continue
		}
		start, end := m.d.Bytes(m.d.Group(miss.Head))
		stage, detail, found = Class, miss.Pattern+": "+m.text(templates.Span{Start: start, End: end})+" is not in "+miss.Class.Name, true
		if name := m.d.NameAt(miss.Head); m.d.Tokens[miss.Head].Tag.IsProper() && (name == nil || name.Kind == doc.OtherName) {
			stage = Name
		}
	}
	return stage, detail, found
}
