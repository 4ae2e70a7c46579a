package fsm

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// In these tests an item is written as the digit of its bit set.
var abc = Vocabulary{
	Tests:  map[string]uint64{"a": 1, "b": 2, "c": 4, "ab": 3},
	Macros: map[string]string{"pair": "a b | b a", "loop": "a loop"},
	Labels: []string{"x", "y"},
}

func itemsOf(digits string) []uint64 {
	items := make([]uint64, len(digits))
	for i := range digits {
		items[i] = uint64(digits[i] - '0')
	}
	return items
}

// expression draws a rule together with the regexp that means the same.
func expression(t *rapid.T, depth int) (rule, re string) {
	form := rapid.IntRange(0, min(depth, 1)*5).Draw(t, "form")
	if form == 0 {
		atom := rapid.SampledFrom([][2]string{
			{"a", "[1357]"}, {"b", "[2367]"}, {"c", "[4-7]"}, {"ab", "[^04]"}, {".", "."},
			{"!a", "[0246]"}, {"a&b", "[37]"}, {"c&!ab", "4"}, {"pair", "(?:[1357][2367]|[2367][1357])"},
		}).Draw(t, "atom")
		return atom[0], atom[1]
	}
	rule, re = expression(t, depth-1)
	if form == 1 {
		op := rapid.SampledFrom([]string{"?", "*", "+"}).Draw(t, "repeat")
		return "(" + rule + ")" + op, "(?:" + re + ")" + op
	}
	rule2, re2 := expression(t, depth-1)
	if form == 2 {
		return "(" + rule + "|" + rule2 + ")", "(?:" + re + "|" + re2 + ")"
	}
	return rule + " " + rule2, re + re2
}

func TestAgreesWithRegexp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var rules []string
		var halves [][2]*regexp.Regexp
		input := rapid.StringMatching("[0-7]{0,12}").Draw(t, "input")
		at := rapid.IntRange(0, len(input)).Draw(t, "at")
		wantRule, wantEnd := 0, at
		for i := range rapid.IntRange(1, 12).Draw(t, "rules") {
			x, reX := expression(t, 3)
			y, reY := expression(t, 2)
			rules = append(rules, "x:("+x+") y:("+y+")")
			halves = append(halves, [2]*regexp.Regexp{regexp.MustCompile("^" + reX + "$"), regexp.MustCompile("^" + reY + "$")})
			whole := regexp.MustCompile("^" + reX + reY)
			whole.Longest()
			if end := at + len(whole.FindString(input[at:])); end > wantEnd {
				wantRule, wantEnd = i, end
			}
		}
		m, items := MustCompile(abc, rules...), itemsOf(input)
		match, ok := m.Match(items, at)
		require.Equal(t, wantEnd > at, ok)
		if !ok {
			return
		}
		require.Equal(t, Span{at, wantEnd}, match.Span)
		require.Equal(t, wantRule, match.Rule)
		spans := m.Captures(items, match)
		x, y := input[spans[0].First:spans[0].End], input[spans[1].First:spans[1].End]
		require.Equal(t, input[at:wantEnd], x+y)
		require.Regexp(t, halves[wantRule][0], x)
		require.Regexp(t, halves[wantRule][1], y)
	})
}

func TestCaptures(t *testing.T) {
	for _, c := range []struct {
		rule, input string
		x, y        Span
	}{
		{"c? (a|b)* x:b", "41221", Span{3, 4}, Span{}},
		{"x:a* y:a*", "111", Span{0, 3}, Span{}},
		{"x:(a y:b+) c", "1224", Span{0, 3}, Span{1, 3}},
		{"(x:a b)+", "1212", Span{0, 3}, Span{}},
		{"c y:pair", "421", Span{}, Span{1, 3}},
	} {
		m, items := MustCompile(abc, c.rule), itemsOf(c.input)
		match, ok := m.Match(items, 0)
		require.True(t, ok, c.rule)
		assert.Equal(t, [MaxLabels]Span{c.x, c.y}, m.Captures(items, match), c.rule)
	}
}

func TestMatchesAreBoundedAndAllocateNothing(t *testing.T) {
	m, items := MustCompile(abc, "x:a+"), itemsOf(strings.Repeat("1", 200))
	var spans [MaxLabels]Span
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		match, _ := m.Match(items, 5)
		spans = m.Captures(items, match)
	}))
	assert.Equal(t, Span{5, 5 + MaxLength}, spans[0])
}

func TestErrors(t *testing.T) {
	for rule, want := range map[string]string{
		"":                       `expected a test at ""`,
		"a | * b":                `expected a test at "* b"`,
		"a d":                    `no test is named "d"`,
		"z:a":                    `no label is named "z"`,
		"(a b":                   "a bracket is not closed",
		"a) b":                   `unexpected ") b"`,
		"loop":                   `macro "loop" contains itself`,
		strings.Repeat("a ", 65): "more than 64 tests",
	} {
		_, err := Compile(abc, rule)
		assert.ErrorContains(t, err, want, rule)
	}
	_, err := Compile(Vocabulary{Labels: make([]string, MaxLabels+1)})
	assert.ErrorContains(t, err, "9 labels")
}

var benchmarkRules = []string{"c? (a|b)* x:b", "a+ c", "pair pair", "c&!a c"}

func BenchmarkScan(b *testing.B) {
	m, items := MustCompile(abc, benchmarkRules...), itemsOf(strings.Repeat("4112004201", 10))
	for b.Loop() {
		for at := 0; at < len(items); {
			match, _ := m.Match(items, at)
			at = max(match.End, at+1)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(items)), "ns/item")
}

func BenchmarkCompile(b *testing.B) {
	for b.Loop() {
		MustCompile(abc, benchmarkRules...)
	}
}
