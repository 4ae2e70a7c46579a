package names

import (
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

// A cue is a closed class of words that says something about a name beside it or round it.
type cue uint8

const (
	noCue cue = iota
	honorific
	office     // a title that is also a common noun
	generation // Jr.
	legalForm
	weakLegalForm // one only if it is written in capitals among small letters: AS, SA
	firmNoun
	bodyNoun
	townNoun
	regionNoun
	landNoun
	siteNoun
	compass
	placePrefix
	particle // de, van
	joiner   // of, and
	speech
	locative
	numCues
)

var cueWords = [numCues]string{
	honorific: `mr mr. mrs mrs. ms ms. miss messrs. mme. dr dr. prof prof. sir dame rev rev. fr. msgr msgr. monsignor sen. rep. gov. pres.
		gen gen. col col. lt lt. maj maj. capt capt. sgt sgt. adm. brig. cmdr. cpl. pvt.`,
	office: `president vice-president minister premier chancellor senator congressman congresswoman representative governor mayor
		ambassador secretary chairman chairwoman director spokesman spokeswoman spokesperson judge prosecutor magistrate professor doctor
		general colonel lieutenant captain sergeant corporal admiral commander inspector detective officer chief leader
		father reverend bishop archbishop cardinal pope rabbi imam sheikh king queen prince princess lord lady ceo executive analyst coach
		attorney lawyer journalist correspondent reporter priest comrade alias justice`,
	generation: "jr jr. sr sr. ii iii",
	legalForm: `inc inc. incorporated corp corp. corporation co co. cos cos. ltd ltd. plc plc. llc l.l.c. llp l.p. gmbh pty pty. pte bhd
		s.a. n.v. b.v. s.p.a. a.g. oyj`,
	weakLegalForm: "ag sa nv bv ab as asa oy se lp spa kk",
	firmNoun: `company group holdings holding industries enterprises partners associates brothers bros. sons bank bancorp airlines airways
		systems technologies technology motors pharmaceuticals laboratories labs resources communications electronics foods
		insurance securities investments ventures capital energy petroleum mining international limited`,
	bodyNoun: `party front movement army forces force guard police brigade battalion command union association federation confederation
		committee commission council ministry agency organization organisation institute university college school foundation society
		league alliance coalition assembly congress parliament senate court bureau office service authority administration board
		club church cartel network radio television times post news press embassy fund`,
	townNoun:   "city town village municipality township",
	regionNoun: "department province state region prefecture governorate oblast",
	landNoun: `county district canton jurisdiction neighborhood neighbourhood river lake island islands mountain mountains hill hills
		valley volcano bay gulf sea ocean coast peninsula desert strait beach`,
	siteNoun: "street st. avenue ave. road boulevard highway square park bridge airport station hotel hospital building farm palace",
	compass: `north south east west northern southern eastern western central northeast northwest southeast southwest
		northeastern northwestern southeastern southwestern`,
	placePrefix: "san santa santo saint st fort port puerto mount mt. cape",
	particle:    "de del la las los el al da do dos das di du le van von der den bin ibn y",
	joiner:      "of for and & the",
	speech:      "said says told added stated reported announced",
	locative:    "in near from at outside across",
}

func (t *termTable) addCues() {
	for c, list := range cueWords {
		t.each(list, func(e *term) { e.cue = cue(c) })
	}
}

func (c cue) isTitle() bool { return c == honorific || c == office }

func (c cue) level() places.Level {
	switch c {
	case townNoun:
		return places.TownLevel
	case regionNoun:
		return places.RegionLevel
	}
	return places.NoLevel
}

// IsTitle reports whether a word may stand before a person's name as a title.
func IsTitle(w doc.Word) bool { return vocabulary().find(w).cue.isTitle() }

func (c cue) isBody() bool { return c == legalForm || c == firmNoun || c == bodyNoun }

// IsBodyNoun reports whether a word says what sort of organisation a name stands for: "Party", "Corp.".
func IsBodyNoun(w doc.Word) bool { return vocabulary().find(w).cue.isBody() }

func (c cue) isPlaceNoun() bool { return c == townNoun || c == regionNoun || c == landNoun }

// IsPlaceNoun reports whether a word says what sort of place a name stands for: "province".
func IsPlaceNoun(w doc.Word) bool { return vocabulary().find(w).cue.isPlaceNoun() }
