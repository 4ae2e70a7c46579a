package gtt

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/scoretest"
)

func TestGTTGivesTheReferenceCounts(t *testing.T) {
	folder := shareddata.Path(t, "data/scorer-cases/gtt") + "/"
	systems := scoretest.ExpectedIn[struct {
		Roles map[string]scorer.Counts `json:"roles"`
		Micro scorer.Counts            `json:"micro"`
		F     float64                  `json:"f"`
	}](t, folder)
	require.Len(t, systems, 4)
	gold, err := keys.Read(folder + "gold.jsonl")
	require.NoError(t, err)
	for name, want := range systems {
		response, err := keys.Read(folder + name + ".jsonl")
		require.NoError(t, err)
		report, err := Metric.Score(gold, response)
		require.NoError(t, err)
		assert.Equal(t, want.Roles, scoretest.BySlot(report), name)
		assert.Equal(t, want.Micro, report.Total(), name)
		assert.InDelta(t, want.F, report.Total().F(1).Value, 0.005, name)
		assert.Empty(t, report.Notes, name)

		swapped, err := Metric.Score(response, gold)
		require.NoError(t, err)
		assert.Contains(t, fmt.Sprint(swapped.Notes), "wrong way round", name)
	}
}

func TestGTTTakesAMUCResponse(t *testing.T) {
	const template = `{"incident_type":"attack / bombing","PerpInd":[[["archers",4],["bowmen",9]]],` +
		`"Target":[[["old mill",2]],[]],"Victim":[[["al",1]]]}`
	gold := scoretest.AnswersIn(t, `{"docid":"D-1","templates":[`+template+`,`+template+`]}`)
	report, err := Metric.Score(gold, scoretest.AnswersIn(t, `0.  MESSAGE: ID  D-1
1.  MESSAGE: TEMPLATE  1
4.  INCIDENT: TYPE  BOMBING
6.  INCIDENT: INSTRUMENT ID  "BOW"
9.  PERP: INDIVIDUAL ID  "THE ARCHERS"
      "BOWMEN" / "ARCHERS"
12. PHYS TGT: ID  "OLD MILL" / "MILL"
18. HUM TGT: NAME  "A.L.": "COOK"
`))
	require.NoError(t, err)
	assert.Equal(t, map[string]scorer.Counts{
		"incident_type": scoretest.Counts(1, 1, 1, 1),
		"PerpInd":       scoretest.Counts(2, 2, 1, 1),
		"PerpOrg":       {},
		"Target":        scoretest.Counts(0, 1, 0, 1),
		"Victim":        scoretest.Counts(1, 1, 1, 1),
		"Weapon":        scoretest.Counts(0, 1, 0, 0),
	}, scoretest.BySlot(report))
	assert.Equal(t, []scorer.Pair{{Key: 0, Response: 0, Fills: []scorer.FillPair{
		scoretest.Verdict(0, 0, 0, scorer.Correct),
		scoretest.Verdict(1, 0, 0, scorer.Correct),
		scoretest.Verdict(1, 0, 1, scorer.Correct),
		scoretest.Verdict(4, 0, 0, scorer.Correct),
		scoretest.Verdict(3, 0, scorer.Unpaired, scorer.Missing),
		scoretest.Verdict(3, scorer.Unpaired, 0, scorer.Spurious),
		scoretest.Verdict(5, scorer.Unpaired, 0, scorer.Spurious),
	}}}, report.Documents[0].Pairs)
}

func TestGTTMention(t *testing.T) {
	for text, want := range map[string]string{
		` The  "Plaza" guard's $car `: "plaza guards car", "a-team": "ateam", "theatre an añejo": "theatre añejo",
		"“a”": "“ ”",
	} {
		assert.Equal(t, want, gttMention(text))
	}
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func TestPairingIsTheFirstOfTheBest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		rows, columns, spread := random.IntN(6), random.IntN(6), 1+random.IntN(6)
		totals := scorer.Counts{Given: rows*spread + random.IntN(20), Wanted: columns*spread + random.IntN(20)}
		gains := make([][]gain, rows)
		for row := range gains {
			gains[row] = make([]gain, columns)
			for column := range columns {
				if random.IntN(4) > 0 {
					gains[row][column] = gain{1 + random.IntN(spread), 1 + random.IntN(spread)}
				}
			}
		}
		var want []int
		bestF := -1.0
		scoretest.EachPairing(rows, columns, nil, func(partners []int) {
			var sum gain
			for row, column := range partners {
				if column != scorer.Unpaired {
					sum = sum.plus(gains[row][column])
				}
			}
			if p, r := share(sum.right, totals.Given), share(sum.found, totals.Wanted); 2*p*r/max(p+r, 1e-9) > bestF {
				want, bestF = slices.Clone(partners), 2*p*r/max(p+r, 1e-9)
			}
		})
		got, exact := bestPairing(gains, columns, totals)
		require.True(t, exact)
		require.Equal(t, want, got, "%v %v", gains, totals)
	}
}

func TestFiftyTemplatesASideArePairedExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, words := range []int{1, 3, 10, 300} {
		report, err := Metric.Score(scoretest.RandomAnswers(random, keys.GTTForm, 50, words, 3),
			scoretest.RandomAnswers(random, keys.GTTForm, 50, words, 1))
		require.NoError(t, err)
		assert.Empty(t, report.Notes, "%d words", words)
	}
}

func BenchmarkFiftyTemplatesASide(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	key := scoretest.RandomAnswers(random, keys.GTTForm, 50, 10, 3)
	response := scoretest.RandomAnswers(random, keys.GTTForm, 50, 10, 1)
	for b.Loop() {
		_, err := Metric.Score(key, response)
		require.NoError(b, err)
	}
}
