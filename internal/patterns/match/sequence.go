package match

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/internal/cascade"
	"github.com/sluice-ie/sluice/internal/cascade/doc"
	"github.com/sluice-ie/sluice/internal/cascade/fsm"
	"github.com/sluice-ie/sluice/internal/patterns/classes"
	"github.com/sluice-ie/sluice/internal/patterns/notation"
)

// A sequence runs on the cascade's finite-state matcher, a token to an item.
// Each step of the pattern has two bits: one for the last token of a run that
// fits the step, and one for the tokens of that run before it.
const (
	phraseEnd = 1 << 63
	maxSteps  = 31
	// The anchor takes one label.
	maxSequenceCaptures = fsm.MaxLabels - 1
)

func lastBit(step int) uint64  { return 1 << (2 * step) }
func innerBit(step int) uint64 { return 2 << (2 * step) }

// A Sequence is a compiled sequence pattern.
type Sequence struct {
	Captures      []Capture
	steps         []step
	own           int  // how many of the captures are not inherited
	anchor        int  // a step that every match has
	anchorRepeats bool // so a step may lie on either side of it
	machine       *fsm.Machine
	needs         []*classes.Class // the words that every match has
	required      []*classes.Class // those, and the classes of its phrases
}

type step struct {
	class   *classes.Class
	phrase  bool
	capture int
}

type sequenceCompiler struct {
	compiler
	steps                 []step
	anchor                *notation.Item
	index                 int // of the anchor's step
	placed, anchorRepeats bool
	needs, required       []*classes.Class
}

// CompileSequence compiles a sequence pattern. A mistake is a *notation.Error.
func (v *Vocabulary) CompileSequence(text string) (*Sequence, error) {
	items, err := notation.Parse(text)
	if err != nil {
		return nil, err
	}
	c := sequenceCompiler{compiler: compiler{Vocabulary: v}}
	c.chooseAnchor(items)
	rule := c.rule(items)
	switch {
	case c.anchor == nil:
		c.fail(0, "a sequence needs an anchor: a word or a class that is neither optional nor one of several alternatives")
	case len(c.steps) > maxSteps || len(c.captures) > maxSequenceCaptures:
		c.fail(0, "a sequence has room for %d items and %d captures; split this one", maxSteps, maxSequenceCaptures)
	}
	if c.err != nil {
		return nil, c.err
	}
	vocabulary := fsm.Vocabulary{Tests: map[string]uint64{"end": phraseEnd}}
	for i := range c.steps {
		vocabulary.Tests[fmt.Sprint("last", i)], vocabulary.Tests[fmt.Sprint("inner", i)] = lastBit(i), innerBit(i)
	}
	for i := range c.captures {
		vocabulary.Labels = append(vocabulary.Labels, fmt.Sprint("c", i))
	}
	vocabulary.Labels = append(vocabulary.Labels, "anchor")
	machine, err := fsm.Compile(vocabulary, rule)
	if err != nil {
		return nil, notation.Errorf(0, "this sequence is too long; shorten its gaps, or split it")
	}
	return &Sequence{c.withInherited(), c.steps, len(c.captures), c.index, c.anchorRepeats, machine, c.needs, c.required}, nil
}

// Anchor is the class of a word or phrase that every match has.
func (s *Sequence) Anchor() *classes.Class { return s.steps[s.anchor].class }

// Required lists the classes that every match has a member of.
func (s *Sequence) Required() []*classes.Class { return s.required }

// Needs lists the classes that the sentence of every match has a member of.
func (s *Sequence) Needs() []*classes.Class { return s.needs }

// chooseAnchor picks, of the items that every match has, the one that the fewest sentences have.
func (c *sequenceCompiler) chooseAnchor(items []notation.Item) {
	for i := range items {
		switch item := &items[i]; {
		case item.Repeat == '?' || item.Repeat == '*':
		case item.Kind == notation.Group && len(item.Options) == 1:
			c.chooseAnchor(item.Options[0])
		case c.class(item.Terms) != nil:
			if c.required = append(c.required, c.class(item.Terms)); item.Kind == notation.Words {
				c.needs = append(c.needs, c.class(item.Terms))
			}
			if c.anchor == nil || c.rarity(item) > c.rarity(c.anchor) {
				c.anchor = item
			}
		}
	}
}

// commonRows is how many rows of the lexicon hold words too common to anchor well. Beyond them the first item wins.
const commonRows = 150

// rarity ranks an item by its commonest member. The lexicon is sorted by frequency.
func (c *sequenceCompiler) rarity(item *notation.Item) uint32 {
	class := c.class(item.Terms)
	if class.IsOpen() {
		return 0
	}
	least := uint32(commonRows)
	for _, entry := range class.Cues() {
		if row := cascade.Lexicon().Row(entry.Words[0]); row != 0 && len(entry.Words) == 1 {
			least = min(least, row)
		}
	}
	if item.Kind == notation.Words {
		least++
	}
	return least
}

func (c *sequenceCompiler) rule(items []notation.Item) string {
	var parts []string
	for i := range items {
		if items[i].Kind == notation.Gap {
			parts = append(parts, c.gap(items, i))
		} else {
			parts = append(parts, c.item(&items[i]))
		}
	}
	return strings.Join(parts, " ")
}

