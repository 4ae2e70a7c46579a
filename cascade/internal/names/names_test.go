package names_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/cascade/places"
)

var wednesday = doc.Date{Year: 2024, Month: 3, Day: 6}

// read takes a text that is marked with the taggers' answers, which for names may be wrong ones for the rules to mend.
func read(t *testing.T, marked string, date doc.Date) *doc.Document {
	t.Helper()
	text, trees := fixed.Flat(marked)
	return chunk(fixed.Analyzer(t, trees), text, date)
}

func chunk(a *cascade.Analyzer, text string, date doc.Date) *doc.Document {
	d := a.Read(text, date)
	for s := range d.Sentences {
		a.Chunk(s)
	}
	return d
}

// describe lists a document's names of some kinds as text=value.
func describe(d *doc.Document, wanted func(doc.Kind) bool) string {
	var all []string
	for i := range d.Names {
		if name := &d.Names[i]; wanted(name.Kind) {
			all = append(all, d.TextOf(name.Tokens)+"="+valueOf(name))
		}
	}
	return strings.Join(all, "; ")
}

func valueOf(name *doc.Name) string {
	figure := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	switch a := name.Amount; {
	case name.Place != 0:
		return fmt.Sprintf("%s in %s", name.Kind, places.Name(places.Country(name.Place)))
	case !name.Until.IsZero():
		return name.Date.String() + ".." + name.Until.String()
	case !name.Date.IsZero():
		return name.Date.String()
	case a.Known:
		value := figure(a.Value)
		if a.Upto != 0 {
			value += ".." + figure(a.Upto)
		}
		return strings.Join(strings.Fields(strings.Join([]string{a.Qualifier, value, a.Unit, a.Per}, " ")), " ")
	}
	return name.Kind.String()
}

func isValue(k doc.Kind) bool { return !k.IsProper() }

// expect checks each text as it is written, and in capitals.
func expect(t *testing.T, wanted func(doc.Kind) bool, cases map[string]string) {
	t.Helper()
	for marked, want := range cases {
		text, trees := fixed.Flat(marked)
		a := fixed.Analyzer(t, trees)
		assert.Equal(t, want, describe(chunk(a, text, wednesday), wanted), text)
		capitals := strings.ToUpper(text)
		assert.Equal(t, strings.ToUpper(want), strings.ToUpper(describe(chunk(a, capitals, wednesday), wanted)), capitals)
	}
}

func TestNumbers(t *testing.T) {
	expect(t, isValue, map[string]string{
		"At least/JJS twenty/CD-five people/NNS came/VBD.":      "At least twenty-five=at least 25",
		"They sold/VBD two hundred and fifty/CD thousand cars.": "two hundred and fifty thousand=250000",
		"It has 1.1 million users and half/PDT a dozen staff.":  "1.1 million=1100000; half a dozen=6",
		"It made/VBD two and a half million pairs.":             "two and a half million=2500000",
		"Between 6,000 and 7,000 jobs will go/VB.":              "Between 6,000 and 7,000=6000..7000",
		"They expect/VBP 5 to 10 million visitors.":             "5 to 10 million=5000000..10000000",
		"The total rose/VBD from 10 to 20.":                     "10=10; 20=20",
		"Dozens came/VBD, and tens of thousands watched.":       "Dozens=number; tens of thousands=number",
		"They talked about 50 things over three days.":          "50=50; three=3",
		"The hall holds/VBZ over 300 people/NNS.":               "over 300=more than 300",
		"It sold/VBD 12 345 cars and 1,5 million bikes.":        "12 345=12345; 1,5 million=1500000",
		"Two-thirds/NNS of them left/VBD.":                      "",
		"Ten or more/JJR boats sank/VBD.":                       "Ten or more=at least 10",
		"Prices rose/VBD 4.5 per/IN cent, or 2-3% a year.":      "4.5 per cent=4.5 %; 2-3%=2..3 %",
	})
}

