package places

import (
	"encoding/binary"
	"math"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A Point is a position in degrees, north and east of which are positive.
type Point struct{ Latitude, Longitude float64 }

const (
	siteSize         = 5
	stepsPerDegree   = 100
	noLatitude       = math.MinInt16
	stepsPerDoubling = 8 // of a population
)

func appendSite(dst []byte, p *Place) []byte {
	var latitude, longitude int16 = noLatitude, 0
	if p.Point != nil {
		latitude = int16(math.Round(p.Point.Latitude * stepsPerDegree))
		longitude = int16(math.Round(p.Point.Longitude * stepsPerDegree))
	}
	dst = binary.LittleEndian.AppendUint16(dst, uint16(latitude))
	dst = binary.LittleEndian.AppendUint16(dst, uint16(longitude))
	return append(dst, byte(math.Round(stepsPerDoubling*math.Log2(float64(max(p.Population, 1))))))
}

// PointOf is where a place is, to a hundredth of a degree. That of a region or a country is the town nearest the
// centre of its population, so one with no town in the gazetteer has none.
func PointOf(id doc.PlaceID) (Point, bool) {
	both := uint32At(world.sites[id*siteSize:], 0)
	latitude, longitude := int16(both), int16(both>>16)
	if latitude == noLatitude {
		return Point{}, false
	}
	return Point{float64(latitude) / stepsPerDegree, float64(longitude) / stepsPerDegree}, true
}

// doublings is the binary logarithm of a place's population, or 0 if that is unknown.
func doublings(id doc.PlaceID) float64 {
	return float64(world.sites[id*siteSize+siteSize-1]) / stepsPerDoubling
}

// CountryCode is the ISO 3166-1 alpha-2 code of the country that a place is, or lies in; "" for place 0.
func CountryCode(id doc.PlaceID) string {
	if id == 0 {
		return ""
	}
	return world.codes[Country(id)*codeSize:][:codeSize]
}

// Region is the region that a place is, or lies in, or else 0.
func Region(id doc.PlaceID) doc.PlaceID {
	if LevelOf(id) == TownLevel {
		id = Parent(id)
	}
	if LevelOf(id) != RegionLevel {
		return 0
	}
	return id
}
