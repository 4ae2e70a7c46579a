package phrases

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/names"
)

// The tests that the rules can make of an item.
const (
	noun uint64 = 1 << iota
	plural
	proper
	timeWord // a date, or a word such as "yesterday"
	number
	currency
	determiner
	predeterminer
	possessive
	pronoun
	adjective
	adverb
	negation
	verb
	base
	past // either past form, since the tagger confuses them
	participle
	gerund
	modal
	be
	have
	do
	get
	to
	preposition
	particle
	conjunction
	comma
	quote
	mark
	word     // anything but a mark
	hyphen   // with no space on either side
	holder   // a name that follows its post: "Secretary of State [Ann Lee]"
	floating // a quantifier that may stand inside a verb group: "are [all] seeking"
	result   // an adjective that goes with the verb before it: "shot [dead] three guards"
)

var tests = map[string]uint64{
	"noun": noun, "plural": plural, "proper": proper, "time": timeWord, "number": number, "currency": currency,
	"det": determiner, "predet": predeterminer, "possessive": possessive, "pronoun": pronoun, "adj": adjective, "adv": adverb,
	"not": negation, "verb": verb, "base": base, "past": past, "participle": participle, "gerund": gerund, "modal": modal,
	"be": be, "have": have, "do": do, "get": get, "to": to, "conj": conjunction, "comma": comma, "quote": quote,
	"word": word, "hyphen": hyphen, "result": result, "floating": floating,
}

var tagTests = [doc.NumTags]uint64{
	doc.NN: noun, doc.NNS: noun | plural, doc.NNP: noun | proper, doc.NNPS: noun | proper, doc.FW: noun,
	doc.VB: verb | base, doc.VBP: verb | base, doc.VBZ: verb, doc.VBD: verb | past, doc.VBN: verb | past | participle,
	doc.VBG: verb | gerund, doc.MD: modal, doc.TO: to | preposition,
	doc.JJ: adjective, doc.JJR: adjective, doc.JJS: adjective, doc.RB: adverb, doc.RBR: adverb, doc.RBS: adverb,
	doc.CD: number, doc.Currency: currency, doc.DT: determiner, doc.PDT: predeterminer, doc.PRPS: possessive, doc.WPS: possessive,
	doc.PRP: pronoun, doc.EX: pronoun, doc.WP: pronoun, doc.WDT: pronoun,
	doc.IN: preposition, doc.RP: particle, doc.CC: conjunction,
	doc.Comma: mark | comma, doc.OpenQuote: mark | quote, doc.CloseQuote: mark | quote,
	doc.Period: mark, doc.Colon: mark, doc.OpenBracket: mark, doc.CloseBracket: mark, doc.Hyphen: mark,
}

var nameTests = [doc.NumKinds]uint64{
	doc.Person: noun | proper, doc.Organization: noun | proper, doc.Location: noun | proper, doc.OtherName: noun | proper,
	doc.DateName: timeWord, doc.Time: timeWord, doc.Money: number, doc.Percent: number, doc.Number: number,
}

// Auxiliaries are known by their spelling, so that a wrong lemma cannot hide one.
var auxiliaries = doc.WordTable(map[uint64]string{
	be:   "be am is are was were been being 'm 're",
	have: "have has had having 've 'd",
	do:   "do does did",
	get:  "get gets got gotten getting",
})

var (
	isOrHas   = doc.WordOf("'s")
	negations = doc.Words("not n't never")
	timeWords = doc.Words("yesterday today tomorrow tonight monday tuesday wednesday thursday friday saturday sunday")
	// These open a phrase of time, and so close the group before them: "shot a guard last week".
	timeAdjectives = doc.Words("last next")
	// Pronouns that the treebanks tag as nouns.
	indefinites = doc.Words("someone somebody something anyone anybody anything everyone everybody everything nobody nothing none")
	results     = doc.Words("dead free loose alive open")
	floaters    = doc.Words("all both each")
	hyphenMark  = doc.WordOf("-")
)

