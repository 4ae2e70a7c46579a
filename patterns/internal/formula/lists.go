package formula

import (
	"github.com/expr-lang/expr/ast"

	"github.com/sluice-ie/sluice/templates"
)

// isCompound reports whether an expression chooses among lists of fills, or joins them.
func isCompound(node ast.Node) bool {
	switch node.(type) {
	case *ast.ConditionalNode, *ast.ArrayNode:
		return true
	}
	return isFallback(node)
}

// compound compiles a ? b : c, a ?? b or [a, b] to one program, however deep they nest.
func (c *Compiler) compound(node ast.Node, choices []string) term {
	list, numeric := c.list(node, choices)
	program, _ := c.program(list)
	return term{numeric: numeric, Value: func(e *Env) []templates.Fill { return fromOperand(e.run(program)) }}
}

// list rewrites an expression for expr to run where fills are wanted. It makes new nodes, since Watch quotes the old.
func (c *Compiler) list(node ast.Node, choices []string) (list ast.Node, numeric bool) {
	switch n := node.(type) {
	case *ast.NilNode:
		return n, false
	case *ast.ConditionalNode:
		test := c.condition(n.Cond)
		c.requireTruth(n.Cond, c.check(test))
		yes, no, numeric := c.alternatives(n.Exp1, n.Exp2, choices)
		return &ast.ConditionalNode{Cond: test, Exp1: yes, Exp2: no}, numeric
	case *ast.BinaryNode:
		if isFallback(n) {
			first, second, numeric := c.alternatives(n.Left, n.Right, choices)
			return &ast.BinaryNode{Operator: n.Operator, Left: first, Right: second}, numeric
		}
	case *ast.ArrayNode:
		parts := new(ast.ArrayNode)
		for i, item := range n.Nodes {
			part, isNumeric := c.list(item, choices)
			parts.Nodes, numeric = append(parts.Nodes, part), numeric || i == 0 && isNumeric
		}
		return callOf("Join", n, parts), numeric
	}
	t := c.fills(node, choices)
	return c.callProbe("Fills", probe{fills: t.Value, node: node}), t.numeric
}

func (c *Compiler) alternatives(a, b ast.Node, choices []string) (first, second ast.Node, numeric bool) {
	first, firstIsNumeric := c.list(a, choices)
	second, secondIsNumeric := c.list(b, choices)
	return first, second, firstIsNumeric || secondIsNumeric
}

// toOperand gives fills to a program. No fills are nil there, which is what ?? tests for.
func toOperand(fills []templates.Fill) any {
	if len(fills) == 0 {
		return nil
	}
	return fills
}

func fromOperand(operand any) []templates.Fill {
	fills, _ := operand.([]templates.Fill)
	return fills
}

// join makes one list of an array of them.
func (e *Env) join(lists []any) any {
	all := e.begin()
	for _, list := range lists {
		all = append(all, fromOperand(list)...)
	}
	return toOperand(e.end(all))
}
