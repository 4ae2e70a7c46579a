package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

const defaultReach = 3

var statusNames = func() (names []string) {
	for s := range doc.NumStatuses {
		names = append(names, s.String())
	}
	return names
}()

func (l *loader) compileTemplate(source *tomlfile.Value) {
	l.table(source, "slots", "description", "keep", "filters", "set", "merge", "merge_when", "reach", "from", "hidden", "amend")
	l.text(source.Get("description"))
	t := &template{source: source, Schema: &templates.Schema{Name: source.Key, Reach: defaultReach}, index: len(l.pack.templates), hidden: l.flag(source.Get("hidden"))}
	if t.from = l.templateNamed(source.Get("from")); t.from != nil {
		t.Merge = templates.NoMerging
	}
	l.pack.templates = append(l.pack.templates, t)
	if strategy := l.oneOf(source.Get("merge"), "way to merge", templates.StrategyNames); strategy >= 0 {
		t.Merge = templates.Strategy(strategy)
	}
	if reach := source.Get("reach"); reach != nil {
		t.Reach = l.integer(reach)
	}
	for status := range doc.Possible {
		t.Keep[status] = source.Get("keep") == nil
	}
	for _, name := range l.texts(source.Get("keep")) {
		if status := l.oneOf(name, "status", statusNames); status >= 0 {
			t.Keep[status] = true
		}
	}
	slots := l.items(source.Get("slots"), tomlfile.Table)
	if len(slots) == 0 {
		l.fail(source.KeyPlace(), "template %q has no slots", t.Name)
	}
	for _, slot := range slots {
		t.Slots = append(t.Slots, l.compileSlot(t.Schema, slot))
	}
	t.visible = t.Visible()
	l.compileRules(t, source, slots)
}

// templateNamed finds a template among those compiled so far.
func (l *loader) templateNamed(name *tomlfile.Value) *template {
	var names []string
	for _, t := range l.pack.templates {
		names = append(names, t.Name)
	}
	if name != nil && l.templates.named[name.Text] != nil && !slices.Contains(names, name.Text) {
		l.fail(name.Place(), "template %q must be declared before one that is derived from it", name.Text)
	} else if i := l.oneOf(name, "template", names); i >= 0 {
		return l.pack.templates[i]
	}
	return nil
}

func slotNames(s *templates.Schema) (names []string) {
	for _, slot := range s.Slots {
		names = append(names, slot.Name)
	}
	return names
}

func (l *loader) compileSlot(schema *templates.Schema, source *tomlfile.Value) templates.Slot {
	slot := templates.Slot{Name: source.Key}
	if !l.table(source, "type", "many", "required", "hidden", "identifies", "pick", "of", "choices", "broader", "derive", "candidates", "description") {
		return slot
	}
	if slot.Name == "status" || slot.Name == "template" || slot.Name == "event" || slot.Name == "document" {
		l.fail(source.KeyPlace(), "%q is reserved; give the slot another name", slot.Name)
	}
	slot.Description = l.text(source.Get("description"))
	slot.Type = templates.SlotType(max(0, l.oneOf(l.need(source, "slot", "type"), "type", templates.SlotTypeNames)))
	slot.Many, slot.Required = l.flag(source.Get("many")), l.flag(source.Get("required"))
	slot.Hidden, slot.Identifies = l.flag(source.Get("hidden")), l.flag(source.Get("identifies"))
	slot.Pick = templates.Pick(1 + l.oneOf(source.Get("pick"), "way to pick", templates.PickNames))
	switch pick := source.Get("pick"); {
	case slot.Pick != templates.NoPick && slot.Many:
		l.fail(pick.KeyPlace(), "a slot with many = true keeps every fill, so it has nothing to pick")
	case slot.Pick == templates.PickSum && !isNumeric(slot.Type), slot.Pick == templates.PickMax && !isNumeric(slot.Type) && slot.Type != templates.DateSlot:
		l.fail(pick.Place(), "a slot of type %s has no %s", slot.Type, pick.Text)
	}
	if owner := l.oneOf(source.Get("of"), "earlier slot", slotNames(schema)); owner >= 0 {
		slot.Dependent, slot.Of = true, owner
	}
	l.compileChoices(&slot, source)
	return slot
}

func isNumeric(t templates.SlotType) bool {
	return t == templates.NumberSlot || t == templates.MoneySlot
}

func (l *loader) compileChoices(slot *templates.Slot, source *tomlfile.Value) {
	for _, choice := range l.texts(source.Get("choices")) {
		slot.Choices = append(slot.Choices, choice.Text)
	}
	if slot.Type == templates.ChoiceSlot && slot.Choices == nil {
		l.fail(source.KeyPlace(), "a choice slot needs its choices")
	} else if slot.Type != templates.ChoiceSlot && slot.Choices != nil {
		l.fail(source.Get("choices").KeyPlace(), `only a slot with type = "choice" has choices`)
	}
	slot.Broader = map[string]string{}
	for _, broad := range l.items(source.Get("broader"), tomlfile.Table) {
		if !slices.Contains(slot.Choices, broad.Key) {
			l.fail(broad.KeyPlace(), "%s", notation.Unknown("choice", broad.Key, slot.Choices))
		}
		for _, narrow := range l.texts(broad) {
			switch {
			case l.oneOf(narrow, "choice", slot.Choices) < 0:
			case slot.Covers(narrow.Text, broad.Key):
				l.fail(narrow.Place(), "%q would be broader than itself", narrow.Text)
			case slot.Broader[narrow.Text] != "":
				l.fail(narrow.Place(), "%q is already under %q", narrow.Text, slot.Broader[narrow.Text])
			default:
				slot.Broader[narrow.Text] = broad.Key
			}
		}
	}
}

