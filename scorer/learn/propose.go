package learn

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

// A target is one fill of a key.
type target struct {
	template, slot string
	accepted       keys.Fill
	essences       []string // of those
}

// targetsOf gives the fills of the required events, or those of the optional ones.
func targetsOf(answer keys.Answer, optional bool) (targets []target) {
	for _, e := range answer.Events {
		if e.Optional != optional {
			continue
		}
		for _, slot := range slices.Sorted(maps.Keys(e.Slots)) {
			for _, accepted := range e.Slots[slot] {
				t := target{template: e.Template, slot: slot, accepted: accepted}
				for _, text := range accepted {
					t.essences = append(t.essences, scorer.Essence(text))
				}
				targets = append(targets, t)
			}
		}
	}
	return targets
}

// essencesOf gives what the slots metric would compare of a fill.
func essencesOf(text string, f *templates.Fill) []string {
	essences := []string{scorer.Essence(text[f.Span.Start:f.Span.End])}
	if f.Value.Kind != templates.NoValue {
		essences = append(essences, scorer.Essence(f.Value.String()))
	}
	return essences
}

func (t *target) accepts(essences []string) bool {
	return slices.ContainsFunc(essences, func(essence string) bool { return slices.Contains(t.essences, essence) })
}

// A proposal is a pattern that would find one slot's fill.
type proposal struct {
	template, slot string
	draft
}

// A proposer reads one document of a key, and thinks of the patterns that would have found its fills.
type proposer struct {
	*story.Story
	target    *target
	proposals map[proposal]bool
	kinds     map[[2]string]map[doc.Kind]int // by template and slot, the kinds of name that the fills are
}

func (p *proposer) read(d news.Document, targets []target) {
	p.proposals = map[proposal]bool{}
	eachClause(p.Story, d, func(c doc.Clause) {
		for _, r := range routesOf(p.Story, c) {
			f := p.Phrase(r.head, nil)
			essences := p.essencesByCut(f)
			for i := range targets {
				p.target = &targets[i]
				if set, ok := p.cutFor(essences); ok {
					p.proposeClauses(r, f, set)
				}
			}
		}
	})
	for i := range targets {
		p.target = &targets[i]
		for n, tokens := range p.occurrences() {
			if n == 0 {
				p.noteKind(tokens)
			}
			p.proposeSequences(tokens)
		}
	}
}

func (p *proposer) add(d draft) { p.proposals[proposal{p.target.template, p.target.slot, d}] = true }

// cuts are the fields that make of a phrase what a key wants, the plainest first.
var cuts = [...]struct {
	field string
	apply func(*story.Story, templates.Fill) templates.Fill
}{
	{"", func(_ *story.Story, f templates.Fill) templates.Fill { return f }},
	{".bare", (*story.Story).Bare},
	{".with_of.bare", func(s *story.Story, f templates.Fill) templates.Fill { return s.Bare(s.WithOf(f)) }},
}

// setting is the entry of a set table that takes a field of a slot's capture, or "" for no field.
func setting(slot, field string) string {
	if field == "" {
		return ""
	}
	return fmt.Sprintf("%s = '%[1]s%s'", slot, field)
}

func (p *proposer) essencesByCut(f templates.Fill) (essences [len(cuts)][]string) {
	var last templates.Fill
	for i, cut := range cuts {
		// A cut that changes nothing would be passed over for the one before it.
		if shaped := cut.apply(p.Story, f); i == 0 || shaped.Span != last.Span || shaped.Value != last.Value {
			essences[i], last = essencesOf(p.Doc.Text, &shaped), shaped
		}
	}
	return essences
}

// cutFor gives the set that makes the target of a phrase, if any does.
func (p *proposer) cutFor(essences [len(cuts)][]string) (set string, ok bool) {
	if i := slices.IndexFunc(essences[:], p.target.accepts); i >= 0 {
		return setting(p.target.slot, cuts[i].field), true
	}
	return "", false
}

// classesFor lists the classes that a pattern might ask of a phrase.
func (p *proposer) classesFor(head int32) []string {
	switch class, name := classOfName(p.Doc, head), p.Doc.NameAt(head); {
	case class == "":
		return []string{"", "word.noun"}
	case name.Kind.IsProper() && name.Kind != doc.Nationality:
		return []string{class, "name.any"}
	default:
		return []string{class}
	}
}

func (p *proposer) proposeClauses(r route, f templates.Fill, set string) {
	for _, class := range p.classesFor(f.Origin.Referent) {
		d := draft{notation: r.around(capture(p.target.slot, class)), noun: r.noun, set: set}
		p.add(d)
		// What is said of the speaker is often told only by the clause that it reports or agrees to.
		for inner := range p.Heads(r.at, doc.Complement) {
			if c, isClause := p.Clause(inner); isClause && r.role == subject && predicateOf(p.Story, c) != "" {
				p.add(draft{notation: d.notation + " {" + predicateOf(p.Story, c) + "}", noun: r.noun, set: set})
			}
		}
	}
}

