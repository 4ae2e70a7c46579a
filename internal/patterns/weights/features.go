package weights

import (
	"github.com/sluice-ie/sluice/internal/cascade/doc"
)

const separator = "|"

// A Label says what sort of fact a feature is, or what a group of them is about.
type Label struct {
	name string
	hash doc.Word
}

// LabelOf makes a label.
func LabelOf(name string) Label { return Label{hash: doc.EmptyWord}.And(name) }

// And makes a longer label.
func (l Label) And(more string) Label {
	for i := range len(more) {
		l.hash = l.hash.Add(more[i])
	}
	l.name += more
	return l
}

// A Feature is one fact about a decision.
type Feature struct {
	kind, text string
	key        doc.Word
	Value      float32
}

// NewFeature makes a feature of a text, whose hash is word.
func NewFeature(kind Label, text string, word doc.Word, value float32) Feature {
	return Feature{kind.name, text, kind.hash.Then(word), value}
}

// A Group is some features under one scope. The same features may be in several, and have other weights in each.
type Group struct {
	Scope    Label
	Features []Feature
}

// Key tells a feature of the group from every other.
func (g *Group) Key(f *Feature) doc.Word { return g.Scope.hash.Then(f.key) }

// Name is how a feature of the group is stored: its scope, and then a name such as "head|mayor".
func (g *Group) Name(f *Feature) (scope, name string) {
	return g.Scope.name, f.kind + separator + doc.Fold(f.text)
}
