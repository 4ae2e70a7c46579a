// Package templates holds what extraction finds: the schemas of templates, the
// events that fill them, and the merging of partial events into whole ones.
//
// This package is not stable for other modules.
package templates

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
)

// A Result is what a pack found in one document. It shares no memory with the
// extractor that made it.
type Result struct {
	Document news.Document
	Pack     string
	Date     doc.Date    // the document's own date, else its dateline's; zero if it has neither
	Place    doc.PlaceID // where the story was filed, by its dateline
	Events   []Event     // in the order of their first evidence
	Foreign  bool        // it is not in English, so its events mean little
	LeftOut  int         // the number of events left out only because of their status
}

// Text is the document's text under a span.
func (r *Result) Text(s Span) string { return r.Document.Text[s.Start:s.End] }

// A Span is a run of a document's text, in bytes. The zero Span is no text.
type Span struct{ Start, End int32 }

// IsZero reports whether there is no span.
func (s Span) IsZero() bool { return s.End == 0 }

// Covers reports whether all of other lies in s.
func (s Span) Covers(other Span) bool { return s.Start <= other.Start && other.End <= s.End }

// An Event is a filled template.
type Event struct {
	Schema     *Schema
	Status     doc.Status
	Confidence float64    // the probability that the event is wanted; 0 if the pack has no weights
	Source     Span       // who reported it, if the text says
	Evidence   []Evidence // one for each sentence, in text order
	Slots      [][]Fill   // parallel to Schema.Slots
	From       *Event     // what a derived event, or its first part, was made from; nil once it is shown
	Room       *Room      // where its fills are kept; nil if it may be shown
}

// Fills lists the fills of the slot with a name.
func (e *Event) Fills(slot string) []Fill {
	if i := e.Schema.Index(slot); i >= 0 {
		return e.Slots[i]
	}
	return nil
}

// Evidence is a sentence that tells of an event, and the word in it that a pattern is anchored on.
type Evidence struct {
	Sentence, Trigger Span
	Token             int32 // the trigger
	Pattern           string
	Reason            Reason // why it belongs to this event
}

// A Fill is one thing in a slot.
type Fill struct {
	Span    Span // zero for a computed fill
	Mention Span // the pronoun or description that Span stands in for, else zero
	Value   Value
	Entity  int    // from 1, in output order; shared by a document's fills that refer to one thing; else 0
	Pattern string // the pattern or rule that made it
	Of      *Fill  // in a dependent slot, the fill that this one is about, else nil
	Origin  Origin // set where Span is
}

// Equals reports whether two fills have the same span and the same value.
func (f *Fill) Equals(other *Fill) bool { return f.Span == other.Span && f.Value.Equals(&other.Value) }

// An Origin ties a fill to the analysis of its document, by token.
type Origin struct {
	Head     int32    // the head of the mention that was matched
	Referent int32    // the head of the mention that Span shows
	Entity   int32    // the head of the first mention of the same thing
	Lemma    doc.Word // of Referent
	Count    float64  // the number that its noun group states, else 0
	Named    bool     // Value.Text is a name or a canonical value
	Vague    bool     // a pronoun with no antecedent, or a bare number
}