// occurrences finds the target's strings among the document's tokens.
func (p *proposer) occurrences() (found []doc.Range) {
	for _, text := range p.target.accepted {
		for tokens := range scorer.Occurrences(p.Doc, cascade.Tokens(text)) {
			if p.Doc.SentenceOf(tokens.First) == p.Doc.SentenceOf(tokens.End-1) {
				p.Chunk(p.Doc.SentenceOf(tokens.First))
				found = append(found, tokens)
			}
		}
	}
	return found
}

func (p *proposer) noteKind(tokens doc.Range) {
	key, kind := [2]string{p.target.template, p.target.slot}, doc.NoKind
	if name := p.Doc.NameAt(tokens.End - 1); name != nil && (name.Tokens.First <= tokens.First || name.Kind.IsProper() && name.Kind != doc.Location) {
		kind = name.Kind
	}
	if p.kinds[key] == nil {
		p.kinds[key] = map[doc.Kind]int{}
	}
	p.kinds[key][kind]++
}

// longestLiteral is the most words of a fill that is proposed as its own pattern.
const longestLiteral = 5

func (p *proposer) proposeSequences(tokens doc.Range) {
	slot, last := p.target.slot, tokens.End-1
	bare := setting(slot, ".bare") // captured words bring their article or auxiliary with them
	var middles []draft
	if set, ok := p.cutFor(p.essencesByCut(p.Local(last))); ok && p.IsNoun(last) {
		for _, class := range p.classesFor(last) {
			middles = append(middles, draft{notation: capture(slot, class), set: set})
		}
	}
	if shape := p.shapeOf(tokens); shape != "" {
		middles = append(middles, draft{notation: slot + "=" + shape, set: bare})
	}
	if name := p.Doc.NameAt(last); tokens.Len() <= longestLiteral && (name == nil || name.Kind == doc.Nationality) && spellWords(p.Doc, tokens) != "" {
		words := draft{notation: slot + "=" + spellWords(p.Doc, tokens), sequence: true}
		if p.Bare(p.Tokens(tokens)).Span == p.Span(tokens) {
			words.set = bare
		}
		p.add(words)
		middles = append(middles, words)
	}
	for _, middle := range middles {
		outer := tokens
		if strings.HasPrefix(middle.notation, "<") {
			outer = p.Doc.Group(last)
		}
		before, after := p.context(outer.First-1, -1), p.context(outer.End, 1)
		for _, sides := range [...][2]int{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}, {0, 2}, {1, 1}} {
			if sides[0] > len(before) || sides[1] > len(after) || sides == [2]int{} && !strings.HasSuffix(middle.notation, ":money>") {
				continue
			}
			left := slices.Clone(before[:sides[0]])
			slices.Reverse(left)
			p.add(draft{notation: strings.Join(slices.Concat(left, []string{middle.notation}, after[:sides[1]]), " "), sequence: true, set: middle.set})
		}
	}
}

// contentClass is declared by every draft that uses it.
const contentClass = "content_word"

// shapeOf generalises a fill that is not one noun group: a run of places, or of common words.
func (p *proposer) shapeOf(tokens doc.Range) string {
	var shape []string
	for i := tokens.First; i < tokens.End; i++ {
		item := doc.Fold(p.Doc.TokenText(i))
		if tag := p.Doc.Tokens[i].Tag; p.Doc.NameAt(i) != nil {
			item = "@" + classOfName(p.Doc, i)
		} else if tag.IsNoun() || tag.IsAdjective() {
			item = "@" + contentClass + "+"
		}
		shape = append(shape, item)
	}
	switch strings.Join(slices.Compact(shape), " ") {
	case "@name.location", "@name.location , @name.location":
		return "(@name.location (, @name.location)?)"
	case "@" + contentClass + "+", "@" + contentClass + "+ and @" + contentClass + "+":
		return "(@" + contentClass + "+ (and @" + contentClass + "+)?)"
	case "@name.nationality":
		return "@name.nationality"
	}
	return ""
}

// context spells up to three items from a token outwards, within its sentence. A name stands for its class.
func (p *proposer) context(i, step int32) (items []string) {
	sentence := p.Doc.Sentences[p.Doc.SentenceOf(i-step)].Tokens
	for ; sentence.Has(i) && len(items) < 3; i += step {
		item := spellWords(p.Doc, doc.Range{First: i, End: i + 1})
		if name := p.Doc.NameAt(i); name != nil && name.Kind != doc.Multiword {
			if item = "@" + kindClasses[name.Kind]; name.Kind.IsProper() && name.Kind != doc.Nationality {
				item = "@name.any"
			}
			i = [2]int32{name.Tokens.First, name.Tokens.End - 1}[(step+1)/2]
		}
		if item == "" {
			break
		}
		items = append(items, item)
	}
	return items
}
