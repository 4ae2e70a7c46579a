package weights

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

const separator = "|"

// FamilyMark comes between the name of a family of scopes and that of a member: "kind=arson".
const FamilyMark = "="

// familyOf is the hash under which a table notes the features that any member has. No scope has such a name.
func familyOf(name string) doc.Word { return hashOf(FamilyMark, name) }

// A Glossary makes scopes and features, and remembers how each is spelt, which
// only tuning needs. A nil one makes them just the same, and remembers nothing.
type Glossary map[doc.Word]string

func hashOf(parts ...string) doc.Word {
	hash := doc.EmptyWord
	for _, part := range parts {
		for i := range len(part) {
			hash = hash.Add(part[i])
		}
	}
	return hash
}

// A Scope says what a group of features is about.
type Scope struct {
	hash     doc.Word
	glossary Glossary
}

// Scope makes the scope whose name is some parts, end to end.
func (g Glossary) Scope(parts ...string) Scope {
	s := Scope{hashOf(parts...), g}
	if g != nil && g[s.hash] == "" {
		g[s.hash] = strings.Clone(strings.Join(parts, ""))
	}
	return s
}

// Key tells one thing of a scope from every other, by its number.
func (s Scope) Key(n int) doc.Word { return s.hash.Then(doc.EmptyWord + doc.Word(n)) }

// A Kind says what sort of fact a feature is.
type Kind struct {
	name string
	hash doc.Word
}

// KindOf makes a kind.
func KindOf(name string) Kind { return Kind{name, hashOf(name)} }

// A Feature is one fact about a decision.
type Feature struct {
	key   doc.Word
	Value float32
}

// Of makes the feature of a text, given as its hash.
func (k Kind) Of(word doc.Word, value float32) Feature { return Feature{k.hash.Then(word), value} }

// Note remembers the spelling of a feature: its kind, and the parts of its text. The glossary is not nil.
func (g Glossary) Note(f Feature, kind Kind, text ...string) {
	if g[f.key] == "" {
		g[f.key] = kind.name + separator + doc.Fold(strings.Join(text, ""))
	}
}

// A Group is some features under one scope. The same features may be in several, and have other weights in each.
type Group struct {
	Scope    Scope
	Features []Feature
}

// Key tells a feature of the group from every other.
func (g *Group) Key(f *Feature) doc.Word { return g.Scope.hash.Then(f.key) }

// Name is how a feature of the group is stored: its scope, and then a name such as "head|mayor". A glossary must have made both.
func (g *Group) Name(f *Feature) (scope, name string) {
	return g.Scope.glossary[g.Scope.hash], g.Scope.glossary[f.key]
}
