package formula

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/templates"
)

// builtins are the functions of expr that an expression may call.
var builtins = []string{"abs", "ceil", "floor", "len", "lower", "max", "min", "round", "trim", "upper"}

// A term is a compiled expression. One field is set, but a list of fills also says what its values are like.
type term struct {
	Value
	numeric bool
	choices []string
	steady  bool // it is the same throughout a document

	text   func(*Env) string
	number func(*Env) float64
	test   Guard
}

func none(*Env) []templates.Fill { return nil }

// fills compiles an expression where fills are wanted.
func (c *Compiler) fills(node ast.Node, choices []string) term {
	switch n := node.(type) {
	case *ast.NilNode:
		return term{Value: none}
	case *ast.StringNode:
		c.checkChoice(n, choices)
		fills := computed(n.Value)
		return term{Value: func(*Env) []templates.Fill { return fills }}
	case *ast.IdentifierNode:
		if choices != nil && c.indexOf(n.Value) < 0 && !slices.Contains(choices, n.Value) {
			c.fail(n, "%s", notation.Unknown("choice", n.Value, choices))
		}
	}
	if isCompound(node) {
		return c.compound(node, choices)
	}
	if isPath(node) {
		return c.asFills(node, c.path(node))
	}
	program, kind := c.program(c.scalar(node))
	if kind == reflect.Bool {
		return c.asFills(node, term{})
	}
	return term{numeric: kind != reflect.String, Value: func(e *Env) []templates.Fill { return computed(e.run(program)) }}
}

func (c *Compiler) asFills(node ast.Node, t term) term {
	switch {
	case t.Value != nil:
		return t
	case t.text != nil:
		return term{Value: func(e *Env) []templates.Fill { return computed(t.text(e)) }}
	case t.number != nil:
		return term{numeric: true, Value: func(e *Env) []templates.Fill { return computed(t.number(e)) }}
	}
	c.fail(node, "this is true or false, but a value is needed; write CONDITION ? VALUE : nil")
	return term{Value: none}
}

func (c *Compiler) checkChoice(n *ast.StringNode, choices []string) {
	if choices != nil && n.Value != "" && !slices.Contains(choices, n.Value) {
		c.fail(n, "%s", notation.Unknown("choice", n.Value, choices))
	}
}

// guard compiles an expression where true or false is wanted. Fills are true if there are any.
func (c *Compiler) guard(node ast.Node) Guard {
	if isPath(node) || isFallback(node) {
		return c.presence(node, true)
	}
	program, kind := c.program(c.scalar(node))
	c.requireTruth(node, kind)
	return func(e *Env) bool { return e.run(program) == true }
}

func (c *Compiler) requireTruth(condition ast.Node, kind reflect.Kind) {
	if kind != reflect.Bool {
		c.fail(condition, "a condition must be true or false")
	}
}

// presence compiles the test that an expression has a value; where bare, it must be fills or a test already.
func (c *Compiler) presence(node ast.Node, bare bool) Guard {
	var t term
	if isPath(node) {
		if t = c.path(node); t.test != nil {
			return t.test
		} else if bare && t.Value == nil {
			c.fail(node, "a condition must be true or false")
		}
		t = c.asFills(node, t)
	} else {
		t = c.fills(node, nil)
	}
	return func(e *Env) bool { return len(t.Value(e)) > 0 }
}

func isPath(node ast.Node) bool {
	switch node.(type) {
	case *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode:
		return true
	}
	return false
}

func isFallback(node ast.Node) bool {
	n, ok := node.(*ast.BinaryNode)
	return ok && n.Operator == "??"
}

// condition rewrites an operand of a logical operator.
func (c *Compiler) condition(node ast.Node) ast.Node {
	if isPath(node) || isFallback(node) {
		return c.call(node, term{test: c.presence(node, true)})
	}
	return c.scalar(node)
}

// scalar rewrites an expression for expr to run: each path becomes a call that gives a string, a number or a truth.
func (c *Compiler) scalar(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
	case *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode:
		return c.call(node, c.path(node))
	case *ast.ConditionalNode:
		return c.call(node, c.fills(node, nil))
	case *ast.UnaryNode:
		if n.Operator == "!" || n.Operator == "not" {
			n.Node = c.condition(n.Node)
		} else {
			n.Node = c.scalar(n.Node)
		}
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ArrayNode:
		c.scalars(n.Nodes)
	case *ast.BuiltinNode:
		if !slices.Contains(builtins, n.Name) {
			c.fail(n, "%s", notation.Unknown("function", n.Name, builtins))
		}
		c.scalars(n.Arguments)
		return withExtremes(n)
	default:
		c.fail(node, "this is not allowed in a pack's expressions")
	}
	return node
}

