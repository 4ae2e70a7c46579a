package centering

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// A class is a pronoun in all its cases.
type class uint8

const (
	noClass class = iota
	he
	she
	it
	they
	me
	we
	you
)

func (c class) isThirdPerson() bool { return he <= c && c <= they }

func (c class) gender() gender {
	switch c {
	case he:
		return male
	case she:
		return female
	}
	return noGender
}

type pronounCase uint8

const (
	nominative pronounCase = iota
	accusative
	possessive
	reflexive
	numCases
)

type inflection struct {
	class class
	pronounCase
}

var pronouns = doc.WordTable(map[inflection]string{
	{he, nominative}: "he", {he, accusative}: "him", {he, possessive}: "his", {he, reflexive}: "himself",
	{she, nominative}: "she", {she, accusative}: "her", {she, possessive}: "hers", {she, reflexive}: "herself",
	{it, nominative}: "it", {it, possessive}: "its", {it, reflexive}: "itself",
	{they, nominative}: "they", {they, accusative}: "them", {they, possessive}: "their theirs", {they, reflexive}: "themselves",
	{me, nominative}: "i", {me, accusative}: "me", {me, possessive}: "my", {me, reflexive}: "myself",
	{we, nominative}: "we", {we, accusative}: "us", {we, possessive}: "our ours", {we, reflexive}: "ourselves",
	{you, nominative}: "you", {you, possessive}: "your yours", {you, reflexive}: "yourself yourselves",
})

// A gender is certain when a title or a noun gives it, and likely when a first name does.
type gender uint8

const (
	noGender gender = iota
	male
	likelyMale
	female
	likelyFemale
)

func (g gender) isCertain() bool { return g == male || g == female }

func (g gender) clashes(other gender) bool {
	return g != noGender && other != noGender && (g < female) != (other < female)
}

var genders = doc.WordTable(map[gender]string{
	male: `mr mr. sir lord king prince duke earl baron emperor pope monsignor msgr msgr. bishop archbishop cardinal priest monk sheikh sultan
		man boy gentleman father son brother husband uncle nephew grandfather grandson stepfather boyfriend widower dad guy
		spokesman businessman congressman policeman gunman salesman`,
	female: `mrs mrs. ms ms. miss madam madame dame lady queen princess duchess countess baroness empress nun
		woman girl mother daughter sister wife aunt niece grandmother granddaughter stepmother girlfriend widow mom mum bride
		spokeswoman businesswoman congresswoman policewoman chairwoman actress waitress heiress hostess mistress heroine`,
})

var (
	one, two, both = doc.WordOf("one"), doc.WordOf("two"), doc.WordOf("both")
	and, of, as    = doc.WordOf("and"), doc.WordOf("of"), doc.WordOf("as")
	comma, hyphen  = doc.WordOf(","), doc.WordOf("-")
	the, old       = doc.WordOf("the"), doc.WordOf("old")

	be, that = doc.WordOf("be"), doc.WordOf("that")

	openBrackets    = doc.Words("( [")
	closeBrackets   = doc.Words(") ]")
	definiteOpeners = doc.Words("the this these those that both")
	subordinators   = doc.Words("that because although though while whereas if unless after before until since as once whether")
	pluralWords     = doc.Words("people police personnel cattle these those both many several some few")

	// Nouns that may take up the name of any organisation or person.
	organizationNouns = doc.Words(`company firm corporation conglomerate group organization organisation
		maker manufacturer retailer supplier operator carrier airline insurer lender giant`)
	personNouns = doc.Words("man woman boy girl")

	placeNouns = doc.WordTable(map[places.Level]string{
		places.TownLevel:    "city town village capital municipality",
		places.RegionLevel:  "province region department state",
		places.CountryLevel: "country nation republic kingdom",
	})

	speechVerbs = doc.Words(`say tell add ask write state declare explain comment note announce warn insist reply recall continue
		stress claim admit argue shout remark conclude report assert emphasize confirm`)
)
