package match

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

// A Clause is a compiled clause pattern.
type Clause struct {
	Captures []Capture
	Forms    Forms
	frame
	needs []*classes.Class // the words, besides the predicate, that every match has
}

// Forms is a set of the forms that a predicate may take.
type Forms uint8

// AnyForm allows verbs in either voice, and nouns.
const AnyForm Forms = 1<<doc.Active | 1<<doc.Passive | 1<<doc.Nominal

// FormsByName spells the sets of forms as packs do.
var FormsByName = map[string]Forms{
	"verb": 1<<doc.Active | 1<<doc.Passive, "active": 1 << doc.Active, "passive": 1 << doc.Passive, "noun": 1 << doc.Nominal,
}

// A frame is a predicate with its parts: a whole pattern, or what it has in braces.
type frame struct {
	predicate            *classes.Class
	entries              doc.Table[[]*classes.Entry] // the predicate's, by their first word
	capture              int
	parts                []part // the subject comes last, since it takes what a noun has left over
	hasObject, hasSecond bool
}

type partKind uint8

const (
	subject partKind = iota
	object
	second   // a phrase after the object: "name <x> <post>"
	argument // under a preposition
	word     // a particle, a literal object or a result
)

var partNames = [...]string{"subject", "object", "phrase after the object", "argument", "word"}

// A part is one thing that a pattern asks of a clause.
type part struct {
	kind     partKind
	optional bool
	words    *classes.Class // the prepositions of an argument; the words of a word
	class    *classes.Class
	frame    *frame
	capture  int
}

// CompileClause compiles a clause pattern. A mistake is a *notation.Error.
func (v *Vocabulary) CompileClause(text string) (*Clause, error) {
	items, err := notation.Parse(text)
	if err != nil {
		return nil, err
	}
	c := compiler{Vocabulary: v}
	f := c.frame(items)
	if c.err != nil {
		return nil, c.err
	}
	return &Clause{c.withInherited(), AnyForm, *f, f.needs()}, nil
}

func (f *frame) needs() (needs []*classes.Class) {
	for _, p := range f.parts {
		if p.optional {
			continue
		}
		// These prepositions can match where they are not written.
		if p.words != nil && (p.kind == word || !slices.ContainsFunc([]doc.Word{of, by, to, that}, p.words.HasWord)) {
			needs = append(needs, p.words)
		}
		if p.frame != nil {
			needs = append(append(needs, p.frame.predicate), p.frame.needs()...)
		}
	}
	return needs
}

// Needs lists the classes, besides the predicate, that the sentence of every match has a member of.
func (c *Clause) Needs() []*classes.Class { return c.needs }

// Phrases lists the classes that every match has a phrase in.
func (f *frame) Phrases() (all []*classes.Class) {
	for _, p := range f.parts {
		if !p.optional && p.frame != nil {
			all = append(all, p.frame.Phrases()...)
		} else if !p.optional && p.class != nil {
			all = append(all, p.class)
		}
	}
	return all
}

// Required lists the classes that every match has a member of.
func (f *frame) Required() []*classes.Class {
	all := []*classes.Class{f.predicate}
	for _, p := range f.parts {
		if !p.optional && p.frame != nil {
			all = append(all, p.frame.Required()...)
		} else if !p.optional {
			all = append(all, p.words, p.class)
		}
	}
	return slices.DeleteFunc(all, func(class *classes.Class) bool { return class == nil })
}

// Covers reports whether the pattern plainly matches wherever another does: it has the same predicate, and asks for nothing more.
func (c *Clause) Covers(other *Clause) bool {
	if c.predicate != other.predicate || other.Forms&^c.Forms != 0 {
		return false
	}
	return !slices.ContainsFunc(c.parts, func(p part) bool {
		if p.optional && (p.class == nil && p.frame == nil || p.kind > object) {
			return false
		}
		return p.frame != nil || !slices.ContainsFunc(other.parts, func(q part) bool {
			return q.kind == p.kind && q.words == p.words && (p.class == nil || q.class == p.class) && (p.optional || !q.optional)
		})
	})
}

// Anchor is the class of the pattern's predicate.
func (c *Clause) Anchor() *classes.Class { return c.predicate }

// An element is an item with the brackets around it taken off.
type element struct {
	*notation.Item
	bracket int // 0 if it is required; else shared by the items of one optional bracket
}

func (e element) isPhrase() bool { return e.Kind == notation.Phrase || e.Kind == notation.Embedded }

func (c *compiler) flatten(items []notation.Item) (elements []element) {
	for i := range items {
		item, inner := &items[i], items[i:i+1]
		if item.Kind == notation.Group && len(item.Options) == 1 && item.Capture.Text == "" {
			inner = item.Options[0]
		}
		for k := range inner {
			e := element{Item: &inner[k]}
			if item.Repeat == '?' || e.Repeat == '?' {
				e.bracket = i + 1
			}
			switch {
			case e.Kind == notation.Gap || item.Repeat == '*' || item.Repeat == '+':
				c.fail(e.At, "gaps and repeats belong in a sequence, not in a clause")
			case e.Kind == notation.Group:
				c.fail(e.At, "in a clause, brackets do not nest, and only words have alternatives; for classes write <x:a|b>")
			}
			elements = append(elements, e)
		}
	}
	return elements
}

func (c *compiler) frame(items []notation.Item) *frame {
	elements := c.flatten(items)
	at := slices.IndexFunc(elements, func(e element) bool { return e.Kind == notation.Words })
	switch {
	case c.err != nil:
	case at < 0:
		c.fail(items[0].At, "a clause needs a predicate: a word or a @class, outside < >")
	case at > 1:
		c.fail(elements[1].At, "only the subject can come before the predicate")
	case elements[at].bracket != 0:
		c.fail(elements[at].At, "the predicate cannot be optional")
	}
	if c.err != nil {
		return nil
	}
	f := &frame{predicate: c.class(elements[at].Terms), capture: c.capture(elements[at].Item)}
	if c.err == nil && f.predicate.Levels() != nil {
		c.fail(elements[at].At, "a predicate is a word, not a built phrase; use a sequence")
	}
	if c.err != nil {
		return nil
	}
	for _, entry := range f.predicate.Entries() {
		entries := f.entries.Edit(entry.Words[0])
		*entries = append(*entries, entry)
	}
	for rest := elements[at+1:]; len(rest) > 0; rest = rest[1:] {
		switch e := rest[0]; {
		case e.isPhrase() && !f.hasObject:
			f.parts, f.hasObject = append(f.parts, c.phrase(object, e)), true
		case e.isPhrase():
			f.parts, f.hasSecond = append(f.parts, c.phrase(second, e)), true
		case len(rest) > 1 && rest[1].isPhrase() && rest[1].bracket == e.bracket && e.Capture.Text == "":
			p := c.phrase(argument, rest[1])
			p.words, rest = c.class(e.Terms), rest[1:]
			f.parts = append(f.parts, p)
		default:
			f.parts = append(f.parts, part{kind: word, optional: e.bracket != 0, words: c.class(e.Terms), capture: c.capture(e.Item)})
		}
	}
	if at == 1 {
		f.parts = append(f.parts, c.phrase(subject, elements[0]))
	}
	return f
}

func (c *compiler) phrase(kind partKind, e element) part {
	p := part{kind: kind, optional: e.bracket != 0, capture: c.capture(e.Item), class: c.class(e.Terms)}
	if e.Kind == notation.Embedded {
		p.frame = c.frame(e.Options[0])
	}
	return p
}
