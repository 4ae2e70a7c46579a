package engine

import (
	_ "embed"
	"io/fs"

	"github.com/sluice-ie/sluice/patterns/packs"
	"github.com/sluice-ie/sluice/patterns/story"

	"github.com/sluice-ie/sluice/patterns/internal/classes"
)

// JSONSchema describes pack files to editors.
//
//go:embed pack.schema.json
var JSONSchema string

// BuiltInFiles gives the folder of a built-in pack.
func BuiltInFiles(name string) (fs.FS, error) { return fs.Sub(packs.Files, name) }

// A Rule is a pattern as its author wrote it.
type Rule struct {
	Name     string `json:"name"`
	Template string `json:"template"`
	Text     string `json:"text"` // its clause or sequence
}

// Rules lists the patterns, with those of the packs that it extends.
func (p *Pack) Rules() (rules []Rule) {
	for _, pattern := range p.patterns {
		rules = append(rules, Rule{pattern.name, pattern.template.Name, story.Collapse(pattern.text().Text)})
	}
	return rules
}

// ClassesOf lists the pack's own classes that have some words as an entry.
func (p *Pack) ClassesOf(words string) (names []string) {
	view := classes.NewView(p.index)
	for _, d := range p.declared {
		if _, ok := view.Lists(d.class, words); ok {
			names = append(names, d.class.Name)
		}
	}
	return names
}
