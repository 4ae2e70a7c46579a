// Package phrases finds basic phrases with two transducers: the first joins
// compounds into single items, and the second reads those into groups.
package phrases

import (
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fsm"
)

var compounds = sync.OnceValue(func() *fsm.Machine {
	return fsm.MustCompile(fsm.Vocabulary{Tests: tests}, `currency number+`, `word (hyphen word)+`)
})

// In every rule the last item is the head.
var groupRules = []struct {
	kind doc.PhraseKind
	rule string
}{
	{doc.NounGroup, `opener (quote? (modifier|time))* quote? nouns`},
	{doc.NounGroup, `((number|adj&!result) (quote? modifier)*)? nouns`},
	{doc.NounGroup, `opener modifier* (number|time)`},
	{doc.NounGroup, `adj&time time`},
	{doc.NounGroup, `number+`},
	{doc.NounGroup, `opener adv? adj`},
	{doc.NounGroup, `predet det`},
	{doc.VerbGroup, `(modal|to|do) (adv|floating)* (base | have&base adv* perfect | (be&base|get&base) adv* nonfinite)`},
	{doc.VerbGroup, `have (adv|floating)* perfect`},
	{doc.VerbGroup, `be (adv|floating)* nonfinite`},
	{doc.VerbGroup, `get adv* participle`},
	{doc.AdjectiveGroup, `adv&!not adj`},
}

var groups = sync.OnceValue(func() *fsm.Machine {
	var rules []string
	for _, r := range groupRules {
		rules = append(rules, r.rule)
	}
	return fsm.MustCompile(fsm.Vocabulary{Tests: tests, Macros: map[string]string{
		"opener":   `predet? (det|possessive)`,
		"modifier": `number | adv&!not? (adj|participle|gerund) ((comma|conj) (adj|participle))?`,
		// A plural is seldom followed by a name in its own group: "told reporters Acme had".
		"nouns":     `(noun&!plural | plural noun&!proper | noun&!plural adj&!time noun)* noun`,
		"perfect":   `past | be&past adv* nonfinite`,
		"nonfinite": `past | gerund | be&gerund adv* past`,
	}}, rules...)
})

// A Chunker holds scratch space, so each worker has its own.
type Chunker struct {
	items []uint64
	ends  []int32 // the token after each item
}

// Chunk tiles sentence s, whose tags and names are known, with phrases.
func (c *Chunker) Chunk(d *doc.Document, s int) {
	sentence := &d.Sentences[s]
	if c.readWords(d, sentence.Tokens) {
		c.joinCompounds()
	}
	sentence.Phrases.First = int32(len(d.Phrases))
	machine, first := groups(), sentence.Tokens.First
	for at := 0; at < len(c.items); {
		kind, end := kindOf(c.items[at]), at+1
		if match, ok := c.matchGroup(machine, at); ok {
			kind, end = groupRules[match.Rule].kind, match.End
		}
		Add(d, doc.Range{First: first, End: c.ends[end-1]}, kind)
		at, first = end, c.ends[end-1]
	}
	sentence.Phrases.End = int32(len(d.Phrases))
}

// matchGroup finds the longest group at an item that does not run on into the holder of a post.
func (c *Chunker) matchGroup(machine *fsm.Machine, at int) (fsm.Match, bool) {
	match, ok := machine.Match(c.items, at)
	for i := at + 1; ok && i < match.End; i++ {
		if c.items[i]&holder != 0 {
			return machine.Match(c.items[:i], at)
		}
	}
	return match, ok
}

// Add lays a phrase over some tokens.
func Add(d *doc.Document, tokens doc.Range, kind doc.PhraseKind) {
	for i := tokens.First; i < tokens.End; i++ {
		d.Links[i].Phrase = int32(len(d.Phrases))
	}
	d.Phrases = append(d.Phrases, doc.Phrase{Tokens: tokens, Head: tokens.End - 1, Kind: kind})
}

// readWords makes an item of each name and each other token, and reports whether any may be in a compound.
func (c *Chunker) readWords(d *doc.Document, tokens doc.Range) bool {
	c.items, c.ends = c.items[:0], c.ends[:0]
	var all uint64
	for i := tokens.First; i < tokens.End; {
		var item uint64
		if name := d.NameAt(i); name != nil {
			item, i = testsOfName(d, name), name.Tokens.End
			if name.Kind == doc.Person && followsPost(d.Tokens[tokens.First:name.Tokens.First]) {
				item |= holder
			}
		} else {
			item, i = tokenTests(d, i), i+1
		}
		c.items, c.ends, all = append(c.items, item), append(c.ends, i), all|item
	}
	return all&(hyphen|currency) != 0
}

func (c *Chunker) joinCompounds() {
	kept := 0
	for at := 0; at < len(c.items); kept++ {
		item, end := c.items[at], at+1
		if match, ok := compounds().Match(c.items, at); ok {
			end = match.End
			item = compoundTests(c.items[at], c.items[end-1], c.items[end:])
		}
		c.items[kept], c.ends[kept], at = item, c.ends[end-1], end
	}
	c.items, c.ends = c.items[:kept], c.ends[:kept]
}

// compoundTests says how a compound acts, from its first and last parts and what follows it.
func compoundTests(first, last uint64, rest []uint64) uint64 {
	switch {
	case last&(noun|number|timeWord) != 0:
		return last
	case len(rest) > 0 && rest[0]&(noun|adjective) != 0:
		return word | adjective // a state-owned bank
	case last&verb != 0:
		return last // they machine-gunned the car
	case last&(preposition|particle) != 0 && first&(noun|verb) != 0:
		return word | noun // a shoot-out
	}
	return word | adjective
}