// gap skips phrases, but none that fits an item beside it, so that a match pairs the nearest ones.
func (c *sequenceCompiler) gap(items []notation.Item, at int) string {
	gap := &items[at]
	if at == 0 || at == len(items)-1 || gap.Repeat != 0 || gap.Length > fsm.MaxLength {
		c.fail(gap.At, "a gap stands between two items, takes no ? * or +, and is short")
		return ""
	}
	var bans string
	if items[at-1].Terms != nil {
		bans += fmt.Sprint("&!last", len(c.steps)-1)
	}
	if items[at+1].Terms != nil {
		bans += fmt.Sprint("&!last", len(c.steps))
	}
	return strings.Repeat(fmt.Sprintf("((!end%s)* end%[1]s)? ", bans), gap.Length) + fmt.Sprintf("(!end%s)*", bans)
}

func (c *sequenceCompiler) item(item *notation.Item) (rule string) {
	capture := c.capture(item)
	switch item.Kind {
	case notation.Embedded:
		c.fail(item.At, "braces belong in a clause, not in a sequence")
	case notation.Group:
		var options []string
		first := len(c.steps)
		for _, option := range item.Options {
			options = append(options, c.rule(option))
		}
		c.anchorRepeats = c.anchorRepeats || item.Repeat == '+' && c.placed && c.index >= first
		rule = "(" + strings.Join(options, " | ") + ")"
	default:
		rule = fmt.Sprintf("(inner%d* last%[1]d)", len(c.steps))
		if item == c.anchor {
			rule, c.index, c.placed = "(anchor:"+rule+")", len(c.steps), true
		}
		c.steps = append(c.steps, step{c.class(item.Terms), item.Kind == notation.Phrase, capture})
	}
	if capture >= 0 {
		rule = fmt.Sprintf("(c%d:%s)", capture, rule)
	}
	if item.Repeat != 0 {
		rule += string(item.Repeat)
	}
	return rule
}

// Sequence yields the matches in a sentence, from left to right. Each is the longest, and they do not overlap.
func (m *Matcher) Sequence(pattern *Sequence, sentence int) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		m.Story.Chunk(sentence)
		tokens := m.Story.Doc.Sentences[sentence].Tokens
		m.items, m.built, m.captures = append(m.items[:0], make([]uint64, tokens.Len())...), m.built[:0], pattern.Captures
		// An anchor must be in the sentence itself.
		anchors := m.mark(pattern, pattern.anchor, sentence, doc.Range{})
		if anchors.Len() == 0 {
			return
		}
		for i := range pattern.steps {
			switch {
			case i == pattern.anchor:
			case pattern.anchorRepeats:
				m.mark(pattern, i, sentence, tokens)
			case i < pattern.anchor:
				m.mark(pattern, i, sentence, doc.Range{First: tokens.First, End: anchors.End})
			default:
				m.mark(pattern, i, sentence, doc.Range{First: anchors.First, End: tokens.End})
			}
		}
		for _, p := range m.Story.Doc.PhrasesOf(sentence) {
			m.items[p.Head-tokens.First] |= phraseEnd
		}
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

// mark sets the bits of one step, and gives the tokens from the first that fits it to the last. Finding an
// antecedent means parsing, so that is done only for the pronouns among some tokens, where they could be part of a match.
func (m *Matcher) mark(pattern *Sequence, index, sentence int, pronouns doc.Range) (marked doc.Range) {
	d, s := m.Story.Doc, &pattern.steps[index]
	first, end := d.Sentences[sentence].Tokens.First, d.Sentences[sentence].Tokens.End
	mark := func(run doc.Range) {
		for i := run.First; i < run.End-1; i++ {
			m.items[i-first] |= innerBit(index)
		}
		m.items[run.End-1-first] |= lastBit(index)
		if marked.End == 0 {
			marked = run
		}
		marked = doc.Range{First: min(marked.First, run.First), End: max(marked.End, run.End)}
	}
	next := doc.None // no token of the phrase in hand before this one is in the class
	for _, p := range d.PhrasesOf(sentence) {
		if s.class != nil && next < p.Tokens.First {
			next = m.Story.Words.Next(s.class, p.Tokens.First, end)
		}
		if next >= p.Tokens.End && d.Tokens[p.Head].Tag != doc.PRP {
			continue
		}
		if s.phrase && m.phraseFits(p, s.class, pronouns.Has(p.Head)) {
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

// phraseFits tests a phrase by its head, or a pronoun, if asked to, by its antecedent.
func (m *Matcher) phraseFits(p doc.Phrase, class *classes.Class, resolve bool) bool {
	if class == nil {
		return p.Kind == doc.NounGroup
	}
	if m.Story.Doc.Tokens[p.Head].Tag == doc.PRP && resolve {
		_, ok := m.Story.In(p.Head, class)
		return ok
	}
	member, ok := m.Story.At(class, p.Head)
	return ok && member.Level == nil && member.Tokens.First >= p.Tokens.First && member.Tokens.End == p.Tokens.End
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
	anchor = m.Story.Doc.Sentences[sentence].Tokens.First + int32(has(pattern.anchor))
	for i, s := range pattern.steps {
		if has(i) < 0 && slices.Contains(pattern.required, s.class) {
			return anchor, Miss{Part: "item", Head: doc.None, Class: s.class}
		}
	}
	return anchor, Miss{Part: "order", Head: doc.None}
}
