// Package treebanks reads labelled corpora: phrase trees, dependencies, names and pronouns.
//
// This package is not stable for other modules.
package treebanks

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Tree is a Penn Treebank constituent. A leaf has a Word, and its Label is
// the part of speech. Labels and words are as the file spells them, with
// function tags, indices, -NONE- leaves and -LRB-.
type Tree struct {
	Label, Word string
	Children    []*Tree
}

// String gives the tree in bracket notation, on one line.
func (t *Tree) String() string {
	var b strings.Builder
	t.write(&b)
	return b.String()
}

func (t *Tree) write(b *strings.Builder) {
	b.WriteString("(" + t.Label)
	if t.Word != "" {
		b.WriteString(" " + t.Word)
	}
	for _, child := range t.Children {
		b.WriteByte(' ')
		child.write(b)
	}
	b.WriteByte(')')
}

// ReadTrees yields the trees of a bracketed treebank file, and stops at the
// first error. It drops CODE nodes, which hold markup, with any constituent or
// tree that this leaves empty. An unlabelled or ROOT bracket gives way to its
// only child; with several children it becomes a FRAG.
func ReadTrees(r io.Reader) iter.Seq2[*Tree, error] {
	return func(yield func(*Tree, error) bool) {
		var (
			parser  treeParser
			readErr error
			started int
		)
		for number, line := range textfile.NumberedLines(r, &readErr) {
			for token := range strings.FieldsSeq(spaceBrackets.Replace(line)) {
				if len(parser.open) == 0 {
					started = number
				}
				tree, err := parser.take(token)
				if err != nil {
					yield(nil, fmt.Errorf("line %d: %w", number, err))
					return
				}
				if tree != nil && !yield(tree, nil) {
					return
				}
			}
		}
		if readErr != nil {
			yield(nil, readErr)
		} else if len(parser.open) > 0 {
			yield(nil, fmt.Errorf("line %d: the tree that starts here is never closed", started))
		}
	}
}

var spaceBrackets = strings.NewReplacer("(", " ( ", ")", " ) ")

type treeParser struct {
	open []*Tree // the unclosed constituents, outermost first
}

// take consumes a bracket or a word, and returns the tree that it completes.
func (p *treeParser) take(token string) (*Tree, error) {
	if token == "(" && len(p.open) >= maxDepth {
		return nil, fmt.Errorf("the tree is nested more than %d deep", maxDepth)
	} else if token == "(" {
		p.open = append(p.open, &Tree{})
		return nil, nil
	}
	if len(p.open) == 0 {
		return nil, fmt.Errorf("%q is outside any tree", token)
	}
	node := p.open[len(p.open)-1]
	switch {
	case token == ")" && (node.Word == "" || len(node.Children) == 0):
		return p.close(node), nil
	case node.Word == "-NONE-" && token != ")": // MASC has a trace that lacks its own brackets
		node.Word, node.Children = "", []*Tree{{Label: node.Word, Word: token}}
	case token == ")" || node.Word != "" || len(node.Children) > 0:
		return nil, fmt.Errorf("(%s ...) holds more than either one word or constituents", node.Label)
	case node.Label == "":
		node.Label = token
	default:
		node.Word = token
	}
	return nil, nil
}

func (p *treeParser) close(node *Tree) *Tree {
	p.open = p.open[:len(p.open)-1]
	if node.Label == "CODE" || node.Word == "" && len(node.Children) == 0 {
		return nil
	}
	if node.Word == "" && (node.Label == "" || node.Label == "ROOT") {
		node.Label = "FRAG"
		if len(node.Children) == 1 {
			node = node.Children[0]
		}
	}
	if len(p.open) == 0 {
		return node
	}
	parent := p.open[len(p.open)-1]
	parent.Children = append(parent.Children, node)
	return nil
}

// maxDepth bounds the nesting of a tree, so that reading it cannot overflow the stack.
const maxDepth = 1000
