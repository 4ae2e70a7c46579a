package train

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
)

// A tree enters the grammar once it has been seen leastSeen times, and the
// supertagger's choice once it has headed leastHeaded phrases.
const (
	leastSeen   = 2
	leastHeaded = 10
)

type innerWord struct {
	kind doc.PhraseKind
	tag  doc.Tag
}

// A census counts trees: of all words, of the heads of phrases, and of the words that modify those heads.
type census struct {
	all, heads extract.Counts
	inner      map[innerWord]extract.Counts
}

func (c *census) add(s *stage, sentence derivation) {
	s.set(sentence)
	for k, p := range s.Phrases {
		c.heads[sentence.steps[s.leads[k]].Tree]++
		for i := p.Tokens.First; i < p.Tokens.End; i++ {
			step := sentence.steps[i]
			c.all[step.Tree]++
			if i != p.Head && step.Parent == p.Head && step.Tree.Find(ltag.Slot) < 0 {
				c.addInner(innerWord{p.Kind, s.Tokens[i].Tag}, step.Tree)
			}
		}
	}
}

func (c *census) addInner(w innerWord, tree ltag.Tree) {
	if c.inner[w] == nil {
		c.inner[w] = extract.Counts{}
	}
	c.inner[w][tree]++
}

func buildGrammar(j *job) ([]byte, error) {
	lex, err := j.lexicon()
	if err != nil {
		return nil, err
	}
	masc, _, err := j.derivations()
	if err != nil {
		return nil, err
	}
	c, s := census{extract.Counts{}, extract.Counts{}, map[innerWord]extract.Counts{}}, &stage{lexicon: lex}
	for _, sentence := range masc {
		c.add(s, sentence)
	}

	var tables ltag.Tables
	trees := []ltag.Tree{ltag.MarkTree: ltag.WordModifier(ltag.Mark, ltag.FRAG)}
	heads := c.heads.Commonest(leastHeaded)
	for anchor := range ltag.Mark {
		tables.Heads[anchor].First = int32(len(trees))
		for _, tree := range heads {
			if tree.All[tree.Find(ltag.Anchor)].Label == anchor {
				trees = append(trees, tree)
			}
		}
		tables.Heads[anchor].End = int32(len(trees))
	}
	number := func(tree ltag.Tree) int32 {
		if !slices.Contains(trees, tree) {
			trees = append(trees, tree)
		}
		return int32(slices.Index(trees, tree))
	}
	for _, tree := range c.all.Commonest(leastSeen) {
		number(tree)
	}
	for kind := range doc.NumPhraseKinds {
		for tag := range doc.NumTags {
			if seen := c.inner[innerWord{kind, tag}].Commonest(leastSeen); len(seen) > 0 {
				tables.Inner[kind][tag] = number(seen[0])
			} else if anchor := ltag.AnchorOf(tag); anchor != ltag.Mark {
				tables.Inner[kind][tag] = number(ltag.WordModifier(anchor, projections[kind]))
			}
		}
	}
	j.logf("grammar: %d trees, of which %d head phrases", len(trees), len(heads))
	return ltag.NewGrammar(trees, tables).Bytes(), nil
}

// projections gives the node that the words of a basic phrase hang from.
var projections = [doc.NumPhraseKinds]ltag.Label{
	doc.OtherPhrase: ltag.ADVP, doc.NounGroup: ltag.NP, doc.VerbGroup: ltag.VP, doc.AdjectiveGroup: ltag.ADJP,
	doc.Preposition: ltag.PP, doc.Particle: ltag.PRT, doc.Conjunction: ltag.CONJP, doc.Punctuation: ltag.FRAG,
}
