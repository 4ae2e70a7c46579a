package match

import (
	"iter"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fsm"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
)

// Sequence yields the matches in a sentence, from left to right. Each is the longest, and they do not overlap.
func (m *Matcher) Sequence(pattern *Sequence, sentence int) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		m.Story.Chunk(sentence)
		tokens := m.Story.Doc.Sentences[sentence].Tokens
		m.items, m.built, m.captures = append(m.items[:0], make([]uint64, tokens.Len())...), m.built[:0], pattern.Captures
		if !m.mark(pattern, pattern.anchor, sentence) {
			return
		}
		for i := range pattern.steps {
			if i != pattern.anchor {
				m.mark(pattern, i, sentence)
			}
		}
		for _, p := range m.Story.Doc.PhrasesOf(sentence) {
			m.items[p.Head-tokens.First] |= phraseEnd
		}
		m.markPronouns(pattern, sentence)
		for at := 0; at < len(m.items); at++ {
			if found, ok := pattern.machine.Match(m.items, at); ok {
				if !yield(m.read(pattern, found, tokens.First)) {
					return
				}
				at = found.End - 1
			}
		}
	}
}

// markRun sets a step's bits for some tokens, in the items of a sentence that starts at token first.
func markRun(items []uint64, step int, run doc.Range, first int32) {
	for i := run.First; i < run.End-1; i++ {
		items[i-first] |= innerBit(step)
	}
	items[run.End-1-first] |= lastBit(step)
}

// markPronouns marks those that fit a step by their antecedents; an anchor must be in the sentence itself. Finding an
// antecedent means parsing, so it first supposes that they all fit, and passes over any that no match could then reach.
func (m *Matcher) markPronouns(pattern *Sequence, sentence int) {
	d := m.Story.Doc
	first := d.Sentences[sentence].Tokens.First
	each := func(visit func(p doc.Phrase, step int)) {
		for _, p := range d.PhrasesOf(sentence) {
			for i := 0; i < len(pattern.steps) && d.Tokens[p.Head].Tag == doc.PRP; i++ {
				if s := &pattern.steps[i]; s.phrase && s.class != nil && i != pattern.anchor {
					visit(p, i)
				}
			}
		}
	}
	m.supposed = append(m.supposed[:0], m.items...)
	each(func(p doc.Phrase, step int) { markRun(m.supposed, step, p.Tokens, first) })
	tried, reach := 0, 0
	each(func(p doc.Phrase, step int) {
		for ; tried <= int(p.Head-first); tried++ {
			if found, ok := pattern.loose().Match(m.supposed, tried); ok {
				reach = max(reach, found.End)
			}
		}
		if reach > int(p.Tokens.First-first) {
			if _, ok := m.Story.In(p.Head, pattern.steps[step].class); ok {
				markRun(m.items, step, p.Tokens, first)
			}
		}
	})
}

// mark sets the bits of one step by the sentence's own words, and reports whether anything fits it.
func (m *Matcher) mark(pattern *Sequence, index, sentence int) (marked bool) {
	d, s := m.Story.Doc, &pattern.steps[index]
	first, end := d.Sentences[sentence].Tokens.First, d.Sentences[sentence].Tokens.End
	mark := func(run doc.Range) {
		markRun(m.items, index, run, first)
		marked = true
	}
	next := doc.None // no token of the phrase in hand before this one is in the class
	for _, p := range d.PhrasesOf(sentence) {
		if s.class != nil && next < p.Tokens.First {
			next = m.Story.Words.Next(s.class, p.Tokens.First, end)
		}
		if s.phrase && m.fitsBySecondKind(p, s.class) {
			mark(p.Tokens)
			continue
		}
		if next >= p.Tokens.End {
			continue
		}
		if s.phrase && m.phraseFits(p, s.class) {
			mark(p.Tokens)
			continue
		}
		for i := max(p.Tokens.First, next); i < p.Tokens.End && s.class != nil; i++ {
			member, ok := m.Story.At(s.class, i)
			if !ok {
				continue
			}
			if member.Level != nil {
				m.built = append(m.built, member)
			}
			// A word brings its auxiliaries or its determiner with it.
			opener := d.Tokens[p.Tokens.First].Tag
			if p.Kind == doc.VerbGroup && i == p.Head || member.Tokens.First == p.Tokens.First+1 && d.Tokens[i].Tag != doc.CD && (opener == doc.DT || opener == doc.PRPS) {
				member.Tokens.First = min(member.Tokens.First, p.Tokens.First)
			}
			mark(member.Tokens)
			i = member.Tokens.End - 1
		}
	}
	return marked
}

