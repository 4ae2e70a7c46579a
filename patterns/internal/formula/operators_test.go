package formula_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns/internal/formula"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
	"github.com/sluice-ie/sluice/templates"
)

var swap = scene{trees: `(S (NP Two men) (VP swapped (NP a car) (PP for (NP 12 goats))) .)`}

func TestChoicesFallbacksAndLists(t *testing.T) {
	swap.assertValues(t, map[string]string{
		`nil`: "", `""`: "", `"x"`: "x", `[]`: "",

		`car ? car : goats`:                         "a car",
		`none ? car : goats`:                        "12 goats",
		`car ? none : goats`:                        "",
		`none ? car : goats.count > 9 ? 1 : nil`:    "1",
		`(none ?? car) ? "yes" : "no"`:              "yes",
		`(car ? goats : car).count`:                 "12",
		`(none ? 1 : goats.count) * 2`:              "24",
		`car ?? goats`:                              "a car",
		`none ?? nil ?? "" ?? (unknown + 1) ?? car`: "a car",
		`car.only("animal") ?? goats`:               "12 goats",
		`(car ? none : car) ?? goats`:               "12 goats",
		`0 ?? 1`:                                    "0",
		`(unknown ?? 2) + 1`:                        "3",

		`[goats, none, car]`:                      "12 goats; a car",
		`[[car, [goats]], "x", 1 + 1]`:            "a car; 12 goats; x; 2",
		`[none, nil, "", []] ?? car`:              "a car",
		`[none ? car : nil, none ?? goats]`:       "12 goats",
		`[[car, goats].last, [car, goats].first]`: "12 goats; a car",
		`[car, goats, none].size`:                 "2",
	})
}

func TestAListMayOutgrowTheScratchSpace(t *testing.T) {
	long := "[" + strings.Repeat("[car, goats], ", 300) + "men]"
	swap.assertValues(t, map[string]string{long + ".size": "601", long + `.only("animal").count`: "3600"})
}

func TestOnlyTheBranchThatIsTakenRuns(t *testing.T) {
	for _, source := range []string{`car ?? goats`, `(car ? car : goats).size == 1`, `car || goats`, `!(none && goats)`} {
		_, e, guard := swap.guard(t, source)
		read, variables := e.Variable, swap.variables(t)
		e.Variable = func(i int) []templates.Fill {
			assert.NotEqual(t, "goats", variables[i].Name, source)
			return read(i)
		}
		assert.True(t, guard(e), source)
	}
}

func TestArithmeticAndFunctions(t *testing.T) {
	swap.assertValues(t, map[string]string{
		`goats.count / men.count - 1`: "5", `abs(-goats.count)`: "12",
		`ceil(1.2)`: "2", `floor(1.8)`: "1", `round(1.5)`: "2",
		`upper(car.head) + lower("S")`: "CARs", `len(car.text)`: "5", `trim(" x ")`: "x",

		`unknown + 1`: "", `1 / 0`: "", `none.text`: "",
		`max(unknown, 2, men.count + 1)`: "3", `min(unknown, goats.count)`: "12", `max([unknown, 4])`: "4",
		`max(unknown, unknown)`: "",
	})
}

func TestConditions(t *testing.T) {
	swap.assertConditions(t, map[string]bool{
		`car`: true, `none`: false, `!none`: true, `car && none`: false, `none || car`: true,
		`none == nil`: true, `car != nil`: true, `none.text == ""`: true, `(none ?? nil) == nil`: true,

		`car.head in ["bus", "car"]`: true, `car.head != "car"`: false, `car.as("vehicle") == "small"`: true,
		`car.text contains " c"`: true, `car.text startsWith "a"`: true, `car.text endsWith "a"`: false,
		`goats.text matches "^[0-9]+ "`: true,

		`goats.count > 12`: false, `goats.count >= 12`: true, `men.count < 2`: false, `men.count <= 2`: true,
		`unknown == 0`: false, `unknown < 1`: false, `unknown <= 1`: false, `unknown > -1`: false,
		`unknown >= -1`: false, `unknown != 0`: true,
	})
}

var declared = []formula.Variable{
	{Name: "x"}, {Name: "n", Numeric: true}, {Name: "event.status", Choices: []string{"occurred", "planned"}},
}

// assertMistake takes a source with ^ where the mistake is.
func assertMistake(t *testing.T, marked, cause string, compile func(source string) error) {
	t.Helper()
	var mistake *notation.Error
	if assert.ErrorAs(t, compile(strings.Replace(marked, "^", "", 1)), &mistake, marked) {
		assert.Contains(t, mistake.Cause, cause, marked)
		assert.Equal(t, strings.Index(marked, "^"), mistake.At, marked)
	}
}

