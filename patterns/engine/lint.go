package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/patterns/story"
)

// A Warning is something in a pack that loads but is probably not what was meant.
type Warning struct {
	tomlfile.Fault
	Lint string
}

type warn func(at tomlfile.Place, format string, args ...any)

// lints look only at the pack's own files, since an author cannot mend those that it extends.
var lints = []struct {
	name string
	run  func(p *Pack, warn warn)
}{
	{"unused-class", (*Pack).lintUnusedClasses},
	{"unfilled-slot", (*Pack).lintUnfilledSlots},
	{"never-fires", (*Pack).lintDeadPatterns},
	{"shadowed", (*Pack).lintShadowedPatterns},
	{"inflected", (*Pack).lintInflectedPredicates},
	{"stale-weights", (*Pack).lintStaleWeights},
}

// Warnings runs every lint. If fired is not nil, it has the patterns that fired on some corpus, and the others are named too.
func (p *Pack) Warnings(fired map[string]bool) (all []Warning) {
	as := func(lint string) warn {
		return func(at tomlfile.Place, format string, args ...any) {
			all = append(all, Warning{tomlfile.Fault{Place: at, Cause: fmt.Sprintf(format, args...)}, lint})
		}
	}
	for _, lint := range lints {
		lint.run(p, as(lint.name))
	}
	for _, own := range p.ownPatterns() {
		if fired != nil && !fired[own.name] {
			as("idle")(own.text().Place(), "pattern %q never fired on the corpus", own.name)
		}
	}
	slices.SortStableFunc(all, func(a, b Warning) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return all
}

func (p *Pack) ownFiles() []*tomlfile.Value { return p.layers[len(p.layers)-1].files }

func (p *Pack) owns(value *tomlfile.Value) bool {
	return slices.ContainsFunc(p.ownFiles(), value.InFileOf)
}

func (p *Pack) ownPatterns() []*pattern {
	return slices.DeleteFunc(slices.Clone(p.patterns), func(other *pattern) bool { return !p.owns(other.text()) })
}

func (p *Pack) lintUnusedClasses(warn warn) {
	seen := map[*classes.Class]bool{}
	for _, d := range p.declared {
		if !p.vocabulary.Classes.Uses(d.class) && !seen[d.class] && !classes.IsBuiltIn(d.class.Name) {
			warn(d.KeyPlace(), "nothing uses class %q", d.class.Name)
		}
		seen[d.class] = true
	}
}

func (p *Pack) lintUnfilledSlots(warn warn) {
	for _, t := range p.templates {
		for slot, source := range t.source.Get("slots").Items {
			fills := func(own *pattern) bool {
				return own.template == t && (slices.Contains(own.bindings, firstSlot+slot) || valueFor(own.set, slot) != nil)
			}
			if p.owns(source) && valueFor(t.set, slot) == nil && valueFor(t.derive, slot) == nil && t.candidates[slot] == nil && !slices.ContainsFunc(p.patterns, fills) {
				outcome := ""
				if t.Slots[slot].Required {
					outcome = ", and it is required, so every event is dropped"
				}
				warn(source.KeyPlace(), "nothing fills slot %q%s", source.Key, outcome)
			}
		}
	}
}

func (p *Pack) lintDeadPatterns(warn warn) {
	founded := map[*template]bool{}
	for _, other := range p.patterns {
		founded[other.template] = founded[other.template] || !other.attach
	}
	for _, own := range p.ownPatterns() {
		required := own.required()
		if i := slices.IndexFunc(required, (*classes.Class).IsEmpty); i >= 0 {
			warn(own.text().Place(), "pattern %q can never fire: class %s has no members", own.name, required[i].Name)
		} else if own.attach && !founded[own.template] {
			warn(own.source.Get("attach").KeyPlace(), "pattern %q can never add to an event: every pattern of template %q has attach = true", own.name, own.template.Name)
		} else if when := own.source.Get("when"); when != nil {
			if why := formula.NeverTrue(when.Text); why != "" {
				warn(when.Place(), "pattern %q can never fire: %s", own.name, why)
			}
		}
	}
}

// lintShadowedPatterns finds a pattern whose every match another has too, and wins or makes needless.
func (p *Pack) lintShadowedPatterns(warn warn) {
	byAnchor := map[*classes.Class][]*pattern{}
	for _, other := range p.patterns {
		byAnchor[other.anchor()] = append(byAnchor[other.anchor()], other)
	}
	for _, own := range p.ownPatterns() {
		earlier := true
		for _, other := range byAnchor[own.anchor()] {
			if earlier = earlier && other != own; other == own || other.template != own.template || other.when != nil {
				continue
			}
			sameText := story.Collapse(own.text().Text) == story.Collapse(other.text().Text) && (own.clause == nil) == (other.clause == nil)
			covers := sameText && own.clause == nil || own.clause != nil && other.clause != nil && other.clause.Covers(own.clause)
			repeats := sameText && earlier && other.priority == own.priority && own.source.Get("set") == nil && own.attach == other.attach
			if covers && (other.priority > own.priority || repeats) {
				warn(own.text().Place(), "pattern %q is always shadowed by %q, at %s", own.name, other.name, other.text().Place())
				break
			}
		}
	}
}

func (p *Pack) lintInflectedPredicates(warn warn) {
	for _, own := range p.ownPatterns() {
		items, _ := notation.Parse(own.text().Text) // it has been parsed before
		at := slices.IndexFunc(items, func(item notation.Item) bool { return item.Kind == notation.Words })
		if own.clause == nil || at < 0 || own.clause.Forms == match.FormsByName["noun"] {
			continue
		}
		for _, term := range items[at].Terms {
			tokens := cascade.Tokens(term.Text)
			entry := cascade.Lexicon().Of(&tokens[0])
			if entry.IsBaseVerb() {
				continue
			}
			if t := &tokens[0]; t.Verb != t.Word && entry.LikelyTag().IsVerb() && entry.LikelyTag() != doc.VB && entry.LikelyTag() != doc.VBG {
				word, _, _ := strings.Cut(term.Text, " ")
				warn(own.text().PlaceIn(term.At), "%q matches only that form of the verb; write %q for all of them", word, cascade.Lexicon().Spelling(t, word, t.Verb))
			}
		}
	}
}

func (p *Pack) lintStaleWeights(warn warn) {
	if p.weights != nil && p.weights.Pack != p.Hash() {
		warn(p.ownFiles()[0].Place(), "the weights are stale: the pack has been edited since they were fitted. They still apply; run sluice tune again")
	}
}
