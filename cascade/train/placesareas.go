package train

import (
	"math"

	"github.com/sluice-ie/sluice/cascade/places"
)

// measureAreas gives each region and country the population of its towns, and the point of the town nearest
// the centre of that population. The centre itself may be at sea or abroad.
func (g *gazetteer) measureAreas() {
	towns := make([][]*places.Place, len(g.places))
	for id := range g.places {
		town := &g.places[id].Place
		for area := town.Parent; area != 0 && town.Level == places.TownLevel; area = g.places[area].Parent {
			towns[area] = append(towns[area], town)
			g.places[area].Population += town.Population
		}
	}
	for area := range towns {
		if len(towns[area]) > 0 {
			g.places[area].Point = mostCentral(towns[area])
		}
	}
}

func mostCentral(towns []*places.Place) (best *places.Point) {
	var centre [3]float64
	for _, town := range towns {
		for axis, part := range directionOf(town.Point) {
			centre[axis] += part * float64(town.Population+1)
		}
	}
	nearest := math.Inf(-1)
	for _, town := range towns {
		d := directionOf(town.Point)
		nearness := d[0]*centre[0] + d[1]*centre[1] + d[2]*centre[2]
		if nearness > nearest {
			best, nearest = town.Point, nearness
		}
	}
	return best
}

// directionOf is a unit vector from the centre of the Earth. Unlike longitudes, these can be added across 180°.
func directionOf(p *places.Point) [3]float64 {
	north, level := math.Sincos(p.Latitude * math.Pi / 180)
	east, ahead := math.Sincos(p.Longitude * math.Pi / 180)
	return [3]float64{level * ahead, level * east, north}
}
