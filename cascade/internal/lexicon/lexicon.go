// Package lexicon holds what is known about a word before its context is
// read. A token is looked up once, by the scanner, and keeps its row.
package lexicon

import (
	"math/bits"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/flat"
)

// How many values the fields of an Entry take, for sizing feature templates.
// Value 0 always means unknown.
const (
	Clusters      = 1024
	BroadClusters = 128
	Guesses       = int(doc.NumTags) * int(doc.NumTags)
	NameFlagSets  = int(ProperEntry) << 1
)

// An Entry is one folded word. Rows are sorted by frequency in the treebanks,
// so a row number serves as the word's feature.
type Entry struct {
	Word       doc.Word
	Noun, Verb uint32 // the rows of its lemmas, as in doc.Token
	Text       uint32 // where its spelling starts in the text section
	Cluster    uint16 // of words used alike
	Guess      uint16 // the two tags that its vector and ending suggest
	Flags      Flags
	Broad      uint8 // a coarser cluster
	Readings   Readings
	Sense      doc.Sense // as a common noun
	OnlyTag    doc.Tag   // the tag that it always has, if any
	Capital    Capital
	_          uint8
}

// LikelyTag is the first of the tags in Guess.
func (e *Entry) LikelyTag() doc.Tag { return doc.Tag(e.Guess / uint16(doc.NumTags)) }

// IsBaseVerb reports whether the word is a verb as it stands, as "wound" is.
func (e *Entry) IsBaseVerb() bool { return e.Readings&BaseVerb != 0 }

// Flags are yes-or-no facts about a word.
type Flags uint16

// The flags. Those about names come first, so that they index a template.
const (
	MaleName Flags = 1 << iota
	FemaleName
	Surname
	CommonName   // one of the commoner first names or surnames
	PlaceWord    // the whole name of a town, region or country
	ProperEntry  // the dictionary spells it with a capital
	Action       // a noun that names the action of its Verb
	MayBePerson  // one of its main senses as a common noun is a person
	MayBeCompany // one of them is an organisation
)

// Names keeps only the flags about names.
func (f Flags) Names() uint32 { return uint32(f) & uint32(NameFlagSets-1) }

// Readings are the ways the dictionary allows a word to be used.
type Readings uint8

// The readings.
const (
	Singular Readings = 1 << iota
	Plural
	BaseVerb
	InflectedVerb
	Adjective
	Adverb
	MostlyVerb // the dictionary's own corpus has it more often as a verb than otherwise
	Attested   // that corpus has it at all
)

// Capital says how often a common word has a capital in mid-sentence.
type Capital uint8

// The degrees of Capital.
const (
	CapitalUnknown Capital = iota
	CapitalSeldom
	CapitalSometimes
	CapitalMostly
	NumCapitals
)

// A Lexicon is immutable and may be shared.
type Lexicon struct {
	Entries []Entry  // row 0 stands for every unknown word
	index   []uint32 // open addressing over rows; its length is a power of two
	text    string   // spellings, each ended by a line break
	shift   uint
}

// New indexes entries, whose Word and Text it sets from spellings.
func New(entries []Entry, spellings []string) *Lexicon {
	l := &Lexicon{Entries: entries, index: make([]uint32, 1<<bits.Len(uint(len(entries)*3/2)))}
	text := []byte{'\n'}
	l.setShift()
	for row := 1; row < len(entries); row++ {
		e := &entries[row]
		e.Word, e.Text = doc.WordOf(spellings[row]), uint32(len(text))
		text = append(append(text, spellings[row]...), '\n')
		l.index[l.slot(e.Word)] = uint32(row)
	}
	l.text = string(text)
	return l
}

// Open reads a lexicon in place.
func Open(file []byte) *Lexicon {
	l := &Lexicon{Entries: flat.Cut[Entry](&file), index: flat.Cut[uint32](&file), text: flat.CutText(&file)}
	l.setShift()
	return l
}

// Bytes is the lexicon as Open reads it.
func (l *Lexicon) Bytes() []byte {
	return flat.Append(flat.Append(flat.Append(nil, l.Entries), l.index), []byte(l.text))
}

func (l *Lexicon) setShift() { l.shift = uint(64 - bits.TrailingZeros(uint(len(l.index)))) }

func (l *Lexicon) firstSlot(w doc.Word) int {
	return int(uint64(w) * 0x9E3779B97F4A7C15 >> (l.shift & 63))
}

// slot is the place in the index that holds w, or would.
func (l *Lexicon) slot(w doc.Word) int {
	at := l.firstSlot(w)
	for l.index[at] != 0 && l.Entries[l.index[at]].Word != w {
		at = (at + 1) & (len(l.index) - 1)
	}
	return at
}

// Row is the row of a word, or 0.
func (l *Lexicon) Row(w doc.Word) uint32 { return l.index[l.slot(w)] }

// Of is the entry of a token that has been looked up.
func (l *Lexicon) Of(t *doc.Token) *Entry { return &l.Entries[t.Entry] }

// LookUpAll is LookUp for some tokens of a text. The first two loops do not
// branch on what they read, so the processor waits for many tokens' memory at once.
func (l *Lexicon) LookUpAll(tokens []doc.Token, text string) {
	for i := range tokens {
		tokens[i].Entry = l.index[l.firstSlot(tokens[i].Word)]
	}
	for i := range tokens {
		tokens[i].Noun = l.Entries[l.Of(&tokens[i]).Noun].Word
	}
	for i := range tokens {
		l.LookUp(&tokens[i], text[tokens[i].Start:tokens[i].End])
	}
}

// LookUp sets a token's row and possible lemmas, given its Word and its text.
func (l *Lexicon) LookUp(t *doc.Token, text string) {
	t.Entry, t.Noun, t.Verb = l.Row(t.Word), t.Word, t.Word
	switch {
	case t.Entry != 0:
		e := l.Of(t)
		t.Noun, t.Verb = l.Entries[e.Noun].Word, l.Entries[e.Verb].Word
	case t.Shape.IsWord() && mayBeInflected(text):
		folded := doc.Fold(text)
		t.Noun, t.Verb = doc.WordOf(GuessSingular(folded)), doc.WordOf(GuessInfinitive(folded))
	}
}

// Spelling is the folded text of one of a token's lemmas.
func (l *Lexicon) Spelling(t *doc.Token, text string, lemma doc.Word) string {
	if row := l.Row(lemma); row != 0 {
		spelling := l.text[l.Entries[row].Text:]
		return spelling[:strings.IndexByte(spelling, '\n')]
	}
	switch lemma {
	case t.Word:
		return doc.Fold(text)
	case t.Noun:
		return GuessSingular(doc.Fold(text))
	}
	return GuessInfinitive(doc.Fold(text))
}
