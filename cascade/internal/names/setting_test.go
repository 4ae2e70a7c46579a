package names_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/cascade/places"
)

// placesOf lists a document's locations in the order of the text, each with its region and its country's code.
func placesOf(d *doc.Document) string {
	var found []string
	inOrder := slices.SortedFunc(slices.Values(d.Names), func(a, b doc.Name) int {
		return int(a.Tokens.First - b.Tokens.First)
	})
	for _, name := range inOrder {
		if name.Kind == doc.Location {
			text := d.Text[d.Tokens[name.Tokens.First].Start:d.Tokens[name.Tokens.End-1].End]
			where := places.Name(places.Region(name.Place)) + " " + places.CountryCode(name.Place)
			found = append(found, text+"="+strings.TrimSpace(where))
		}
	}
	return strings.Join(found, "; ")
}

func rainIn(where string) string { return "(S It/PRP (VP rained (PP in (NP " + where + "))) .)" }

func TestAddresses(t *testing.T) {
	for where, want := range map[string]string{
		"Paris/LOC , TX/ORG":                                 "Paris=Texas US; TX=Texas US",
		"Paris_TX/ORG":                                       "Paris=Texas US; TX=Texas US",
		"Portland/LOC , ME/PRP":                              "Portland=Maine US; ME=Maine US",
		"London/LOC , ON/IN":                                 "London=Ontario CA; ON=Ontario CA",
		"Perth/LOC , WA/LOC":                                 "Perth=Western Australia AU; WA=Western Australia AU",
		"Vancouver/LOC , WA/LOC":                             "Vancouver=Washington US; WA=Washington US",
		"Athens/PER , Ga./LOC , today":                       "Athens=Georgia US; Ga.=Georgia US",
		"Atlanta/LOC , Georgia/LOC":                          "Atlanta=Georgia US; Georgia=Georgia US",
		"Tbilisi/LOC , Georgia/LOC":                          "Tbilisi=Tbilisi GE; Georgia=GE",
		"Lebanon/LOC , Ohio/LOC":                             "Lebanon=Ohio US; Ohio=Ohio US",
		"Madrid/LOC , TX/LOC":                                "Madrid=; TX=Texas US",
		"Zzyzville/LOC , TX/LOC":                             "Zzyzville=; TX=Texas US",
		"China/LOC , Mexico/LOC and Peru/LOC":                "China=CN; Mexico=MX; Peru=PE",
		"Delaware/LOC , Ohio/LOC and Texas/LOC":              "Delaware=Delaware US; Ohio=Ohio US; Texas=Texas US",
		"the Islamic/JJ Republic of Iran/LOC":                "Islamic Republic of Iran=IR",
		"the Democratic_People/ORG 's Republic_of_Korea/LOC": "Democratic People's Republic of Korea=KP",
	} {
		_, d := fixed.Read(t, rainIn(where))
		assert.Equal(t, want, placesOf(d), where)
	}
}

func TestAStorysPlacesAgreeInAnyOrder(t *testing.T) {
	for want, wheres := range map[string][2]string{
		"Paris=Texas US; Paris=Texas US; Texas=Texas US":   {"Paris/LOC", "Paris/LOC , Texas/LOC"},
		"Georgia=Georgia US; Atlanta=Georgia US":           {"Georgia/LOC", "Atlanta/LOC"},
		"Georgia=GE; America=US":                           {"Georgia/LOC", "America/LOC"},
		"Birmingham=Alabama US; Alabama=Alabama US":        {"Birmingham/LOC", "Alabama/LOC"},
		"Birmingham=England GB; Britain=GB":                {"Birmingham/LOC", "Britain/LOC"},
		"Portland=Maine US; Maine=Maine US":                {"Portland/LOC", "Maine/LOC"},
		"London=England GB; Toronto=Ontario CA":            {"London/LOC", "Toronto/LOC"},
		"Paris=Île-de-France FR; Texas=Texas US":           {"Paris/LOC", "Texas/LOC"},
		"Washington=District of Columbia US; Ohio=Ohio US": {"Washington/LOC", "Ohio/LOC"},
		"Red Sea=; Egypt=EG":                               {"the Red_Sea/LOC", "Egypt/LOC"},
		"Gaziantep=Gaziantep TR; Peru=PE":                  {"Gaziantep/LOC", "Peru/LOC"},
	} {
		trees := rainIn(wheres[0]) + rainIn(wheres[1])
		for _, order := range [][]int{{0, 1}, {1, 0}} {
			a := fixed.Analyzer(t, trees)
			d := a.Read(fixed.Text(t, trees), doc.Date{})
			for _, s := range order {
				a.Parse(s)
			}
			assert.Equal(t, want, placesOf(d), order)
		}
	}
}

func TestUSIsTheCountry(t *testing.T) {
	for trees, want := range map[string]string{
		"(S Rebels (VP warned US/PRP) .)":                     "US=US",
		"(S Rebels (VP warned us/PRP) .)":                     "",
		"(S REBELS/NNS (VP WARN/VBP US/PRP))" + rainIn("May"): "US=US",
		"(S THEY/PRP (VP WARNED/VBD US/PRP) .)":               "",
	} {
		_, d := fixed.Read(t, trees)
		assert.Equal(t, want, placesOf(d), trees)
	}
}

func TestTheDatelineChoosesAmongNamesakes(t *testing.T) {
	for dateline, want := range map[string]string{"ATLANTA": "US", "MOSCOW": "GE", "TBILISI": "GE"} {
		d := read(t, dateline+" (AP) - It rained in Georgia/LOC.", doc.Date{})
		assert.Equal(t, want, places.CountryCode(d.Names[len(d.Names)-1].Place), dateline)
	}
}

func TestDatelinesWithAbbreviations(t *testing.T) {
	for dateline, want := range map[string]string{
		"PARIS, TX, May 2 (AP) - ": "Texas", "PORTLAND, Me. (AP) - ": "Maine", "LONDON, Ont., May 2 (CP) - ": "Ontario",
		"ZZYZVILLE, TX (AP) - ": "Texas", "ATHENS, Georgia (AP) - ": "Georgia",
	} {
		d := read(t, dateline+"It rained.", doc.Date{})
		assert.Equal(t, want, places.Name(places.Region(d.Place)), dateline)
	}
}
