package engine

import (
	"slices"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/match"
)

// A level is the rules that build the phrases of one class.
type level struct {
	*classes.Level
	sources []*tomlfile.Value // their sequences
	rules   []*match.Sequence
}

// declarePhrases gives each class that has rules its level, in the order of their first rules.
func (l *loader) declarePhrases() {
	for _, layer := range l.layers {
		for _, list := range layer.all("phrases") {
			for _, source := range l.items(list, tomlfile.List) {
				if l.table(source, "class", "sequence", "description") {
					l.declareRule(source, layer)
				}
			}
		}
	}
}

func (l *loader) declareRule(source *tomlfile.Value, from *layer) {
	l.text(source.Get("description"))
	name, sequence := l.need(source, "rule", "class"), l.need(source, "rule", "sequence")
	if name == nil || sequence == nil {
		return
	}
	i := slices.IndexFunc(l.levels, func(known level) bool { return known.Name == name.Text })
	if i < 0 {
		i = len(l.levels)
		l.levels = append(l.levels, level{Level: &classes.Level{Name: name.Text, Index: i}})
		class := l.classes.Declare(name.Text)
		if class.Build(l.levels[i].Level); from == l.layers[len(l.layers)-1] {
			l.pack.declared = append(l.pack.declared, declaration{name, from, class})
		}
	}
	l.levels[i].sources = append(l.levels[i].sources, sequence)
}

func (l *loader) compilePhrases() {
	for i := range l.levels {
		level := &l.levels[i]
		for _, source := range level.sources {
			rule, err := l.pack.vocabulary.AddRule(level.Level, source.Text)
			l.failIn(source, err)
			level.rules = append(level.rules, rule)
		}
	}
}

// checkPhraseCaptures refuses a rule's capture that reaches some pattern, but is of no use to any.
func (l *loader) checkPhraseCaptures() {
	if len(l.faults) > 0 {
		return
	}
	for _, level := range l.levels {
		for i, rule := range level.rules {
			for _, capture := range rule.Captures {
				if used, reached := l.taken[capture.Text]; reached && !used && !capture.Inherited {
					l.fail(level.sources[i].PlaceIn(capture.At), "this capture fills no slot and is in no expression of any pattern that uses %q", level.Name)
				}
			}
		}
	}
}
