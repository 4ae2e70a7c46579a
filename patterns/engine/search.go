package engine

import (
	"errors"
	"slices"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/templates"
)

// A Query is one pattern to look for.
type Query struct {
	Pattern  string
	Sequence bool   // it is a sequence, not a clause
	Form     string // limits a clause's predicate, if it is not empty
	When     string // a guard, if any
	Classes  *Pack  // whose classes, phrases and places it may use, if any
}

// Compile makes a pack whose events are the query's matches, whatever their status, with a slot for each capture.
// A mistake in the query is a *corpora.Fault.
func (q Query) Compile() (pack *Pack, err error) {
	pack = &Pack{Name: "search", vocabulary: match.Vocabulary{Classes: classes.NewTable()}}
	if base := q.Classes; base != nil {
		pack.vocabulary, pack.through, pack.places = base.vocabulary, base.through, base.places
		pack.vocabulary.Classes = base.vocabulary.Classes.Clone()
	}
	t := &template{Schema: &templates.Schema{Name: "match", Merge: templates.NoMerging}}
	p := &pattern{name: "search", template: t}
	if err := p.compile(&pack.vocabulary, q.Pattern, q.Sequence); err != nil {
		return nil, faultIn("pattern", q.Pattern, err)
	}
	if forms, known := match.FormsByName[q.Form]; known && !q.Sequence {
		p.clause.Forms = forms
	} else if q.Form != "" {
		return nil, errors.New("only a clause has a form, and it is verb, active, passive or noun")
	}
	for _, capture := range p.captures {
		t.Slots = append(t.Slots, templates.Slot{Name: capture.Text, Many: true})
	}
	copy(t.Keep[:], slices.Repeat([]bool{true}, len(t.Keep)))
	t.visible, pack.formulas = t.Visible(), formula.NewCompiler(pack.vocabulary.Classes)
	variables := p.variables()
	for i, capture := range p.captures {
		variables[firstSlot+i].Numeric = formula.IsNumeric(capture.Class)
	}
	if q.When != "" {
		if p.when, err = pack.formulas.Guard(q.When, variables); err != nil {
			return nil, faultIn("when", q.When, err)
		}
	}
	pack.templates, pack.patterns = []*template{t}, []*pattern{p}
	pack.anchors.index(pack.patterns)
	pack.index = pack.vocabulary.Classes.Index()
	return pack, nil
}

func faultIn(name, text string, err error) error {
	if mistake, ok := errors.AsType[*notation.Error](err); ok {
		return &tomlfile.Fault{Place: tomlfile.PlaceInText(name, text, mistake.At), Cause: mistake.Cause}
	}
	return err
}
