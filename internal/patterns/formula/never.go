package formula

import (
	"fmt"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// NeverTrue says why a condition that compiles is plainly always false, or gives "".
func NeverTrue(source string) string {
	tree, err := parser.Parse(source)
	if err != nil {
		return ""
	}
	equals := map[string]string{}
	for todo := []ast.Node{tree.Node}; len(todo) > 0; todo = todo[1:] {
		switch n := todo[0].(type) {
		case *ast.BoolNode:
			if !n.Value {
				return "its when is false"
			}
		case *ast.BinaryNode:
			literal, isText := n.Right.(*ast.StringNode)
			left := n.Left.String()
			switch {
			case n.Operator == "&&" || n.Operator == "and":
				todo = append(todo, n.Left, n.Right)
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
