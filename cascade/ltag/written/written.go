// Package written loads a tree-adjoining grammar that someone has written in
// TOML. docs/grammars.md describes the file.
//
// This package is not stable for other modules.
package written

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
)

// Limits that the parser's small integers set.
const (
	maxLabels   = 255
	maxTrees    = 10000
	maxFeatures = 32
	maxAtoms    = 10000
)

type loader struct {
	grammar         *ltag.Grammar
	names           []string // of the trees
	features, atoms []string
	equations       [][]equation // per tree
	faults          []error
}

// An equation gives one feature of a node a value.
type equation struct {
	place   ltag.Place
	feature int
	value   ltag.Term
	source  *tomlfile.Value
}

// Load reads a grammar, which messages call name. It reports every mistake, each with its place.
func Load(name string, r io.Reader) (*ltag.Grammar, error) {
	file, err := tomlfile.Read(name, r)
	if err != nil {
		return nil, err
	}
	l := &loader{names: []string{""}, equations: [][]equation{nil}, grammar: &ltag.Grammar{
		Trees: []ltag.Tree{ltag.MarkTree: ltag.WordModifier(0, 0)},
		Rules: &ltag.Rules{Trees: []ltag.TreeRules{{}}, Words: map[doc.Word][]ltag.Lexeme{}},
	}}
	l.allowKeys(file, "start", "trees", "words")
	trees, lexicon := l.entries(file.Get("trees")), l.entries(file.Get("words"))
	if len(trees) == 0 || len(lexicon) == 0 {
		l.fault(file, "a grammar needs a [trees] table and a [words] table")
	}
	for _, tree := range trees {
		l.names = append(l.names, tree.Key)
	}
	for _, tree := range trees {
		l.addTree(tree)
	}
	l.setStart(file)
	var readings []reading
	for _, word := range lexicon {
		readings = l.appendReadings(readings, word)
	}
	if len(l.grammar.Labels) > maxLabels || len(trees) > maxTrees || len(l.features) > maxFeatures || len(l.atoms) > maxAtoms {
		l.fault(file, "a grammar may have at most %d labels, %d trees, %d features and %d values", maxLabels, maxTrees, maxFeatures, maxAtoms)
	}
	if len(l.faults) == 0 {
		l.grammar.Rules.Features = len(l.features)
		for _, r := range readings {
			l.addLexeme(r)
		}
	}
	if len(l.faults) > 0 {
		return nil, errors.Join(l.faults...)
	}
	return l.grammar, nil
}

func (l *loader) fault(at *tomlfile.Value, format string, args ...any) {
	l.faults = append(l.faults, &tomlfile.Fault{Place: at.KeyPlace(), Cause: fmt.Sprintf(format, args...)})
}

func (l *loader) is(t *tomlfile.Value, kind tomlfile.Kind) bool {
	if t != nil && t.Kind != kind {
		l.fault(t, "expected %s, not %s", kind, t.Kind)
	}
	return t != nil && t.Kind == kind
}

func (l *loader) entries(t *tomlfile.Value) []*tomlfile.Value {
	if !l.is(t, tomlfile.Table) {
		return nil
	}
	return t.Items
}

func (l *loader) allowKeys(table *tomlfile.Value, keys ...string) {
	for _, item := range table.Items {
		if !slices.Contains(keys, item.Key) {
			l.fault(item, "unknown key %q; the keys are %s", item.Key, strings.Join(keys, ", "))
		}
	}
}

func (l *loader) setStart(file *tomlfile.Value) {
	start, at := "S", file
	if given := file.Get("start"); l.is(given, tomlfile.String) {
		start, at = given.Text, given
	}
	label := ltag.Label(number(&l.grammar.Labels, start))
	roots := func(t ltag.Tree) bool { return t.Kind == ltag.Initial && t.All[0].Label == label }
	if l.grammar.Rules.Start = label; len(l.faults) == 0 && !slices.ContainsFunc(l.grammar.Trees, roots) {
		l.fault(at, "no initial tree has the root %s, which sentences must have; name another with start", start)
	}
}

func (l *loader) addTree(table *tomlfile.Value) {
	shape, rules := table, ltag.TreeRules{Name: table.Key}
	if table.Kind == tomlfile.Table {
		l.allowKeys(table, "tree", "predicative", "null", "obligatory", "only", "top", "bottom")
		if shape = table.Get("tree"); shape == nil {
			l.fault(table, "%s has no tree", table.Key)
		}
	}
	var tree ltag.Tree
	var equations []equation
	if l.is(shape, tomlfile.String) {
		var err error
		if tree, err = l.parseTree(shape.Text); err != nil {
			l.fault(shape, "%v", err)
		} else {
			l.constrain(table, &tree, &rules)
			equations = l.equationsOf(table, &tree)
		}
	}
	l.grammar.Trees, l.grammar.Rules.Trees = append(l.grammar.Trees, tree), append(l.grammar.Rules.Trees, rules)
	l.equations = append(l.equations, equations)
}

func (l *loader) constrain(table *tomlfile.Value, tree *ltag.Tree, rules *ltag.TreeRules) {
	if flag := table.Get("predicative"); l.is(flag, tomlfile.Bool) && flag.Text == "true" {
		if tree.Kind != ltag.Modifier && tree.Kind != ltag.Predicative {
			l.fault(flag, "only a tree with a foot can be predicative")
		} else {
			tree.Kind = ltag.Predicative
		}
	}
	for _, address := range table.Get("null").OneOrMore() {
		rules.Nodes[l.nodeAt(tree, address.Text, address)].Null = true
	}
	for _, address := range table.Get("obligatory").OneOrMore() {
		rules.Nodes[l.hostAt(tree, address.Text, address)].Obligatory = true
	}
	for _, list := range l.entries(table.Get("only")) {
		node := &rules.Nodes[l.hostAt(tree, list.Key, list)]
		node.Only = append([]uint16{}, l.treesNamed(list)...)
	}
}

