package match

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/fsm"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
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
	Captures []Capture
	steps    []step
	own      int // how many of the captures are not inherited
	anchor   int // a step that every match has
	machine  *fsm.Machine
	loose    func() *fsm.Machine // whose gaps skip anything, so that more marks can only give more matches
	needs    []*classes.Class    // the words that every match has
	required []*classes.Class    // those, and the classes of its phrases
}

type step struct {
	class   *classes.Class
	phrase  bool
	capture int
}

type sequenceCompiler struct {
	compiler
	steps           []step
	anchor          *notation.Item
	index           int // of the anchor's step
	needs, required []*classes.Class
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
	loose := sync.OnceValue(func() *fsm.Machine { return fsm.MustCompile(vocabulary, gapBans.ReplaceAllString(rule, "")) })
	return &Sequence{c.withInherited(), c.steps, len(c.captures), c.index, machine, loose, c.needs, c.required}, nil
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

var gapBans = regexp.MustCompile(`&!last\d+`)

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
		for _, option := range item.Options {
			options = append(options, c.rule(option))
		}
		rule = "(" + strings.Join(options, " | ") + ")"
	default:
		rule = fmt.Sprintf("(inner%d* last%[1]d)", len(c.steps))
		if item == c.anchor {
			rule, c.index = "(anchor:"+rule+")", len(c.steps)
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
