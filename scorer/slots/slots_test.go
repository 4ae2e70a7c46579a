package slots

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/scoretest"
)

func TestSlots(t *testing.T) {
	key := scoretest.AnswersIn(t, `{"id":"a","events":[{"template":"sale",`+
		`"slots":{"buyer":[["Norvik AS","Norvik"]],"price":[["1200"]]}}]}
{"id":"b","events":[{"template":"sale","slots":{"buyer":[["Brisa"]]}}]}
{"id":"c","events":[{"template":"sale","slots":{"buyer":[["Cato"]],"seller":[["Dana"]]}}]}`)
	response := scoretest.AnswersIn(t, `{"id":"a","events":[{"template":"sale",`+
		`"slots":{"buyer":[{"text":"NORVIK"},{"text":"Norvik AS"}],`+
		`"price":[{"text":"$1.2k","value":1200}],"date":[{"text":"May"}]}}]}
{"id":"b","events":[{"template":"loan","slots":{"buyer":[{"text":"Brisa"}]}}]}
{"id":"z","events":[{"template":"sale","slots":{"buyer":[{"text":"Zed"}]}}]}`)
	report, err := Metric.Score(key, response)
	require.NoError(t, err)
	assert.Equal(t, map[string]scorer.Counts{
		"buyer":  scoretest.Counts(1, 3, 1, 3),
		"price":  scoretest.Counts(1, 1, 1, 1),
		"seller": scoretest.Counts(0, 0, 0, 1),
	}, scoretest.BySlot(report))
	assert.Equal(t, scorer.DocumentScore{ID: "c", Missing: true, Slots: []scorer.Counts{{Wanted: 1}, {}, {Wanted: 1}},
		Pairs: []scorer.Pair{{Template: "sale", Key: 0, Response: scorer.Unpaired, Fills: []scorer.FillPair{
			scoretest.Verdict(0, 0, scorer.Unpaired, scorer.Missing),
			scoretest.Verdict(2, 0, scorer.Unpaired, scorer.Missing),
		}}}}, report.Documents[2])
	assert.Equal(t, []string{
		`the response lacks or failed on 1 of the key's 3 documents, first "c"; their fills count as missed`,
		`the key lacks 1 of the response's 3 documents; they are not scored`,
		`templates that the key never uses, so their fills count as wrong: "loan"`,
		`slots that the key never uses, and so are not scored: "date"`,
		`slots of the key that the response never fills: "seller"`,
	}, report.Notes)
}

// bruteForce is the greatest sum of weights over all pairings.
func bruteForce[T any](left, right []T, weight func(T, T) int) (best int) {
	weights := make([][]int, len(left))
	for l := range left {
		for r := range right {
			weights[l] = append(weights[l], weight(left[l], right[r]))
		}
	}
	scoretest.EachPairing(len(left), len(right), nil, func(partners []int) {
		sum := 0
		for l, r := range partners {
			if r != scorer.Unpaired {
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
	scored := func(key, response *keys.Answers) *scorer.Report {
		report, err := Metric.Score(key, response)
		require.NoError(t, err)
		return report
	}
	for range 400 {
		key := scoretest.RandomAnswers(random, keys.KeyForm, 1+random.IntN(5), 5, 3)
		response := scoretest.RandomAnswers(random, keys.ResultForm, random.IntN(6), 5, 1)
		wanted, given := key.Documents[0].Events, response.Documents[0].Events
		report := scored(key, response)
		require.Equal(t, bruteForce(wanted, given, mostMatches), report.Total().Right, "the pairing is the best")

		n := report.Total().Wanted
		require.Equal(t, scoretest.Counts(n, n, n, n), scored(key, key).Total(), "a key is right by itself")

		shuffle(random, wanted)
		shuffle(random, given)
		for _, e := range slices.Concat(wanted, given) {
			for _, slot := range keys.GTTRoles {
				shuffle(random, e.Slots[slot])
			}
		}
		shuffled := scored(key, response)
		require.Equal(t, report.Rows(), shuffled.Rows(), "order does not matter")
		require.Equal(t, report.Overlap.Rows(), shuffled.Overlap.Rows(), "nor does it by overlap")
		for pair := range shuffled.Pairs() {
			for _, f := range pair.Fills {
				if slot := shuffled.Slots[f.Slot]; f.Outcome == scorer.Correct {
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
	report, err := Metric.Score(key, response)
	require.NoError(t, err)
	assert.Equal(t, []string{
		`templates of the key that the response never has, so their fills count as missed: "Sale"`,
		`no fill of "date" matches; are they spelt alike? The key has such as ["06/03/2024"], and the response ["Wednesday" "2024-03-06"]`,
	}, report.Notes)
}

func TestSlotNamesStayText(t *testing.T) {
	key := scoretest.AnswersIn(t, `{"id":"a","events":[{"template":"t","slots":{"=1+1\u001b":[["x"]]}}]}`)
	report, err := Metric.Score(key, key)
	require.NoError(t, err)
	var table, sheet bytes.Buffer
	require.NoError(t, report.WriteTable(&table, 1))
	require.NoError(t, report.WriteCSV(&sheet, 1))
	assert.Contains(t, table.String(), "\n=1+1\uFFFD ")
	assert.Contains(t, sheet.String(), "\n'=1+1")
}

func TestTooManyPairsOfEventsAreRefused(t *testing.T) {
	side := func(events int) *keys.Answers {
		sale := []keys.Event{{Template: "sale", Slots: map[string][]keys.Fill{"buyer": {{"Norvik"}}}}}
		return &keys.Answers{Form: keys.KeyForm, Documents: []keys.Answer{{ID: "a", Events: slices.Repeat(sale, events)}}}
	}
	_, err := Metric.Score(side(501), side(500))
	require.ErrorContains(t, err, `"a" has 501 events in the key and 500 in the response, and the limit is 250000 pairs`)
	report, err := Metric.Score(side(2), side(5000))
	require.NoError(t, err)
	assert.Equal(t, scorer.Counts{Right: 2, Given: 5000, Found: 2, Wanted: 2}, report.Total())
}

func BenchmarkFiftyTemplatesASide(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	key := scoretest.RandomAnswers(random, keys.KeyForm, 50, 10, 3)
	response := scoretest.RandomAnswers(random, keys.KeyForm, 50, 10, 1)
	for b.Loop() {
		_, err := Metric.Score(key, response)
		require.NoError(b, err)
	}
}
