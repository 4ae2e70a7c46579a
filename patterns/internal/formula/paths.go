package formula

import (
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// path compiles a variable with the fields and methods that follow it.
func (c *Compiler) path(node ast.Node) term {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return c.variable(n, n.Value)
	case *ast.MemberNode:
		if root, ok := n.Node.(*ast.IdentifierNode); ok && root.Value == "document" {
			return c.documentField(n)
		} else if ok && c.hasFields(root.Value) {
			return c.variable(n, root.Value+"."+fieldName(n))
		}
		return c.field(c.owner(n), n)
	case *ast.CallNode:
		member, ok := n.Callee.(*ast.MemberNode)
		if !ok {
			c.fail(n, "%s", notation.Unknown("function", n.Callee.String(), builtins))
			break
		}
		if len(n.Arguments) != 1 {
			c.fail(member, "%s takes one argument", fieldName(member))
			break
		}
		if root, ok := member.Node.(*ast.IdentifierNode); ok && stretches[root.Value] != nil && c.indexOf(root.Value) < 0 {
			return c.search(root.Value, member, n.Arguments[0])
		}
		return c.method(c.owner(member), fieldName(member), member, n.Arguments[0])
	}
	return term{Value: none}
}

func fieldName(n *ast.MemberNode) string {
	if name, ok := n.Property.(*ast.StringNode); ok {
		return name.Value
	}
	return n.Property.String()
}

// owner compiles what stands before a dot.
func (c *Compiler) owner(n *ast.MemberNode) term {
	if !isPath(n.Node) {
		return c.fills(n.Node, nil)
	}
	t := c.path(n.Node)
	if t.Value == nil {
		c.fail(n, "%s is a plain value, and has no fields", n.Node)
		t.Value = none
	}
	return t
}

func (c *Compiler) hasFields(name string) bool {
	return slices.ContainsFunc(c.variables, func(v Variable) bool {
		return len(v.Name) > len(name) && v.Name[len(name)] == '.' && strings.HasPrefix(v.Name, name)
	})
}

func (c *Compiler) indexOf(name string) int {
	return slices.IndexFunc(c.variables, func(v Variable) bool { return v.Name == name })
}

func (c *Compiler) variable(at ast.Node, name string) term {
	if i := c.indexOf(name); i >= 0 {
		v := &c.variables[i]
		v.Used = true
		return term{Value: func(e *Env) []templates.Fill { return e.Variable(i) }, numeric: v.Numeric, choices: v.Choices}
	}
	var known []string
	root, _, dotted := strings.Cut(name, ".")
	for _, v := range c.variables {
		if first, _, ok := strings.Cut(v.Name, "."); dotted && ok && first == root {
			known = append(known, v.Name)
		} else if !dotted && first != "" && !slices.Contains(known, first) {
			known = append(known, first)
		}
	}
	if stretches[name] != nil {
		c.fail(at, `%s is a stretch of text; write %[1]s.has("class") or %[1]s.find("class")`, name)
	} else if slices.Contains(known, name) {
		c.fail(at, "%s needs a field after it", name)
	}
	c.fail(at, "%s", notation.Unknown("name", name, known))
	return term{Value: none}
}

func (c *Compiler) documentField(n *ast.MemberNode) term {
	switch fieldName(n) {
	case "date":
		return term{steady: true, Value: func(e *Env) []templates.Fill {
			if date := e.Story.Doc.Date; !date.IsZero() {
				return e.one(templates.Value{Kind: templates.DateValue, Date: date})
			}
			return nil
		}}
	case "place":
		return term{steady: true, Value: func(e *Env) []templates.Fill {
			if place := e.Story.Doc.Place; place != 0 {
				return e.one(story.PlaceValue(place))
			}
			return nil
		}}
	}
	c.fail(n, "%s", notation.Unknown("field", fieldName(n), append([]string{"date", "place"}, searches...)))
	return term{Value: none}
}

// IsNumeric reports whether the members of a class, which may be nil, have numbers for values.
func IsNumeric(class *classes.Class) bool {
	if class == nil {
		return false
	}
	for name := range strings.SplitSeq(class.Name, "|") {
		if name != "number" && name != "money" && name != "name.percent" {
			return false
		}
	}
	return true
}

func (c *Compiler) class(argument ast.Node) *classes.Class { return c.union(argument, "@") }

