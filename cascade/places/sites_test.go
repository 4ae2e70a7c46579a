package places

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func TestPoints(t *testing.T) {
	for name, want := range map[string]Point{"Atlanta": {33.75, -84.39}, "Sydney": {-33.87, 151.21}} {
		got, _ := PointOf(place(name))
		assert.Equal(t, want, got, name)
	}
	fiji, _ := PointOf(place("Fiji"))
	assert.InDelta(t, 178, fiji.Longitude, 1, "it has towns on both sides of 180°")
	texas, _ := PointOf(place("Texas"))
	assert.InDelta(t, 31, texas.Latitude, 1)
	_, known := PointOf(0)
	assert.False(t, known)
}

func TestCodesAndRegions(t *testing.T) {
	for name, want := range map[string]string{
		"Atlanta": "US Georgia", "Texas": "US Texas", "Republic of Turkey": "TR ", "S. Korea": "KR ", "Xyzzy": " ",
		"Republic of China": "TW ", "Islamic Emirate of Afghanistan": "AF ",
	} {
		assert.Equal(t, want, CountryCode(place(name))+" "+Name(Region(place(name))), name)
	}
	for id := doc.PlaceID(1); id < world.firstRegion; id++ {
		assert.Regexp(t, `^[A-Z]{2}$`, CountryCode(id), Name(id))
	}
}
