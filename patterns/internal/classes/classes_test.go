package classes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
	"github.com/sluice-ie/sluice/patterns/internal/classes"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

// declare adds members, written "bus, @other, !rocket, gasoline=petrol", to a class.
func declare(t *testing.T, table *classes.Table, name, members string) *classes.Class {
	t.Helper()
	class := table.Declare(name)
	for member := range strings.SplitSeq(members, ", ") {
		text, value, _ := strings.Cut(member, "=")
		require.NoError(t, table.Add(class, notation.Term{Text: text}, value))
	}
	return class
}

// membersIn lists the members of a class in a text, as declare takes them.
func membersIn(table *classes.Table, class *classes.Class, d *doc.Document) string {
	view := classes.NewView(table.Index())
	view.Open(d)
	var found []string
	for i := int32(0); int(i) < len(d.Tokens); i++ {
		if member, ok := view.At(class, i); ok {
			found = append(found, strings.TrimSuffix(d.TextOf(member.Tokens)+"="+member.Value(), "="))
			i = member.Tokens.End - 1
		}
	}
	return strings.Join(found, ", ")
}

func TestMembers(t *testing.T) {
	const (
		crash  = `(S (NP Two pickup trucks) (VP hit/VBD (NP a bus) (PP near (NP a toy truck))) .)`
		kidnap = `(S Men/NNS (VP kidnapped him (PP after (NP a kidnapping))) .)`
		apple  = `(S Apple/ORG (VP sold/VBD (NP an apple)) .)`
	)
	for _, c := range []struct{ rule, members, trees, want string }{
		{"a noun by its lemma", "truck", crash, "trucks, truck"},
		{"a word as written", "trucks", crash, "trucks"},
		{"a noun is not its verb", "kidnap", kidnap, "kidnapped"},
		{"a verb is not its noun", "kidnapping", kidnap, "kidnapping"},
		{"a capital needs one", "Apple", apple, "Apple"},
		{"lower case takes either", "apple", apple, "Apple, apple"},
		{"all capitals will do", "Apple", `(S IT (VP SOLD/VBD (NP AN APPLE/NN)) .)`, "APPLE"},
		{"a multiword needs every word", "pickup truck", crash, "pickup trucks"},
		{"the longest gives the value", "truck=big, pickup truck=small", crash, "pickup trucks=small, truck=big"},
		{"an included class keeps its values", "@road", crash, "trucks, bus=public, truck"},
		{"or takes the includer's", "@road=other", crash, "trucks=other, bus=other, truck=other"},
		{"an entry comes before a built-in class", "@word.noun=any, bus=own", `(NP a bus)`, "bus=own"},
		{"a word is ruled out", "@road, !truck", crash, "bus=public"},
		{"a multiword is ruled out", "truck, !toy truck", crash, "trucks"},
		{"a longer entry beats that", "!truck, pickup truck", crash, "pickup trucks"},
		{"a surname is no common word", "church", `(S Ann_Church/PER (VP left/VBD (NP the church)) .)`, "church"},
	} {
		table := classes.NewTable()
		declare(t, table, "road", "bus=public, truck")
		_, d := fixed.Read(t, c.trees)
		assert.Equal(t, c.want, membersIn(table, declare(t, table, "c", c.members), d), c.rule)
	}
}

