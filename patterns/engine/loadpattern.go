package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

// compilePattern gives nil for a pattern that is too broken to go on with.
func (l *loader) compilePattern(name string, source *tomlfile.Value) *pattern {
	l.table(source, "name", "template", "clause", "sequence", "form", "when", "set", "attach", "priority", "examples", "amend", "description")
	l.text(source.Get("description"))
	p := &pattern{name: name, source: source, attach: l.flag(source.Get("attach")), priority: l.integer(source.Get("priority"))}
	p.template = l.templateNamed(l.need(source, "pattern", "template"))
	text := l.compileNotation(p)
	if p.template == nil || text == nil {
		return nil
	}
	if p.template.from != nil {
		l.fail(source.Get("template").Place(), "template %q is derived from %q, so patterns fill that one", p.template.Name, p.template.from.Name)
		return nil
	}
	faults := len(l.faults)
	variables := p.variables()
	// A guard runs before any slot is set, so it has only the captures.
	captured := slices.Clone(variables)
	for i := firstSlot; i < len(captured); i++ {
		if !slices.Contains(p.bindings, i) {
			captured[i].Name = ""
		}
	}
	if p.when = l.guard(source.Get("when"), captured); p.when != nil {
		p.needs = slices.Concat(p.needs, l.pack.formulas.Needs(source.Get("when").Text))
	}
	p.set, p.status = l.compileSet(p.template, source.Get("set"), variables, true)
	for i, capture := range p.captures {
		v := p.bindings[i]
		if used := p.isSlot(v) || variables[v].Used || captured[v].Used; capture.Inherited {
			l.taken[capture.Text] = l.taken[capture.Text] || used
		} else if !used && len(l.faults) == faults {
			l.fail(text.PlaceIn(capture.At), "this capture fills no slot and is in no expression: %s", notation.Unknown("slot", capture.Text, slotNames(p.template.Schema)))
		}
	}
	return p
}

// compileNotation compiles a pattern's clause or sequence, and gives its text; nil if it is wrong.
func (l *loader) compileNotation(p *pattern) *tomlfile.Value {
	clause, sequence, form := p.source.Get("clause"), p.source.Get("sequence"), p.source.Get("form")
	text := cmp.Or(clause, sequence)
	switch {
	case (clause == nil) == (sequence == nil):
		l.fail(p.source.Place(), "pattern %q needs either a clause or a sequence", p.name)
		return nil
	case form != nil && sequence != nil:
		l.fail(form.KeyPlace(), "only a clause has a form")
	}
	if !l.is(text, tomlfile.String) || l.failIn(text, p.compile(&l.pack.vocabulary, text.Text, sequence != nil)) {
		return nil
	}
	if clause != nil && l.oneOf(form, "form", slices.Sorted(maps.Keys(match.FormsByName))) >= 0 {
		p.clause.Forms = match.FormsByName[form.Text]
	}
	return text
}

func (p *pattern) compile(v *match.Vocabulary, text string, sequence bool) (err error) {
	if sequence {
		if p.sequence, err = v.CompileSequence(text); err == nil {
			p.captures, p.needs, p.phrases = p.sequence.Captures, p.sequence.Needs(), p.sequence.Required()
		}
	} else if p.clause, err = v.CompileClause(text); err == nil {
		p.captures, p.needs, p.phrases = p.clause.Captures, p.clause.Needs(), p.clause.Phrases()
	}
	return err
}

// variables binds each capture to its slot's variable, or else to a new one.
func (p *pattern) variables() []formula.Variable {
	variables := p.template.variables(false)
	for _, capture := range p.captures {
		v := firstSlot + p.template.Index(capture.Text)
		if v < firstSlot {
			v = len(variables)
			variables = append(variables, formula.Variable{Name: capture.Text, Numeric: formula.IsNumeric(capture.Class)})
		}
		p.bindings = append(p.bindings, v)
	}
	return variables
}

func (p *pattern) isSlot(variable int) bool { return variable < firstSlot+len(p.template.Slots) }
