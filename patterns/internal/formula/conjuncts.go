package formula

import (
	"fmt"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/sluice-ie/sluice/patterns/internal/classes"
)

// conjunctsOf lists the parts of a condition that must each be true.
func conjunctsOf(source string) (conjuncts []ast.Node) {
	tree, err := parser.Parse(source)
	if err != nil {
		return nil
	}
	for todo := []ast.Node{tree.Node}; len(todo) > 0; todo = todo[1:] {
		if n, ok := todo[0].(*ast.BinaryNode); ok && (n.Operator == "&&" || n.Operator == "and") {
			todo = append(todo, n.Left, n.Right)
		} else {
			conjuncts = append(conjuncts, todo[0])
		}
	}
	return conjuncts
}

// Needs lists the classes that the sentence must have a member of, for a condition that has just compiled to be true.
func (c *Compiler) Needs(source string) (needs []*classes.Class) {
	for _, conjunct := range conjunctsOf(source) {
		call, ok := conjunct.(*ast.CallNode)
		if ok && len(call.Arguments) == 1 && call.Callee.String() == "sentence.has" && c.indexOf("sentence") < 0 {
			needs = append(needs, c.class(call.Arguments[0]))
		}
	}
	return needs
}

// NeverTrue says why a condition that compiles is plainly always false, or gives "".
func NeverTrue(source string) string {
	equals := map[string]string{}
	for _, conjunct := range conjunctsOf(source) {
		switch n := conjunct.(type) {
		case *ast.BoolNode:
			if !n.Value {
				return "its when is false"
			}
		case *ast.BinaryNode:
			literal, isText := n.Right.(*ast.StringNode)
			left := n.Left.String()
			switch {
			case n.Operator != "==" || !isText:
			case strings.HasSuffix(left, ".head") && literal.Value != strings.ToLower(literal.Value):
				return fmt.Sprintf("%s is in lower case, so it is never %q", left, literal.Value)
			case equals[left] != "" && equals[left] != literal.Value:
				return fmt.Sprintf("%s cannot be both %q and %q", left, equals[left], literal.Value)
			default:
				equals[left] = literal.Value
			}
		}
	}
	return ""
}