func TestMoney(t *testing.T) {
	expect(t, isValue, map[string]string{

		"It paid/VBD $1.2 billion, or $12 a share.": "$1.2 billion=1200000000 USD; $12 a share=12 USD share",

		"It paid/VBD about/RB 3.2 mln/CD dlrs.":     "about 3.2 mln dlrs=about 3200000 USD",
		"It offered 45 cts per/IN common/JJ share.": "45 cts per common share=0.45 USD share",
		"It offered 17-1/2 dlrs a share.":           "17-1/2 dlrs a share=17.5 USD share",
		"It paid/VBD £5m, C$3bn and 20 million euros.": "" +
			"£5m=5000000 GBP; C$3bn=3000000000 CAD; 20 million euros=20000000 EUR",
		"It signed a $5 million deal.":                   "$5 million=5000000 USD",
		"It will cost/VB $10 to $12 million.":            "$10 to $12 million=10000000..12000000 USD",
		"It was sold/VBN for an undisclosed/JJ sum.":     "an undisclosed sum=money",
		"They lost/VBD millions of dollars.":             "millions of dollars=money",
		"It paid/VBD 40 million pesos.":                  "40 million pesos=40000000",
		"They found/VBD 50 pounds of sugar.":             "50=50",
		"The two won/VBD prizes worth/JJ 3 billion won.": "two=2; 3 billion won=3000000000 KRW",
		"It paid/VBD 7 million Canadian/JJ dollars last/JJ year.": "" +
			"7 million Canadian dollars=7000000 CAD; last year=2023",
	})
}

func TestDates(t *testing.T) {
	expect(t, isValue, map[string]string{
		"It opened on March 3, 1987.":                         "March 3, 1987=1987-03-03",
		"It opened on the 21st of May 2019.":                  "21st of May 2019=2019-05-21",
		"It opened on 3 Jan 90.":                              "3 Jan 90=1990-01-03",
		"It opened on 2023-11-05 and shut/VBD on 25/12/2023.": "2023-11-05=2023-11-05; 25/12/2023=2023-12-25",
		"It opened on 03/04/2021.":                            "03/04/2021=2021",
		"It opened on 03/04/2021 and shut/VBD on 04/25/2021.": "03/04/2021=2021-03-04; 04/25/2021=2021-04-25",
		"It opened on 30 February 2021.":                      "30 February 2021=date",
		"It opened on 28 December.":                           "28 December=2023-12-28",
		"It will open/VB on January 5.":                       "January 5=2025-01-05",
		"It is expected/VBN to open/VB in June.":              "June=2024-06",
		"It opened last/JJ June and grew/VBD in the 1990s.":   "last June=2023-06; 1990s=1990..1999",
		"It opened on Monday and will shut/VB on Friday.":     "Monday=2024-03-04; Friday=2024-03-08",
		"It opened on Wednesday.":                             "Wednesday=2024-03-06",
		"It opened last/JJ Wednesday.":                        "last Wednesday=2024-02-28",
		"They plan/VBP to meet/VB on Monday.":                 "Monday=2024-03-11",
		"It rained last/JJ night and early/JJ this morning.":  "last night=2024-03-05; early this morning=2024-03-06",
		"It opened three days ago/RB.":                        "three days ago=2024-03-03",
		"It opened last/JJ week.":                             "last week=2024-02-26..2024-03-03",
		"It will open/VB next/JJ month.":                      "next month=2024-04",
		"It ran/VBD on 3-5 February.":                         "3-5 February=2024-02-03..2024-02-05",
		"It ran/VBD from 28 December to 2 January 2020.":      "28 December to 2 January 2020=2019-12-28..2020-01-02",
		"It ran/VBD from 2001 to 2005.":                       "2001 to 2005=2001..2005",
		"It opened at 9:30 p.m. yesterday.":                   "9:30 p.m.=time; yesterday=2024-03-05",
		"It opened at 2100 on 5 March.":                       "2100=time; 5 March=2024-03-05",
		"It rained over the weekend.":                         "the weekend=2024-03-02..2024-03-03",
		"It opened at 0630 today.":                            "0630=time; today=2024-03-06",
	})
}

