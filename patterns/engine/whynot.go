package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// An Attempt is what became of a pattern at one place in a document.
type Attempt struct {
	Passage
	Fired   bool   `json:"fired"`
	Outcome string `json:"outcome"`
	Absent  bool   `json:"absent,omitzero"` // the document lacks the pattern's anchor

	distance int // from a match
}

// A Passage is a word in its sentence.
type Passage struct {
	Sentence int    `json:"sentence"` // from 1; 0 if there is none
	Text     string `json:"text"`
	Word     string `json:"word"`
}

func (x *Extractor) passage(token int32) Passage {
	d := x.story.Doc
	s := d.SentenceOf(token)
	return Passage{s + 1, story.Collapse(d.TextOf(d.Sentences[s].Tokens)), d.TokenText(token)}
}

func (p *Pack) pattern(name string) *pattern {
	if i := slices.IndexFunc(p.patterns, func(known *pattern) bool { return known.name == name }); i >= 0 {
		return p.patterns[i]
	}
	return nil
}

// Defines gives an error, with the nearest name, unless the pack has a pattern.
func (p *Pack) Defines(pattern string) error {
	if p.pattern(pattern) == nil {
		return errors.New(notation.Unknown("pattern", pattern, p.Patterns()))
	}
	return nil
}

// traced extracts with a full trace. Every pattern is tried everywhere, or a detail would go untried where there is no event for it.
func (x *Extractor) traced(d news.Document) {
	defer func(exhaustive bool) { x.Exhaustive = exhaustive }(x.Exhaustive)
	x.Exhaustive, x.Trace = true, &Trace{Values: true}
	x.Extract(d)
}

var partsByDistance = []string{"priority", "when", "subject", "argument", "phrase after the object", "word", "order", "item", "object", "form"}

// WhyNot runs the pack on a document that was read, and says what became of a pattern that it Defines, the nearest to a match first.
func (x *Extractor) WhyNot(d news.Document, name string) (attempts []Attempt) {
	x.traced(d)
	for i := range x.Trace.Partials {
		if p := &x.Trace.Partials[i]; p.Evidence[0].Pattern == name {
			attempts = append(attempts, Attempt{Passage: x.passage(p.Trigger), Fired: true, Outcome: x.fateOf(p), distance: -1})
		}
	}
	for _, miss := range x.Trace.Misses {
		if miss.Pattern == name {
			distance := 2 * slices.Index(partsByDistance, miss.Part)
			if miss.Head == doc.None && distance > 2 {
				distance += len(partsByDistance) // a part of the wrong class is nearer than none
			}
			attempts = append(attempts, Attempt{Passage: x.passage(miss.Trigger), Outcome: x.whyMissed(&miss), distance: distance})
		}
	}
	if attempts == nil {
		why := x.whyUntried(x.pack.pattern(name))
		return []Attempt{{Outcome: why, Absent: strings.HasPrefix(why, noAnchor)}}
	}
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return a.distance - b.distance })
	return attempts
}

func (x *Extractor) fateOf(p *templates.Partial) string {
	fired := "it fired: " + x.spell(&p.Event)
	index := x.Trace.indexed()
	decisions := index.decisions[firingOf(p.Evidence[0])]
	if last := len(decisions) - 1; last >= 0 && decisions[last].With == nil {
		return fired + "; but " + reasonOf(*decisions[last])
	}
	if drop := index.drops[p.Evidence[0].Sentence]; drop != nil {
		return fmt.Sprintf("%s; but %s, for %s", fired, drop.why(), x.spell(&drop.Event))
	}
	return fired
}

// mostAnchorsNamed keeps the words of a large class out of a message.
const mostAnchorsNamed = 8

const noAnchor = "no sentence has "

// whyUntried says why the matcher never began on a pattern.
func (x *Extractor) whyUntried(p *pattern) string {
	d := x.story.Doc
	var opens doc.Table[bool]
	if !p.anchor().IsOpen() {
		for _, entry := range p.anchor().Cues() {
			*opens.Edit(entry.Words[0]) = true
		}
	}
	for i := range int32(len(d.Tokens)) {
		if words, n := classes.Spellings(&d.Tokens[i]); slices.ContainsFunc(words[:n], opens.Of) && !d.Sentences[d.SentenceOf(i)].Dateline {
			x.story.Chunk(d.SentenceOf(i))
			phrase := d.PhraseAt(i)
			return fmt.Sprintf("%q is read as %s in the %s %q, which the pattern's %q does not fit",
				d.TokenText(i), d.Tokens[i].Tag, phrase.Kind, story.Collapse(d.TextOf(phrase.Tokens)), p.anchor().Name)
		}
	}
	var words []string
	for _, entry := range p.anchor().Cues() {
		words = append(words, entry.Text)
	}
	if len(words) > mostAnchorsNamed || p.anchor().IsOpen() {
		return noAnchor + "a word of its anchor, " + p.anchor().Name
	}
	return noAnchor + "its anchor: " + strings.Join(words, ", ")
}

func (x *Extractor) whyMissed(miss *Miss) string {
	part := miss.Part
	if miss.Under != nil {
		part = "phrase under " + miss.Under.Name
	}
	switch {
	case miss.Part == "when":
		return "when is false: " + strings.Join(miss.Values, "; ")
	case miss.Part == "priority":
		return "a pattern with a higher priority fired"
	case miss.Part == "form":
		return "the predicate's form is " + forms[x.story.Doc.ClauseAt(miss.Trigger).Form]
	case miss.Part == "order":
		return "the sentence has all its items, but not together in this order"
	case miss.Part == "item" || miss.Part == "word":
		return "nothing there is in class " + miss.Class.Name
	case miss.Head == doc.None:
		return "the clause has no " + part + x.describeArguments(miss.Trigger, "; it has ")
	case miss.Class == nil:
		return "its " + part + " is taken by another part of the pattern"
	}
	why := fmt.Sprintf("%s %q is not in class %s", part, x.groupText(miss.Head), miss.Class.Name)
	if known := classes.BuiltInAt(x.story.Doc, miss.Head); known != nil {
		why += "; it is in " + strings.Join(known, ", ")
	}
	return why
}

func (x *Extractor) groupText(head int32) string {
	return story.Collapse(x.story.Doc.TextOf(x.story.Doc.Group(head)))
}

// describeArguments lists a clause's arguments after a prefix, or gives "" if it has none.
func (x *Extractor) describeArguments(predicate int32, prefix string) string {
	var parts []string
	for _, arg := range x.story.Args(predicate) {
		parts = append(parts, fmt.Sprintf("%s %q", x.story.Doc.RoleOf(arg), x.groupText(arg.Head)))
	}
	if parts == nil {
		return ""
	}
	return prefix + strings.Join(parts, ", ")
}

// guardValues lists what the guard of the match in hand reads, and then the captures.
func (x *Extractor) guardValues(p *pattern) []string {
	values := x.pack.formulas.Watch(x.env, p.when)
	for i, variable := range p.bindings {
		values = append(values, fmt.Sprintf("%s=%q", p.captures[i].Text, x.spellAll(x.scope.values[variable])))
	}
	return values
}
