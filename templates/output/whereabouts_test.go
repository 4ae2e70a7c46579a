package output

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/templates"
)

// saleIn has a slot of places, and another whose name is that of one of its columns.
func saleIn(places ...templates.Value) *templates.Result {
	r := sale()
	e := &r.Events[0]
	e.Schema.Slots[1] = templates.Slot{Name: "at", Type: templates.PlaceSlot, Many: true}
	e.Schema.Slots[0].Name = "at_region"
	for _, place := range places {
		e.Slots[1] = append(e.Slots[1], templates.Fill{Value: place})
	}
	return r
}

func TestEveryFormatSaysWhereAPlaceIs(t *testing.T) {
	atlanta, unlisted := textValue("Atlanta"), textValue("Dry Fork")
	atlanta.Place, unlisted.Place, unlisted.Inside = placeNamed("Atlanta"), placeNamed("Texas"), true
	r := saleIn(atlanta, unlisted, textValue("Narnia"))

	line := string(new(JSONLines).Append(nil, r))
	assert.Contains(t, line, `{"value":"Atlanta","place":{"country":"United States","country_code":"US",`+
		`"region":"Georgia","coordinates":{"latitude":33.75,"longitude":-84.39}}},`+
		`{"value":"Dry Fork","place":{"country":"United States","country_code":"US","region":"Texas"}},`+
		`{"value":"Narnia"}`)

	for _, shown := range [][]byte{Text{}.Append(nil, r), new(Page).Append(nil, r)} {
		assert.Contains(t, string(shown), "(Georgia, United States, US; 33.75, -84.39)")
		assert.Contains(t, string(shown), "(Texas, United States, US)")
	}

	row := rowOf(t, r)
	for heading, want := range map[string]string{
		"at_country_code": "US; US; ", "slot_at_region": "Georgia; Texas; ", "at_latitude": "33.75; ; ",
		"at_region": "Brisé AS", "text": r.Document.Text,
	} {
		assert.Equal(t, want, row[heading], heading)
	}
	assert.Equal(t, "-84.39", rowOf(t, saleIn(atlanta))["at_longitude"])
}

func TestThePlaceColumnsComeLast(t *testing.T) {
	for withText, last := range map[bool]string{false: "version", true: "text"} {
		headings := NewTable([]*templates.Schema{saleIn().Events[0].Schema}, withText).Headings()
		assert.Equal(t, []string{last, "at_country"}, headings[len(headings)-6:][:2])
		assert.True(t, AreHeadings(headings))
		assert.False(t, AreHeadings(append(headings, "my_country")), "a user has added to it")
	}
}