func TestBuiltInClasses(t *testing.T) {
	_, d := fixed.Read(t, `
		(S Ann_Lee/PER (VP paid/VBD Norvik/ORG (NP $ 5) (PP in Peru/LOC) (PP on Monday) (PP at (NP 9 p.m./NN))))
		(S She (VP said (SBAR (S (NP a Peruvian/JJ judge) (VP sold/VBD (NP (NP 40 %/NN) (PP of (NP the company)))
			(PP in Arequipa/LOC) (ADVP quietly/RB))))) .)
		(S (NP 12 old/JJ trucks) (VP left/VBD (NP the town) (PP for Expo/NAME)) .)`)
	for name, want := range map[string]string{
		"person": "Ann Lee, She, judge", "organization": "Norvik, company", "location": "Peru, Arequipa, town",
		"date": "Monday", "money": "$5", "number": "12",
		"name.person": "Ann Lee", "name.organization": "Norvik", "name.location": "Peru, Arequipa", "name.other": "Expo",
		"name.any":     "Ann Lee, Norvik, Peru, Arequipa, Expo",
		"name.country": "Peru", "name.nationality": "Peruvian", "name.percent": "40%", "name.time": "9 p.m.",
		"noun.person": "judge", "noun.vehicle": "trucks",
		"word.noun": "judge, company, trucks, town", "word.verb": "paid, said, sold, left",
		"word.adjective": "old", "word.adverb": "quietly", "word.pronoun": "She",
	} {
		table := classes.NewTable()
		assert.True(t, classes.IsBuiltIn(name), name)
		assert.Equal(t, want, membersIn(table, table.Declare(name), d), name)
	}
}

func TestAClassDeclaredTwiceHasTheMembersOfBoth(t *testing.T) {
	_, d := fixed.Read(t, `(S Ann_Lee/PER (VP saw/VBD (NP a robot) (PP on (NP a bus))) .)`)
	table := classes.NewTable()
	declare(t, table, "machine", "bus")
	machine, person := declare(t, table, "machine", "robot"), declare(t, table, "person", "robot")
	assert.Equal(t, "robot, bus", membersIn(table, machine, d))
	assert.Equal(t, "Ann Lee, robot", membersIn(table, person, d))
}

func TestListsTakesAWholeText(t *testing.T) {
	table := classes.NewTable()
	class := declare(t, table, "c", "motor spirit=petrol, diesel=diesel")
	require.NoError(t, class.AddWords("!kung", "mark"))
	require.NoError(t, class.AddWords("@home", "at"))
	view := classes.NewView(table.Index())
	for text, want := range map[string]string{
		"Motor Spirit": "petrol", "spirit": "", "red diesel": "", "": "", "!kung": "mark", "@home": "at",
	} {
		value, ok := view.Lists(class, text)
		assert.Equal(t, want, value, text)
		assert.Equal(t, want != "", ok, text)
	}
}

func TestMistakes(t *testing.T) {
	for member, want := range map[string]string{
		"@persn":                    `unknown class "persn"; did you mean "person"?`,
		" ":                         "an entry has 1 to 32 words, but this has 0",
		strings.Repeat("very ", 33): "an entry has 1 to 32 words, but this has 33",
	} {
		table := classes.NewTable()
		err := table.Add(table.Declare("c"), notation.Term{Text: member, At: 7}, "")
		assert.Equal(t, &notation.Error{At: 7, Cause: want}, err)
	}
}

func TestLinkNamesACycle(t *testing.T) {
	table := classes.NewTable()
	a := table.Declare("a")
	declare(t, table, "b", "@a")
	declare(t, table, "a", "@b")
	assert.Equal(t, []string{"a", "b", "a"}, a.Link())
}

func TestTheIndexRulesOutSentencesByTheirWords(t *testing.T) {
	_, d := fixed.Read(t, `(S (NP A horse) (VP left/VBD) .) (S (NP Two buses) (VP came/VBD) .)`)
	for members, want := range map[string]string{
		"horse": "true false", "bus": "false true", "come": "false true", "goat": "false false", "@person": "true true",
	} {
		table := classes.NewTable()
		class := declare(t, table, "c", members)
		view := classes.NewView(table.Index())
		view.Open(d)
		assert.Equal(t, want != "false false", view.MayAllOccur([]*classes.Class{class}), members)
		assert.Equal(t, want, fmt.Sprint(view.MayOccur(class, 0), view.MayOccur(class, 1)), members)
	}
}
