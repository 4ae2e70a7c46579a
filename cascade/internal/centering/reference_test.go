package centering_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

// A referenceCase is a story, a word whose last use is asked about, and the groups that it should lead to.
type referenceCase struct{ trees, word, want string }

func assertLeadsTo(t *testing.T, ask func(*cascade.Analyzer, int32) []int32, cases []referenceCase) {
	t.Helper()
	for _, c := range cases {
		a, d := fixed.Read(t, c.trees)
		head := int32(len(d.Tokens)) - 1
		for d.TokenText(head) != c.word {
			head--
		}
		var got []string
		for _, found := range ask(a, head) {
			if found != doc.None {
				got = append(got, d.TextOf(d.Group(found)))
			}
		}
		assert.Equal(t, c.want, strings.Join(got, " + "), d.Text)
	}
}

func askReferent(a *cascade.Analyzer, head int32) []int32 { return []int32{a.Referent(head)} }

func TestAPronounFollowsWhatWasJustBroughtIn(t *testing.T) {
	const doctor = `(S (NP A doctor) (VP closed (NP his clinic)) .) (S He (VP left/VBD) .)`
	const flaw = `(S Acme/ORG (VP found/VBD (NP a flaw)) .)`
	assertLeadsTo(t, askReferent, []referenceCase{
		{doctor + `(S (NP A teacher) (VP waited) .) (S He (VP was (VP kidnapped/VBN)) .)`, "He", "A teacher"},
		{doctor + `(S (NP The rain) (VP stopped) .) (S He (VP was (VP kidnapped/VBN)) .)`, "He", "A doctor"},
		{flaw + `(S Attackers/NNS (VP exploited it) .)`, "it", "a flaw"},
		{flaw + `(S It (VP released (NP a patch)) .)`, "It", "Acme"},
		{flaw + `(S Regulators/NNS (VP fined it) .)`, "it", "Acme"},
	})
}

func TestTheCompanyIsNotItsParent(t *testing.T) {
	const rest = ` (VP hired (NP a chief)) .) (S (NP The company) (VP grew/VBD) .)`
	assertLeadsTo(t, askReferent, []referenceCase{
		{`(S (NP Ardent/PER , (NP (NP a unit) (PP of Kestrel/ORG)) ,)` + rest, "company", "Ardent"},
		{`(S (NP Ardent/NAME , (VP owned/VBN (PP by Kestrel/ORG)) ,)` + rest, "company", "Ardent"},
		{`(S (NP (NP Kestrel/ORG 's) unit Ardent/ORG)` + rest, "company", "unit Ardent"},
		{`(S (NP Kestrel/ORG , (NP (NP the parent) (PP of Ardent/ORG)) ,)` + rest, "company", "Kestrel"},
	})
}

func TestAPairHasItsMembers(t *testing.T) {
	const met = `(S Jon_Berg/PER (VP met/VBD (NP a nun)) .)`
	members := func(a *cascade.Analyzer, head int32) []int32 {
		first, second := a.Members(head)
		return []int32{first, second}
	}
	assertLeadsTo(t, members, []referenceCase{
		{met + `(S (NP The two) (VP vanished) .)`, "two", "Jon Berg + a nun"},
		{met + `(S (NP The pair) (VP vanished) .)`, "pair", "Jon Berg + a nun"},
		{met + `(S (NP Both/DT) (VP vanished) .)`, "Both", "Jon Berg + a nun"},
		{met + `(S (NP (NP The pair) (PP of boots)) (VP vanished) .)`, "pair", ""},
		{`(S Jon_Berg/PER (VP met/VBD (NP a nun) (PP in Gao/PER)) .) (S (NP The two) (VP left/VBD) .)`,
			"two", "Jon Berg + a nun"},
		{`(S Norvik/ORG (VP sued Halden/ORG) .) (S (NP The two) (VP settled) .)`, "two", "Norvik + Halden"},
		{`(S Jon_Berg/PER (VP showed (NP a nun) (PP to Ali_Noor/PER)) .) (S (NP The two) (VP left/VBD) .)`, "two", ""},
	})
	assertLeadsTo(t, askReferent, []referenceCase{
		{`(S (NP Two nurses) (VP left/VBD) .) (S (NP The pair) (VP vanished) .)`, "pair", "Two nurses"},
	})
}

func TestAnEntityKnowsItsFullestName(t *testing.T) {
	const first = `(S Acme/ORG (VP said (SBAR (S it (VP grew/VBD)))) .)`
	fullest := func(a *cascade.Analyzer, head int32) []int32 { return []int32{a.FullestName(head)} }
	assertLeadsTo(t, fullest, []referenceCase{
		{first + `(S Acme_Foods_Inc/ORG (VP hired) .)`, "it", "Acme Foods Inc"},
		{first + `(S Acme_Foods_Inc/ORG (VP hired) .) (S Acme_Marine_Works_Ltd/ORG (VP shrank/VBD) .)`,
			"it", "Acme Foods Inc"},
		{`(S Ruiz/PER (VP left/VBD) .) (S Ana_Ruiz/PER (VP wept/VBD) .) (S Ruiz/PER (VP slept/VBD) .)`,
			"Ruiz", "Ana Ruiz"},
		{`(S (NP A judge) (VP left/VBD) .)`, "judge", ""},
	})
}