// phraseFits tests a phrase by its head.
func (m *Matcher) phraseFits(p doc.Phrase, class *classes.Class) bool {
	if class == nil {
		return p.Kind == doc.NounGroup
	}
	member, ok := m.Story.At(class, p.Head)
	return ok && member.Level == nil && member.Tokens.First >= p.Tokens.First && member.Tokens.End == p.Tokens.End
}

// fitsBySecondKind tests a phrase that is a name whose kind is in doubt.
func (m *Matcher) fitsBySecondKind(p doc.Phrase, class *classes.Class) bool {
	if name := m.Story.Doc.NameAt(p.Head); class == nil || name == nil || name.Second == doc.NoKind {
		return false
	}
	if _, ok := m.Story.At(class, p.Head); ok {
		return false
	}
	_, ok := m.Story.SecondIn(p.Head, class)
	return ok
}

func (m *Matcher) read(pattern *Sequence, found fsm.Match, first int32) Match {
	spans, tokens := pattern.machine.Captures(m.items, found), doc.Range{First: first + int32(found.First), End: first + int32(found.End)}
	m.bindings = m.bindings[:0]
	for capture, span := range spans[:pattern.own] {
		if pattern.Captures[capture].words && !span.IsEmpty() {
			m.bind(capture, first+int32(span.End)-1, doc.Range{First: first + int32(span.First), End: first + int32(span.End)})
			continue
		}
		var ends uint64
		for i, s := range pattern.steps {
			if s.capture == capture {
				ends |= lastBit(i)
			}
		}
		for i := span.First; i < span.End; i++ {
			if m.items[i]&ends != 0 {
				m.bind(capture, first+int32(i), doc.Range{})
			}
		}
	}
	if len(m.built) > 0 {
		inside := slices.DeleteFunc(slices.Clone(m.built), func(b classes.Member) bool { return !tokens.Has(b.Tokens.First) || b.Tokens.End > tokens.End })
		for _, member := range leftmostLongest(inside, func(b classes.Member) doc.Range { return b.Tokens }) {
			m.inherit(member)
		}
	}
	m.taken = m.taken[:0]
	return Match{first + int32(spans[pattern.own].End) - 1, tokens, m.bindings}
}

// SequenceMiss says why the last call of Sequence found nothing, and where its anchor is; doc.None if it is not there.
func (m *Matcher) SequenceMiss(pattern *Sequence, sentence int) (anchor int32, why Miss) {
	has := func(step int) int {
		return slices.IndexFunc(m.items, func(item uint64) bool { return item&lastBit(step) != 0 })
	}
	if has(pattern.anchor) < 0 {
		return doc.None, why
	}
	first := m.Story.Doc.Sentences[sentence].Tokens.First
	anchor = first + int32(has(pattern.anchor))
	for i, s := range pattern.steps {
		// A pronoun that no match could reach has not been marked.
		fitsByAntecedent := func(p doc.Phrase) (ok bool) {
			if m.supposed[p.Head-first]&lastBit(i) != 0 {
				_, ok = m.Story.In(p.Head, s.class)
			}
			return ok
		}
		if has(i) < 0 && slices.Contains(pattern.required, s.class) && !slices.ContainsFunc(m.Story.Doc.PhrasesOf(sentence), fitsByAntecedent) {
			return anchor, Miss{Part: "item", Head: doc.None, Class: s.class}
		}
	}
	return anchor, Miss{Part: "order", Head: doc.None}
}
