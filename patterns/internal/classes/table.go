// Package classes holds a pack's classes of words, and tests tokens against them.
package classes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

// maxWords is the length of the longest entry; a bit for each word says whether it needs its capital.
const maxWords = 32

// An Entry is a word or multiword of a class.
type Entry struct {
	Text     string
	Words    []doc.Word
	Value    string // canonical, if any
	cue      doc.Word
	capitals uint32
	excluded bool
}

// Cue is the rarest of the entry's words, which is the best one to look for.
func (e *Entry) Cue() doc.Word { return e.cue }

// A Class is a set of words and phrases. It is immutable once its Table is indexed.
type Class struct {
	Name    string
	entries []*Entry
	mark
	byWord   doc.Table[[]occurrence]
	includes []include
	own      traits
	levels   []*Level // its own and, once linked, those of all that it includes
	linked   linkState
}

// A mark is enough of a class to rule most tokens out of it.
type mark struct {
	serial uint   // its place in its table
	traits traits // its own and, once linked, those of all that it includes
}

// A Level is the phrases that a pack's rules build for one class.
type Level struct {
	Name    string
	Index   int
	Anchors []*Class // each phrase has a member of one of these
}

// An occurrence is one word of an entry. It has enough to settle most tests without the entry being read.
type occurrence struct {
	*Entry
	offset    int32
	plain     bool     // the entry is this word alone, in any case, and is no exclusion
	neighbour doc.Word // the word before, or for the first the word after
}

// side is where the neighbour stands.
func (o occurrence) side() int32 {
	if o.offset == 0 {
		return 1
	}
	return -1
}

type include struct {
	*Class
	marked mark   // a copy, once linked, so that the class need not be read
	value  string // overrides the values of its entries
}

type linkState uint8

const (
	unlinked linkState = iota
	linking
	linked
)

// A Table is the named classes of a pack.
type Table struct {
	named  map[string]*Class
	unions map[string]*Class
	all    []*Class
	used   map[*Class]bool
}

// NewTable makes a table of the built-in classes.
func NewTable() *Table {
	t := &Table{named: map[string]*Class{}, unions: map[string]*Class{}, used: map[*Class]bool{}}
	for name, traits := range builtIn() {
		class := t.Declare(name)
		class.own, class.traits = traits, traits
	}
	return t
}

// Clone makes a table to which unions can be added while this one, which has been indexed, is in use.
func (t *Table) Clone() *Table {
	return &Table{t.named, maps.Clone(t.unions), slices.Clone(t.all), maps.Clone(t.used)}
}

// Uses reports whether anything names a class.
func (t *Table) Uses(c *Class) bool { return t.used[c] }

// New makes an empty class that no name finds.
func (t *Table) New(name string) *Class {
	c := &Class{Name: name, mark: mark{serial: uint(len(t.all))}}
	t.all = append(t.all, c)
	return c
}

// Declare gives the class with a name, which it makes if need be.
func (t *Table) Declare(name string) *Class {
	if t.named[name] == nil {
		t.named[name] = t.New(name)
	}
	return t.named[name]
}

// Add gives a class a member: a word or multiword, "@class" to include a class,
// or "!words" to rule them out.
func (t *Table) Add(c *Class, member notation.Term, value string) error {
	if name, ok := strings.CutPrefix(member.Text, "@"); ok {
		other := t.named[name]
		if other == nil {
			return notation.Errorf(member.At, "%s", notation.Unknown("class", name, slices.Sorted(maps.Keys(t.named))))
		}
		c.includes, t.used[other] = append(c.includes, include{Class: other, value: value}), true
		return nil
	}
	text, excluded := strings.CutPrefix(member.Text, "!")
	return c.add(notation.Term{Text: text, At: member.At}, value, excluded)
}

// AddWords gives a class an entry in which "@" and "!" are only characters.
func (c *Class) AddWords(text, value string) error {
	return c.add(notation.Term{Text: text}, value, false)
}

