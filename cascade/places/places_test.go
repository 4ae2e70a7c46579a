package places

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func lookup(text string) Match {
	var tokens []doc.Token
	for w := range strings.FieldsSeq(text) {
		tokens = append(tokens, doc.Token{Word: doc.WordOf(w), Spaced: w != "-"})
	}
	return Lookup(tokens)
}

func place(text string) doc.PlaceID {
	id, _ := lookup(text).Choose(Hints{})
	return id
}

func address(id doc.PlaceID) string {
	var names []string
	for ; id != 0; id = Parent(id) {
		names = append(names, Name(id))
	}
	return strings.Join(names, ", ")
}

func TestChoosesAmongNamesakes(t *testing.T) {
	for _, c := range []struct {
		name, inside, near string
		level              Level
		want               string
	}{
		{name: "London", want: "London, England, United Kingdom"},
		{name: "Boston", want: "Boston, Massachusetts, United States"},
		{name: "Los Angeles", want: "Los Angeles, California, United States"},
		{name: "MEDELLIN", want: "Medellín, Antioquia, Colombia"},
		{name: "Washington", want: "Washington, District of Columbia, United States"},
		{name: "New York", want: "New York City, New York, United States"},
		{name: "Saint Louis", want: "St. Louis, Missouri, United States"},
		{name: "Texas", near: "Sydney", want: "Texas, United States"},
		{name: "U.S.", want: "United States"},
		{name: "Congo", want: "DR Congo"},
		{name: "Georgia", want: "Georgia"},
		{name: "Georgia", near: "Atlanta", want: "Georgia, United States"},
		{name: "Paris", near: "Ottawa", want: "Paris, Île-de-France, France"},
		{name: "Paris", inside: "Texas", want: "Paris, Texas, United States"},
		{name: "Santa Ana", inside: "El Salvador", want: "Santa Ana, Santa Ana, El Salvador"},
		{name: "La Paz", near: "San Salvador", want: "La Paz, El Salvador"},
		{name: "Ayacucho", level: RegionLevel, want: "Ayacucho, Peru"},
		{name: "Peruvians", want: "Peru"},
		{name: "Xyzzy", want: ""},
	} {
		id, _ := lookup(c.name).Choose(Hints{Inside: lookup(c.inside), Level: c.level, Near: place(c.near)})
		assert.Equal(t, c.want, address(id), "%+v", c)
	}
}

func TestLookupTakesTheLongestName(t *testing.T) {
	for text, want := range map[string]int{
		"Papua New Guinea said": 3, "Port - au - Prince is": 5, "Port au Prince": 3, "Lima - based": 1, "United they stand": 0, "": 0,
	} {
		assert.Equal(t, want, lookup(text).Len, text)
	}
	assert.True(t, lookup("South African").IsDemonym())
	assert.False(t, lookup("South Africa").IsDemonym())
}

func TestContainment(t *testing.T) {
	lima, peru := place("Lima"), place("Peru")
	assert.Equal(t, peru, Country(lima))
	assert.Equal(t, []Level{TownLevel, RegionLevel, CountryLevel, NoLevel}, []Level{LevelOf(lima), LevelOf(Parent(lima)), LevelOf(peru), LevelOf(0)})
	assert.True(t, Within(lima, peru))
	assert.True(t, Within(lima, lima))
	assert.False(t, Within(peru, lima))
	assert.False(t, Within(lima, place("Cusco")))
	assert.False(t, Within(lima, 0))
	assert.Zero(t, Country(0))
	assert.Empty(t, Name(0))
}