func TestWhatOnlyLooksLikeADate(t *testing.T) {
	expect(t, isValue, map[string]string{
		"Some say/VBP 3 may have left/VBN, and this may be true/JJ.": "3=3",
		"The march ended, and they marched again/RB in May.":         "May=2023-05",
		"It hired 1500-2000 workers.":                                "1500-2000=1500..2000",
		"It hired 2000 workers and sold/VBD 1990 cars.":              "2000=2000; 1990=1990",
		"In January 20 people/NNS left/VBD.":                         "January=2024-01; 20=20",
		"It was the last/JJ week of the fair.":                       "",
		"They joined the 4 May Movement.":                            "",
		"Theresa_May/PER met/VBD June_Carter/PER.":                   "",
	})
}

func TestRelativeDatesNeedADate(t *testing.T) {
	d := read(t, "It opened yesterday, shut/VBD on Monday, and will open/VB on 3 May.", doc.Date{})
	assert.Equal(t, "yesterday=date; Monday=date; 3 May=date", describe(d, isValue))
}

func TestMultiwords(t *testing.T) {
	expect(t, isValue, map[string]string{
		"According/VBG to police, it shut/VBD because of rain.":    "According to=multiword; because of=multiword",
		"It is late/JJ due/JJ to fog, and is due/JJ to arrive/VB.": "due to=multiword",
		"Cars as well/RB as buses stood/VBD in front of it.":       "as well as=multiword; in front of=multiword",
	})
}

func TestProperNames(t *testing.T) {
	expect(t, doc.Kind.IsProper, map[string]string{

		"President_Maria_Lopez/PER met/VBD Gen._John_Okoro/PER.": "Maria Lopez=person; John Okoro=person",

		"Acme/NNP Corp. sued Smith & Sons Ltd over the contract.": "" +
			"Acme Corp.=organization; Smith & Sons Ltd=organization",
		"He works/VBZ for the World_Health_Organization/ORG in Geneva/LOC.": "" +
			"World Health Organization=organization; Geneva=location in Switzerland",
		"Two Peruvian/JJ farmers flew/VBD to Paris/LOC, Texas/LOC.": "" +
			"Peruvian=nationality in Peru; Paris=location in United States; Texas=location in United States",
		"Chad/PER has declared/VBN a holiday.": "Chad=location in Chad",
		"Mr/NNP Jordan/LOC has resigned/VBN.":  "Jordan=person",
		"It rained in Medellin/LOC.":           "Medellin=location in Colombia",

		"The Costa/JJ Rican/JJ minister spoke/VBD.": "Costa Rican=nationality in Costa Rica",

		"Several/JJ Latin/JJ American/JJ banks failed.": "Latin American=nationality",
		"Velmora/NNP Inc grew/VBD. Nobody wants/VBZ to work/VB in Velmora/LOC.": "" +
			"Velmora Inc=organization; Velmora=organization",
	})
	unclassified := read(t, "The Finance Minister praised the sale of Coastal Savings.", wednesday)
	assert.Equal(t, "Coastal Savings=other", describe(unclassified, doc.Kind.IsProper))
	d := read(t, "Norvik_AS/ORG Buys_Brantley/ORG (U.K.) Ltd in Chile/LOC", wednesday)
	assert.Equal(t, "Norvik AS=organization; Brantley (U.K.) Ltd=organization; Chile=location in Chile", describe(d, doc.Kind.IsProper))
}

