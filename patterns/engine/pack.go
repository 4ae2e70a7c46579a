// Package engine loads packs and extracts with them.
// docs/packs.md is the reference for the language of packs.
//
// This package is not stable for other modules.
package engine

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"slices"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/match"
	"github.com/sluice-ie/sluice/patterns/story"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/templates"
)

// A Pack is a loaded pack. It is immutable, and safe for concurrent use.
type Pack struct {
	Name        string
	Description string

	templates   []*template // a derived one comes after its source
	patterns    []*pattern
	through     []match.Through
	vocabulary  match.Vocabulary
	places      story.OwnPlaces
	declared    []declaration // its own classes
	lists       []listFile
	anchors     anchors
	index       *classes.Index
	formulas    *formula.Compiler
	examples    []example
	layers      []*layer     // the packs that it extends, and then its own
	weights     *weights.Set // nil if it has none
	weightsFile []byte
}

// A template is a schema with the pack's rules about it.
type template struct {
	*templates.Schema
	source     *tomlfile.Value
	visible    *templates.Schema
	index      int
	hidden     bool
	from       *template
	set        []assignment // for what a pattern leaves alone
	derive     []assignment
	derivers   []string   // by slot, what a derived fill has for its pattern
	candidates [][]source // by slot
	filters    []filter
	mergeWhen  formula.Guard
}

// An assignment computes one slot.
type assignment struct {
	slot  int
	value formula.Value
}

// A filter is a condition that a merged event must meet.
type filter struct {
	name string
	formula.Guard
}

// A pattern has either a clause or a sequence.
type pattern struct {
	name     string
	source   *tomlfile.Value
	template *template
	clause   *match.Clause
	sequence *match.Sequence
	captures []match.Capture
	bindings []int            // the variable that each capture binds
	needs    []*classes.Class // the sentence of every match has a member of each
	phrases  []*classes.Class // its story has, since a phrase may be in a class by its antecedent
	when     formula.Guard
	set      []assignment
	status   formula.Value
	attach   bool
	priority int
}

// The variables of every expression. A template's slots follow them, and then
// a pattern's other captures, or the slots of the template that it is derived from.
const (
	eventStatus = iota
	eventSource
	eventTrigger
	eventDate
	eventPlace
	firstSlot
)

// Templates lists the templates that results may have, without their hidden slots.
func (p *Pack) Templates() (schemas []*templates.Schema) {
	for _, t := range p.templates {
		if !t.hidden {
			schemas = append(schemas, t.visible)
		}
	}
	return schemas
}

func (p *Pack) templateOf(e *templates.Event) *template {
	return p.templates[slices.IndexFunc(p.templates, func(t *template) bool { return t.Name == e.Schema.Name })]
}

// Patterns lists the names of the patterns, with those of the packs that it extends.
func (p *Pack) Patterns() (names []string) {
	for _, pattern := range p.patterns {
		names = append(names, pattern.name)
	}
	return names
}

// Files lists the files that the pack is read from, with those of the packs that it extends, but for the built-in ones.
func (p *Pack) Files() (paths []string) {
	for _, layer := range p.layers {
		if !layer.isBuiltIn() {
			paths = append(paths, layer.paths...)
			if _, err := os.Stat(WeightsPath(layer.id)); err == nil {
				paths = append(paths, WeightsPath(layer.id))
			}
		}
	}
	for _, list := range p.lists {
		if !list.builtIn {
			paths = append(paths, list.path)
		}
	}
	return paths
}

// Hash changes whenever a file of the pack does, or of one that it extends.
func (p *Pack) Hash() string {
	hash := sha256.New()
	add := func(data []byte) { hash.Write(append(bytes.ReplaceAll(data, []byte("\r"), nil), 0)) }
	for _, layer := range p.layers {
		for _, file := range layer.files {
			add(file.Source())
		}
	}
	for _, list := range p.lists {
		add(list.data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
