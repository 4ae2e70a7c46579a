package train

import (
	"maps"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/geography"
)

// Population says little of how often a place is in the news. So a place is taken to be well known
// if WordNet has it, and famous if its name is also among GloVe's commonest words.
const (
	famousRank = 25000
	homeBias   = 5 // WordNet lists an American town before a larger namesake abroad
)

// addRenown gives fame, and their other names, to the places that WordNet has.
func (g *gazetteer) addRenown(j *job) error {
	net, err := readWordNet(j.WordNet)
	if err != nil {
		return err
	}
	spellings, _, err := j.readVectors()
	if err != nil {
		return err
	}
	common := doc.Words(strings.Join(spellings[:min(famousRank, len(spellings))], " "))
	for _, key := range slices.Sorted(maps.Keys(net.synsets)) {
		if s := net.synsets[key]; s.file == locationFile && s.wholes != nil {
			g.honour(net, key, g.placeOf(net, key), common)
		}
	}
	for country, list := range famousTowns {
		for name := range strings.FieldsSeq(list) {
			for _, id := range g.named[doc.Fold(name)] {
				if p := &g.places[id]; g.countryOf(id) == g.ids[geography.Area{Country: country}] {
					p.fame, p.rank = places.Famous, knownRank+1
				}
			}
		}
	}
	return nil
}

// Towns that WordNet lacks, or puts behind a namesake.
var famousTowns = map[string]string{"PS": "Gaza Hebron", "SY": "Aleppo Homs", "IN": "Hyderabad", "UA": "Kharkiv Odesa"}

func (g *gazetteer) namedBy(s synset) (ids []doc.PlaceID) {
	for _, lemma := range s.words {
		ids = append(ids, g.named[doc.Fold(spaced(lemma))]...)
	}
	return ids
}

// placeOf finds the place that has a synset's name and lies where WordNet says, or 0.
func (g *gazetteer) placeOf(net *wordNet, key string) (best doc.PlaceID) {
	var around []doc.PlaceID
	isCountry := func(id doc.PlaceID) bool { return g.places[id].Level == places.CountryLevel }
	for outer, depth := net.synsets[key].wholes, 0; depth < 4 && !slices.ContainsFunc(around, isCountry); depth++ {
		var next []string
		for _, whole := range outer {
			around, next = append(around, g.namedBy(net.synsets[whole])...), append(next, net.synsets[whole].wholes...)
		}
		outer = next
	}
	top := 0
	for _, id := range g.namedBy(net.synsets[key]) {
		p, fit := &g.places[id], 0
		switch {
		case p.Level == places.CountryLevel || !slices.Contains(around, g.countryOf(id)):
		case p.Level == places.TownLevel && slices.Contains(around, p.Parent):
			fit = 3
		case p.Level == places.RegionLevel:
			fit = 2
		default:
			fit = 1
		}
		if fit > top {
			best, top = id, fit
		}
	}
	return best
}

func (g *gazetteer) honour(net *wordNet, key string, id doc.PlaceID, common doc.WordSet) {
	if id == 0 {
		return
	}
	p := &g.places[id]
	p.fame = max(p.fame, places.Regional)
	for _, lemma := range net.synsets[key].words {
		name := spaced(lemma)
		sense := slices.Index(net.senses[nouns][strings.ToLower(lemma)], key)
		// Not "capital of Peru", the postal "OR", or a word that mostly means something else.
		if len(name) < 4 || name[0] >= 'a' || doc.Fold(name) != doc.Fold(p.Name) && sense > 0 {
			continue
		}
		p.aliases = append(p.aliases, name)
		if doc.Fold(name) == doc.Fold(p.Name) || p.rank == 0 {
			p.rank = knownRank - 2*sense
			if g.places[g.countryOf(id)].Name == "United States" {
				p.rank -= homeBias
			}
		}
		if sense <= 1 && !slices.ContainsFunc(strings.Fields(name), func(w string) bool { return !common.Has(doc.WordOf(w)) }) && strings.HasPrefix(doc.Fold(p.Name), doc.Fold(name)) {
			p.fame = places.Famous
		}
	}
}

// The names that news uses and the list of countries lacks.
var countryAliases = map[string]string{
	"US": "U.S.|U.S|US|USA|U.S.A.|America", "GB": "U.K.|UK|Britain|Great Britain", "AE": "UAE|U.A.E.", "NL": "Holland",
	"RU": "Soviet Union|USSR|U.S.S.R.", "DE": "West Germany|East Germany|FRG", "TR": "Turkey", "MM": "Burma",
	"KR": "Korea|S. Korea", "KP": "DPRK|DPR Korea|N. Korea",
	"CD": "Congo|Democratic Republic of Congo|DRC|Zaire", "CG": "Republic of Congo|Congo-Brazzaville", "CI": "Côte d'Ivoire",
	"BA": "Bosnia|Bosnia-Herzegovina", "VA": "Vatican|Holy See", "SZ": "Swaziland", "MK": "Macedonia", "TL": "East Timor",
	"CV": "Cabo Verde", "VN": "Viet Nam", "CN": "PRC", "TT": "Trinidad", "MO": "Macao", "LA": "Lao PDR",
	"AF": "Islamic Emirate of Afghanistan", "ZA": "S. Africa", "SS": "S. Sudan", "BN": "Brunei Darussalam",
	"HK": "Hong Kong SAR|Hong Kong Special Administrative Region", "IE": "Irish Republic", "PG": "PNG",
	"PS": "Palestinian Territories|Occupied Palestinian Territory|Occupied Palestinian Territories",
}

var moreDemonyms = map[string]string{
	"GB": "Briton|Scottish|Welsh", "AR": "Argentinian|Argentinean", "SV": "Salvadorean|Salvadorian", "EC": "Ecuadorian|Ecuadoran",
	"RU": "Soviet", "KR": "Korean", "DE": "West German|East German", "ES": "Spaniard", "TR": "Turk", "SE": "Swede", "DK": "Dane",
	"FI": "Finn", "PH": "Philippine", "SA": "Saudi|Saudi Arabian", "FR": "Frenchman|Frenchmen",
}

// The country that a shared demonym is taken for.
var demonymOwners = map[string]string{
	"American": "US", "French": "FR", "Dutch": "NL", "Norwegian": "NO", "Indian": "IN", "Congolese": "CD", "Dominican": "DO", "Chinese": "CN",
}

// As datelines write them.
var stateAbbreviations = map[string]string{
	"AL": "Ala.", "AZ": "Ariz.", "CA": "Calif.", "CO": "Colo.", "CT": "Conn.", "DC": "D.C.", "FL": "Fla.", "GA": "Ga.", "IL": "Ill.",
	"IN": "Ind.", "KS": "Kan.", "KY": "Ky.", "MD": "Md.", "MA": "Mass.", "MI": "Mich.", "MN": "Minn.", "MO": "Mo.", "NE": "Neb.",
	"NV": "Nev.", "NH": "N.H.", "NJ": "N.J.", "NM": "N.M.", "NY": "N.Y.", "NC": "N.C.", "ND": "N.D.", "OK": "Okla.", "OR": "Ore.",
	"PA": "Pa.", "RI": "R.I.", "SC": "S.C.", "SD": "S.D.", "TN": "Tenn.", "VT": "Vt.", "VA": "Va.", "WA": "Wash.", "WI": "Wis.", "WY": "Wyo.",
}