func (c *Compiler) scalars(nodes []ast.Node) {
	for i := range nodes {
		nodes[i] = c.scalar(nodes[i])
	}
}

func (c *Compiler) binary(n *ast.BinaryNode) ast.Node {
	_, isNil := n.Right.(*ast.NilNode)
	_, isLiteral := n.Right.(*ast.StringNode)
	member, _ := n.Right.(*ast.MemberNode)
	switch op := n.Operator; {
	case op == "&&" || op == "||" || op == "and" || op == "or":
		n.Left, n.Right = c.condition(n.Left), c.condition(n.Right)
	case op == "??":
		return c.call(n, c.fills(n, nil))
	case isNil && (op == "==" || op == "!="):
		present := c.presence(n.Left, false)
		return c.call(n, term{test: func(e *Env) bool { return present(e) == (op == "!=") }})
	case op == "in" && member != nil && fieldName(member) == "classes":
		return c.call(n, c.method(c.fills(member.Node, nil), "is", n, n.Left))
	case op == ".." || op == "%":
		c.fail(n, "%s is not allowed in a pack's expressions", op)
	case op == "matches" && !isLiteral:
		c.fail(n, "matches needs a regular expression in quotes")
	case isPath(n.Left) && (op == "==" || op == "!=" || op == "in"):
		left := c.path(n.Left)
		literals := []ast.Node{n.Right}
		if list, ok := n.Right.(*ast.ArrayNode); ok {
			literals = list.Nodes
		}
		for _, literal := range literals {
			if text, ok := literal.(*ast.StringNode); ok {
				c.checkChoice(text, left.choices)
			}
		}
		n.Left, n.Right = c.call(n.Left, left), c.scalar(n.Right)
	default:
		n.Left, n.Right = c.scalar(n.Left), c.scalar(n.Right)
	}
	return n
}

// call makes the node by which a program gets a term. Fills give the value of the first.
func (c *Compiler) call(at ast.Node, t term) ast.Node {
	if t.Value != nil {
		t = valueOf(t)
	}
	function := "Test"
	if t.text != nil {
		function = "Text"
	} else if t.number != nil {
		function = "Number"
	}
	return c.callProbe(function, probe{text: t.text, number: t.number, test: t.test, node: at})
}

func (c *Compiler) callProbe(function string, p probe) ast.Node {
	c.probes = append(c.probes, p)
	return callOf(function, p.node, &ast.IntegerNode{Value: len(c.probes) - 1})
}

func callOf(function string, at ast.Node, arguments ...ast.Node) ast.Node {
	node := &ast.CallNode{Callee: &ast.IdentifierNode{Value: function}, Arguments: arguments}
	node.SetLocation(at.Location())
	return node
}

// valueOf gives the value of the first of some fills. An absent number is NaN, with which every comparison but != fails.
func valueOf(t term) term {
	if t.numeric {
		return numberOf(t, func(_ *Env, f *templates.Fill) float64 {
			if f.Value.Kind != templates.NumberValue {
				return math.NaN()
			}
			return f.Value.Amount.Value
		})
	}
	value := textOf(t, func(_ *Env, f *templates.Fill) string { return f.Value.String() })
	value.choices = t.choices
	return value
}

func textOf(t term, read func(*Env, *templates.Fill) string) term {
	return term{text: func(e *Env) string {
		if fills := t.Value(e); len(fills) > 0 {
			return read(e, &fills[0])
		}
		return ""
	}}
}

func numberOf(t term, read func(*Env, *templates.Fill) float64) term {
	return term{number: func(e *Env) float64 {
		if fills := t.Value(e); len(fills) > 0 {
			return read(e, &fills[0])
		}
		return math.NaN()
	}}
}

// terms reads the argument of a method: a string of names with "|" between them.
func (c *Compiler) terms(argument ast.Node, prefix string) (terms []notation.Term) {
	text, ok := argument.(*ast.StringNode)
	if !ok {
		c.fail(argument, "expected a string in quotes")
		return nil
	}
	for name := range strings.SplitSeq(text.Value, "|") {
		terms = append(terms, notation.Term{Text: prefix + strings.TrimPrefix(strings.TrimSpace(name), prefix)})
	}
	return terms
}
