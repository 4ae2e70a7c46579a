package formula_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
)

var sale = scene{trees: `
	(S (NP (NP Ann_Lee/PER) , (NP a Brazilian/JJ engineer) ,) (VP sold/VBD (NP the old/JJ cars)
		(PP in Arequipa/LOC) (PP on Monday) (PP for (NP about/RB $ 5 million))) .)
	(S Police/NNS (VP said (SBAR (S (NP (NP Norvik/ORG 's) bus/NN plant) (VP will (VP be (VP closed/VBN)))))) .)
	(S she (VP tried (S (VP to (VP buy/VB (NP (NP her 24th/JJ horse) (PP from (NP a farmer))))))) .)
	(S (NP (NP The sale) (PP of (NP three vans))) (VP ends/VBZ) .)`}

func TestFieldsOfValues(t *testing.T) {
	sale.assertValues(t, map[string]string{
		`cars.text`: "the old cars", `cars.head`: "car", `she.head`: "lee", `[cars, vans].head`: "car",
		`Monday.value`: "2024-03-04", `Monday.year`: "2024", `document.date.days - Monday.days`: "2",
		`Monday.until`: "..2024-03-04", `cars.year`: "", `document.date`: "2024-03-06", `document.place`: "",
		`million.unit`: "USD", `million.qualifier`: "about", `million.per`: "", `million.bare.text`: "$5 million",
		`cars.position`: "1", `vans.position`: "4", `document.date.position`: "",

		`vans.count`: "3", `horse.count`: "1", `[vans, horse].count`: "4", `cars.count`: "", `[vans, cars].count`: "",
		`horse.ordinal`: "24", `vans.ordinal`: "", `none.size`: "0",

		`Arequipa.country`: "Peru", `Arequipa.town.text`: "Arequipa", `Arequipa.country.town`: "", `cars.country`: "",
		`engineer.mention.find("name.nationality").country`: "Brazil",
	})
}

func TestFieldsOfPhrases(t *testing.T) {
	sale.assertValues(t, map[string]string{
		`[cars, Lee].name`: "Ann Lee", `she`: "Ann Lee", `she.mention`: "she",
		`Lee.description`: "a Brazilian engineer", `Lee.description.after("name.nationality")`: "engineer",
		`cars.bare`: "old cars", `vans.bare.text`: "vans", `closed.mention`: "will be closed",
		`sale.with_of`: "The sale of three vans", `plant.with_owner`: "Norvik's bus plant",
		`horse.full`:                    "24th horse from a farmer",
		`[cars, vans, vans].commonest`:  "three vans",
		`[cars, vans, horse].commonest`: "the old cars",
		`none.first`:                    "", `none.last`: "", `none.commonest`: "",
	})
	sale.assertConditions(t, map[string]bool{
		`cars.plural`: true, `horse.plural`: false, `none.plural`: false, `cars.definite`: true, `farmer.definite`: false,
		`bus.modifier`: true, `plant.modifier`: false,
	})
}

func TestFieldsOfClauses(t *testing.T) {
	sale.assertValues(t, map[string]string{
		`sold.subject`: "Ann Lee", `sold.object`: "the old cars", `closed.object.head`: "plant", `closed.subject`: "",
		`plant.possessor`: "Norvik", `Lee.apposition.mention`: "a Brazilian engineer",
		`buy.governor.head`: "try", `closed.source`: "Police",
		`sold.date`: "2024-03-04", `sold.place.text`: "Arequipa", `closed.date`: "",
		`sold.status`: "occurred", `closed.status`: "planned", `buy.status`: "attempted",
		`sold.tense`: "past", `ends.tense`: "present", `closed.tense`: "future",
		`sold.form`: "active", `closed.form`: "passive", `sale.form`: "noun",
	})
}

