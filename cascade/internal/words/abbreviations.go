package words

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// An abbreviation's kind says what its full stop can mean.
type abbreviation uint8

const (
	mayEndSentence abbreviation = iota + 1
	endsCompany                 // the name stops here, so a capital after it most likely starts a sentence
	leadsOn                     // something always follows it: Mr.
	beforeNumber                // an ordinary word, unless a number follows: No.
	ifCapitalized               // an ordinary word, unless it is written like a name: Ill.
)

// The words here are listed with their stops.
var abbreviations = doc.WordTable(map[abbreviation]string{
	leadsOn: `mr. mrs. ms. messrs. mme. dr. drs. prof. rev. fr. msgr. hon. pres. gov. sen. sens. rep. reps. amb. atty. supt. insp. det.
		gen. brig. col. lt. lieut. maj. capt. cmdr. cdr. adm. sgt. cpl. pvt. pfc. spc. mt. vs. v. cf. e.g. i.e. viz. approx.`,
	endsCompany: `inc. corp. co. cos. ltd. plc. s.a. n.v. b.v. a.g. s.p.a. l.p. l.l.c.`,
	mayEndSentence: `pty. pte. bros. mfg. assn. dept. univ. intl. jr. sr. esq. st. ave. blvd. rd. hwy. ft. etc. al.
		jan. feb. apr. aug. sep. sept. oct. nov. dec. tue. tues. thu. thur. thurs. fri.
		ala. ariz. calif. colo. conn. fla. ga. kan. ky. md. mich. minn. neb. nev. okla. tenn. vt. va. wis. wyo.`,
	beforeNumber:  `no. nos. art. fig. figs. vol. pp. ch. sec. para. ext. tel. est. ca. mar. jun. jul. rs.`,
	ifCapitalized: `ill. mass. ind. mo. pa. ore. wash. mon. wed. sat.`,
})

func isAbbreviation(word string) bool { return abbreviations.Of(doc.WordOf(word).Add('.')) != 0 }

// keepsStop reports whether the full stop after text[at:end] belongs to it.
func keepsStop(text string, at, end int) bool {
	word := text[at:end]
	switch abbreviations.Of(doc.WordOf(text[at : end+1])) {
	case leadsOn, mayEndSentence, endsCompany:
		return true
	case beforeNumber:
		return is(strings.TrimLeft(text[end+1:], " \u00a0\r\n"), 0, digit)
	case ifCapitalized:
		return ShapeOf(word) == doc.Capitalized
	}
	// An initial, or letters with stops between them.
	last := word[strings.LastIndexByte(word, '.')+1:]
	class, size := classAt(last, 0)
	return class&letter != 0 && size == len(last) && !is(word, 0, digit) && (at == 0 || !is(text, at-1, digit))
}
