package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

const workshop = `
through = ["group of", "stake in"]

[classes]
goods = ["car", "toaster", "infant formula", "!toy car"]
firm  = ["@organization", "Apple"]
place = ["barn", "house"]
[classes.illness]
dengue = ["dengue", "breakbone fever"]
FMD    = ["foot and mouth disease"]

[templates.t]
keep = ["occurred", "planned", "attempted", "negated"]
[templates.t.slots]
a    = { type = "entity", many = true }
b    = { type = "entity", many = true }
c    = { type = "entity", many = true }
one  = { type = "entity" }
n    = { type = "number" }
sum  = { type = "money" }
on   = { type = "date" }
at   = { type = "place" }
text = { type = "text" }

[[patterns]]
name     = "p"
template = "t"
`

// stories maps each text to the events that it must give.
type stories map[string]string

func expect(t *testing.T, pattern string, want stories) {
	t.Helper()
	pack := load(t, workshop+pattern)
	for text, events := range want {
		assert.Equal(t, events, brief(pack.NewExtractor().Extract(wednesday(text))), "%s\n%s", pattern, text)
	}
}

func clause(text string) string   { return fmt.Sprintf("clause = '%s'\n", text) }
func sequence(text string) string { return fmt.Sprintf("sequence = '%s'\n", text) }

func TestTheActiveClauseIsWrittenOnce(t *testing.T) {
	expect(t, clause(`<a> acquire <b>`), stories{
		"The bank acquired a factory.":                       "a=The bank b=a factory",
		"A factory was acquired by the bank.":                "a=the bank b=A factory",
		"The bank agreed to acquire a factory.":              "planned a=The bank b=a factory",
		"We wrote to the bank, which acquired a factory.":    "a=the bank b=a factory",
		"The bank raised money and acquired a factory.":      "a=The bank b=a factory",
		"Critics opposed the bank's acquisition of a plant.": "a=the bank b=a plant",
		"The bank did not acquire a factory.":                "negated a=The bank b=a factory",
		"A factory was acquired.":                            "",
	})
}

func TestOptionalMeansMayBeAbsent(t *testing.T) {
	expect(t, clause(`[<a:person>] sell [<b:goods>] [to <c:person>]`), stories{
		"A car was sold.":                    "b=A car",
		"The shop sold a car.":               "",
		"The farmer sold a cow.":             "",
		"The farmer sold a car to a museum.": "a=The farmer b=a car",
		"The farmer sold a car to a doctor.": "a=The farmer b=a car c=a doctor",
		"The farmer sold the doctor a car.":  "a=The farmer b=a car c=the doctor",
	})
}

func TestNounClauses(t *testing.T) {
	expect(t, clause(`k=case of <one:illness>`)+`set = { n = 'k.count' }`, stories{
		"Doctors saw 310 cases of dengue.":                 "one=dengue n=310",
		"Doctors saw 310 dengue cases.":                    "one=dengue n=310",
		"Doctors saw a case of breakbone fever.":           "one=dengue n=1",
		"Doctors saw several cases of dengue.":             "one=dengue",
		"Vets saw two cases of foot and mouth disease.":    "one=FMD n=2",
		"Doctors saw 310 cases of flu in a dengue clinic.": "",
	})
	expect(t, clause(`[<a>] sale of <b>`), stories{
		"The farm's sale surprised us.":          "b=The farm",
		"The farm's sale of a cow surprised us.": "a=The farm b=a cow",
	})
}

func TestForm(t *testing.T) {
	active, passive, noun := "Workers inspected a car.", "A car was inspected.", "The inspection of a car failed."
	expect(t, clause(`inspect <b>`)+`form = "verb"`, stories{active: "b=a car", passive: "b=A car", noun: ""})
	expect(t, clause(`inspect <b>`)+`form = "passive"`, stories{active: "", passive: "b=A car"})
	expect(t, clause(`inspect <b>`)+`form = "noun"`, stories{active: "", noun: "b=a car"})
}

func TestThrough(t *testing.T) {
	expect(t, clause(`hire|buy <b:person|firm>`)+`set = { n = 'b.count' }`, stories{
		"They hired a group of nine welders.": "b=nine welders n=9",
		"They hired three of the welders.":    "b=the welders n=3",
		"They bought a stake in the company.": "b=the company n=1",
		"They bought a photo of the welder.":  "",
	})
}

