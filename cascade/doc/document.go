// Package doc holds a Document: a text and the layers that the stages of the
// cascade lay over it. It has no logic of its own beyond reading those layers.
//
// Everything is addressed by token index. A noun group, a mention, a clause
// and an entity are each known by the index of their head token, so they mean
// the same whichever sentences have been analysed, and in whatever order.
//
// This package is not stable for other modules.
package doc

import "slices"

// None stands for a missing token, name, phrase or clause.
const None int32 = -1

// A Range is the half-open run [First, End) of a layer.
type Range struct{ First, End int32 }

// Len is the number of items in the run.
func (r Range) Len() int32 { return r.End - r.First }

// Has reports whether item i is in the run.
func (r Range) Has(i int32) bool { return r.First <= i && i < r.End }

// Depth says how far up the cascade a sentence has gone.
type Depth uint8

// The depths, in the order a sentence reaches them.
const (
	Scanned Depth = iota // tokens only
	Chunked              // tags, names and phrases
	Parsed               // derivation and clauses
)

// Casing says how much a sentence's capitals can be trusted.
type Casing uint8

// The ways a sentence is capitalised.
const (
	Ordinary  Casing = iota
	TitleCase        // Most Words Begin With A Capital
	Caseless         // ALL CAPITALS
)

// A Sentence is a run of tokens, and its share of each layer above them.
type Sentence struct {
	Tokens  Range
	Names   Range // from Chunked on
	Phrases Range // from Chunked on
	Clauses Range // from Parsed on, in the order of their predicates

	Paragraph int32
	Depth     Depth
	Casing    Casing
	Headline  bool // a short opening line of its own with no full stop
	Dateline  bool // the "LIMA, 3 JAN 90 (EFE) --" before the first sentence
}

// A Document is one text with its layers.
//
// Tokens and Sentences cover the whole text. The other layers grow a sentence
// at a time, on demand, so their order says nothing: reach them through a
// Sentence or a Link. An entry never changes once its stage has finished.
type Document struct {
	Text  string
	Date  Date    // what relative dates resolve against; zero if unknown
	Place PlaceID // where the story was filed, by its dateline

	Tokens    []Token
	Links     []Link // parallel to Tokens; set from Chunked on
	Sentences []Sentence
	Names     []Name
	Phrases   []Phrase
	Clauses   []Clause
	Args      []Arg

	sentenceOf []int32 // by token
	repeats    repeats
}

// A Link ties a token to the layers above it.
type Link struct {
	Name   int32 // the name it is part of, or None
	Phrase int32 // the basic phrase it is part of
	Clause int32 // the clause it is the predicate of, or None
	Step         // its place in the derivation, from Parsed on
}

// Reset empties the document for a new text and keeps its memory.
func (d *Document) Reset(text string, date Date) {
	*d = Document{
		Text: text, Date: date,
		Tokens: d.Tokens[:0], Links: d.Links[:0], Sentences: d.Sentences[:0], sentenceOf: d.sentenceOf[:0],
		Names: d.Names[:0], Phrases: d.Phrases[:0], Clauses: d.Clauses[:0], Args: d.Args[:0],
		repeats: repeats{d.repeats.links[:0], d.repeats.latest},
	}
}

// Bytes gives the byte offsets in Text of a non-empty run of tokens.
func (d *Document) Bytes(tokens Range) (start, end int32) {
	return d.Tokens[tokens.First].Start, d.Tokens[tokens.End-1].End
}

// TextOf is the text under a non-empty run of tokens.
func (d *Document) TextOf(tokens Range) string {
	start, end := d.Bytes(tokens)
	return d.Text[start:end]
}

// TokenText is the text of token i.
func (d *Document) TokenText(i int32) string {
	return d.Text[d.Tokens[i].Start:d.Tokens[i].End]
}

// AddSentence adds the sentence that follows the last.
func (d *Document) AddSentence(s Sentence) {
	d.sentenceOf = slices.Grow(d.sentenceOf, max(0, len(d.Tokens)-len(d.sentenceOf)))
	for range s.Tokens.Len() {
		d.sentenceOf = append(d.sentenceOf, int32(len(d.Sentences)))
	}
	d.Sentences = append(d.Sentences, s)
}

// SentenceOf is the index of the first sentence that ends after token i.
func (d *Document) SentenceOf(i int32) int {
	if i = max(i, 0); int(i) < len(d.sentenceOf) {
		return int(d.sentenceOf[i])
	}
	return len(d.Sentences)
}

// NamesOf lists the names of sentence s in text order. They do not overlap.
func (d *Document) NamesOf(s int) []Name {
	r := d.Sentences[s].Names
	return d.Names[r.First:r.End]
}

// PhrasesOf lists the basic phrases of sentence s. They tile the sentence.
func (d *Document) PhrasesOf(s int) []Phrase {
	r := d.Sentences[s].Phrases
	return d.Phrases[r.First:r.End]
}

// ClausesOf lists the clauses of sentence s.
func (d *Document) ClausesOf(s int) []Clause {
	r := d.Sentences[s].Clauses
	return d.Clauses[r.First:r.End]
}

// ArgsOf lists the arguments of a clause.
func (d *Document) ArgsOf(c *Clause) []Arg { return d.Args[c.Args.First:c.Args.End] }

// NameAt is the name that token i is part of, or nil.
func (d *Document) NameAt(i int32) *Name {
	if n := d.Links[i].Name; n != None {
		return &d.Names[n]
	}
	return nil
}

// PhraseAt is the basic phrase that token i is part of.
func (d *Document) PhraseAt(i int32) *Phrase { return &d.Phrases[d.Links[i].Phrase] }

// ClauseAt is the clause whose predicate is token i, or nil.
func (d *Document) ClauseAt(i int32) *Clause {
	if c := d.Links[i].Clause; c != None {
		return &d.Clauses[c]
	}
	return nil
}

// Group is the basic group that token i heads. A modifier inside a noun group
// heads only its own name, or itself.
func (d *Document) Group(i int32) Range {
	if p := d.PhraseAt(i); p.Head == i {
		return p.Tokens
	}
	if n := d.NameAt(i); n != nil {
		return n.Tokens
	}
	return Range{i, i + 1}
}