func (l *loader) nodeAt(tree *ltag.Tree, address string, at *tomlfile.Value) uint8 {
	for node := range tree.Size {
		if tree.Address(node) == address && (tree.All[node].Kind != ltag.Foot || tree.Kind != ltag.Sister) {
			return node
		}
	}
	l.fault(at, `the tree has no node %q; the root is "0", and the first child of its second child is "2.1", in quotes`, address)
	return 0
}

// hostAt is nodeAt for a node that must be able to take adjunction.
func (l *loader) hostAt(tree *ltag.Tree, address string, at *tomlfile.Value) uint8 {
	faults, node := len(l.faults), l.nodeAt(tree, address, at)
	if len(l.faults) == faults && !slices.ContainsFunc(tree.Spine(), func(level ltag.Level) bool { return level.Open && level.Node == node }) {
		l.fault(at, "nothing can adjoin at %s: trees adjoin on the way from the anchor to the root, and not at the root of a modifier", address)
	}
	return node
}

func (l *loader) treesNamed(list *tomlfile.Value) (trees []uint16) {
	for _, name := range list.OneOrMore() {
		if tree := slices.Index(l.names, name.Text); tree > ltag.MarkTree {
			trees = append(trees, uint16(tree))
		} else {
			l.fault(name, "there is no tree %q", name.Text)
		}
	}
	return trees
}

func (l *loader) equationsOf(table *tomlfile.Value, tree *ltag.Tree) (equations []equation) {
	var variables []string
	for side, place := range []func(uint8) ltag.Place{ltag.Top, ltag.Bottom} {
		for _, structure := range l.entries(table.Get([]string{"top", "bottom"}[side])) {
			node := l.nodeAt(tree, structure.Key, structure)
			at := place(node)
			// Nothing adjoins off the spine, so there the top and the bottom are one.
			if n := tree.All[node]; n.Kind == ltag.Foot {
				at = ltag.Bottom(node)
			} else if n.Kind == ltag.Slot {
				at = ltag.Top(node)
			}
			for _, feature := range l.entries(structure) {
				equations = append(equations, l.equation(at, feature, &variables))
			}
		}
	}
	return equations
}

func (l *loader) equation(place ltag.Place, feature *tomlfile.Value, variables *[]string) equation {
	e := equation{place: place, feature: number(&l.features, feature.Key), source: feature}
	switch {
	case feature.Kind == tomlfile.Table || feature.Kind == tomlfile.List:
		l.fault(feature, `a feature's value is a word, or a variable such as "?n"; an address such as "2.1" needs its quotes`)
	case strings.HasPrefix(feature.Text, "?"):
		e.value = ltag.Term(-1 - number(variables, feature.Text))
	default:
		e.value = ltag.Term(1 + number(&l.atoms, feature.Text))
	}
	return e
}

// A reading is a word with one of its trees, and the features that it gives the anchor.
type reading struct {
	word      doc.Word
	tree      uint16
	count     int
	equations []equation
}

func (l *loader) appendReadings(readings []reading, word *tomlfile.Value) []reading {
	if word.Key == "" || !words.IsOneToken(word.Key) {
		l.fault(word, "%q would not be read as one word", word.Key)
	}
	for _, entry := range word.OneOrMore() {
		names := entry
		if entry.Kind == tomlfile.Table {
			if names = entry.Get("trees"); names == nil {
				l.fault(entry, "%s names no trees", word.Key)
			}
		}
		for _, tree := range l.treesNamed(names) {
			r := reading{word: doc.WordOf(word.Key), tree: tree}
			anchor := ltag.Bottom(uint8(l.grammar.Trees[tree].Find(ltag.Anchor)))
			variables := make([]string, 2*ltag.MaxNodes*maxFeatures) // past those of the tree
			for _, feature := range entry.Items {
				if feature.Key == "count" {
					r.count = l.count(feature)
				} else if feature != names {
					r.equations = append(r.equations, l.equation(anchor, feature, &variables))
				}
			}
			readings = append(readings, r)
		}
	}
	return readings
}

func (l *loader) count(value *tomlfile.Value) int {
	n, err := strconv.ParseInt(value.Text, 0, 32)
	if err != nil || n < 1 {
		l.fault(value, "a count is a whole number from 1")
	}
	l.grammar.Rules.Counted = true
	return int(n)
}

func (l *loader) addLexeme(r reading) {
	rules := l.grammar.Rules
	features := make(ltag.Features, 2*int(l.grammar.Trees[r.tree].Size)*rules.Features)
	for _, e := range slices.Concat(l.equations[r.tree], r.equations) {
		if !features.Equate(&rules.At(features, e.place)[e.feature], e.value) {
			l.fault(e.source, "%s clashes with the value that tree %s gives it", e.source.Key, l.names[r.tree])
		}
	}
	same := func(other ltag.Lexeme) bool { return other.Tree == r.tree && slices.Equal(other.Features, features) }
	if !slices.ContainsFunc(rules.Words[r.word], same) {
		rules.Words[r.word] = append(rules.Words[r.word], ltag.Lexeme{Tree: r.tree, Features: features, Count: r.count})
	}
}