// variables lists the names that an expression about a template may use, in the order of eventStatus and the rest.
func (t *template) variables(merged bool) []formula.Variable {
	all := []formula.Variable{{Name: "event.status", Choices: statusNames}, {Name: "event.source"}, {Name: "event.trigger"}, {}, {}}
	if !merged {
		all[eventDate].Name, all[eventPlace].Name = "event.date", "event.place"
	}
	all = append(all, t.slotVariables("")...)
	if t.from != nil {
		all = append(all, t.from.slotVariables(t.from.Name+".")...)
	}
	return all
}

func (t *template) slotVariables(prefix string) (all []formula.Variable) {
	for _, slot := range t.Slots {
		all = append(all, formula.Variable{Name: prefix + slot.Name, Numeric: isNumeric(slot.Type), Choices: slot.Choices})
	}
	return all
}

func (l *loader) compileRules(t *template, source *tomlfile.Value, slots []*tomlfile.Value) {
	t.set, _ = l.compileSet(t, source.Get("set"), t.variables(false), false)
	for i, slot := range slots {
		if value := l.value(slot.Get("derive"), t.variables(true), t.Slots[i].Choices); value != nil {
			t.derive = append(t.derive, assignment{i, value})
		}
		t.derivers, t.candidates = append(t.derivers, derivePrefix+slot.Key), append(t.candidates, l.compileCandidates(t, i, slot.Get("candidates")))
	}
	for _, condition := range l.items(source.Get("filters"), tomlfile.Table) {
		t.filters = append(t.filters, filter{condition.Key, l.guard(condition, t.variables(true))})
	}
	var sides []formula.Variable
	for _, side := range []string{"earlier.", "later."} {
		sides = append(append(sides, t.slotVariables(side)...), formula.Variable{Name: side + "status", Choices: statusNames})
	}
	t.mergeWhen = l.guard(source.Get("merge_when"), sides)
}

const derivePrefix = "derive:"

func (l *loader) compileCandidates(t *template, slot int, table *tomlfile.Value) (sources []source) {
	prefix := candidatePrefix + t.Slots[slot].Name + "."
	if table != nil && table.Kind == tomlfile.Bool && t.Slots[slot].Choices != nil {
		var all []templates.Fill
		for _, choice := range t.Slots[slot].Choices {
			all = append(all, templates.Fill{Value: formula.TextValue(choice)})
		}
		if l.flag(table) {
			sources = append(sources, source{"choices", prefix + "choices", func(*formula.Env) []templates.Fill { return all }})
		}
		return sources
	}
	for _, item := range l.items(table, tomlfile.Table) {
		sources = append(sources, source{item.Key, prefix + item.Key, l.value(item, t.variables(true), t.Slots[slot].Choices)})
	}
	if len(sources) > mostSources {
		l.fail(table.KeyPlace(), "a slot has room for %d sources of candidates; join some in a list, as in [a, b]", mostSources)
	}
	return sources
}

// compileSet gives the assignments in the order of their slots, and a pattern's assignment of the status.
func (l *loader) compileSet(t *template, table *tomlfile.Value, variables []formula.Variable, inPattern bool) (set []assignment, status formula.Value) {
	for _, source := range l.items(table, tomlfile.Table) {
		switch slot := t.Index(source.Key); {
		case source.Key == "status" && inPattern:
			status = l.value(source, variables, statusNames)
		case slot < 0:
			l.fail(source.KeyPlace(), "%s", notation.Unknown("slot", source.Key, slotNames(t.Schema)))
		default:
			set = append(set, assignment{slot, l.value(source, variables, t.Slots[slot].Choices)})
		}
	}
	slices.SortFunc(set, func(a, b assignment) int { return a.slot - b.slot })
	return set, status
}

// value compiles an expression. A number, or a choice without quotes of its own, stands for itself.
func (l *loader) value(source *tomlfile.Value, variables []formula.Variable, choices []string) formula.Value {
	switch {
	case source != nil && source.Kind == tomlfile.Number && choices == nil:
		return formula.Constant(story.NumberValue(source.Float()))
	case !l.is(source, tomlfile.String):
		return nil
	case slices.Contains(choices, source.Text):
		return formula.Constant(formula.TextValue(source.Text))
	}
	value, err := l.pack.formulas.Value(source.Text, variables, choices)
	l.failIn(source, err)
	return value
}

func (l *loader) guard(source *tomlfile.Value, variables []formula.Variable) formula.Guard {
	if !l.is(source, tomlfile.String) {
		return nil
	}
	guard, err := l.pack.formulas.Guard(source.Text, variables)
	l.failIn(source, err)
	return guard
}
