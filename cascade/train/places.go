package train

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/geography"
)

// A gazetteer is the list of places as it is being built. A place's id is its index.
type gazetteer struct {
	lexicon *lexicon.Lexicon
	places  []gazetteerPlace
	named   map[string][]doc.PlaceID // by folded name
	ids     map[geography.Area]doc.PlaceID
}

type gazetteerPlace struct {
	places.Place
	aliases, demonyms []string
	fame              places.Fame
	rank              int // among namesakes of the same fame, the highest comes first
}

// The ranks.
const (
	seatRank    = 1   // a town with its region's name, which a bare name is taken for
	knownRank   = 100 // less its place among the dictionary's senses of the name
	capitalRank = 200
)

func buildPlaces(j *job) ([]byte, error) {
	lex, err := j.lexicon()
	if err != nil {
		return nil, err
	}
	source, err := geography.Read(j.path("lexical/geo"))
	if err != nil {
		return nil, err
	}
	g := &gazetteer{lexicon: lex, places: make([]gazetteerPlace, 1), named: map[string][]doc.PlaceID{}, ids: map[geography.Area]doc.PlaceID{}}
	g.addAll(source)
	if err := g.addRenown(j); err != nil {
		return nil, err
	}
	g.rankSeats(source.Countries)
	g.measureAreas()
	return g.encode(), nil
}

// What a region's name says about its level: "Cauca Department", "Municipality of Bled".
var levelWords = lazyRegexp(`^(?:(?:Urban )?Municipality|Province|Department|State|Region) of | ` +
	`(?i:Province|County|Region|Department|District|Oblast|State|Parish|Governorate|Municipality|Division|Krai|Prefecture)$`)

func (g *gazetteer) addAll(source geography.World) {
	for _, c := range source.Countries {
		country := places.Place{Name: c.Name, Level: places.CountryLevel, Code: c.Code}
		p := g.add(geography.Area{Country: c.Code}, country)
		p.fame, p.aliases = places.Sovereign, append(strings.Split(countryAliases[c.Code], "|"), longNamesOf(c)...)
		for _, demonym := range append(strings.Split(moreDemonyms[c.Code], "|"), c.Demonyms...) {
			if owner := demonymOwners[demonym]; demonym != "" && (owner == "" || owner == c.Code) {
				p.demonyms = append(p.demonyms, demonym, demonym+"s")
			}
		}
		for _, alias := range p.aliases {
			g.named[doc.Fold(alias)] = append(g.named[doc.Fold(alias)], doc.PlaceID(len(g.places)-1))
		}
	}
	for _, r := range source.Regions {
		if country := g.ids[geography.Area{Country: r.Country}]; country != 0 {
			name := levelWords().ReplaceAllString(r.Name, "")
			p := g.add(geography.Area{Country: r.Country, Region: r.Region}, places.Place{Name: name, Level: places.RegionLevel, Parent: country})
			if p.aliases = []string{r.Name}; r.Country == "US" {
				p.aliases = append(p.aliases, stateAbbreviations[r.Region])
			}
			if !g.isEveryday(name) { // not "Central"
				p.fame = places.Regional
			}
		}
	}
	for _, t := range source.Towns {
		g.addTown(t)
	}
}

// longNamesOf gives a country's official name, and the others in English that are built like one.
func longNamesOf(c geography.Country) []string {
	names := []string{c.OfficialName}
	for _, name := range c.OtherNames {
		if strings.Contains(name, " of ") && !strings.Contains(name, ",") {
			names = append(names, strings.TrimPrefix(name, "the "))
		}
	}
	return names
}

// addTown keeps the most populous of a region's namesakes, since no text tells them apart.
func (g *gazetteer) addTown(t geography.Town) {
	region := g.ids[geography.Area{Country: t.Country, Region: t.Region}]
	town := places.Place{
		Name: t.Name, Level: places.TownLevel, Parent: cmp.Or(region, g.ids[geography.Area{Country: t.Country}]),
		Point: &places.Point{Latitude: t.Latitude, Longitude: t.Longitude}, Population: t.Population,
	}
	switch namesake := g.ids[t.Area]; {
	case town.Parent == 0 || t.Name == "":
	case namesake == 0:
		g.add(t.Area, town)
	case t.Population > g.places[namesake].Population:
		g.places[namesake].Place = town
	}
}

