// Package learn drafts the parts of a pack from examples, keys and raw text.
// All that it gives is TOML for a person to review.
//
// This package is not stable for other modules.
package learn

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/jsonout"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates/output"
)

// eachClause parses a document whole, and visits its clauses.
func eachClause(s *story.Story, d news.Document, visit func(c doc.Clause)) {
	s.Open(d)
	for i := range s.Doc.Sentences {
		if s.Doc.Sentences[i].Dateline {
			continue
		}
		s.Parse(i)
		for _, c := range slices.Clone(s.Doc.ClausesOf(i)) {
			visit(c)
		}
	}
}

// quote spells a TOML string, in single quotes where it has a double one.
func quote(text string) string {
	text = output.OneLine(text)
	if strings.Contains(text, `"`) {
		return literal(text)
	}
	return string(jsonout.AppendString(nil, text))
}

// literal spells notation or an expression as packs do.
func literal(text string) string {
	if strings.Contains(text, "'") {
		return string(jsonout.AppendString(nil, text))
	}
	return "'" + text + "'"
}

var identifier = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`) })

// checkName refuses a name that notation and expressions could not spell.
func checkName(what, name string) error {
	if !identifier().MatchString(name) {
		return fmt.Errorf("the %s %q cannot be written in a pattern; use letters, digits and _", what, name)
	}
	return nil
}

// checkTemplates gives the first mistake in some declarations by itself, since each pattern for them would repeat it.
func checkTemplates(text string) error {
	_, err := engine.Parse("the templates", text)
	if fault, ok := errors.AsType[*tomlfile.Fault](err); ok {
		return errors.New(fault.Cause)
	}
	return err
}

// A draft is a pattern that is being proposed.
type draft struct {
	notation string
	sequence bool
	noun     bool   // its predicate is a noun
	set      string // the inside of its set table
}

// write gives the pattern's table, after any comment.
func (d draft) write(name, template, more string) string {
	text := fmt.Sprintf("[[patterns]]\nname     = %s\ntemplate = %s\n", quote(name), quote(template))
	if d.sequence {
		text += "sequence = " + literal(d.notation) + "\n"
	} else {
		text += "clause   = " + literal(d.notation) + "\n"
	}
	if d.noun {
		text += "form     = \"noun\"\n"
	}
	if d.set != "" {
		text += "set      = { " + d.set + " }\n"
	}
	return text + more
}

var notWords = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[^>]*>|\w+=|@[\w.]+|[^\pL\pN]`) })

// names hands out names for patterns, made of their words.
type names map[string]bool

// namesOf starts with those of a pack, which may be nil.
func namesOf(base *engine.Pack) names {
	taken := names{}
	if base != nil {
		for _, name := range base.Patterns() {
			taken[name] = true
		}
	}
	return taken
}

func (n names) next(prefix string, d draft) string {
	words := strings.Fields(prefix + " " + notWords().ReplaceAllString(d.notation, " "))
	name := strings.Join(words[:min(len(words), 5)], "-")
	for base, i := name, 2; n[name]; i++ {
		name = fmt.Sprintf("%s-%d", base, i)
	}
	n[name] = true
	return name
}

// commonest lists the keys of some counts, the highest first.
func commonest(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

// bump counts one more under two keys.
func bump(counts map[string]map[string]int, outer, inner string) {
	if counts[outer] == nil {
		counts[outer] = map[string]int{}
	}
	counts[outer][inner]++
}