func (c *Compiler) union(argument ast.Node, prefix string) *classes.Class {
	class, err := c.classes.Union(c.terms(argument, prefix))
	if err != nil {
		c.fail(argument, "%v", err)
	}
	return class
}

// step makes the term whose fills are a function of another's. Where those hold
// for a whole document, it is worked out once.
func (c *Compiler) step(t term, f func(e *Env, fills []templates.Fill) []templates.Fill) term {
	next := term{steady: t.steady, numeric: t.numeric, Value: func(e *Env) []templates.Fill { return f(e, t.Value(e)) }}
	if t.steady {
		slot, compute := c.cached, next.Value
		c.cached++
		next.Value = func(e *Env) []templates.Fill {
			if !e.cache[slot].known {
				e.cache[slot] = cachedFills{append(e.cache[slot].fills[:0], compute(e)...), true}
			}
			return e.cache[slot].fills
		}
	}
	return next
}

func (c *Compiler) field(t term, n *ast.MemberNode) term {
	name := fieldName(n)
	switch {
	case name == "value":
		return valueOf(t)
	case name == "size":
		return term{number: func(e *Env) float64 { return float64(len(t.Value(e))) }}
	case textFields[name] != nil:
		return textOf(t, textFields[name])
	case numberFields[name] != nil:
		return numberOf(t, numberFields[name])
	case testFields[name] != nil:
		test := testFields[name]
		return term{test: func(e *Env) bool {
			fills := t.Value(e)
			return len(fills) > 0 && !fills[0].Span.IsZero() && test(e.Story, fills[0].Origin.Head)
		}}
	case listFields[name] != nil:
		next := c.step(t, listFields[name])
		next.numeric = t.numeric || name == "count"
		return next
	case fillFields[name] != nil:
		next := c.each(t, fillFields[name])
		next.numeric = name == "ordinal" || name == "bare" && t.numeric
		return next
	case name == "classes":
		c.fail(n, `test classes as in "person" in x.classes, or x.is("person")`)
	case slices.Contains(methods, name):
		c.fail(n, `this is a method; write %s("class")`, name)
	}
	known := slices.Concat([]string{"value", "size", "classes"}, sorted(textFields), sorted(numberFields), sorted(testFields), sorted(listFields), sorted(fillFields))
	c.fail(n, "%s", notation.Unknown("field", name, known))
	return term{Value: none}
}

func sorted[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }

// each makes the term that has what a function appends for each fill of another.
func (c *Compiler) each(t term, f fillField) term {
	return c.step(t, func(e *Env, fills []templates.Fill) []templates.Fill {
		all := e.begin()
		for i := range fills {
			all = f(all, e.Story, &fills[i])
		}
		return e.end(all)
	})
}

var methods = []string{"is", "all", "only", "except", "as", "find", "has", "under", "after", "same"}

func (c *Compiler) method(t term, name string, at, argument ast.Node) term {
	if !slices.Contains(methods, name) {
		c.fail(at, "%s", notation.Unknown("method", name, methods))
	}
	if name == "same" {
		others := c.fills(argument, nil)
		return term{test: func(e *Env) bool { return templates.Share(t.Value(e), others.Value(e)) }}
	}
	if name == "under" {
		return c.each(t, under(c.union(argument, "")))
	}
	class := c.class(argument)
	var found term
	switch name {
	case "after":
		found = c.each(t, reshaped(func(s *story.Story, f templates.Fill) templates.Fill { return s.After(f, class) }))
	case "find", "has":
		found = c.each(t, func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill {
			if f.Span.IsZero() {
				return all
			}
			return s.AppendInside(all, f, class)
		})
		found.numeric = IsNumeric(class)
	default:
		found = c.each(t, func(all []templates.Fill, s *story.Story, f *templates.Fill) []templates.Fill {
			value, in := s.Holds(f, class)
			switch {
			case name == "as" && value != "":
				return append(all, story.WithValue(*f, value))
			case name != "as" && in == (name != "except" && name != "all"):
				return append(all, *f)
			}
			return all
		})
	}
	switch name {
	case "is", "has":
		return term{test: func(e *Env) bool { return len(found.Value(e)) > 0 }}
	case "all":
		return term{test: func(e *Env) bool { return len(t.Value(e)) > 0 && len(found.Value(e)) == 0 }}
	}
	return found
}
