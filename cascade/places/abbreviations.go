package places

import (
	"encoding/binary"
	"strings"
	"sync"
)

// How the regions of some countries are shortened after a town, less any full stops. They are kept out of the
// gazetteer, since anywhere else most of them are other words.
var regionAbbreviations = map[string]map[string]string{
	"US": {
		"Alabama": "AL Ala", "Alaska": "AK", "Arizona": "AZ Ariz", "Arkansas": "AR Ark", "California": "CA Calif Cal",
		"Colorado": "CO Colo", "Connecticut": "CT Conn", "Delaware": "DE Del", "District of Columbia": "DC",
		"Florida": "FL Fla", "Georgia": "GA Ga", "Hawaii": "HI", "Idaho": "ID Ida", "Illinois": "IL Ill",
		"Indiana": "IN Ind", "Iowa": "IA Ia", "Kansas": "KS Kan Kans", "Kentucky": "KY Ky", "Louisiana": "LA La",
		"Maine": "ME Me", "Maryland": "MD Md", "Massachusetts": "MA Mass", "Michigan": "MI Mich",
		"Minnesota": "MN Minn", "Mississippi": "MS Miss", "Missouri": "MO Mo", "Montana": "MT Mont",
		"Nebraska": "NE Neb Nebr", "Nevada": "NV Nev", "New Hampshire": "NH", "New Jersey": "NJ",
		"New Mexico": "NM NMex", "New York": "NY", "North Carolina": "NC", "North Dakota": "ND NDak", "Ohio": "OH",
		"Oklahoma": "OK Okla", "Oregon": "OR Ore Oreg", "Pennsylvania": "PA Pa Penn Penna", "Rhode Island": "RI",
		"South Carolina": "SC", "South Dakota": "SD SDak", "Tennessee": "TN Tenn", "Texas": "TX Tex", "Utah": "UT",
		"Vermont": "VT Vt", "Virginia": "VA Va", "Washington": "WA Wash", "West Virginia": "WV WVa",
		"Wisconsin": "WI Wis Wisc", "Wyoming": "WY Wyo",
	},
	"CA": {
		"Alberta": "AB Alta", "British Columbia": "BC", "Manitoba": "MB Man", "New Brunswick": "NB",
		"Newfoundland and Labrador": "NL Nfld", "Northwest Territories": "NT NWT", "Nova Scotia": "NS", "Nunavut": "NU",
		"Ontario": "ON Ont", "Prince Edward Island": "PE PEI", "Quebec": "QC Que", "Saskatchewan": "SK Sask",
		"Yukon": "YT",
	},
	"AU": {
		"Australian Capital Territory": "ACT", "New South Wales": "NSW", "Northern Territory": "NT",
		"Queensland": "Qld", "South Australia": "SA", "Tasmania": "Tas", "Victoria": "Vic", "Western Australia": "WA",
	},
}

const longestAbbreviation = len("N.Mex.")

// abbreviated has the entries for each abbreviation, as it is spelt and in capitals.
var abbreviated = sync.OnceValue(func() map[string]string {
	entries := map[string]string{}
	for id := world.firstRegion; id < world.firstTown; id++ {
		regions := regionAbbreviations[CountryCode(id)]
		if regions == nil {
			continue
		}
		filed := string(binary.LittleEndian.AppendUint64(nil, uint64(id)|uint64(Regional)<<22)[:entrySize])
		for short := range strings.FieldsSeq(regions[Name(id)]) {
			entries[short] += filed
			if upper := strings.ToUpper(short); !strings.HasSuffix(entries[upper], filed) {
				entries[upper] += filed
			}
		}
	}
	return entries
})

// Abbreviation finds the regions that one token may stand for after a town, such as "TX", "Tex." or "N.S.W.".
func Abbreviation(token string) Match {
	if len(token) > longestAbbreviation {
		return Match{}
	}
	entries := abbreviated()[strings.ReplaceAll(token, ".", "")]
	return Match{min(len(entries), 1), entries}
}