// Which names the tagger misses changes each time it is trained, so only their share is held.
func TestTheTaggerFindsMostNames(t *testing.T) {
	const text = `President Maria Lopez met Gen. John Okoro. He works for the World Health Organization in Geneva.
		Theresa May met June Carter. It rained in Medellin. Floods hit homes in La Paz. The United Nations sent food.`
	want := []string{
		"Maria Lopez=person", "John Okoro=person", "World Health Organization=organization", "Geneva=location",
		"Theresa May=person", "June Carter=person", "Medellin=location", "La Paz=location", "United Nations=organization",
	}
	for _, text := range []string{text, strings.ToUpper(text)} {
		got := describe(chunk(cascade.NewAnalyzer(), text, wednesday), doc.Kind.IsProper)
		missed := slices.DeleteFunc(slices.Clone(want), func(name string) bool {
			return strings.Contains(doc.Fold(got), doc.Fold(name))
		})
		assert.LessOrEqual(t, len(missed), len(want)/4, missed)
	}
}

func TestTheStoryChoosesAmongNamesakes(t *testing.T) {
	for text, want := range map[string]string{
		"Floods hit/VBD homes in La_Paz/LOC.":                                          "Bolivia",
		"SAN SALVADOR, 3 JAN 90 -- Floods hit/VBD homes in La_Paz/LOC.":                "El Salvador",
		"Honduran/JJ farmers are worried/VBN. Floods hit/VBD homes in Santa_Rita/LOC.": "Honduras",
		"LIMA, 3 JAN 90 -- Floods hit/VBD homes in Secaucus/LOC.":                      "",
	} {
		d := read(t, text, doc.Date{})
		assert.Equal(t, want, places.Name(places.Country(d.Names[len(d.Names)-1].Place)), text)
	}
}

func TestDatelines(t *testing.T) {
	for text, want := range map[string]string{
		"SAN SALVADOR, 3 JAN 90 (ACAN-EFE) -- IT RAINED.":  "1990-01-03 San Salvador, El Salvador",
		"NEW YORK, March 3 (Reuters) - It rained.":         " New York City, United States",
		"PARIS, Texas, May 2, 2021 (AP) — It rained.":      "2021-05-02 Paris, United States",
		"NO CITY (COLOMBIA), 9 MAR 89 (AFP) -- IT RAINED.": "1989-03-09 Colombia, Colombia",
		"QUITO, 22 AUGUST 89 (DPA) -- IT RAINED.":          "1989-08-22 Quito, Ecuador",
		"It rained in Lima on 3 January 1990.":             " , ",
	} {
		d := cascade.NewAnalyzer().Read(text, doc.Date{})
		assert.Equal(t, want, fmt.Sprintf("%s %s, %s", d.Date, places.Name(d.Place), places.Name(places.Country(d.Place))), text)
	}
	assert.Equal(t, wednesday, read(t, "LIMA, 3 JAN 90 -- IT RAINED.", wednesday).Date, "a given date comes first")
}

const story = "LIMA, 3 JAN 90 -- Velmora said on Monday that Ms Ana Okoro paid $5m. Velmora Inc is in Santa Rita. Okoro is Honduran."

func TestNamesDoNotDependOnOrder(t *testing.T) {
	forwards, a := chunk(cascade.NewAnalyzer(), story, doc.Date{}), cascade.NewAnalyzer()
	a.Read("Mr Velmora flew to Chile.", wednesday)
	a.Chunk(0)
	backwards := a.Read(story, doc.Date{})
	for s := len(backwards.Sentences) - 1; s >= 0; s-- {
		a.Chunk(s)
		assert.Equal(t, forwards.NamesOf(s), backwards.NamesOf(s))
	}
}

func FuzzNamesAreInOrderAndApart(f *testing.F) {
	for _, seed := range []string{story, "$ - 1/0 ( ) Ltd, Inc May 99:99 mid-", "A (B), 0/0/00 - X", "South American Co & Co and a half million"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := chunk(cascade.NewAnalyzer(), text, wednesday)
		for s, sentence := range d.Sentences {
			next := sentence.Tokens.First
			for _, name := range d.NamesOf(s) {
				assert.True(t, next <= name.Tokens.First && name.Tokens.Len() > 0 && name.Tokens.End <= sentence.Tokens.End)
				next = name.Tokens.End
			}
		}
	})
}
