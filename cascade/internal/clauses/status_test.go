package clauses_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

// judged reads a sentence of Wednesday 6 March 2024, and gives the clause of a word.
func judged(t *testing.T, tree, word string) (*doc.Document, *doc.Clause) {
	t.Helper()
	a := fixed.Analyzer(t, tree)
	d := a.Read(fixed.Text(t, tree), doc.Date{Year: 2024, Month: 3, Day: 6})
	a.Parse(0)
	for i, c := range d.Clauses {
		if d.TokenText(c.Predicate) == word {
			return d, &d.Clauses[i]
		}
	}
	require.FailNow(t, "no clause", "%s in %s", word, tree)
	return nil, nil
}

func TestWhatIsNotDone(t *testing.T) {
	const (
		sold    = `(SBAR that (S she (VP sold/VBD it)))`
		reports = `(NP (NP reports) ` + sold + `)`
		selling = `(S (VP selling/VBG it))`
	)
	for _, c := range []struct{ tree, word, want string }{
		{`(S (NP Neither/CC Ann/PER nor/CC Bo/PER) (VP sold/VBD it) .)`, "sold", "negated"},
		{`(S She (VP sold/VBD (NP neither/CC (NP the farm) nor/CC (NP the mill))) .)`, "sold", "negated"},
		{`(S She (VP neither/CC (VP sold/VBD it) nor/CC (VP rented it)) .)`, "sold", "negated"},
		{`(S She (VP neither/CC (VP sold/VBD it) nor/CC (VP rented it)) .)`, "rented", "negated"},
		{`(S She (VP ruled (PRT out/RP) ` + selling + `) .)`, "selling", "negated"},
		{`(S She (VP has not (VP ruled/VBN (PRT out/RP) ` + selling + `)) .)`, "selling", "possible"},
		{`(S She (VP stopped (ADVP short/RB (PP of ` + selling + `))) .)`, "selling", "negated"},
		{`(S She (VP refrained (PP from ` + selling + `)) .)`, "selling", "negated"},
		{`(S She (VP backed (ADVP away/RB) (PP from ` + selling + `)) .)`, "selling", "cancelled"},
		{`(S She (VP lived (ADVP far/RB (PP from (NP the explosion)))) .)`, "explosion", "occurred"},
		{`(S ` + reports + ` (VP were (ADJP false/JJ)) .)`, "sold", "negated"},
		{`(S ` + reports + ` (VP were not (ADJP true/JJ)) .)`, "sold", "negated"},
		{`(S ` + reports + ` (VP were (VP denied/VBN)) .)`, "sold", "negated"},
		{`(S ` + reports + ` (VP were (ADJP true/JJ)) .)`, "sold", "occurred"},
		{`(S ` + reports + ` (VP were not (ADJP false/JJ)) .)`, "sold", "occurred"},
		{`(S He (VP dismissed ` + reports + `) .)`, "sold", "negated"},
		{`(S He (VP did not (VP deny/VB ` + reports + `)) .)`, "sold", "occurred"},
		{`(S He (VP denied ` + reports + ` , (S-ADV (VP saying/VBG so/RB))) .)`, "saying", "occurred"},
		{`(S He (VP confirmed ` + reports + `) .)`, "sold", "occurred"},
		{`(S (NP (NP Reports) (PP of (NP a sale))) (VP were (ADJP untrue/JJ)) .)`, "sale", "negated"},
		{`(S He (VP wrongly/RB claimed ` + sold + `) .)`, "sold", "negated"},
		{`(S He (VP would not (VP confirm/VB or deny/VB ` + sold + `)) .)`, "sold", "possible"},
		{`(S She (VP did not (VP sell/VB it (PP until/IN Monday/NNP))) .)`, "sell", "occurred"},
		{`(S She (VP will not (VP sell/VB it (PP until/IN Monday/NNP))) .)`, "sell", "planned"},
		{`(S She (VP did not (VP sell/VB it (PP on Monday/NNP))) .)`, "sell", "negated"},
		{`(S She (VP was (VP selling/VBG (NP the farm))) .)`, "selling", "planned"},
		{`(S It (VP is (VP being (VP sold/VBN))) .)`, "sold", "planned"},
		{`(S It (VP grew/VBD (PP after (S (VP being (VP sold/VBN))))) .)`, "sold", "occurred"},
		{`(S She (VP was (VP selling/VBG fruit)) .)`, "selling", "occurred"},
		{`(S She (VP has (VP been (VP selling/VBG it))) .)`, "selling", "occurred"},
		{`(S He (VP was (VP shooting/VBG (PP at police))) .)`, "shooting", "occurred"},
		{`(S He (VP is (VP holding/VBG (NP two hostages))) .)`, "holding", "occurred"},
	} {
		d, clause := judged(t, c.tree, c.word)
		assert.Equal(t, c.want, clause.Status.String(), d.Text)
	}
}

