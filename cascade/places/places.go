// Package places is the gazetteer: the world's countries, their first-level
// regions and their towns, with the names and demonyms that they go by.
//
// This package is not stable for other modules.
package places

import "github.com/sluice-ie/sluice/cascade/doc"

// Level is the size of a place. A larger place has a greater level.
type Level uint8

// The levels.
const (
	NoLevel Level = iota
	TownLevel
	RegionLevel // a state, province or department
	CountryLevel
)

var levelNames = [...]string{"", "town", "region", "country"}

func (l Level) String() string { return levelNames[l] }

// LevelOf is the level of a place, or NoLevel for place 0.
func LevelOf(id doc.PlaceID) Level {
	switch {
	case id == 0:
		return NoLevel
	case id < world.firstRegion:
		return CountryLevel
	case id < world.firstTown:
		return RegionLevel
	}
	return TownLevel
}

// Name is a place's usual English name, with no "Province" or the like; "" for place 0.
func Name(id doc.PlaceID) string { return world.name(id) }

// Parent is the region or country that directly contains a place; 0 for a country.
func Parent(id doc.PlaceID) doc.PlaceID { return world.parent(id) }

// Country is the country that a place is, or lies in; 0 for place 0.
func Country(id doc.PlaceID) doc.PlaceID {
	for id >= world.firstRegion {
		id = Parent(id)
	}
	return id
}

// Within reports whether inner is outer or lies in it. Place 0 is within
// nothing, and contains nothing.
func Within(inner, outer doc.PlaceID) bool {
	for inner > outer {
		inner = Parent(inner)
	}
	return inner == outer && outer != 0
}