func (c *Class) add(member notation.Term, value string, excluded bool) error {
	text := member.Text
	tokens := cascade.Tokens(text)
	if len(tokens) == 0 || len(tokens) > maxWords {
		return notation.Errorf(member.At, "an entry has 1 to %d words, but this has %d", maxWords, len(tokens))
	}
	entry := &Entry{Text: text, Words: make([]doc.Word, len(tokens)), Value: value, excluded: excluded}
	// The lexicon is sorted by frequency. An unknown word has row 0, which wraps round to the rarest.
	entry.cue = slices.MaxFunc(tokens, func(a, b doc.Token) int { return cmp.Compare(a.Entry-1, b.Entry-1) }).Word
	for i, token := range tokens {
		entry.Words[i] = token.Word
		if token.Shape.HasCapital() {
			entry.capitals |= 1 << i
		}
		o := occurrence{Entry: entry, offset: int32(i), plain: len(tokens) == 1 && !token.Shape.HasCapital() && !excluded}
		if len(tokens) > 1 {
			o.neighbour = tokens[i+int(o.side())].Word
		}
		occurrences := c.byWord.Edit(token.Word)
		*occurrences = append(*occurrences, o)
	}
	c.entries = append(c.entries, entry)
	return nil
}

// Build makes the phrases of a level members of the class, which is not yet linked.
func (c *Class) Build(level *Level) { c.levels = append(c.levels, level) }

// Levels lists those that build members of the class, or of any that it includes.
func (c *Class) Levels() []*Level { return c.levels }

// Include makes the members of another class members of this one, which is not yet linked.
func (c *Class) Include(other *Class) { c.includes = append(c.includes, include{Class: other}) }

// Link finishes a class once all have their members. If the class includes
// itself, Link breaks the cycle and gives the names along it.
func (c *Class) Link() (cycle []string) {
	if c.linked == linked {
		return nil
	}
	c.linked = linking
	c.includes = slices.DeleteFunc(c.includes, func(other include) bool {
		if other.linked == linking {
			cycle = []string{other.Name}
			return true
		}
		if found := other.Link(); found != nil {
			cycle = found
		}
		c.traits |= other.traits
		for _, level := range other.levels {
			if !slices.Contains(c.levels, level) {
				c.levels = append(c.levels, level)
			}
		}
		return false
	})
	for i := range c.includes {
		c.includes[i].marked = c.includes[i].mark
	}
	c.linked = linked
	if cycle != nil {
		return append([]string{c.Name}, cycle...)
	}
	return nil
}

// Union makes a nameless class of some members, spelled as for Add. With no members it is nil.
func (t *Table) Union(members []notation.Term) (*Class, error) {
	if len(members) == 0 {
		return nil, nil
	}
	var names []string
	for _, member := range members {
		names = append(names, member.Text)
	}
	key := strings.Join(names, "|")
	if t.unions[key] == nil {
		union := t.New(strings.ReplaceAll(key, "@", ""))
		for _, member := range members {
			if err := t.Add(union, member, ""); err != nil {
				return nil, err
			}
		}
		union.Link()
		t.unions[key] = union
	}
	return t.unions[key], nil
}

// IsOpen reports whether the class has members that only analysis can tell, such as people.
func (c *Class) IsOpen() bool { return c.traits != 0 || c.anyAnchor((*Class).IsOpen) }

func (c *Class) anyAnchor(test func(*Class) bool) bool {
	return slices.ContainsFunc(c.levels, func(level *Level) bool { return slices.ContainsFunc(level.Anchors, test) })
}

// IsEmpty reports whether nothing can be in the class.
func (c *Class) IsEmpty() bool {
	return c.traits == 0 && c.levels == nil && !slices.ContainsFunc(c.entries, func(e *Entry) bool { return !e.excluded }) &&
		!slices.ContainsFunc(c.includes, func(other include) bool { return !other.IsEmpty() })
}

// Cues lists entries of which every member of a class that is not open has one.
func (c *Class) Cues() []*Entry {
	cues := c.Entries()
	for _, level := range c.levels {
		for _, anchor := range level.Anchors {
			cues = append(cues, anchor.Cues()...)
		}
	}
	return cues
}

// Entries lists the words and multiwords of a class and of all that it includes.
func (c *Class) Entries() (entries []*Entry) {
	seen := map[*Class]bool{}
	var visit func(c *Class)
	visit = func(c *Class) {
		if seen[c] {
			return
		}
		seen[c] = true
		for _, entry := range c.entries {
			if !entry.excluded {
				entries = append(entries, entry)
			}
		}
		for _, other := range c.includes {
			visit(other.Class)
		}
	}
	visit(c)
	return entries
}
