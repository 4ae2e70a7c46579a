package names_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

var wednesday = doc.Date{Year: 2024, Month: 3, Day: 6}

func read(text string, date doc.Date) *doc.Document {
	a := cascade.NewAnalyzer()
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
	for text, want := range cases {
		assert.Equal(t, want, describe(read(text, wednesday), wanted), text)
		capitals := strings.ToUpper(text)
		assert.Equal(t, strings.ToUpper(want), strings.ToUpper(describe(read(capitals, wednesday), wanted)), capitals)
	}
}

func TestNumbers(t *testing.T) {
	expect(t, isValue, map[string]string{
		"At least twenty-five people came.":                "At least twenty-five=at least 25",
		"They sold two hundred and fifty thousand cars.":   "two hundred and fifty thousand=250000",
		"It has 1.1 million users and half a dozen staff.": "1.1 million=1100000; half a dozen=6",
		"It made two and a half million pairs.":            "two and a half million=2500000",
		"Between 6,000 and 7,000 jobs will go.":            "Between 6,000 and 7,000=6000..7000",
		"They expect 5 to 10 million visitors.":            "5 to 10 million=5000000..10000000",
		"The total rose from 10 to 20.":                    "10=10; 20=20",
		"Dozens came, and tens of thousands watched.":      "Dozens=number; tens of thousands=number",
		"They talked about 50 things over three days.":     "50=50; three=3",
		"The hall holds over 300 people.":                  "over 300=more than 300",
		"It sold 12 345 cars and 1,5 million bikes.":       "12 345=12345; 1,5 million=1500000",
		"Two-thirds of them left.":                         "",
		"Ten or more boats sank.":                          "Ten or more=at least 10",
		"Prices rose 4.5 per cent, or 2-3% a year.":        "4.5 per cent=4.5 %; 2-3%=2..3 %",
	})
}

func TestMoney(t *testing.T) {
	expect(t, isValue, map[string]string{
		"It paid $1.2 billion, or $12 a share.":         "$1.2 billion=1200000000 USD; $12 a share=12 USD share",
		"It paid about 3.2 mln dlrs.":                   "about 3.2 mln dlrs=about 3200000 USD",
		"It offered 45 cts per common share.":           "45 cts per common share=0.45 USD share",
		"It offered 17-1/2 dlrs a share.":               "17-1/2 dlrs a share=17.5 USD share",
		"It paid £5m, C$3bn and 20 million euros.":      "£5m=5000000 GBP; C$3bn=3000000000 CAD; 20 million euros=20000000 EUR",
		"It signed a $5 million deal.":                  "$5 million=5000000 USD",
		"It will cost $10 to $12 million.":              "$10 to $12 million=10000000..12000000 USD",
		"It was sold for an undisclosed sum.":           "an undisclosed sum=money",
		"They lost millions of dollars.":                "millions of dollars=money",
		"It paid 40 million pesos.":                     "40 million pesos=40000000",
		"They found 50 pounds of sugar.":                "50=50",
		"The two won prizes worth 3 billion won.":       "two=2; 3 billion won=3000000000 KRW",
		"It paid 7 million Canadian dollars last year.": "7 million Canadian dollars=7000000 CAD; last year=2023",
	})
}

func TestDates(t *testing.T) {
	expect(t, isValue, map[string]string{
		"It opened on March 3, 1987.":                     "March 3, 1987=1987-03-03",
		"It opened on the 21st of May 2019.":              "21st of May 2019=2019-05-21",
		"It opened on 3 Jan 90.":                          "3 Jan 90=1990-01-03",
		"It opened on 2023-11-05 and shut on 25/12/2023.": "2023-11-05=2023-11-05; 25/12/2023=2023-12-25",
		"It opened on 03/04/2021.":                        "03/04/2021=2021",
		"It opened on 03/04/2021 and shut on 04/25/2021.": "03/04/2021=2021-03-04; 04/25/2021=2021-04-25",
		"It opened on 30 February 2021.":                  "30 February 2021=date",
		"It opened on 28 December.":                       "28 December=2023-12-28",
		"It will open on January 5.":                      "January 5=2025-01-05",
		"It is expected to open in June.":                 "June=2024-06",
		"It opened last June and grew in the 1990s.":      "last June=2023-06; 1990s=1990..1999",
		"It opened on Monday and will shut on Friday.":    "Monday=2024-03-04; Friday=2024-03-08",
		"It opened on Wednesday.":                         "Wednesday=2024-03-06",
		"It opened last Wednesday.":                       "last Wednesday=2024-02-28",
		"They plan to meet on Monday.":                    "Monday=2024-03-11",
		"It rained last night and early this morning.":    "last night=2024-03-05; early this morning=2024-03-06",
		"It opened three days ago.":                       "three days ago=2024-03-03",
		"It opened last week.":                            "last week=2024-02-26..2024-03-03",
		"It will open next month.":                        "next month=2024-04",
		"It ran on 3-5 February.":                         "3-5 February=2024-02-03..2024-02-05",
		"It ran from 28 December to 2 January 2020.":      "28 December to 2 January 2020=2019-12-28..2020-01-02",
		"It ran from 2001 to 2005.":                       "2001 to 2005=2001..2005",
		"It opened at 9:30 p.m. yesterday.":               "9:30 p.m.=time; yesterday=2024-03-05",
		"It opened at 2100 on 5 March.":                   "2100=time; 5 March=2024-03-05",
		"It rained over the weekend.":                     "the weekend=2024-03-02..2024-03-03",
		"It opened at 0630 today.":                        "0630=time; today=2024-03-06",
	})
}

