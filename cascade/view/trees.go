package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/ltag"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

// indented gives a tree in brackets, with each constituent that holds others on a line of its own.
func indented(t *treebanks.Tree) string {
	var b strings.Builder
	var write func(t *treebanks.Tree, indent string)
	write = func(t *treebanks.Tree, indent string) {
		if !slices.ContainsFunc(t.Children, func(c *treebanks.Tree) bool { return c.Word == "" }) {
			b.WriteString(t.String())
			return
		}
		b.WriteString("(" + t.Label)
		for _, child := range t.Children {
			b.WriteString("\n" + indent)
			write(child, indent+"  ")
		}
		b.WriteByte(')')
	}
	write(t, "  ")
	return b.String()
}

// A picture is a drawn subtree: lines of one width, and the column of its root.
type picture struct {
	lines       [][]rune
	width, root int
}

// DrawElementary draws one of a grammar's trees from the top down, with a word under its anchor.
func DrawElementary(g *ltag.Grammar, tree uint16, word string) string {
	t := &g.Trees[tree]
	var draw func(node uint8) picture
	draw = func(node uint8) picture {
		var children []picture
		if t.All[node].Kind == ltag.Anchor {
			children = append(children, above(word, nil))
		}
		for child := node + 1; child < t.Size; child++ {
			if t.All[child].Parent == node {
				children = append(children, draw(child))
			}
		}
		return above(t.NodeName(g.Labels, node), children)
	}
	var b strings.Builder
	for _, line := range draw(0).lines {
		b.WriteString(strings.TrimRight("  "+string(line), " ") + "\n")
	}
	return b.String()
}

// above puts pictures side by side under a label.
func above(label string, children []picture) picture {
	const gap = 2
	var roots []int
	width, size := -gap, utf8.RuneCountInString(label)
	for _, child := range children {
		roots, width = append(roots, width+gap+child.root), width+gap+child.width
	}
	p, shift := picture{root: size / 2}, 0
	if len(roots) > 0 {
		middle := (roots[0] + roots[len(roots)-1]) / 2
		shift = max(0, size/2-middle)
		p.root = middle + shift
	}
	p.width = max(width+shift, p.root-size/2+size)
	put := func(line, column int, text []rune) {
		for len(p.lines) <= line {
			p.lines = append(p.lines, slices.Repeat([]rune{' '}, p.width))
		}
		copy(p.lines[line][column:], text)
	}
	put(0, p.root-size/2, []rune(label))
	for i, child := range children {
		for k, line := range child.lines {
			put(2+k, shift+roots[i]-child.root, line)
		}
	}
	if len(roots) > 0 {
		put(1, shift+roots[0], branches(roots, p.root-shift))
	}
	return p
}

func branches(roots []int, parent int) []rune {
	if len(roots) == 1 {
		return []rune{'│'}
	}
	line := slices.Repeat([]rune{'─'}, roots[len(roots)-1]-roots[0]+1)
	line[parent-roots[0]] = '┴'
	for _, root := range roots {
		if line[root-roots[0]] = '┬'; root == parent {
			line[root-roots[0]] = '┼'
		}
	}
	line[0], line[len(line)-1] = '┌', '┐'
	return line
}
