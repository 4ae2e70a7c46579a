package learn

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/templates"
)

// Example drafts a pattern and its test from a sentence whose fills are marked as [slot words].
type Example struct {
	Marked   string
	Template string       // may be empty if Base has only one
	Base     *engine.Pack // if set, its template and classes are used
	BaseName string

	*story.Story
	text    string
	marks   []mark
	classes string // the declarations of those that are made up
}

type mark struct {
	slot, words string
	start       int
	tokens      doc.Range
	head        int32
	class       string
}

// Draft gives a pack, or with a Base the tables to add to it, that passes its own example.
func (e *Example) Draft() (string, error) {
	if err := e.read(); err != nil {
		return "", err
	}
	prelude, shown, err := e.preludes()
	if err != nil {
		return "", err
	}
	taken := namesOf(e.Base)
	why := errors.New("the marks must be in one sentence")
	for _, d := range append(e.clauses(), e.sequence()...) {
		pattern := e.classes + "\n" + d.write(taken.next(e.Template, d), e.Template, e.test())
		pack, err := engine.Parse("the draft", prelude+pattern)
		if why = err; err != nil {
			continue
		}
		_, failures := pack.Check()
		if failures == nil {
			return strings.TrimLeft(shown+pattern, "\n"), nil
		}
		why = errors.New(strings.Join(failures[0].Details, "\n"))
	}
	return "", fmt.Errorf("no pattern gives exactly those fills; mark whole names or noun groups. The last one tried:\n%w", why)
}

func (e *Example) read() error {
	brackets, at := regexp.MustCompile(`\[([^\s\[\]:=]+)[:=\s]\s*([^\[\]]*[^\s\[\]])\s*\]`), 0
	for _, found := range brackets.FindAllStringSubmatchIndex(e.Marked, -1) {
		e.text += e.Marked[at:found[0]]
		m := mark{slot: e.Marked[found[2]:found[3]], words: e.Marked[found[4]:found[5]], start: len(e.text)}
		if err := checkName("slot", m.slot); err != nil {
			return err
		}
		e.text, e.marks, at = e.text+m.words, append(e.marks, m), found[1]
	}
	if e.text += e.Marked[at:]; e.marks == nil {
		return errors.New(`mark each fill as [slot words], as in "[company Acme] recalled [product its toasters]."`)
	}
	e.Story = story.New()
	e.Open(news.Document{Text: e.text})
	for i := range e.marks {
		m := &e.marks[i]
		if m.tokens = tokensUnder(e.Doc, m.start, m.start+len(m.words)); m.tokens.Len() == 0 {
			return fmt.Errorf("%q is only part of a word", m.words)
		}
		e.Parse(e.Doc.SentenceOf(m.tokens.First))
		if m.head = e.Doc.PhraseAt(m.tokens.First).Head; !m.tokens.Has(m.head) {
			m.head = m.tokens.End - 1
		}
		m.class = e.classOf(m)
	}
	return nil
}

// classOf gives a name its built-in class, and a common noun a class of the pack's or a new one.
func (e *Example) classOf(m *mark) string {
	lemma := cascade.LemmaText(e.Doc, m.head)
	switch class := classOfName(e.Doc, m.head); {
	case class == "name.person" || class == "name.organization" || class == "name.location":
		return strings.TrimPrefix(class, "name.")
	case class != "" || !e.Doc.Tokens[m.head].Tag.IsNoun():
		return class
	case e.Base != nil && e.Base.ClassesOf(lemma) != nil:
		return e.Base.ClassesOf(lemma)[0]
	}
	if opening := "\n" + m.slot + " = ["; strings.Contains(e.classes, opening) {
		e.classes = strings.Replace(e.classes, opening, opening+quote(lemma)+", ", 1)
	} else {
		e.classes = cmp.Or(e.classes, "\n# Add the other words that belong; sluice learn class can suggest them.\n[classes]\n") + m.slot + " = [" + quote(lemma) + "]\n"
	}
	return m.slot
}

// preludes give what comes before the pattern when it is tried, and when it is shown.
func (e *Example) preludes() (tried, shown string, err error) {
	if e.Base != nil {
		schemas := e.Base.Templates()
		if e.Template == "" && len(schemas) == 1 {
			e.Template = schemas[0].Name
		} else if e.Template == "" {
			return "", "", errors.New("the pack has several templates; choose one with --template")
		}
		var quoted []string
		for _, name := range e.Base.Patterns() {
			quoted = append(quoted, quote(name))
		}
		return fmt.Sprintf("extends = [%s]\ndrop = { patterns = [%s] }\n", quote(e.BaseName), strings.Join(quoted, ", ")), "", nil
	}
	e.Template = cmp.Or(e.Template, "event")
	text := "[templates." + e.Template + ".slots]\n"
	for _, slot := range e.slots() {
		kind, many := doc.NoKind, ""
		if name := e.Doc.NameAt(slot[0].head); name != nil {
			kind = name.Kind
		}
		if len(slot) > 1 {
			many = ", many = true"
		}
		text += fmt.Sprintf("%s = { type = %q%s }\n", slot[0].slot, typeOf(kind), many)
	}
	return text, text, cmp.Or(checkName("template", e.Template), checkTemplates(text))
}

