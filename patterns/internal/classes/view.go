package classes

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

// A View tests the tokens of one document against classes. It reads each
// sentence at most twice, and reuses its memory, so each worker has its own.
type View struct {
	index     *Index
	d         *doc.Document
	sentences []sentenceMarks
	tokens    []tokenMarks
	cues      set // of the sentences scanned so far
	swept     int // all those before this one are scanned
	texts     int // how many documents it has had
	common    []commonWord
	listed    map[listing]*Member
}

type sentenceMarks struct {
	cues    set
	scanned bool // by its spellings alone
}

type tokenMarks struct {
	spellings
	lemma  int32 // that of the noun or the verb, by the token's tag
	traits traits
	text   int // the document that lemma and traits are of
}

// spellings are the uses in the index of a token's word and lemmas.
type spellings struct{ word, noun, verb int32 }

type commonWord struct {
	spellings
	known bool
}

// commonWords is how many rows of the lexicon a view remembers the spellings of.
const commonWords = 1 << 13

func (v *View) spellingsOf(t *doc.Token) spellings {
	common := t.Entry != 0 && int(t.Entry) < len(v.common)
	if common && v.common[t.Entry].known {
		return v.common[t.Entry].spellings
	}
	words := &v.index.words
	found := spellings{words.Of(t.Word), words.Of(t.Noun), words.Of(t.Verb)}
	if common {
		v.common[t.Entry] = commonWord{found, true}
	}
	return found
}

// NewView makes a view with no document yet.
func NewView(index *Index) *View {
	return &View{index: index, common: make([]commonWord, commonWords), listed: map[listing]*Member{}}
}

// Open turns to a document that is cut into sentences.
func (v *View) Open(d *doc.Document) {
	v.d, v.tokens = d, slices.Grow(v.tokens[:0], len(d.Tokens))[:len(d.Tokens)]
	v.sentences = slices.Grow(v.sentences[:0], len(d.Sentences))[:len(d.Sentences)]
	v.cues, v.swept, v.texts = v.index.open, 0, v.texts+1
	for s := range v.sentences {
		v.sentences[s].scanned = false
	}
}

// cuesOf scans sentence s, unless that has been done.
func (v *View) cuesOf(s int) *set {
	if !v.sentences[s].scanned {
		v.scan(s)
	}
	return &v.sentences[s].cues
}

func (v *View) scan(s int) {
	marks, span, uses := &v.sentences[s], v.d.Sentences[s].Tokens, v.index.uses
	marks.cues, marks.scanned = v.index.open, true
	for i := span.First; i < span.End; i++ {
		own := &v.tokens[i]
		own.spellings = v.spellingsOf(&v.d.Tokens[i])
		marks.cues.addAll(&uses[own.word].cue)
		if own.noun != own.word || own.verb != own.word {
			marks.cues.addAll(&uses[own.noun].cue)
			marks.cues.addAll(&uses[own.verb].cue)
		}
	}
	v.cues.addAll(&marks.cues)
}

// readTags reads the tags and names of the sentence of a token.
func (v *View) readTags(token int32) {
	s := v.d.SentenceOf(token)
	v.cuesOf(s)
	span := v.d.Sentences[s].Tokens
	for i := span.First; i < span.End; i++ {
		own := &v.tokens[i]
		if own.lemma = own.noun; v.d.Tokens[i].Tag.IsVerb() {
			own.lemma = own.verb
		}
		own.traits, own.text = traitsOf(v.d, i), v.texts
	}
}

// MayOccur reports whether sentence s, tagged or not, may hold a member of a class.
func (v *View) MayOccur(c *Class, s int) bool {
	return v.cuesOf(s).mayHave(c)
}

// MayAllOccur reports whether the document may hold a member of each of some classes. It reads no further than it must.
func (v *View) MayAllOccur(all []*Class) bool {
	for _, c := range all {
		for ; !v.cues.mayHave(c); v.swept++ {
			if v.swept == len(v.sentences) {
				return false
			}
			v.cuesOf(v.swept)
		}
	}
	return true
}

// Next is the first of some tokens of a chunked sentence that may be a member of a class, or in a phrase built for it; or else their end.
func (v *View) Next(c *Class, first, end int32) int32 {
	if c.levels != nil || first >= end {
		return first
	}
	for v.reach(first); first < end && !v.mayBeIn(c.mark, first); {
		first++
	}
	return first
}

// reach reads the sentence of token i, which is chunked.
func (v *View) reach(i int32) {
	if v.tokens[i].text != v.texts {
		v.readTags(i)
	}
}

func (v *View) mayBeIn(c mark, i int32) bool {
	own, at := &v.tokens[i], c.serial/64%setWords
	return uint64(c.traits&own.traits)|(v.index.uses[own.word].part[at]|v.index.uses[own.lemma].part[at])>>(c.serial%64)&1 != 0
}

type listing struct {
	class *Class
	text  string
}

// mostListings bounds the answers that Lists keeps.
const mostListings = 1 << 12

// Lists reports whether a whole text is an entry of a class, and gives its canonical value.
func (v *View) Lists(c *Class, text string) (value string, ok bool) {
	member, known := v.listed[listing{c, text}]
	if !known {
		if len(v.listed) == mostListings {
			clear(v.listed)
		}
		member = v.index.whole(c, text)
		v.listed[listing{c, strings.Clone(text)}] = member
	}
	if member == nil {
		return "", false
	}
	return member.Value(), true
}

// whole is the member of a class that a text spells, or nil.
func (x *Index) whole(c *Class, text string) *Member {
	d := doc.Document{Text: text, Tokens: cascade.Tokens(text)}
	if len(d.Tokens) == 0 {
		return nil
	}
	all := doc.Range{End: int32(len(d.Tokens))}
	d.AddSentence(doc.Sentence{Tokens: all})
	d.Links = slices.Repeat([]doc.Link{{Name: doc.None}}, len(d.Tokens))
	v := View{index: x}
	v.Open(&d)
	if member, ok := v.At(c, all.End-1); ok && member.Tokens == all {
		return &member
	}
	return nil
}