// tokenTests gives the tests that token i passes when it is in no name.
func tokenTests(d *doc.Document, i int32) uint64 {
	t := &d.Tokens[i]
	bits := tagTests[t.Tag]
	switch {
	case t.Word == hyphenMark && !t.Spaced && int(i)+1 < len(d.Tokens) && !d.Tokens[i+1].Spaced:
		return mark | hyphen
	case bits&mark != 0:
		return bits
	case bits&verb != 0 && t.Word == isOrHas:
		bits |= be | have
	case bits&verb != 0:
		bits |= auxiliaries.Of(t.Word)
	case bits&adverb != 0 && negations.Has(t.Word):
		bits |= negation
	case bits&noun != 0 && timeWords.Has(t.Word):
		bits = timeWord
	case t.Tag == doc.NN && indefinites.Has(t.Word):
		bits = pronoun
	case bits&(determiner|predeterminer) != 0 && floaters.Has(t.Word):
		bits |= floating
	case bits&adjective != 0 && timeAdjectives.Has(t.Word):
		bits |= timeWord
	case bits&adjective != 0 && results.Has(t.Word) && i > 0 && int(i)+1 < len(d.Tokens) && (d.Tokens[i+1].Tag == doc.CD && d.Tokens[i-1].Tag.IsVerb()):
		bits |= result
	}
	return bits | word
}

// testsOfName gives the tests that a name passes as one item.
func testsOfName(d *doc.Document, name *doc.Name) uint64 {
	last := tokenTests(d, name.Tokens.End-1)
	switch {
	case name.Kind == doc.Nationality && last&noun == 0:
		return word | adjective
	case name.Kind == doc.Nationality:
		return word | noun | proper
	case name.Kind == doc.Multiword && last&(adverb|conjunction) != 0 && !isLinking(d, name):
		return last
	case name.Kind == doc.Multiword:
		return multiwordTests(d, name, last)
	}
	return word | nameTests[name.Kind]
}

var (
	postLinks  = doc.Words("of for to from")
	postFiller = doc.Words("the and")
)

// followsPost reports whether some tokens end with a post and what it is over: "governor of New York".
func followsPost(before []doc.Token) bool {
	i := len(before) - 1
	if i < 2 || !before[i].Tag.IsProper() || names.IsTitle(before[i].Word) {
		return false
	}
	for i > 1 && (before[i].Tag.IsProper() || postFiller.Has(before[i].Word)) {
		i--
	}
	return postLinks.Has(before[i].Word) && (names.IsTitle(before[i-1].Word) || before[i-1].Tag == doc.NNP)
}

var asWord, wellWord = doc.WordOf("as"), doc.WordOf("well")

// isLinking reports whether a multiword is "as well as", which joins like "and".
func isLinking(d *doc.Document, name *doc.Name) bool {
	words := d.Tokens[name.Tokens.First:name.Tokens.End]
	return len(words) == 3 && words[1].Word == wellWord && words[2].Word == asWord
}

func multiwordTests(d *doc.Document, name *doc.Name, last uint64) uint64 {
	switch {
	case isLinking(d, name):
		return word | conjunction
	case last&(preposition|particle) != 0:
		return word | preposition
	case last&(noun|number|pronoun) != 0 && d.Tokens[name.Tokens.First].Tag != doc.IN:
		return word | pronoun // no one, each other
	}
	return word | adverb
}

// kindOf is the kind of phrase that an item makes by itself.
func kindOf(item uint64) doc.PhraseKind {
	switch {
	case item&mark != 0:
		return doc.Punctuation
	case item&adjective != 0:
		return doc.AdjectiveGroup
	case item&(noun|timeWord|number|pronoun|determiner) != 0:
		return doc.NounGroup
	case item&(verb|modal) != 0:
		return doc.VerbGroup
	case item&preposition != 0:
		return doc.Preposition
	case item&particle != 0:
		return doc.Particle
	case item&conjunction != 0:
		return doc.Conjunction
	}
	return doc.OtherPhrase
}

// KindOfToken is the kind of phrase that a tagged token makes by itself.
func KindOfToken(d *doc.Document, i int32) doc.PhraseKind { return kindOf(tokenTests(d, i)) }
