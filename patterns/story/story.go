// Package story reads an analysed document as patterns and expressions see it:
// what a phrase is, which classes it is in, how many it counts, and when and
// where a clause took place.
//
// This package is not stable for other modules.
package story

import (
	"iter"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/templates"
)

// A Story is the document that a worker has in hand. Its methods analyse what
// they need, so their answers never depend on what was analysed before.
type Story struct {
	*cascade.Analyzer
	Doc    *doc.Document
	Words  *classes.View // knows nothing of built phrases, appositions or antecedents
	Places OwnPlaces
	// Built finds the phrase that a level of the pack's rules builds over a token.
	Built func(level *classes.Level, token int32) (doc.Range, bool)

	texts int // how many it has had
	found map[*classes.Class]*members
}

// New makes a story with no text yet, and no classes to test.
func New() *Story { return Over(classes.NewTable().Index()) }

// Over makes a story that can be tested against the classes of an index.
func Over(index *classes.Index) *Story {
	return &Story{Analyzer: cascade.NewAnalyzer(), Words: classes.NewView(index), found: map[*classes.Class]*members{}}
}

// Open turns to a new document.
func (s *Story) Open(d news.Document) {
	s.Doc = s.ReadDocument(d)
	s.Words.Open(s.Doc)
	s.texts++
}

// Span gives the bytes under some tokens.
func (s *Story) Span(tokens doc.Range) templates.Span {
	start, end := s.Doc.Bytes(tokens)
	return templates.Span{Start: start, End: end}
}

// Text is the text under a span.
func (s *Story) Text(span templates.Span) string { return s.Doc.Text[span.Start:span.End] }

// Clause gives a copy of the clause whose predicate is token i, since further analysis may move the original.
func (s *Story) Clause(i int32) (c doc.Clause, ok bool) {
	if found := s.clause(i); found != nil {
		return *found, true
	}
	return c, false
}

func (s *Story) clause(i int32) *doc.Clause {
	if i == doc.None {
		return nil
	}
	s.Parse(s.Doc.SentenceOf(i))
	return s.Doc.ClauseAt(i)
}

// Args lists the arguments of the clause whose predicate is token i, if there is one.
func (s *Story) Args(i int32) []doc.Arg {
	if c := s.clause(i); c != nil {
		return s.Doc.ArgsOf(c)
	}
	return nil
}

// Heads yields the heads of the arguments of i that have a role.
func (s *Story) Heads(i int32, role doc.Role) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, arg := range s.Args(i) {
			if arg.Role == role && !yield(arg.Head) {
				return
			}
		}
	}
}

// First is the head of the first argument of i that has a role, or doc.None.
func (s *Story) First(i int32, role doc.Role) int32 {
	for head := range s.Heads(i, role) {
		return head
	}
	return doc.None
}

// IsNoun reports whether token i heads a noun group.
func (s *Story) IsNoun(i int32) bool {
	p := s.Doc.PhraseAt(i)
	return p.Kind == doc.NounGroup && p.Head == i
}

func (s *Story) isPronoun(i int32) bool {
	tag := s.Doc.Tokens[i].Tag
	return (tag == doc.PRP || tag == doc.PRPS) && s.Doc.NameAt(i) == nil
}

var noName doc.Name

// nameOf is the name that token i is part of; its kind is NoKind if there is none. Analysis never changes it, and nor may the caller.
func (s *Story) nameOf(i int32) *doc.Name {
	if name := s.Doc.NameAt(i); name != nil {
		return name
	}
	return &noName
}

// nameIn is the last name of a kind in the group that head heads; its kind is NoKind if there is none.
func (s *Story) nameIn(head int32, kind doc.Kind) *doc.Name {
	for i := head; i >= s.Doc.Group(head).First; i-- {
		if name := s.Doc.NameAt(i); name != nil && name.Kind == kind {
			return name
		}
	}
	return &noName
}