func (g *gazetteer) add(key geography.Area, p places.Place) *gazetteerPlace {
	id, name := doc.PlaceID(len(g.places)), doc.Fold(p.Name)
	g.ids[key], g.named[name], g.places = id, append(g.named[name], id), append(g.places, gazetteerPlace{Place: p})
	return &g.places[id]
}

func (g *gazetteer) isEveryday(name string) bool {
	return g.lexicon.Entries[g.lexicon.Row(doc.WordOf(name))].Readings&lexicon.Attested != 0
}

func (g *gazetteer) countryOf(id doc.PlaceID) doc.PlaceID {
	for g.places[id].Parent != 0 {
		id = g.places[id].Parent
	}
	return id
}

// rankSeats gives capitals their fame, and a town that of the region that is named after it.
func (g *gazetteer) rankSeats(countries []geography.Country) {
	for id := range g.places {
		if p := &g.places[id]; p.Level == places.TownLevel && g.isSeat(p) {
			region := &g.places[p.Parent]
			p.fame, p.rank = max(p.fame, region.fame), max(p.rank, region.rank+seatRank)
		}
	}
	for _, c := range countries {
		for _, capital := range c.Capitals {
			name := doc.Fold(strings.TrimSuffix(capital, " D.C."))
			var best *gazetteerPlace
			for _, id := range g.named[name] {
				p, country := &g.places[id], g.ids[geography.Area{Country: c.Code}]
				if p.Level == places.TownLevel && g.countryOf(id) == country && p.outranks(best) {
					best = p
				}
			}
			if best != nil {
				best.fame, best.rank, best.aliases = places.Famous, best.rank+capitalRank*min(best.rank, 1), append(best.aliases, capital)
			}
		}
	}
}

func (p *gazetteerPlace) outranks(other *gazetteerPlace) bool {
	return other == nil || cmp.Or(p.rank-other.rank, p.Population-other.Population) > 0
}

func (g *gazetteer) isSeat(town *gazetteerPlace) bool {
	parent := &g.places[town.Parent]
	return parent.Level == places.RegionLevel && doc.Fold(parent.Name) == doc.Fold(town.Name)
}

var saintSpellings = lazyRegexp(`^(?:Saint|St\.?)[ -]`)

func (g *gazetteer) encode() []byte {
	order := make([]doc.PlaceID, len(g.places))
	plain := make([]places.Place, len(g.places))
	for id, p := range g.places {
		order[id], plain[id] = doc.PlaceID(id), p.Place
	}
	slices.SortStableFunc(order, func(a, b doc.PlaceID) int {
		x, y := &g.places[a], &g.places[b]
		return cmp.Or(cmp.Compare(y.fame, x.fame), y.rank-x.rank, y.Population-x.Population)
	})
	var namings []places.Naming
	for _, id := range order {
		p, filed := &g.places[id], map[doc.Word]bool{}
		file := func(name string, demonym bool) {
			tokens := words.Scan(nil, name, g.lexicon)
			if key := keyOfTokens(tokens); len(tokens) > 0 && !filed[key] {
				naming := places.Naming{Place: id, Fame: p.fame, Demonym: demonym}
				for _, t := range tokens {
					naming.Words = append(naming.Words, t.Word)
				}
				filed[key], namings = true, append(namings, naming)
			}
		}
		for _, name := range append([]string{p.Name}, p.aliases...) {
			file(name, false)
			if saint := saintSpellings().FindString(name); saint != "" {
				for _, spelling := range []string{"Saint ", "St ", "St. "} {
					file(spelling+name[len(saint):], false)
				}
			}
		}
		for _, demonym := range p.demonyms {
			file(demonym, true)
		}
	}
	return places.Encode(plain, namings)
}