func TestTweetsAndPostsHaveSources(t *testing.T) {
	for _, verb := range []string{"tweeted", "posted"} {
		d, c := judged(t, `(S Ann/PER (VP `+verb+` (SBAR that (S he (VP sold/VBD it)))) .)`, "sold")
		require.NotEqual(t, doc.None, c.Source, d.Text)
		assert.Equal(t, "Ann", d.TokenText(c.Source))
	}
}

func TestWhatOccurredIsNotDatedAfterItsStory(t *testing.T) {
	probe := func(event string) string { return `(S Police (VP are (VP probing/VBG ` + event + `)) .)` }
	for _, c := range []struct{ tree, word, status, date string }{
		{probe(`(NP (NP a shooting) (PP on (NP Saturday night)))`), "shooting", "occurred", "2024-03-02"},
		{probe(`(NP the Nov. 20 bombings)`), "bombings", "occurred", "2023-11-20"},
		{probe(`(NP (NP Saturday 's) bombing)`), "bombing", "occurred", "2024-03-02"},
		{probe(`(NP (NP a theft) (PP in (NP (NP Lima/LOC) (PP on Friday))))`), "theft", "occurred", "2024-03-01"},
		{probe(`(NP the Nov. 20 election)`), "election", "planned", "2024-11-20"},
		{`(S She (VP sold/VBD it (PP on (NP March 10))) .)`, "sold", "occurred", "2023-03-10"},
		{`(S She (VP sold/VBD it (PP on (NP March 7))) .)`, "sold", "occurred", ""},
		{`(S Floods (VP kill/VBP (NP two men) (PP on Saturday)) .)`, "kill", "occurred", "2024-03-02"},
		{`(S (NP The board) (VP meets/VBZ (PP on Friday)) .)`, "meets", "planned", "2024-03-08"},
		{`(S She (VP sells/VBZ it (NP-TMP next/JJ Friday)) .)`, "sells", "planned", "2024-03-08"},
		{`(S She (VP will (VP sell/VB it (PP on Friday))) .)`, "sell", "planned", "2024-03-08"},
		{`(S She (VP did not (VP sell/VB it (PP until/IN Friday))) .)`, "sell", "occurred", "2024-03-01"},
		{`(S She (VP extended it (PP until/IN Friday)) .)`, "extended", "occurred", "2024-03-08"},
		{`(S She (VP sold/VBD it (NP-TMP last/JJ week) (PP on Tuesday)) .)`, "sold", "occurred", "2024-02-27"},
	} {
		d, clause := judged(t, c.tree, c.word)
		assert.Equal(t, c.status, clause.Status.String(), d.Text)
		var dates []string
		for _, name := range d.NamesOf(0) {
			if name.Kind == doc.DateName {
				dates = append(dates, name.Date.String())
			}
		}
		assert.Equal(t, []string{c.date}, dates, d.Text)
	}
}
