package names_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/fixed"
)

func TestOtherMentionsInformAName(t *testing.T) {
	const (
		person = `(S Tamar_Vell/PER (VP grew/VBD) .)`
		place  = `(S Tamar_Vell/LOC (VP grew/VBD) .)`
		split  = `(S (NP Tamar/LOC Vell/PER) (VP grew/VBD) .)`
		missed = `(S (NP Sable/JJ Wind/NN) (VP grew/VBD) .)`
		short  = `(S (NP Sable/JJ Wind/ORG) (VP grew/VBD) .)`
	)
	met := func(phrase string) string { return `(S We (VP met/VBD (NP ` + phrase + `) (ADVP there/RB)) .)` }
	for _, c := range []struct{ first, other, want string }{
		{person, met(`Tamar_Vell_Inc/ORG`), "Tamar Vell=organization"},
		{person, met(`Tamar_Vell/PER , (NP a Dutch/JJ freight company)`), "Tamar Vell=organization"},
		{person, met(`the insurer Tamar_Vell/PER`), "Tamar Vell=organization"},
		{split, met(`Tamar_Vell_Inc/ORG`), "Tamar Vell=organization"},
		{missed, met(`Sable_Wind_Ltd/ORG`), "Sable Wind=organization"},
		{short, met(`Sable_Wind/ORG`), "Sable Wind=organization"},
		{place, met(`Ms Tamar_Vell/PER`), "Tamar Vell=person"},
		{place, met(`Tamar_Vell/LOC , 34 , (NP a nurse)`), "Tamar Vell=person"},

		{person, met(`Tamar_Vell/PER , (NP a company director)`), "Tamar Vell=person"},
		{person, met(`Tamar_Vell/PER , (NP (NP the company 's) founder)`), "Tamar Vell=person"},
		{person, met(`Tamar_Vell_Inc/ORG`) + met(`Ms Tamar_Vell/PER`), "Tamar Vell=person"},
		{`(S Tamar_Vell_Park/LOC (VP grew/VBD) .)`, met(`Tamar_Vell_Inc/ORG`), "Tamar Vell Park=location"},
		{`(S Peru/LOC (VP grew/VBD) .)`, met(`Peru_Inc/ORG`), "Peru=location"},
	} {
		_, d := fixed.Read(t, c.first+c.other)
		var got []string
		for _, name := range d.NamesOf(0) {
			got = append(got, d.TextOf(name.Tokens)+"="+name.Kind.String())
		}
		assert.Equal(t, c.want, strings.Join(got, ", "), d.Text)
	}
}
