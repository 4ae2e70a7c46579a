package clauses_test

import "testing"

// In each test the first trees are a parser's mistakes, and the last is one that must be left alone.

func TestAnInfinitiveCompletesTheNounThatCallsForIt(t *testing.T) {
	const purpose = `(S-PRP (VP to` + sell + `))`
	check(t, []row{
		{"sell", "status=cancelled", `(S (NP The bank) (VP dropped (NP its plan)` + purpose + `) .)`},
		{"sell", "status=planned", `(S (NP The bank) (VP dropped (NP its price)` + purpose + `) .)`},
	})
}

func TestAnInfinitiveIsNotThePartners(t *testing.T) {
	const ormeToSell = ` (NP (NP Orme/ORG)` + toSell + `)`
	check(t, []row{
		{"sell", "subject=bank", `(S (NP The bank) (VP has (NP (NP an agreement) (PP with` + ormeToSell + `))) .)`},
		{"sell", "subject=Orme", `(S (NP The bank) (VP put/VBD pressure (PP on` + ormeToSell + `)) .)`},
	})
}

func TestTwoTitlesHaveOneHolder(t *testing.T) {
	check(t, []row{
		{"sold", "subject=Lee !subject=Chairman", `(S (NP (NP Chairman) and (NP founder Ann_Lee/PER))` + sold + `.)`},
		{"sold", "subject=Lee subject=mayor", `(S (NP (NP The mayor) and (NP farmer Ann_Lee/PER))` + sold + `.)`},
	})
}

func TestAnAppositionThatRunsOnIsAList(t *testing.T) {
	check(t, []row{
		{"hired", "object=nurse object=driver object=cook",
			`(S They (VP hired (NP (NP (NP a nurse) , (NP a driver)) and (NP a cook))) .)`},
		{"hired", "object=Lee !object=driver object=cook",
			`(S They (VP hired (NP (NP (NP Ann_Lee/PER) , (NP a driver)) and (NP a cook))) .)`},
	})
}

func TestAVerbOfTransferTakesALooseObject(t *testing.T) {
	check(t, []row{
		{"fined", "recipient=Lee object=500", `(S They (VP fined (NP (NP Ann_Lee/PER) (NP $ 500))) .)`},
		{"fined", "recipient=Lee object=500", `(S Ann_Lee/PER (VP was (VP fined/VBN (NP-ADV $ 500))) .)`},
		{"fined", "object=Lee !object=day", `(S They (VP fined Ann_Lee/PER (NP-TMP that/DT day)) .)`},
	})
}

func TestTheSubjectFollowsAnOpeningDate(t *testing.T) {
	check(t, []row{
		{"sold", "subject=Lee !subject=May", `(S (NP (NP Last/JJ May) (NP Ann_Lee/PER))` + sold + `.)`},
		{"was", "subject=May", `(S (NP Last/JJ May) (VP was (ADJP-PRD wet/JJ)) .)`},
	})
}

func TestWhoMeansAPerson(t *testing.T) {
	const ofAnnLeeWhoSold = `(PP of Ann_Lee/PER) , (SBAR who (S` + sold + `))`
	check(t, []row{
		{"sold", "subject=Lee", `(S They (VP read/VBD (NP (NP the diary)` + ofAnnLeeWhoSold + `)) .)`},
		{"sold", "subject=lawyer", `(S They (VP met/VBD (NP (NP the lawyer)` + ofAnnLeeWhoSold + `)) .)`},
	})
}

func TestWhoseOpensTheSubject(t *testing.T) {
	check(t, []row{
		{"sold", "subject=son !subject=teacher",
			`(S They (VP met/VBD (NP (NP a teacher) (NP whose son) (SBAR (S` + sold + `)))) .)`},
		{"hired", "subject=bank object=son",
			`(S They (VP met/VBD (NP (NP a teacher) (SBAR (WHNP whose son) (S` + bank + `(VP hired *T*))))) .)`},
	})
}