func TestWordsOfAClause(t *testing.T) {
	for _, pattern := range []string{`<a> (pick up) <b>`, `<a> pick up <b>`} {
		expect(t, clause(pattern), stories{
			"The driver picked up a parcel.": "a=The driver b=a parcel",
			"The driver picked a parcel up.": "a=The driver b=a parcel",
			"The driver picked a parcel.":    "",
		})
	}
	expect(t, clause(`<a> claim credit for <b>`), stories{
		"The mayor claimed credit for the park.": "a=The mayor b=the park",
		"The mayor claimed money for the park.":  "",
	})
	expect(t, clause(`leave <b> homeless`), stories{"The storm left many families homeless.": "b=many families", "The storm left the island.": ""})
	expect(t, clause(`<a> (rely on) <b>`), stories{"Farmers rely on the rain.": "a=Farmers b=the rain"})
}

func TestComplementClauses(t *testing.T) {
	expect(t, clause(`<a> accuse <b> of {steal <c>}`), stories{
		"The judge accused the clerk of stealing a car.": "a=The judge b=the clerk c=a car",
		"The judge accused the clerk of selling a car.":  "",
	})
	expect(t, clause(`<a> say|promise {sell <b>}`), stories{
		"The dealer said that farmers sold a car.": "a=The dealer b=a car",
		"The dealer promised to sell a car.":       "a=The dealer b=a car",
	})
}

func TestClasses(t *testing.T) {
	expect(t, clause(`want <b:goods|firm|place>`), stories{
		"They want the new toasters.":                "b=the new toasters",
		"They want infant formula.":                  "b=infant formula",
		"They want a formula.":                       "",
		"They want a toy car.":                       "",
		"They want Apple.":                           "b=Apple",
		"They want an apple.":                        "",
		"They want the car's owner.":                 "",
		"They want Mr. Gregory House.":               "",
		"A car was left in the rain. It was wanted.": "b=A car",
	})
}

func TestConjuncts(t *testing.T) {
	text := "They bought two cars, a cow and a toaster."
	expect(t, clause(`buy <b:goods>`)+`set = { n = 'b.count' }`, stories{text: "b=two cars,a toaster n=3"})
	expect(t, clause(`buy <one:goods>`)+`set = { n = 'one.count' }`, stories{text: "one=two cars n=2; one=a toaster n=1"})
}

func TestCounts(t *testing.T) {
	expect(t, clause(`hire <x>`)+`set = { n = 'x.count' }`, stories{
		"They hired a 25-year-old welder.":               "n=1",
		"They hired at least 12 welders.":                "n=12",
		"They hired welders.":                            "empty",
		"They hired a cook and several welders.":         "empty",
		"They hired no one.":                             "negated n=0",
		"They hired nine people, including two welders.": "n=9",
	})
}

func TestDateAndPlaceAreTheClausesOwn(t *testing.T) {
	expect(t, clause(`sell <b>`)+`set = { on = 'event.date', at = 'event.place' }`, stories{
		"They sold a car in Lima on Monday.":                       "b=a car on=2024-03-04 at=Lima",
		"Yesterday they sold a car in the city of Lima.":           "b=a car on=2024-03-05 at=Lima",
		"They sold a car at a fair in Lima, Peru.":                 "b=a car at=Lima",
		"Officials in Lima said on Monday that it sold a car.":     "b=a car",
		"We saw the town\n\nOf the firms in Peru, two sold a car.": "b=a car",
		"They sold a car from Lima.":                               "b=a car",
	})
}

func TestSequences(t *testing.T) {
	expect(t, sequence(`<n:number> (new|suspected)* case ~3 in <at:location>`), stories{
		"Total: 12 cases in Peru.":                             "n=12 at=Peru",
		"3 deaths, 12 new suspected cases were found in Peru.": "n=12 at=Peru",
		"4 cases in Peru and 7 cases in Chile.":                "n=4 at=Peru; n=7 at=Chile",
		"12 old cases in Peru.":                                "",
		"12 cases, one death, two births, a storm in Peru.":    "",
	})
	expect(t, sequence(`sell <b:goods> (, <b:goods>)* [and <b:goods>]`), stories{
		"They sell cars, toasters and infant formula": "b=cars,toasters,infant formula",
		"We sell cars": "b=cars",
	})
	expect(t, sequence(`<a:person> text=(agree to? buy)`), stories{"The farmer has agreed to buy it.": "a=The farmer text=has agreed to buy"})
}

