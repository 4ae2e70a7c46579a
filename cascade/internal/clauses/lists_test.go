package clauses_test

import "testing"

func TestListsOfAnyLength(t *testing.T) {
	check(t, []row{
		{"bought", "object=Orme object=Ives object=Tarn object=Vell object=Arden",
			`(S They (VP bought/VBD (NP (NP Orme/ORG) , (NP Ives/ORG) , (NP Tarn/ORG) ,
			(NP Vell/ORG) , and (NP Arden/ORG))) .)`},
		{"bought", "object=Orme object=Ives status=occurred",
			`(S They (VP bought/VBD (NP (CONJP not only/RB) (NP Orme/ORG) (CONJP but also/RB) (NP Ives/ORG))) .)`},
	})
}

func TestWhatIsRuledOutIsNoArgument(t *testing.T) {
	check(t, []row{
		{"sold", "subject=Orme !subject=Ives", `(S (NP (NP Orme/ORG) , (NP not Ives/ORG) ,)` + sold + `.)`},
		{"Orme", "!apposition=Ives", `(S (NP (NP Orme/ORG) , (NP not Ives/ORG) ,)` + sold + `.)`},
		{"sold", "subject=Orme !subject=Ives", `(S (NP (NP Orme/ORG) but (NP not Ives/ORG))` + sold + `.)`},
		{"bought", "object=Ives !object=Orme", `(S They (VP bought/VBD (NP (NP not Orme/ORG) but (NP Ives/ORG))) .)`},
		{"bought", "object=Orme !object=Ives",
			`(S They (VP bought/VBD (NP (NP Orme/ORG) (CONJP rather/RB than/IN) (NP Ives/ORG))) .)`},
	})
}

func TestABareDescriptionIntroducesItsName(t *testing.T) {
	check(t, []row{
		{"sold", "subject=Paz !subject=Governor", `(S (NP (NP Governor (PP of Cusco/LOC)) (NP Ana_Paz/PER))` + sold + `.)`},
		{"sold", "subject=Orme subject=Ives", `(S (NP (NP Owners) (NP (NP Orme/ORG) and (NP Ives/ORG)))` + sold + `.)`},
		{"sold", "subject=governor", `(S (NP (NP The governor (PP of Cusco/LOC)) , (NP Ana_Paz/PER) ,)` + sold + `.)`},
	})
}

func TestACommaPartsAnObjectFromWhatIsSaidOfIt(t *testing.T) {
	check(t, []row{{"sold", "object=farms !recipient=farms", `(S They (VP sold/VBD (NP 90 farms) , (NP a record)) .)`}})
}

func TestAListIsReadWhateverItsParse(t *testing.T) {
	check(t, []row{
		{"bought", "object=Orme object=Ives",
			`(S They (VP bought/VBD (NP not only/RB Orme/ORG) (ADVP but also/RB) (NP-ADV Ives/ORG)) .)`},
		{"bought", "object=car object=cow object=boat",
			`(S They (VP bought/VBD (NP (NP a car) , (NP (NP a cow) and (NP a boat)))) .)`},
		{"met", "object=Paz object=Roca !object=40",
			`(S They (VP met/VBD (NP (NP Ana_Paz/PER) , (NP 40) , and (NP Luis_Roca/PER))) .)`},
	})
}

func TestThePartnerBeforeAnInfinitive(t *testing.T) {
	check(t, []row{
		{"formed", "with=Orme", `(S They (VP formed (NP a firm) (PP with (S Orme/ORG (VP to` + sell + `)))) .)`},
	})
}

func TestThePostAfterAPassive(t *testing.T) {
	check(t, []row{{"named", "result=coach", `(S Ann_Lee/PER (VP was (VP named/VBN (NP-ADV coach))) .)`}})
}