func TestMethods(t *testing.T) {
	sale.assertValues(t, map[string]string{
		`[cars, horse, farmer].only("animal|person")`: "24th horse; a farmer",
		`[cars, horse].except("animal")`:              "the old cars",
		`[cars, vans, horse].as("vehicle")`:           "small",
		`plant.find("vehicle|organization").text`:     "Norvik",
		`plant.find("vehicle")`:                       "large",
		`[sale, horse].under("of|from")`:              "three vans; a farmer",
		`sale.under("from")`:                          "",
	})
	sale.assertConditions(t, map[string]bool{
		`[horse, cars].is("vehicle")`: true, `horse.is("vehicle")`: false, `"animal" in horse.classes`: true,
		`[vans, cars].all("vehicle")`: true, `[horse, cars].all("vehicle")`: false, `none.all("vehicle")`: false,
		`Arequipa.country.is("andean")`: true, `(none ?? "fire engine").is("vehicle")`: true,
		`plant.has("vehicle")`: true, `plant.is("vehicle")`: false,
		`she.same(Lee)`: true, `farmer.same(Lee)`: false, `Monday.same(sold.date)`: true,
	})
}

const fleet = `(S Van (VP Sold/VBN))
	(S (NP A horse) (VP left/VBD) .) (S (NP A goat) (VP came/VBD) .)
	(S (NP A red/JJ van) (VP hit/VBD (NP a fire engine) (PP near (NP the goat shed/NN))) .)
	(S (NP A fire) (VP started) .) (S (NP The horses) (VP ran/VBD) .) (S (NP The vans) (VP stopped) .)`

func TestSearches(t *testing.T) {
	scene{trees: fleet, triggers: []string{"hit"}}.assertValues(t, map[string]string{
		`sentence.find("vehicle")`:           "van; fire engine",
		`sentence.find("animal")`:            "goat",
		`sentence.phrases("vehicle|animal")`: "A red van; a fire engine",
		`headline.find("vehicle")`:           "Van",
		`paragraph.find("vehicle")`:          "van; fire engine; vans",
		`document.find("vehicle")`:           "Van; van; fire engine; vans",
		`document.find("vehicle").size`:      "4",
		`passage.find("animal|vehicle")`:     "goat; van; fire engine; goat; horses",
		`before.find("animal")`:              "goat",
		`after.find("vehicle")`:              "fire engine",
		`after.find("andean")`:               "",
	})
	scene{trees: fleet, triggers: []string{"left", "stopped"}}.assertValues(t, map[string]string{
		`evidence.find("animal|vehicle")`: "horse; vans", `sentence.find("animal|vehicle")`: "horse",
	})
	scene{trees: fleet, triggers: []string{"started"}}.assertConditions(t, map[string]bool{
		`sentence.has("vehicle")`: false, `headline.has("animal")`: false, `passage.has("vehicle")`: true,
		`document.has("animal")`: true, `document.has("andean")`: false,
		`document.find("animal").size > 3`: true, `document.find("animal").size > 4`: false,
	})
}

var traffic = scene{trees: `(S (NP A horse) (VP left/VBD) .) (S (NP A van) (VP came/VBD) .)
	(S (NP A bus) (VP stopped) .)`}

func TestAskingWhetherADocumentHasAMemberAnalysesLittle(t *testing.T) {
	for source, want := range map[string][]doc.Depth{
		`document.has("vehicle")`:            {doc.Scanned, doc.Chunked, doc.Scanned},
		`stopped && document.has("vehicle")`: {doc.Scanned, doc.Scanned, doc.Parsed},
	} {
		_, e, guard := traffic.guard(t, source)
		assert.True(t, guard(e), source)
		assert.Equal(t, want, depths(e), source)
	}
}

func TestWhatHeldForOneDocumentIsForgotten(t *testing.T) {
	for _, source := range []string{`document.has("animal")`, `document.find("animal").first`} {
		_, e, guard := traffic.guard(t, source)
		assert.True(t, guard(e), source)
		e.Story.Open(news.Document{Text: "A van came."})
		e.Reset()
		assert.False(t, guard(e), source)
	}
}
