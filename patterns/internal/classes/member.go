package classes

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A Member is the tokens by which a word belongs to a class. With no more fields than this it is passed in registers.
type Member struct {
	Tokens doc.Range
	Level  *Level // that built it, if any
	value  *string
	Ground Ground
}

// Ground is why a word is a member or not.
type Ground uint8

// The grounds.
const (
	Inferred Ground = iota // from a built-in class or a built phrase; or there is none
	Listed                 // it is an entry
	Excluded               // it is no member because the class rules it out by name
)

// Value is the member's canonical value, if any.
func (m Member) Value() string {
	if m.value == nil {
		return ""
	}
	return *m.value
}

// At tests token i, whose sentence is chunked, and knows nothing of built phrases. The longest entry that covers it
// decides, and any entry comes before a built-in class.
func (v *View) At(c *Class, i int32) (Member, bool) {
	if v.reach(i); !v.mayBeIn(c.mark, i) {
		return Member{}, false
	}
	token := &v.d.Tokens[i]
	p := probe{v, i, token, lemmaOf(token)}
	return p.in(c)
}

// AtSecond is At for a name whose kind is in doubt, as if it had its second kind. A country is never in doubt.
func (v *View) AtSecond(c *Class, i int32) (Member, bool) {
	name := v.d.NameAt(i)
	if name == nil || name.Second == doc.NoKind {
		return Member{}, false
	}
	v.reach(i)
	first := v.tokens[i].traits
	if first&country != 0 {
		return Member{}, false
	}
	v.tokens[i].traits = named(name.Second)
	defer func() { v.tokens[i].traits = first }()
	return v.At(c, i)
}

// HasNames reports whether a class takes proper names by their kind.
func (c *Class) HasNames() bool {
	return c.traits&(named(doc.Person)|named(doc.Organization)|named(doc.Location)|named(doc.OtherName)) != 0
}

type probe struct {
	*View
	i     int32
	token *doc.Token
	lemma doc.Word
}

func (p *probe) in(c *Class) (best Member, found bool) {
	var excluded int32 // the length of the longest exclusion
	for n, word := range [...]doc.Word{p.token.Word, p.lemma} {
		if n == 1 && word == p.token.Word {
			break
		}
		for _, o := range c.byWord.Of(word) {
			if o.neighbour != 0 && !p.isWord(p.i+o.side(), o.neighbour) {
				continue
			}
			length := int32(1)
			if !o.plain {
				length = int32(len(o.Words))
			}
			switch {
			case !o.plain && !o.startsAt(p.d, p.i-o.offset):
			case !o.plain && o.excluded:
				excluded = max(excluded, length)
			case length > best.Tokens.Len() && p.mayBeListed(o):
				best, found = Member{Tokens: doc.Range{First: p.i - o.offset, End: p.i - o.offset + length}, value: &o.Value, Ground: Listed}, true
			}
		}
	}
	ruledOut := excluded > 0
	for k := range c.includes {
		other := &c.includes[k]
		if !p.mayBeIn(other.marked, p.i) {
			continue
		}
		member, ok := p.in(other.Class)
		ruledOut = ruledOut || member.Ground == Excluded
		if other.value != "" {
			member.value = &other.value
		}
		if ok && (!found || member.Ground == Listed && (best.Ground != Listed || member.Tokens.Len() > best.Tokens.Len())) {
			best, found = member, true
		}
	}
	if !found && c.own&p.tokens[p.i].traits != 0 {
		best, found = Member{Tokens: doc.Range{First: p.i, End: p.i + 1}}, true
		if name := p.d.NameAt(p.i); name != nil {
			best.Tokens = name.Tokens
		}
	}
	if found && (excluded == 0 || best.Ground == Listed && best.Tokens.Len() > excluded) {
		return best, true
	}
	if ruledOut {
		return Member{Ground: Excluded}, false
	}
	return Member{}, false
}

func (p *probe) isWord(i int32, w doc.Word) bool {
	return uint(i) < uint(len(p.d.Tokens)) && (p.d.Tokens[i].Word == w || lemmaOf(&p.d.Tokens[i]) == w)
}

// mayBeListed keeps a common word from matching part of a person's name: Ann Church is no building.
func (p *probe) mayBeListed(o occurrence) bool {
	name := p.d.NameAt(p.i)
	return name == nil || name.Kind != doc.Person || o.capitals != 0 || int32(len(o.Words)) >= name.Tokens.Len()
}

// startsAt reports whether the entry's words are those from token first on, within one sentence.
func (e *Entry) startsAt(d *doc.Document, first int32) bool {
	end := first + int32(len(e.Words))
	if first < 0 || int(end) > len(d.Tokens) {
		return false
	}
	for k := range e.Words {
		if !e.Fits(k, &d.Tokens[first+int32(k)]) {
			return false
		}
	}
	return len(e.Words) == 1 || d.SentenceOf(first) == d.SentenceOf(end-1)
}

// Fits reports whether a tagged token is word k of the entry, as written or by its lemma.
func (e *Entry) Fits(k int, t *doc.Token) bool {
	return (e.Words[k] == t.Word || e.Words[k] == lemmaOf(t)) && (e.capitals>>k&1 == 0 || t.Shape.HasCapital())
}

// lemmaOf differs from Token.Lemma in that a plural which is tagged as a name still has its singular.
func lemmaOf(t *doc.Token) doc.Word {
	if t.Tag.IsVerb() {
		return t.Verb
	}
	return t.Noun
}

// Spellings lists, without repeats, the words that a token may match before it is tagged.
func Spellings(t *doc.Token) (words [3]doc.Word, n int) {
	words[0], n = t.Word, 1
	if t.Noun != t.Word {
		words[n], n = t.Noun, n+1
	}
	if t.Verb != t.Word && t.Verb != t.Noun {
		words[n], n = t.Verb, n+1
	}
	return words, n
}

// HasWord reports whether one word alone is an entry of the class.
func (c *Class) HasWord(w doc.Word) bool {
	return slices.ContainsFunc(c.byWord.Of(w), func(o occurrence) bool { return len(o.Words) == 1 && !o.excluded }) ||
		slices.ContainsFunc(c.includes, func(other include) bool { return other.HasWord(w) })
}
