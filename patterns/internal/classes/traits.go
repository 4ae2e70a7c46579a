package classes

import (
	"slices"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// traits is a set of things that the cascade knows of a word. The built-in classes are made of them.
type traits uint64

func named(k doc.Kind) traits    { return 1 << k }
func meaning(s doc.Sense) traits { return 1 << (uint(doc.NumKinds) + uint(s)) }

const (
	pronoun traits = 1 << (uint(doc.NumKinds) + uint(doc.NumSenses) + iota)
	personal
	numeral
	country
	noun
	verb
	adjective
	adverb
)

func builtIn() map[string]traits {
	classes := map[string]traits{
		"person":       named(doc.Person) | meaning(doc.PersonSense) | personal,
		"organization": named(doc.Organization) | meaning(doc.OrganizationSense),
		"location":     named(doc.Location) | meaning(doc.LocationSense),
		"date":         named(doc.DateName),
		"money":        named(doc.Money),
		"number":       named(doc.Number) | numeral,

		"name.any":          named(doc.Person) | named(doc.Organization) | named(doc.Location) | named(doc.OtherName),
		"name.person":       named(doc.Person),
		"name.organization": named(doc.Organization),
		"name.location":     named(doc.Location),
		"name.country":      country,
		"name.nationality":  named(doc.Nationality),
		"name.other":        named(doc.OtherName),
		"name.time":         named(doc.Time),
		"name.percent":      named(doc.Percent),

		"word.noun": noun, "word.verb": verb, "word.adjective": adjective, "word.adverb": adverb, "word.pronoun": pronoun,
	}
	for s := doc.NoSense + 1; s < doc.NumSenses; s++ {
		classes["noun."+s.String()] = meaning(s)
	}
	return classes
}

var personalWords = doc.Words(`he him his she her i me my we us our you who someone somebody anyone anybody everyone everybody nobody
	himself herself people`)

// traitsOf reads the traits of a token whose sentence is chunked.
func traitsOf(d *doc.Document, i int32) (found traits) {
	t := &d.Tokens[i]
	if name := d.NameAt(i); name != nil {
		if name.Kind == doc.Location && places.LevelOf(name.Place) == places.CountryLevel {
			found = country
		}
		return found | named(name.Kind)
	}
	switch {
	case t.Tag.IsNoun():
		found = noun | meaning(cascade.SenseOf(t))
	case t.Tag.IsVerb():
		found = verb
	case t.Tag.IsAdjective():
		found = adjective
	case t.Tag.IsAdverb():
		found = adverb
	case t.Tag == doc.CD:
		found = numeral
	case t.Tag == doc.PRP || t.Tag == doc.PRPS:
		found = pronoun
	}
	if personalWords.Has(t.Word) {
		found |= personal
	}
	return found
}

// BuiltInAt lists the built-in classes that a token, whose sentence is chunked, is in; not those of parts of speech.
func BuiltInAt(d *doc.Document, i int32) (names []string) {
	own := traitsOf(d, i) &^ (noun | verb | adjective | adverb)
	for name, traits := range builtIn() {
		if own&traits != 0 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// IsBuiltIn reports whether every pack has a class of this name.
func IsBuiltIn(name string) bool { return builtIn()[name] != 0 }
