// Package formula compiles the expressions of a pack. Expr parses them, checks
// their types and runs their operators, with ?:, ?? and lists. A path such as
// victims.first.head is compiled to a closure, which the program calls only if
// it gets that far. docs/architecture.md says why.
//
// Only the constructs that this package names are accepted. None of them loops,
// or reaches a file, the network or the clock.
package formula

import (
	"errors"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// A Guard is a compiled condition.
type Guard func(*Env) bool

// A Value is a compiled expression that gives fills. Its caller must not change them, nor use them after Env.Free.
type Value func(*Env) []templates.Fill

// A Variable is a name that an expression may use: a capture, a slot, or a field such as event.date.
type Variable struct {
	Name    string
	Numeric bool     // its value is a number, not a string
	Choices []string // the only values that it can have, if known
	Used    bool     // set by the compiler
}

// A Compiler compiles the expressions of one pack.
type Compiler struct {
	classes *classes.Table
	config  *conf.Config

	probes []probe // what programs call, by index
	cached int     // the number of paths whose value holds for a whole document

	// Of the expression in hand.
	source    string
	variables []Variable
	err       *notation.Error
}

// A probe is a path of an expression. One of its functions is set.
type probe struct {
	text   func(*Env) string
	number func(*Env) float64
	test   Guard
	fills  Value
	node   ast.Node
}

// calls is all that a program can see. Each has one of the signatures that expr calls without reflection.
type calls struct {
	Text   func(int) string
	Number func(int) float64
	Test   func(int) bool
	Fills  func(any) any // of an int, but func(int) any is not among them
	Join   func([]any) any
}

// NewCompiler makes a compiler for expressions about some classes.
func NewCompiler(table *classes.Table) *Compiler {
	c := &Compiler{classes: table, config: conf.New(calls{})}
	c.config.Optimize = false
	defineExtremes(c.config)
	return c
}

// Guard compiles a condition. A mistake is a *notation.Error.
func (c *Compiler) Guard(source string, variables []Variable) (guard Guard, err error) {
	if node := c.parse(source, variables); node != nil {
		guard = c.guard(node)
	}
	if c.err != nil {
		return nil, c.err
	}
	return guard, nil
}

// Value compiles an expression that fills a slot. If choices is not nil, a
// string that is given as the result must be among them.
func (c *Compiler) Value(source string, variables []Variable, choices []string) (value Value, err error) {
	if node := c.parse(source, variables); node != nil {
		value = c.fills(node, choices).Value
	}
	if c.err != nil {
		return nil, c.err
	}
	return value, nil
}

// Constant is the Value that is always one computed fill.
func Constant(value templates.Value) Value {
	fills := []templates.Fill{{Value: value}}
	return func(*Env) []templates.Fill { return fills }
}

// TextValue is the value of a string.
func TextValue(text string) templates.Value {
	return templates.Value{Kind: templates.TextValue, Text: text}
}

func (c *Compiler) parse(source string, variables []Variable) ast.Node {
	c.source, c.variables, c.err = source, variables, nil
	tree, err := parser.ParseWithConfig(source, c.config)
	if err != nil {
		c.failWith(err)
		return nil
	}
	return tree.Node
}

// program checks and compiles an expression whose paths have become calls.
func (c *Compiler) program(node ast.Node) (*vm.Program, reflect.Kind) {
	kind := c.check(node)
	if c.err != nil {
		return nil, kind
	}
	program, err := compiler.Compile(c.tree(node), c.config)
	if err != nil {
		c.failWith(err)
	}
	return program, kind
}

// check gives the type of an expression whose paths have become calls.
func (c *Compiler) check(node ast.Node) reflect.Kind {
	if c.err != nil {
		return reflect.Invalid
	}
	result, err := checker.Check(c.tree(node), c.config)
	if err != nil {
		c.failWith(err)
	}
	if result == nil {
		return reflect.Invalid
	}
	return result.Kind()
}

func (c *Compiler) tree(node ast.Node) *parser.Tree {
	return &parser.Tree{Node: node, Source: file.NewSource(c.source)}
}

func (c *Compiler) failWith(err error) {
	var located *file.Error
	if errors.As(err, &located) {
		c.failAt(located.From, "%s", located.Message)
	} else {
		c.failAt(0, "%v", err)
	}
}

func (c *Compiler) fail(node ast.Node, format string, args ...any) {
	c.failAt(node.Location().From, format, args...)
}

// failAt takes a position in runes, as expr gives them.
func (c *Compiler) failAt(runes int, format string, args ...any) {
	if source := []rune(c.source); c.err == nil {
		c.err = notation.Errorf(len(string(source[:min(runes, len(source))])), format, args...)
	}
}

// An Env is what expressions run in. Each worker has its own.
type Env struct {
	Story *story.Story
	// Variable gives the fills of a variable, by its index in the list that the expression was compiled with.
	Variable func(int) []templates.Fill
	// Trigger is the token that "sentence" and the other stretches of text are reckoned from.
	Trigger int32
	// Triggers are all those of a merged event.
	Triggers []templates.Fill

	calls    calls
	machines []*vm.VM // a path in one program may run another
	depth    int
	cache    []cachedFills
	scratch  []templates.Fill // the lists since the last Free, end to end
	runs     []doc.Range
}

type cachedFills struct {
	fills []templates.Fill
	known bool
}

// NewEnv makes an environment, once everything is compiled.
func (c *Compiler) NewEnv(s *story.Story) *Env {
	e := &Env{Story: s, cache: make([]cachedFills, c.cached), scratch: make([]templates.Fill, 0, scratchFills)}
	e.calls = calls{
		Text:   func(i int) string { return c.probes[i].text(e) },
		Number: func(i int) float64 { return c.probes[i].number(e) },
		Test:   func(i int) bool { return c.probes[i].test(e) },
		Fills:  func(i any) any { return toOperand(c.probes[i.(int)].fills(e)) },
		Join:   e.join,
	}
	return e
}

// Watch runs a guard, and lists the paths that it reads with their values, as in `x.head is "car"`.
func (c *Compiler) Watch(e *Env, guard Guard) (seen []string) {
	note := func(i int, value string) {
		// A path around a condition has had that rewritten into calls, which report for themselves.
		if line := c.probes[i].node.String() + " is " + value; e.depth == 1 && !rewritten.MatchString(line) && !slices.Contains(seen, line) {
			seen = append(seen, line)
		}
	}
	plain := e.calls
	defer func() { e.calls = plain }()
	e.calls = calls{
		Text: func(i int) string { v := plain.Text(i); note(i, strconv.Quote(v)); return v },
		Test: func(i int) bool { v := plain.Test(i); note(i, strconv.FormatBool(v)); return v },
		Number: func(i int) float64 {
			v := plain.Number(i)
			note(i, strings.Replace(strconv.FormatFloat(v, 'f', -1, 64), "NaN", "absent", 1))
			return v
		},
		Fills: plain.Fills,
		Join:  plain.Join,
	}
	guard(e)
	return seen
}

var rewritten = regexp.MustCompile(`(Text|Number|Test)\(\d`)

// Reset forgets the last document.
func (e *Env) Reset() {
	for i := range e.cache {
		e.cache[i].known = false
	}
	e.depth = 0
	e.Free()
}

// scratchFills is room for the steps of nearly any expression. A longer list goes to the heap.
const scratchFills = 512

// Free reuses the memory of the fills that expressions have given so far.
func (e *Env) Free() { e.scratch = e.scratch[:0] }

// begin gives an empty list to append to. No expression may run until it is given to end.
func (e *Env) begin() []templates.Fill { return e.scratch[len(e.scratch):] }

func (e *Env) end(list []templates.Fill) []templates.Fill {
	if end := len(e.scratch) + len(list); end <= cap(e.scratch) {
		e.scratch = e.scratch[:end]
	}
	return slices.Clip(list)
}

func (e *Env) one(value templates.Value) []templates.Fill {
	return e.end(append(e.begin(), templates.Fill{Value: value}))
}

func (e *Env) run(program *vm.Program) any {
	if e.depth == len(e.machines) {
		e.machines = append(e.machines, new(vm.VM))
	}
	e.depth++
	result, err := e.machines[e.depth-1].Run(program, &e.calls)
	e.depth--
	if err != nil {
		return nil // only a list of mixed types gets past the checker; like an absent number, it is false and fills nothing
	}
	return result
}

// computed makes a fill of a program's result. An unknown number and an empty string make none.
func computed(result any) []templates.Fill {
	switch v := result.(type) {
	case int:
		return computed(float64(v))
	case float64:
		if !math.IsNaN(v) && !math.IsInf(v, 0) {
			return []templates.Fill{{Value: story.NumberValue(v)}}
		}
	case string:
		if v != "" {
			return []templates.Fill{{Value: TextValue(v)}}
		}
	}
	return nil
}
