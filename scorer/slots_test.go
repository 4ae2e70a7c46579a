package scorer

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
)

func TestWhatCountsAsTheSameString(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"The Norvik Group, Inc.", "norvik  group inc", true},
		{"Brisa S.A.", "Brisa SA", true},
		{"O’Dell–Marsh", "O'Dell Marsh", true},
		{"Cafe\u0301", "CAFÉ", true},
		{"1,200 dlrs.", "1200 dlrs", true},
		{"No.5", "no 5", true},
		{"1.2 mln", "12 mln", false},
		{"$.50", "$50", false},
		{"Theta", "ta", false},
		{"A", "The", false},
	} {
		assert.Equal(t, c.same, Essence(c.a) == Essence(c.b), "%q, %q", c.a, c.b)
	}
}

func TestOverlap(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{"Norvik", "the Norvik Group", true},
		{"Brisa Marine", "Marine Holdings", true},
		{"O’Dell–Marsh", "O'Dell Marsh", true},
		{"Brisa Corp.", "Norvik Corp.", false},
		{"Norvik Marine", "Norvik Air", false},
		{"Nor", "Norvik", false},
		{"The", "The Norvik Group", false},
	} {
		a, b := essentialWords(c.a), essentialWords(c.b)
		assert.Equal(t, [2]bool{c.want, c.want}, [2]bool{overlap(a, b), overlap(b, a)}, "%q, %q", c.a, c.b)
	}
}

func TestSlots(t *testing.T) {
	key := answersIn(t, `{"id":"a","events":[{"template":"sale","slots":{"buyer":[["Norvik AS","Norvik"]],"price":[["1200"]]}}]}
{"id":"b","events":[{"template":"sale","slots":{"buyer":[["Brisa"]]}}]}
{"id":"c","events":[{"template":"sale","slots":{"buyer":[["Cato"]],"seller":[["Dana"]]}}]}`)
	response := answersIn(t, `{"id":"a","events":[{"template":"sale","slots":{"buyer":[{"text":"NORVIK"},{"text":"Norvik AS"}],"price":[{"text":"$1.2k","value":1200}],"date":[{"text":"May"}]}}]}
{"id":"b","events":[{"template":"loan","slots":{"buyer":[{"text":"Brisa"}]}}]}
{"id":"z","events":[{"template":"sale","slots":{"buyer":[{"text":"Zed"}]}}]}`)
	report, err := bySlots(key, response)
	require.NoError(t, err)
	assert.Equal(t, map[string]Counts{"buyer": {1, 3, 1, 3, 0}, "price": {1, 1, 1, 1, 0}, "seller": {0, 0, 0, 1, 0}}, bySlot(report))
	assert.Equal(t, DocumentScore{"c", true, []Counts{{Wanted: 1}, {}, {Wanted: 1}},
		[]Pair{{0, Unpaired, []FillPair{{0, 0, Unpaired, Missing}, {2, 0, Unpaired, Missing}}}}}, report.Documents[2])
	assert.Equal(t, []string{
		`the response lacks or failed on 1 of the key's 3 documents, first "c"; their fills count as missed`,
		`the key lacks 1 of the response's 3 documents; they are not scored`,
		`templates that the key never uses, so their fills count as wrong: "loan"`,
		`slots that the key never uses, and so are not scored: "date"`,
		`slots of the key that the response never fills: "seller"`,
	}, report.Notes)
}

func TestFigures(t *testing.T) {
	for counts, want := range map[Counts][4]string{
		{1, 2, 1, 4, 0}: {"50.00", "25.00", "33.33", "27.78"},
		{0, 0, 0, 4, 0}: {"undefined", "0.00", "0.00", "0.00"},
		{0, 2, 0, 0, 0}: {"0.00", "undefined", "0.00", "0.00"},
		{}:              {"undefined", "undefined", "undefined", "undefined"},
	} {
		assert.Equal(t, want, [4]string{counts.Precision().String(), counts.Recall().String(), counts.F(1).String(), counts.F(2).String()})
	}
}

// bruteForce is the greatest sum of weights over all pairings.
func bruteForce[T any](left, right []T, weight func(T, T) int) (best int) {
	weights := make([][]int, len(left))
	for l := range left {
		for r := range right {
			weights[l] = append(weights[l], weight(left[l], right[r]))
		}
	}
	eachPairing(len(left), len(right), nil, func(partners []int) {
		sum := 0
		for l, r := range partners {
			if r != Unpaired {
				sum += weights[l][r]
			}
		}
		best = max(best, sum)
	})
	return best
}

func mostMatches(wanted, given keys.Event) (matches int) {
	if wanted.Template != given.Template {
		return 0
	}
	for slot, fills := range wanted.Slots {
		matches += bruteForce(fills, given.Slots[slot], func(accepted, offered keys.Fill) int {
			return min(1, 1+slices.Index(accepted, offered[0]))
		})
	}
	return matches
}

func shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func TestSlotsProperties(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	score := func(key, response *keys.Answers) *Report {
		report, err := bySlots(key, response)
		require.NoError(t, err)
		return report
	}
	for range 400 {
		key := randomAnswers(random, keys.KeyForm, 1+random.IntN(5), 5, 3)
		response := randomAnswers(random, keys.ResultForm, random.IntN(6), 5, 1)
		wanted, given := key.Documents[0].Events, response.Documents[0].Events
		report := score(key, response)
		require.Equal(t, bruteForce(wanted, given, mostMatches), report.Total().Right, "the pairing is the best")

		n := report.Total().Wanted
		require.Equal(t, Counts{n, n, n, n, 0}, score(key, key).Total(), "a key is right by itself")

		shuffle(random, wanted)
		shuffle(random, given)
		for _, e := range slices.Concat(wanted, given) {
			for _, slot := range keys.GTTRoles {
				shuffle(random, e.Slots[slot])
			}
		}
		shuffled := score(key, response)
		require.Equal(t, report.Rows(), shuffled.Rows(), "order does not matter")
		require.Equal(t, report.Overlap.Rows(), shuffled.Overlap.Rows(), "nor does it by overlap")
		for pair := range shuffled.pairs() {
			for _, f := range pair.Fills {
				if slot := shuffled.Slots[f.Slot]; f.Outcome == Correct {
					require.Contains(t, wanted[pair.Key].Slots[slot][f.Key], given[pair.Response].Slots[slot][f.Response][0], "a pair points at its fills")
				}
			}
		}
	}
}

func TestAKeyThatIsSpeltAnotherWayGetsANote(t *testing.T) {
	key, err := keys.Parse("key", []byte(`{"id":"a","events":[{"template":"sale","slots":{"date":[["06/03/2024"]]}},{"template":"Sale"}]}`))
	require.NoError(t, err)
	response, err := keys.Parse("run", []byte(`{"id":"a","events":[{"template":"sale","slots":{"date":[{"text":"Wednesday","value":"2024-03-06"}]}}]}`))
	require.NoError(t, err)
	report, err := bySlots(key, response)
	require.NoError(t, err)
	assert.Equal(t, []string{
		`templates of the key that the response never has, so their fills count as missed: "Sale"`,
		`no fill of "date" matches; are they spelt alike? The key has such as ["06/03/2024"], and the response ["Wednesday" "2024-03-06"]`,
	}, report.Notes)
}
