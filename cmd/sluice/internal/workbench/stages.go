package workbench

import (
	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A sentence is what each stage of the cascade made of one.
type sentence struct {
	Text       string       `json:"text"`
	Tokens     []node       `json:"tokens"`
	Names      []node       `json:"names"`
	Phrases    []node       `json:"phrases"`
	Derivation []node       `json:"derivation"`
	Derived    []node       `json:"derived"`
	Clauses    []node       `json:"clauses"`
	Centres    view.Centres `json:"centres"`
}

// A node is some words with what is said of them.
type node struct {
	Text     string   `json:"text"`
	Notes    []string `json:"notes"`
	Children []node   `json:"children"`
}

func leaf(text string, notes ...string) node { return node{Text: text, Notes: notes} }

var phraseNames = map[doc.PhraseKind]string{
	doc.NounGroup: "noun group", doc.VerbGroup: "verb group", doc.AdjectiveGroup: "adjective", doc.Preposition: "preposition", doc.Particle: "particle", doc.Conjunction: "conjunction",
}

func sentencesOf(a *cascade.Analyzer, d *doc.Document) (all []sentence) {
	for s := range d.Sentences {
		a.Parse(s)
		tokens := d.Sentences[s].Tokens
		shown := sentence{
			Text: d.TextOf(tokens), Centres: view.CentresOf(a, d, s),
			Derivation: derivationUnder(d, ltag.Attachments(d, s), doc.None), Derived: []node{derived(cascade.Grammar().Penn(d, s))},
		}
		for i := tokens.First; i < tokens.End; i++ {
			shown.Tokens = append(shown.Tokens, leaf(d.TokenText(i), d.Tokens[i].Tag.String(), cascade.LemmaText(d, i)))
		}
		for _, name := range d.NamesOf(s) {
			shown.Names = append(shown.Names, leaf(d.TextOf(name.Tokens), name.Kind.String(), name.Date.String()))
		}
		for _, phrase := range d.PhrasesOf(s) {
			shown.Phrases = append(shown.Phrases, leaf(d.TextOf(phrase.Tokens), phraseNames[phrase.Kind]))
		}
		for _, c := range d.ClausesOf(s) {
			if c.Form != doc.Nominal || c.Args.Len() > 0 {
				shown.Clauses = append(shown.Clauses, clause(d, &c))
			}
		}
		all = append(all, shown)
	}
	return all
}

func derivationUnder(d *doc.Document, attached map[int32][]int32, parent int32) (children []node) {
	g := cascade.Grammar()
	for _, i := range attached[parent] {
		step := d.Links[i].Step
		n := node{d.TokenText(i), []string{g.Show(step.Tree)}, derivationUnder(d, attached, i)}
		if parent != doc.None {
			n.Notes = append(n.Notes, step.Operation.String()+" at "+g.TreeAt(d, parent).Address(step.Site))
		}
		children = append(children, n)
	}
	return children
}

func derived(t *treebanks.Tree) node {
	if t.Word != "" {
		return leaf(t.Word, t.Label)
	}
	n := leaf(t.Label)
	for _, child := range t.Children {
		n.Children = append(n.Children, derived(child))
	}
	return n
}

func clause(d *doc.Document, c *doc.Clause) node {
	n := leaf(cascade.LemmaText(d, c.Predicate), c.Status.String())
	for _, arg := range d.ArgsOf(c) {
		n.Children = append(n.Children, leaf(d.TextOf(d.Group(arg.Head)), d.RoleOf(arg)))
	}
	return n
}
