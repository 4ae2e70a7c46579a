package formula_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// A scene is a story with its analysis. Each of its words is a variable, for the phrase that it first heads.
// So are none and unknown, which have no fills; unknown is a number.
type scene struct {
	trees    string
	triggers []string // the first word, if none is given
}

func newTable(t *testing.T) *classes.Table {
	t.Helper()
	table := classes.NewTable()
	for class, values := range map[string]map[string]string{
		"vehicle": {"car": "small", "bus": "large", "van": "", "fire engine": ""},
		"animal":  {"horse": "", "goat": ""},
		"andean":  {"Peru": ""},
	} {
		for entry, value := range values {
			require.NoError(t, table.Add(table.Declare(class), notation.Term{Text: entry}, value))
		}
	}
	return table
}

func (sc scene) variables(t *testing.T) []formula.Variable {
	t.Helper()
	all := []formula.Variable{{Name: "none"}, {Name: "unknown", Numeric: true}}
	for word := range strings.FieldsFuncSeq(fixed.Text(t, sc.trees), func(r rune) bool {
		return strings.ContainsRune(" \n.,'", r)
	}) {
		if word != "before" && word != "after" {
			all = append(all, formula.Variable{Name: word})
		}
	}
	return all
}

// open makes the environment, once everything is compiled.
func (sc scene) open(t *testing.T, c *formula.Compiler, table *classes.Table) *formula.Env {
	t.Helper()
	s, variables := story.Over(table.Index()), sc.variables(t)
	fixed.Impose(t, s.Analyzer, sc.trees)
	s.Open(news.Document{Text: fixed.Text(t, sc.trees), Date: news.Date{Year: 2024, Month: 3, Day: 6}})
	phrase := func(word string) []templates.Fill {
		for i := range int32(len(s.Doc.Tokens)) {
			if s.Doc.TokenText(i) == word {
				s.Parse(s.Doc.SentenceOf(i))
				return []templates.Fill{s.Phrase(i, nil)}
			}
		}
		return nil
	}
	e := c.NewEnv(s)
	e.Variable = func(i int) []templates.Fill { return phrase(variables[i].Name) }
	for _, word := range slices.Backward(sc.triggers) {
		e.Triggers = append(phrase(word), e.Triggers...)
		e.Trigger = e.Triggers[0].Origin.Head
	}
	return e
}

// show gives each fill's value, or else its text.
func show(e *formula.Env, fills []templates.Fill) string {
	var all []string
	for _, f := range fills {
		text := cmp.Or(f.Value.String(), e.Story.Text(f.Span))
		if !f.Value.Until.IsZero() {
			text += ".." + f.Value.Until.String()
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func (sc scene) assertValues(t *testing.T, wants map[string]string) {
	t.Helper()
	for source, want := range wants {
		table := newTable(t)
		c := formula.NewCompiler(table)
		value, err := c.Value(source, sc.variables(t), nil)
		if assert.NoError(t, err, source) {
			e := sc.open(t, c, table)
			assert.Equal(t, want, show(e, value(e)), source)
		}
	}
}

func (sc scene) guard(t *testing.T, source string) (*formula.Compiler, *formula.Env, formula.Guard) {
	t.Helper()
	table := newTable(t)
	c := formula.NewCompiler(table)
	guard, err := c.Guard(source, sc.variables(t))
	require.NoError(t, err, source)
	return c, sc.open(t, c, table), guard
}

func (sc scene) assertConditions(t *testing.T, wants map[string]bool) {
	t.Helper()
	for source, want := range wants {
		_, e, guard := sc.guard(t, source)
		assert.Equal(t, want, guard(e), source)
	}
}

func depths(e *formula.Env) (all []doc.Depth) {
	for _, s := range e.Story.Doc.Sentences {
		all = append(all, s.Depth)
	}
	return all
}