func TestMistakesInConditions(t *testing.T) {
	for marked, cause := range map[string]string{
		`^y`:                        `unknown name "y"`,
		`"é" == ^y`:                 `unknown name "y"`,
		`x.^haed == "a"`:            `unknown field "haed"; did you mean "head"?`,
		`x.^iss("animal")`:          `unknown method "iss"; did you mean "is"?`,
		`x.is(^"animals")`:          `unknown class "animals"; did you mean "animal"?`,
		`x.is(^x)`:                  "expected a string in quotes",
		`x.^is()`:                   "is takes one argument",
		`x.^is`:                     `this is a method; write is("class")`,
		`x.head.^text`:              "x.head is a plain value, and has no fields",
		`^event`:                    "event needs a field after it",
		`^sentence`:                 "sentence is a stretch of text",
		`event.status == ^"planed"`: `unknown choice "planed"; did you mean "planned"?`,
		`x.^head`:                   "a condition must be true or false",
		`n ^+ 1`:                    "a condition must be true or false",
		`x.head ^> 1`:               "mismatched types string and int",
		`x.head ^matches x.text`:    "matches needs a regular expression in quotes",
		`1 in 1^..9`:                ".. is not allowed",
		`^now() > 1`:                `unknown function "now"`,
		`^any([1], # > 0)`:          `unknown function "any"`,
		`^Fills(0)`:                 `unknown function "Fills"`,
	} {
		assertMistake(t, marked, cause, func(source string) error {
			_, err := formula.NewCompiler(newTable(t)).Guard(source, declared)
			return err
		})
	}
}

func TestMistakesInValues(t *testing.T) {
	for marked, cause := range map[string]string{
		`^"thief"`:                   `unknown choice "thief"`,
		`x ? "theft" : ^"frau"`:      `unknown choice "frau"; did you mean "fraud"?`,
		`x ?? [nil, ^"frau"]`:        `unknown choice "frau"`,
		`x ? ^frau : nil`:            `unknown choice "frau"`,
		`x.^plural`:                  "this is true or false, but a value is needed",
		`[x, n ^> 1]`:                "this is true or false, but a value is needed",
		`n ^+ 1 ? x : nil`:           "a condition must be true or false",
		`x.^head ? x : nil`:          "a condition must be true or false",
		`x.head ^> 1 ? x.haed : nil`: "mismatched types string and int",
	} {
		assertMistake(t, marked, cause, func(source string) error {
			_, err := formula.NewCompiler(newTable(t)).Value(source, declared, []string{"theft", "fraud"})
			return err
		})
	}
}

func TestWatchListsThePathsThatWereRead(t *testing.T) {
	for source, want := range map[string][]string{
		`car.head == "bus" && goats`:        {`car.head is "car"`},
		`none || unknown > 1`:               {"none is false", "unknown is absent"},
		`[none, goats].count > 20`:          {"[none, goats].count is 12"},
		`(none ?? car).head == "bus"`:       {`(none ?? car).head is "car"`},
		`(none ? car : goats).head == "ox"`: {`(none ? car : goats).head is "goat"`},
	} {
		c, e, guard := swap.guard(t, source)
		assert.Equal(t, want, c.Watch(e, guard), source)
	}
}

func TestNeedsAreTheSearchesThatMustSucceed(t *testing.T) {
	for source, want := range map[string]string{
		`sentence.has("animal")`:                                   "animal",
		`sentence.has("animal") && car && sentence.has("vehicle")`: "vehicle animal",
		`sentence.has("animal") || car`:                            "",
		`!sentence.has("animal") && document.has("vehicle")`:       "",
	} {
		c := formula.NewCompiler(newTable(t))
		_, err := c.Guard(source, swap.variables(t))
		require.NoError(t, err)
		var names []string
		for _, class := range c.Needs(source) {
			names = append(names, class.Name)
		}
		assert.ElementsMatch(t, strings.Fields(want), names, source)
	}
}

func TestNeverTrue(t *testing.T) {
	for source, want := range map[string]string{
		`x && false`:           "its when is false",
		`x.head == "Car"`:      `x.head is in lower case, so it is never "Car"`,
		`x == "a" && x == "b"`: `x cannot be both "a" and "b"`,
		`x == "a" || x == "b"`: "",
		`x.text == "Car"`:      "",
	} {
		assert.Equal(t, want, formula.NeverTrue(source), source)
	}
}
