package ltag

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// A unit is a basic phrase as the supertagger and the parser see it.
// Punctuation makes no unit, and is noted on its neighbours.
type unit struct {
	first, head     int32
	word, firstWord uint32 // rows of the lexicon
	lemma           uint32
	cluster, broad  uint32
	sense           uint32
	symbol          symbol
	before, after   marks
	tag             doc.Tag
	anchor          Label
	opensClause     bool
}

// A symbol sums up a unit's form: a tag for a single word, or one of these.
type symbol uint32

const (
	finiteVerb symbol = symbol(doc.NumTags) + iota
	finitePassive
	infinitive
	passiveInfinitive
	presentParticiple
	pastParticiple
	bareVerb
	finiteBe
	pastAlone // a past form with no auxiliary, which may be a mistagged participle
	subjectPronoun
	objectPronoun
	properGroup
	definiteGroup
	indefiniteGroup
	bareSingular
	barePlural
	countedGroup
	timeGroup
	numSymbols
)

func (s symbol) isVerb() bool { return finiteVerb <= s && s <= pastAlone }

func (s symbol) isFinite() bool {
	return s == finiteVerb || s == finitePassive || s == finiteBe || s == pastAlone
}

// marks are the kinds of punctuation between two units.
type marks uint32

const (
	commaMark marks = 1 << iota
	openQuoteMark
	closeQuoteMark
	pauseMark
	openMark
	closeMark
	endMark
	numMarks
)

var marksOfTag = [doc.NumTags]marks{
	doc.Comma: commaMark, doc.OpenQuote: openQuoteMark, doc.CloseQuote: closeQuoteMark, doc.Colon: pauseMark, doc.Hyphen: pauseMark,
	doc.OpenBracket: openMark, doc.CloseBracket: closeMark, doc.Period: endMark,
}

// reach is the number of empty units on each side of a sentence, so that a window needs no bounds.
const reach = 4

// A view is one sentence as units.
type view struct {
	padded   []unit
	casing   doc.Casing
	question bool
	stopped  bool // it has a closing mark, as a headline has not
}

func (v *view) len() int { return len(v.padded) - 2*reach }

func (v *view) at(i int) *unit { return &v.padded[i+reach] }

var (
	questionMark    = doc.WordOf("?")
	complementisers = doc.Words("that if because while although though whether unless since until after before as so")
)

func (v *view) read(d *doc.Document, s int, lex *lexicon.Lexicon) {
	*v = view{padded: append(v.padded[:0], make([]unit, reach)...), casing: d.Sentences[s].Casing}
	var pending marks
	phrases := d.PhrasesOf(s)
	for i := range phrases {
		p := &phrases[i]
		head := &d.Tokens[p.Head]
		if p.Kind == doc.Punctuation {
			pending |= marksOfTag[head.Tag]
			v.question = v.question || head.Word == questionMark
			continue
		}
		e := lex.Of(head)
		u := unit{
			first: p.Tokens.First, head: p.Head, word: head.Entry, lemma: e.Noun, cluster: uint32(e.Cluster), broad: uint32(e.Broad),
			sense: uint32(e.Sense), before: pending, tag: head.Tag, anchor: HeadAnchor(d, p), symbol: symbol(head.Tag),
		}
		if p.Tokens.Len() > 1 {
			u.firstWord = d.Tokens[u.first].Entry
		}
		switch p.Kind {
		case doc.VerbGroup:
			u.symbol, u.lemma, u.sense = verbSymbol(d.Tokens[u.first:u.head+1]), e.Verb, 0
		case doc.NounGroup:
			describeNounGroup(&u, d, p)
		case doc.Preposition:
			u.opensClause = complementisers.Has(head.Word)
		case doc.Conjunction:
			u.symbol = symbol(doc.CC)
		}
		v.padded[len(v.padded)-1].after, pending = pending, 0
		v.padded = append(v.padded, u)
	}
	v.padded[len(v.padded)-1].after, v.stopped = pending, pending&endMark != 0
	v.padded = append(v.padded, make([]unit, reach)...)
}

var be, have = doc.WordOf("be"), doc.WordOf("have")

func verbSymbol(group []doc.Token) symbol {
	first, head, passive := &group[0], &group[len(group)-1], false
	for i := range group[:len(group)-1] {
		if t := &group[i]; t.Tag.IsVerb() {
			passive = t.Verb != have && (head.Tag == doc.VBN || head.Tag == doc.VBD)
		}
	}
	switch {
	case first.Tag == doc.TO && passive:
		return passiveInfinitive
	case first.Tag == doc.TO:
		return infinitive
	case first.Tag == doc.VBG:
		return presentParticiple
	case first.Tag == doc.VBN:
		return pastParticiple
	case first.Tag == doc.VB:
		return bareVerb
	case passive:
		return finitePassive
	case head.Verb == be:
		return finiteBe
	case first == head && head.Tag == doc.VBD:
		return pastAlone
	}
	return finiteVerb
}

var (
	pronounCases = doc.WordTable(map[symbol]string{subjectPronoun: "i he she we they", objectPronoun: "me him her us them"})
	indefinites  = doc.Words("a an some any no another")
)

func describeNounGroup(u *unit, d *doc.Document, p *doc.Phrase) {
	first, name := &d.Tokens[u.first], d.NameAt(p.Head)
	if name != nil {
		u.sense = uint32(name.Kind.Sense())
	}
	switch {
	case name != nil && u.sense == uint32(doc.TimeSense):
		u.symbol = timeGroup
	case name != nil && name.Kind.IsProper() || u.tag.IsProper():
		u.symbol = properGroup
	case u.tag == doc.PRP:
		u.symbol = max(u.symbol, pronounCases.Of(first.Word))
	case !u.tag.IsNoun() && u.first == u.head:
	case first.Tag == doc.DT && indefinites.Has(first.Word):
		u.symbol = indefiniteGroup
	case first.Tag == doc.DT || first.Tag == doc.PRPS || first.Tag == doc.PDT:
		u.symbol = definiteGroup
	case first.Tag == doc.CD || !u.tag.IsNoun():
		u.symbol = countedGroup
	case u.tag.IsPlural():
		u.symbol = barePlural
	default:
		u.symbol = bareSingular
	}
}