func TestExpressions(t *testing.T) {
	const text = "Farm news\n\nCholera and dengue spread in Peru. Dengue is worse. The farmer sold two old cars to Ann Lee for $5 million on Monday."
	const pattern = `sell <x> [to <y>] [for <price:money>] [over <none>]`
	for expression, want := range map[string]string{
		`x.text`:                     "two old cars",
		`x.head + "!"`:               "car!",
		`x.count * 2`:                "4",
		`x.bare`:                     "old cars",
		`none.count + 1`:             "",
		`none ?? y`:                  "Ann Lee",
		`x.name ?? "nameless"`:       "nameless",
		`price.unit`:                 "USD",
		`price > 4e6 ? "dear" : nil`: "dear",
		`none.count > 0 || none.count <= 0 ? "known" : "unknown"`: "unknown",
		`none == nil && y != nil && !none ? "yes" : "no"`:         "yes",
		`"goods" in x.classes && !y.is("goods") ? "yes" : "no"`:   "yes",
		`[x, y].all("goods") ? "yes" : "no"`:                      "no",
		`[x, y].except("goods")`:                                  "Ann Lee",
		`upper(event.trigger)`:                                    "SELL",
		`event.trigger.subject`:                                   "The farmer",
		`document.date.days - event.date.days`:                    "2",
		`document.find("illness").commonest`:                      "dengue",
		`before.find("name.country")`:                             "Peru",
		`sentence.has("illness") ? "yes" : "no"`:                  "no",
	} {
		if want = "text=" + want; want == "text=" {
			want = "empty"
		}
		expect(t, clause(pattern)+"when = 'x || y || price || none'\n"+fmt.Sprintf("set = { text = '%s' }", expression), stories{text: want})
	}
}

func TestSpans(t *testing.T) {
	for field, want := range map[string]stories{
		`bare`:                      {"They hired a 12-year-old girl.": "b=12-year-old girl", "They hired twenty-two cooks.": "b=cooks"},
		`after("name.nationality")`: {"They hired two other Brazilian engineers.": "b=engineers", "They hired a cook.": "b=a cook"},
		`with_of`:                   {"They hired the mayor of the town of Apopa today.": "b=the mayor of the town of Apopa"},
		`with_owner`:                {"They hired the mayor's driver.": "b=the mayor's driver"},
		`full`:                      {"They hired a maker of boats, we hear.": "b=a maker of boats"},
		`description`:               {"They hired Ana Paz. Judge Paz had left her post.": "b=Judge", "They hired Ana Paz.": "empty"},
	} {
		expect(t, clause(`hire <x>`)+fmt.Sprintf("set = { b = 'x.%s' }", field), want)
	}
}

func TestDifferentCountsAreDifferentFills(t *testing.T) {
	expect(t, clause(`hire|fire <b>`), stories{
		"They hired two people and fired five people.": "b=two people,five people",
		"They hired two people and fired the people.":  "b=two people",
	})
}

func TestAmountsAndRanks(t *testing.T) {
	pack := load(t, workshop+clause(`pay <x>`)+`set = { sum = 'x.bare' }`)
	for _, qualifier := range []string{"", "about", "at least", "more than", "some", "an estimated", "up to"} {
		result := pack.NewExtractor().Extract(wednesday("They paid " + qualifier + " $12 million."))
		sum := result.Events[0].Fills("sum")[0]
		assert.Equal(t, "$12 million 12000000", result.Text(sum.Span)+" "+sum.Value.String(), qualifier)
	}
	expect(t, clause(`win <x>`)+`set = { n = 'x.ordinal' }`, stories{
		"She won her 24th title.": "n=24", "She won her third title.": "n=3", "She won two titles.": "empty", "She won her twenty-first title.": "empty",
	})
}

func TestSame(t *testing.T) {
	expect(t, clause(`visit <at:location>`)+`when = 'at.country.same(headline.find("name.country"))'`, stories{
		"Tour of Peru\n\nThey visited Lima. They visited Quito.": "at=Lima",
	})
}
