// Package fixed lets a test write down the tags, names and parse of its sentences, so that it tests
// the rules that read them and not a model's luck. Dates and amounts, the rules about names, basic
// phrases, clauses and centering run as ever; a pronoun is still chosen by the embedded weights.
//
// A sentence is a tree in the Penn Treebank's brackets, with less to write:
//
//	(S Ann_Lee/PER (VP sold/VBD (NP the old/JJ farm) (PP to Norvik_Corp./ORG) (NP-TMP yesterday)) .)
//	(S (NP (NP The farm) (SBAR which (S she (VP sold/VBD *T*)))) (VP has (VP flooded/VBN)) .)
//
// A word is a token as the scanner cuts them, so "$5" is "$ 5", and "(" is -LRB-. Its tag follows a
// slash. Marks, figures and the function words in usualTags need none. Any other word with none is NNP
// if it has a capital and is not the first, else VBD if it ends in -ed, NNS in -s, and NN otherwise.
//
// A name has its words joined by _, and PER, ORG, LOC or NAME for a tag. *T* is the gap of a moved noun phrase.
//
// A lone noun, pronoun or name in a clause, a VP or a PP is an NP, and "which" or "who" in an SBAR is a WHNP.
// In an S with no -SBJ, the last plain NP before the VP is the subject.
//
// This package is not stable for other modules.
package fixed

import (
	"slices"
	"strings"
	"testing"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
)

// Read gives the document that some trees spell, with no date and every sentence parsed, and its analyzer.
func Read(t testing.TB, trees string) (*cascade.Analyzer, *doc.Document) {
	t.Helper()
	a := Analyzer(t, trees)
	d := a.Read(Text(t, trees), doc.Date{})
	for s := range d.Sentences {
		a.Parse(s)
	}
	return a, d
}

// Text spells some trees. One that has no closing mark is a paragraph to itself, as a headline is.
func Text(t testing.TB, trees string) string {
	t.Helper()
	var text strings.Builder
	gap := ""
	for _, s := range sentencesOf(t, trees) {
		for _, w := range s.words {
			if !w.Joined {
				text.WriteString(gap)
			}
			text.WriteString(w.Text)
			gap = " "
		}
		if last := s.words[len(s.words)-1]; !last.Tag.IsPunctuation() && !strings.HasSuffix(last.Text, ".") {
			gap = "\n\n"
		}
	}
	return text.String()
}

// Analyzer makes an analyzer that knows the sentences of some trees, in any order and any capitals.
// The test fails if it is asked to analyse another.
func Analyzer(t testing.TB, trees string) *cascade.Analyzer {
	t.Helper()
	a := cascade.NewAnalyzer()
	Impose(t, a, trees)
	return a
}

// Impose is Analyzer for an analyzer that something else has made. It returns the grammar of the
// derivations, which is the built-in one and then any trees that it lacks.
func Impose(t testing.TB, a *cascade.Analyzer, trees string) *ltag.Grammar {
	t.Helper()
	o := &oracle{t: t, known: map[string]sentence{}, trees: slices.Clip(cascade.Grammar().Trees)}
	for _, s := range sentencesOf(t, trees) {
		o.learn(s)
	}
	g := ltag.NewGrammar(o.trees, cascade.Grammar().Tables)
	a.UseOracle(o, g)
	return g
}

// An oracle answers from the trees that it has learnt.
type oracle struct {
	t     testing.TB
	known map[string]sentence // by its folded words, with blanks between
	trees []ltag.Tree
}

func (o *oracle) learn(s sentence) {
	var texts []string
	var tags []doc.Tag
	for _, w := range s.words {
		texts, tags = append(texts, w.Text), append(tags, w.Tag)
	}
	for _, step := range extract.Derivation(s.tree, tags) {
		tree := o.number(step.Tree)
		s.steps = append(s.steps, doc.Step{Parent: step.Parent, Tree: tree, Site: step.Site, Operation: step.Operation})
	}
	o.known[doc.Fold(strings.Join(texts, " "))] = s
}

func (o *oracle) number(tree ltag.Tree) uint16 {
	if tree.Size == 0 {
		return ltag.MarkTree
	}
	if !slices.Contains(o.trees, tree) {
		o.trees = append(o.trees, tree)
	}
	return uint16(slices.Index(o.trees, tree))
}

func (o *oracle) find(d *doc.Document, s int) sentence {
	var texts []string
	for i := d.Sentences[s].Tokens.First; i < d.Sentences[s].Tokens.End; i++ {
		texts = append(texts, d.TokenText(i))
	}
	words := strings.Join(texts, " ")
	found, ok := o.known[doc.Fold(words)]
	if !ok {
		o.t.Fatalf("no tree has the words: %s", words)
	}
	return found
}

func (o *oracle) Tag(d *doc.Document, s int) {
	tokens := d.Tokens[d.Sentences[s].Tokens.First:]
	for i, w := range o.find(d, s).words {
		tokens[i].Tag = w.Tag
	}
}

func (o *oracle) Names(d *doc.Document, s int) []doc.Name { return o.find(d, s).names }

func (o *oracle) Parse(d *doc.Document, s int) {
	first := d.Sentences[s].Tokens.First
	for i, step := range o.find(d, s).steps {
		if step.Parent != doc.None {
			step.Parent += first
		}
		d.Links[int(first)+i].Step = step
	}
}