func TestWhatOnlyLooksLikeADate(t *testing.T) {
	expect(t, isValue, map[string]string{
		"Some say 3 may have left, and this may be true.": "3=3",
		"The march ended, and they marched again in May.": "May=2023-05",
		"It hired 1500-2000 workers.":                     "1500-2000=1500..2000",
		"It hired 2000 workers and sold 1990 cars.":       "2000=2000; 1990=1990",
		"In January 20 people left.":                      "January=2024-01; 20=20",
		"It was the last week of the fair.":               "",
		"They joined the 4 May Movement.":                 "",
		"Theresa May met June Carter.":                    "",
	})
}

func TestRelativeDatesNeedADate(t *testing.T) {
	d := read("It opened yesterday, shut on Monday, and will open on 3 May.", doc.Date{})
	assert.Equal(t, "yesterday=date; Monday=date; 3 May=date", describe(d, isValue))
}

func TestMultiwords(t *testing.T) {
	expect(t, isValue, map[string]string{
		"According to police, it shut because of rain.": "According to=multiword; because of=multiword",
		"It is late due to fog, and is due to arrive.":  "due to=multiword",
		"Cars as well as buses stood in front of it.":   "as well as=multiword; in front of=multiword",
	})
}

func TestProperNames(t *testing.T) {
	expect(t, doc.Kind.IsProper, map[string]string{
		"President Maria Lopez met Gen. John Okoro.":            "Maria Lopez=person; John Okoro=person",
		"Acme Corp. sued Smith & Sons Ltd over the contract.":   "Acme Corp.=organization; Smith & Sons Ltd=organization",
		"He works for the World Health Organization in Geneva.": "World Health Organization=organization; Geneva=location in Switzerland",
		"Two Peruvian farmers flew to Paris, Texas.":            "Peruvian=nationality in Peru; Paris=location in United States; Texas=location in United States",
		"Chad has declared a holiday.":                          "Chad=location in Chad",
		"Mr Jordan has resigned.":                               "Jordan=person",
		"It rained in Medellin.":                                "Medellin=location in Colombia",
		"The Costa Rican minister spoke.":                       "Costa Rican=nationality in Costa Rica",
		"Several Latin American banks failed.":                  "Latin American=nationality",
		"Velmora Inc grew. Nobody wants to work in Velmora.":    "Velmora Inc=organization; Velmora=organization",
	})
	unclassified := read("The Finance Minister praised the sale of Coastal Savings.", wednesday)
	assert.Equal(t, "Coastal Savings=other", describe(unclassified, doc.Kind.IsProper))
	d := read("Norvik AS Buys Brantley (U.K.) Ltd in Chile", wednesday)
	assert.Equal(t, "Norvik AS=organization; Brantley (U.K.) Ltd=organization; Chile=location in Chile", describe(d, doc.Kind.IsProper))
}

func TestTheStoryChoosesAmongNamesakes(t *testing.T) {
	for text, want := range map[string]string{
		"Floods hit homes in La Paz.":                                   "Bolivia",
		"SAN SALVADOR, 3 JAN 90 -- Floods hit homes in La Paz.":         "El Salvador",
		"Honduran farmers are worried. Floods hit homes in Santa Rita.": "Honduras",
		"LIMA, 3 JAN 90 -- Floods hit homes in Secaucus.":               "",
	} {
		d := read(text, doc.Date{})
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
	assert.Equal(t, wednesday, read("LIMA, 3 JAN 90 -- IT RAINED.", wednesday).Date, "a given date comes first")
}

const story = "LIMA, 3 JAN 90 -- Velmora said on Monday that Ms Ana Okoro paid $5m. Velmora Inc is in Santa Rita. Okoro is Honduran."

func TestNamesDoNotDependOnOrder(t *testing.T) {
	forwards, a := read(story, doc.Date{}), cascade.NewAnalyzer()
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
		d := read(text, wednesday)
		for s, sentence := range d.Sentences {
			next := sentence.Tokens.First
			for _, name := range d.NamesOf(s) {
				assert.True(t, next <= name.Tokens.First && name.Tokens.Len() > 0 && name.Tokens.End <= sentence.Tokens.End)
				next = name.Tokens.End
			}
		}
	})
}
