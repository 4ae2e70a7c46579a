package match

import (
	"cmp"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/story"
)

// A Vocabulary is what patterns are written in: a pack's classes, and the phrases that it builds, level upon level.
type Vocabulary struct {
	Classes *classes.Table

	rules    [][]*Sequence // by level
	finished int           // how many levels have all their rules
}

// AddRule compiles a rule of a level. Rules come in the order of their levels. A mistake is a *notation.Error.
func (v *Vocabulary) AddRule(level *classes.Level, text string) (*Sequence, error) {
	v.finished = level.Index
	defer func() { v.finished++ }()
	v.rules = append(v.rules, make([][]*Sequence, level.Index+1-len(v.rules))...)
	rule, err := v.CompileSequence(text)
	if err == nil {
		v.rules[level.Index], level.Anchors = append(v.rules[level.Index], rule), append(level.Anchors, rule.Anchor())
	}
	return rule, err
}

// withInherited gives the pattern's captures, and then the others of the phrases that it names.
func (c *compiler) withInherited() []Capture {
	all := c.captures
	for _, level := range c.levels {
		for _, rule := range c.rules[level.Index] {
			for _, capture := range rule.Captures {
				if capture.Inherited = true; indexOf(all, capture.Text) < 0 {
					all = append(all, capture)
				}
			}
		}
	}
	return all
}

func indexOf(captures []Capture, name string) int {
	return slices.IndexFunc(captures, func(c Capture) bool { return c.Text == name })
}

// Phrases builds the phrases of one worker's story, a level and a sentence at a time, on demand.
type Phrases struct {
	rules    [][]*Sequence
	matchers []Matcher // one for each level, since building one builds those below it
	built    map[[2]int][]phrase
	latest   []inSentence // by level, since one sentence is asked about token after token
}

type inSentence struct {
	tokens  doc.Range
	phrases []phrase
}

type phrase struct {
	tokens   doc.Range
	bindings []Binding // each with its inner capture
}

// NewPhrases gives a story the vocabulary's phrases. It is nil if there are none.
func (v *Vocabulary) NewPhrases(s *story.Story) *Phrases {
	if v.rules == nil {
		return nil
	}
	p := &Phrases{rules: v.rules, built: map[[2]int][]phrase{}, latest: make([]inSentence, len(v.rules))}
	p.matchers = slices.Repeat([]Matcher{{Story: s, Phrases: p}}, len(v.rules))
	s.Built = func(level *classes.Level, token int32) (doc.Range, bool) {
		found := p.at(level, token)
		return found.tokens, found.tokens.Has(token)
	}
	return p
}

// Reset forgets the last document.
func (p *Phrases) Reset() {
	if p != nil {
		clear(p.built)
		clear(p.latest)
	}
}

func (p *Phrases) at(level *classes.Level, token int32) phrase {
	latest := &p.latest[level.Index]
	if !latest.tokens.Has(token) {
		*latest = p.around(level, token)
	}
	for i := range latest.phrases {
		if latest.phrases[i].tokens.Has(token) {
			return latest.phrases[i]
		}
	}
	return phrase{}
}

func (p *Phrases) around(level *classes.Level, token int32) inSentence {
	m := &p.matchers[level.Index]
	key := [2]int{level.Index, m.Story.Doc.SentenceOf(token)}
	all, known := p.built[key]
	if !known {
		all = m.build(p.rules[level.Index], key[1])
		p.built[key] = all
	}
	return inSentence{m.Story.Doc.Sentences[key[1]].Tokens, all}
}

// build finds the phrases of some rules: the leftmost and longest, with no overlap.
func (m *Matcher) build(rules []*Sequence, sentence int) (all []phrase) {
	for _, rule := range rules {
		if !m.Story.MayAllOccur(rule.needs, sentence) {
			continue
		}
		for found := range m.Sequence(rule, sentence) {
			bindings := slices.Clone(found.Bindings)
			for i := range bindings {
				bindings[i].inner = cmp.Or(bindings[i].inner, &rule.Captures[bindings[i].Capture])
			}
			all = append(all, phrase{found.Tokens, bindings})
		}
	}
	return leftmostLongest(all, func(p phrase) doc.Range { return p.tokens })
}

func leftmostLongest[T any](all []T, tokens func(T) doc.Range) []T {
	slices.SortStableFunc(all, func(a, b T) int { return int(cmp.Or(tokens(a).First-tokens(b).First, tokens(b).End-tokens(a).End)) })
	var end int32
	return slices.DeleteFunc(all, func(item T) bool {
		if tokens(item).First < end {
			return true
		}
		end = tokens(item).End
		return false
	})
}

// inherit gives the match in hand what a built phrase has captured.
func (m *Matcher) inherit(member classes.Member) {
	if member.Level == nil {
		return
	}
	for _, b := range m.Phrases.at(member.Level, member.Tokens.First).bindings {
		b.Capture = indexOf(m.captures, b.inner.Text)
		m.bindings = append(m.bindings, b)
	}
}