// slots groups the marks by their slot.
func (e *Example) slots() (slots [][]mark) {
	for _, m := range e.marks {
		if i := slices.IndexFunc(slots, func(slot []mark) bool { return slot[0].slot == m.slot }); i >= 0 {
			slots[i] = append(slots[i], m)
		} else {
			slots = append(slots, []mark{m})
		}
	}
	return slots
}

func (e *Example) test() string {
	var wanted []string
	for _, slot := range e.slots() {
		var fills []string
		for _, m := range slot {
			fills = append(fills, quote(m.words))
		}
		if list := strings.Join(fills, ", "); len(fills) > 1 {
			wanted = append(wanted, slot[0].slot+" = ["+list+"]")
		} else {
			wanted = append(wanted, slot[0].slot+" = "+list)
		}
	}
	return fmt.Sprintf("\n[[patterns.examples]]\ntext = %s\nwant = { %s }\n", quote(e.text), strings.Join(wanted, ", "))
}

// clauses drafts a pattern for each predicate that all the fills depend on.
func (e *Example) clauses() (drafts []draft) {
	for _, c := range slices.Clone(e.Doc.ClausesOf(e.Doc.SentenceOf(e.marks[0].head))) {
		if d, ok := e.clause(c); ok {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

func (e *Example) clause(c doc.Clause) (d draft, complete bool) {
	routes, parts := routesOf(e.Story, c), map[string]string{}
	for arg := range e.Dependents(c.Predicate) {
		if arg.Marker != doc.None && e.IsNoun(arg.Head) {
			routes = append(routes, route{role: spellWords(e.Doc, e.Doc.PhraseAt(arg.Marker).Tokens), head: arg.Head})
		}
	}
	var sets, prepositions []string
	for _, slot := range e.slots() {
		m := &slot[0]
		at := slices.IndexFunc(routes, func(r route) bool { return r.head == m.head || e.Referent(r.head) == m.head })
		if set := e.settingOf(c, m); set != "" {
			sets = append(sets, fmt.Sprintf("%s = '%s'", m.slot, set))
			continue
		} else if at < 0 {
			return d, false
		}
		if role := routes[at].role; role == subject || role == object {
			parts[role] = capture(m.slot, m.class)
		} else {
			prepositions = append(prepositions, role+" "+capture(m.slot, m.class))
		}
		for _, cut := range cuts {
			if e.covers(cut.apply(e.Story, e.Local(m.head)), m) {
				if cut.field != "" {
					sets = append(sets, setting(m.slot, cut.field))
				}
				break
			}
		}
	}
	if parts[object] != "" {
		parts[subject] = optional(parts[subject])
	}
	for i := range prepositions {
		if i > 0 || len(parts) > 0 {
			prepositions[i] = optional(prepositions[i])
		}
	}
	notation := strings.Fields(strings.Join(append([]string{parts[subject], predicateOf(e.Story, c), parts[object]}, prepositions...), " "))
	return draft{notation: strings.Join(notation, " "), noun: c.Form == doc.Nominal && c.Verb == 0, set: strings.Join(sets, ", ")}, predicateOf(e.Story, c) != ""
}

func optional(part string) string {
	if part == "" {
		return ""
	}
	return "[" + part + "]"
}

func (e *Example) covers(f templates.Fill, m *mark) bool { return f.Span == e.Span(m.tokens) }

// settingOf gives the expression for a fill that is the clause's date or place, or the number of another fill.
func (e *Example) settingOf(c doc.Clause, m *mark) string {
	if date, ok := e.DateOf(c.Predicate); ok && e.covers(date, m) {
		return "event.date"
	}
	if place, ok := e.PlaceOf(c.Predicate); ok && e.covers(place, m) && e.First(c.Predicate, doc.Object) != m.head {
		return "event.place"
	}
	for _, other := range e.marks {
		if m.class == "number" && other.head != m.head && e.Doc.Group(other.head).Has(m.head) {
			return other.slot + ".count"
		}
	}
	return ""
}

// sequence drafts a pattern of the words between the fills, for what no one clause holds.
func (e *Example) sequence() []draft {
	sentence := e.Doc.Sentences[e.Doc.SentenceOf(e.marks[0].head)].Tokens
	if !sentence.Has(e.marks[len(e.marks)-1].head) {
		return nil
	}
	var items []string
	at := e.marks[0].tokens.First
	if len(e.marks) == 1 {
		at = max(sentence.First, at-2)
	}
	for _, m := range e.marks {
		for ; at < m.tokens.First; at++ {
			if name := e.Doc.NameAt(at); name != nil && name.Kind != doc.Multiword {
				items, at = append(items, "@"+kindClasses[name.Kind]), name.Tokens.End-1
			} else {
				items = append(items, cmp.Or(plain(cascade.LemmaText(e.Doc, at)), "~1"))
			}
		}
		if at = m.tokens.End; e.covers(e.Local(m.head), &m) {
			items = append(items, capture(m.slot, m.class))
		} else {
			items = append(items, m.slot+"="+spellWords(e.Doc, m.tokens))
		}
	}
	return []draft{{notation: strings.Join(items, " "), sequence: true}}
}
