// Package match compiles clause and sequence patterns, and matches them against sentences.
package match

import (
	"cmp"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// A Capture is a name that a pattern gives to what it matches.
type Capture struct {
	notation.Term
	Class *classes.Class // nil for any phrase
	words bool           // it was written name=words, so it stands for its own text
	// Inherited marks one that the pattern has only by way of a built phrase.
	Inherited bool
}

// A Binding gives a capture one phrase; conjuncts get one each.
type Binding struct {
	Capture int
	Head    int32
	Tokens  doc.Range // of captured words
	inner   *Capture  // of the phrase's rule that bound it, if it is inherited
}

// A Match is one place where a pattern fits.
type Match struct {
	Trigger  int32
	Tokens   doc.Range // of a sequence
	Bindings []Binding
}

// A Miss says why a pattern does not fit where it has its anchor.
type Miss struct {
	Part  string         // "subject", "object", "phrase after the object", "argument", "word" or "form"; in a sequence "item" or "order"
	Under *classes.Class // the prepositions of an argument
	Head  int32          // the phrase that failed the class, or doc.None if the part is absent
	Class *classes.Class // that the part must be in, or nil
}

// A Through is a noun to look through, with its preposition: "a stake in".
type Through struct {
	Nouns, Prepositions *classes.Class
}

// A Matcher holds a worker's scratch space. A Match is good until its next call.
type Matcher struct {
	Story   *story.Story
	Through []Through
	Phrases *Phrases // nil if the pack builds none
	// Miss is that of the last clause that failed; its Part is empty if not even the predicate fitted.
	Miss Miss

	bindings []Binding
	taken    []int32 // the heads that the match in hand has used
	items    []uint64
	supposed []uint64         // the items, if every pronoun fitted
	built    []classes.Member // the built phrases that a sequence's steps have met
	captures []Capture        // of the pattern in hand
}

// Fills gives what a match has bound to one capture.
func (m *Matcher) Fills(match Match, captures []Capture, capture int) (fills []templates.Fill) {
	for _, b := range match.Bindings {
		switch c := cmp.Or(b.inner, &captures[capture]); {
		case b.Capture != capture:
		case c.words:
			f := m.Story.Tokens(b.Tokens)
			f.Origin.Head = b.Head
			if c.Class != nil {
				member, _ := m.Story.At(c.Class, b.Head)
				f = story.WithValue(f, member.Value())
			}
			fills = append(fills, f)
		default:
			fills = m.Story.AppendPhrases(fills, b.Head, c.Class)
		}
	}
	return fills
}

// A compiler keeps the first mistake, and the captures so far.
type compiler struct {
	*Vocabulary
	captures []Capture
	levels   []*classes.Level // whose phrases the pattern names
	err      error
}

func (c *compiler) fail(at int, format string, args ...any) {
	if c.err == nil {
		c.err = notation.Errorf(at, format, args...)
	}
}

func (c *compiler) class(terms []notation.Term) *classes.Class {
	class, err := c.Classes.Union(terms)
	if c.err == nil {
		c.err = err
	}
	if class == nil {
		return nil
	}
	for _, level := range class.Levels() {
		if level.Index >= c.finished {
			c.fail(terms[0].At, "%q is built by this rule or a later one; a rule can use only the phrases of those above it", level.Name)
		}
		c.levels = append(c.levels, level)
	}
	return class
}

// capture gives the index of an item's capture, or -1 if it has none. A name may be used twice.
func (c *compiler) capture(item *notation.Item) int {
	if item.Capture.Text == "" {
		return -1
	}
	var class *classes.Class
	if item.Kind == notation.Words || item.Kind == notation.Phrase {
		class = c.class(item.Terms)
	}
	words := item.Kind != notation.Phrase && item.Kind != notation.Embedded
	i := indexOf(c.captures, item.Capture.Text)
	if i < 0 {
		c.captures = append(c.captures, Capture{Term: item.Capture, Class: class, words: words})
		return len(c.captures) - 1
	}
	if c.captures[i].words != words {
		c.fail(item.Capture.At, "%q captures both words and a phrase; give them different names", item.Capture.Text)
	}
	return i
}
