package fixed

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// A sentence is what one tree says, with tokens counted from its start.
type sentence struct {
	tree  *treebanks.Tree
	words []extract.Word
	names []doc.Name
	steps []doc.Step
}

var (
	labelOrWord = regexp.MustCompile(`\(?[^\s()]+`)
	taggedWord  = regexp.MustCompile("^(.+)/([-A-Z$,.:`']+)$")

	nameKinds = map[string]doc.Kind{"PER": doc.Person, "ORG": doc.Organization, "LOC": doc.Location, "NAME": doc.OtherName}

	usualTags = doc.WordTable(map[doc.Tag]string{
		doc.DT: "a an the this these those no some every", doc.CC: "and or but &", doc.TO: "to", doc.POS: "'s",
		doc.IN:   "about after against as at because before between by for from if in into near of on over that with",
		doc.PRP:  "i you he she it we they me him her us them himself herself itself themselves",
		doc.PRPS: "my your his its our their", doc.WDT: "which", doc.WP: "who whom what", doc.WPS: "whose",
		doc.MD: "can could may might must should will would", doc.RB: "not n't never",
		doc.VB: "be have", doc.VBD: "was were had did said", doc.VBZ: "is has does", doc.VBP: "am are",
		doc.VBN: "been", doc.VBG: "being", doc.Currency: "$ £ €",
		doc.CD:    "one two three four five six seven eight nine ten hundred thousand million billion",
		doc.Comma: ",", doc.Period: ". ? !", doc.Colon: ": ; --", doc.Hyphen: "-",
		doc.OpenBracket: "-LRB-", doc.CloseBracket: "-RRB-",
	})
)

// untagged labels a leaf whose tag has yet to be read.
const untagged = "WORD"

func sentencesOf(t testing.TB, trees string) []sentence {
	t.Helper()
	bracketed := labelOrWord.ReplaceAllStringFunc(trees, func(item string) string {
		if item[0] == '(' {
			return item
		}
		return "(" + untagged + " " + item + ")"
	})
	var all []sentence
	for tree, err := range treebanks.ReadTrees(strings.NewReader(bracketed)) {
		if err != nil {
			t.Fatalf("%v: %s", err, trees)
		}
		if tree.Label == untagged {
			t.Fatalf("%q is outside any tree: %s", tree.Word, trees)
		}
		e := expander{t: t}
		e.expand(tree)
		all = append(all, sentence{tree: tree, words: extract.Words(tree), names: e.names})
	}
	return all
}

// An expander writes one tree out as a treebank would have it.
type expander struct {
	t     testing.TB
	next  int32 // the number of the next word
	names []doc.Name
}

func (e *expander) expand(node *treebanks.Tree) {
	label, _, _ := strings.Cut(node.Label, "-")
	var children []*treebanks.Tree
	for _, child := range node.Children {
		if child.Label == untagged {
			children = append(children, phrased(label, e.leavesOf(child.Word))...)
		} else {
			e.expand(child)
			children = append(children, child)
		}
	}
	node.Children = children
	if label == "S" {
		markSubject(children)
	}
}

// leavesOf reads a word, a name or a gap.
func (e *expander) leavesOf(item string) []*treebanks.Tree {
	if item == "*T*" {
		return []*treebanks.Tree{{Label: "NP", Children: []*treebanks.Tree{{Label: "-NONE-", Word: item}}}}
	}
	parts := taggedWord.FindStringSubmatch(item)
	if parts == nil {
		return []*treebanks.Tree{e.leaf(item, usualTag(item, e.next == 0))}
	}
	text, tag := parts[1], parts[2]
	if kind, ok := nameKinds[tag]; ok {
		return e.name(text, kind)
	}
	if doc.TagNamed(tag) == doc.Untagged {
		e.t.Fatalf("%s: there is no such tag", item)
	}
	return []*treebanks.Tree{e.leaf(text, tag)}
}

func (e *expander) name(text string, kind doc.Kind) (leaves []*treebanks.Tree) {
	first := e.next
	for word := range strings.SplitSeq(text, "_") {
		tag := "NNP"
		if !unicode.IsUpper([]rune(word)[0]) {
			tag = usualTag(word, false)
		}
		leaves = append(leaves, e.leaf(word, tag))
	}
	e.names = append(e.names, doc.Name{Tokens: doc.Range{First: first, End: e.next}, Kind: kind})
	return leaves
}

func (e *expander) leaf(word, tag string) *treebanks.Tree {
	e.next++
	return &treebanks.Tree{Label: tag, Word: word}
}

func usualTag(word string, opensSentence bool) string {
	switch tag, initial := usualTags.Of(doc.WordOf(word)), []rune(word)[0]; {
	case word == `"`:
		return word // it opens or closes, by turns
	case tag == doc.MD && unicode.IsUpper(initial) && word != strings.ToUpper(word) && !opensSentence:
		return "NNP" // May
	case tag != doc.Untagged:
		return tag.String()
	case unicode.IsDigit(initial):
		return "CD"
	case unicode.IsUpper(initial) && !opensSentence:
		return "NNP"
	case strings.HasSuffix(word, "ed"):
		return "VBD"
	case strings.HasSuffix(word, "s"):
		return "NNS"
	}
	return "NN"
}

// phrased gives a lone word or name the phrase that it makes under a parent, if it makes one.
func phrased(parent string, leaves []*treebanks.Tree) []*treebanks.Tree {
	switch tag := doc.TagNamed(leaves[len(leaves)-1].Label); {
	case ltag.AnchorOf(tag) == ltag.N && slices.Contains([]string{"S", "SQ", "SINV", "VP", "PP"}, parent):
		return []*treebanks.Tree{{Label: "NP", Children: leaves}}
	case (tag == doc.WDT || tag == doc.WP) && strings.HasPrefix(parent, "SBAR"):
		return []*treebanks.Tree{{Label: "WHNP", Children: leaves}}
	}
	return leaves
}

func markSubject(children []*treebanks.Tree) {
	if slices.ContainsFunc(children, func(c *treebanks.Tree) bool { return strings.Contains(c.Label, "-SBJ") }) {
		return
	}
	verb := slices.IndexFunc(children, func(c *treebanks.Tree) bool { return c.Label == "VP" })
	for _, child := range slices.Backward(children[:max(verb, 0)]) {
		if child.Label == "NP" {
			child.Label = "NP-SBJ"
			return
		}
	}
}
