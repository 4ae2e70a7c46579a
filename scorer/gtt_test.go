package scorer

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// expectedIn reads a reference scorer's figures for each system.
func expectedIn[T any](t *testing.T, folder string) (systems map[string]T) {
	data, err := os.ReadFile(folder + "expected.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &systems))
	return systems
}

func TestGTTGivesTheReferenceCounts(t *testing.T) {
	folder := shareddata.Path(t, "data/scorer-cases/gtt") + "/"
	systems := expectedIn[struct {
		Roles map[string]Counts
		Micro Counts
		F     float64
	}](t, folder)
	require.Len(t, systems, 4)
	gold, err := keys.Read(folder + "gold.jsonl")
	require.NoError(t, err)
	for name, want := range systems {
		response, err := keys.Read(folder + name + ".jsonl")
		require.NoError(t, err)
		report, err := byGTT(gold, response)
		require.NoError(t, err)
		assert.Equal(t, want.Roles, bySlot(report), name)
		assert.Equal(t, want.Micro, report.Total(), name)
		assert.InDelta(t, want.F, report.Total().F(1).Value, 0.005, name)
		assert.Empty(t, report.Notes, name)

		swapped, err := byGTT(response, gold)
		require.NoError(t, err)
		assert.Contains(t, fmt.Sprint(swapped.Notes), "wrong way round", name)
	}
}

func bySlot(report *Report) map[string]Counts {
	counts := map[string]Counts{}
	for i, slot := range report.Slots {
		counts[slot] = report.Slot(i)
	}
	return counts
}

func answersIn(t *testing.T, content string) *keys.Answers {
	path := filepath.Join(t.TempDir(), "answers")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	answers, err := keys.Read(path)
	require.NoError(t, err)
	return answers
}

func TestGTTTakesAMUCResponse(t *testing.T) {
	const template = `{"incident_type":"attack / bombing","PerpInd":[[["archers",4],["bowmen",9]]],"Target":[[["old mill",2]],[]],"Victim":[[["al",1]]]}`
	gold := answersIn(t, `{"docid":"D-1","templates":[`+template+`,`+template+`]}`)
	report, err := byGTT(gold, answersIn(t, `0.  MESSAGE: ID  D-1
1.  MESSAGE: TEMPLATE  1
4.  INCIDENT: TYPE  BOMBING
6.  INCIDENT: INSTRUMENT ID  "BOW"
9.  PERP: INDIVIDUAL ID  "THE ARCHERS"
      "BOWMEN" / "ARCHERS"
12. PHYS TGT: ID  "OLD MILL" / "MILL"
18. HUM TGT: NAME  "A.L.": "COOK"
`))
	require.NoError(t, err)
	assert.Equal(t, map[string]Counts{
		"incident_type": {1, 1, 1, 1, 0}, "PerpInd": {2, 2, 1, 1, 0}, "PerpOrg": {}, "Target": {0, 1, 0, 1, 0}, "Victim": {1, 1, 1, 1, 0}, "Weapon": {0, 1, 0, 0, 0},
	}, bySlot(report))
	assert.Equal(t, []Pair{{0, 0, []FillPair{
		{0, 0, 0, Correct}, {1, 0, 0, Correct}, {1, 0, 1, Correct}, {4, 0, 0, Correct},
		{3, 0, Unpaired, Missing}, {3, Unpaired, 0, Spurious}, {5, Unpaired, 0, Spurious},
	}}}, report.Documents[0].Pairs)
}

func TestGTTMention(t *testing.T) {
	for text, want := range map[string]string{
		` The  "Plaza" guard's $car `: "plaza guards car", "a-team": "ateam", "theatre an añejo": "theatre añejo", "“a”": "“ ”",
	} {
		assert.Equal(t, want, gttMention(text))
	}
}

// eachPairing visits every partial one-to-one pairing, in GTT's order.
func eachPairing(rows, columns int, partners []int, visit func([]int)) {
	if len(partners) == rows {
		visit(partners)
		return
	}
	for column := range columns {
		if !slices.Contains(partners, column) {
			eachPairing(rows, columns, append(partners, column), visit)
		}
	}
	eachPairing(rows, columns, append(partners, Unpaired), visit)
}

func TestPairingIsTheFirstOfTheBest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		rows, columns, spread := random.IntN(6), random.IntN(6), 1+random.IntN(6)
		totals := Counts{Given: rows*spread + random.IntN(20), Wanted: columns*spread + random.IntN(20)}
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
		eachPairing(rows, columns, nil, func(partners []int) {
			var sum gain
			for row, column := range partners {
				if column != Unpaired {
					sum = sum.plus(gains[row][column])
				}
			}
			if p, r := ratio(sum.right, totals.Given), ratio(sum.found, totals.Wanted); 2*p*r/max(p+r, 1e-9) > bestF {
				want, bestF = slices.Clone(partners), 2*p*r/max(p+r, 1e-9)
			}
		})
		got, exact := bestPairing(gains, columns, totals)
		require.True(t, exact)
		require.Equal(t, want, got, "%v %v", gains, totals)
	}
}

// randomAnswers is one document whose fills come from a few words, so that they often clash.
func randomAnswers(random *rand.Rand, form keys.Form, events, words, mentions int) *keys.Answers {
	answer := keys.Answer{ID: "d"}
	for range events {
		e := keys.Event{Template: []string{"x", "x", "y"}[random.IntN(3)], Slots: map[string][]keys.Fill{}}
		for _, slot := range keys.GTTRoles {
			e.Slots[slot] = make([]keys.Fill, random.IntN(4))
			for i := range e.Slots[slot] {
				for range 1 + random.IntN(mentions) {
					e.Slots[slot][i] = append(e.Slots[slot][i], fmt.Sprint("w", random.IntN(words)))
				}
			}
		}
		answer.Events = append(answer.Events, e)
	}
	return &keys.Answers{Form: form, Documents: []keys.Answer{answer}}
}

func TestFiftyTemplatesASideArePairedExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, words := range []int{1, 3, 10, 300} {
		report, err := byGTT(randomAnswers(random, keys.GTTForm, 50, words, 3), randomAnswers(random, keys.GTTForm, 50, words, 1))
		require.NoError(t, err)
		assert.Empty(t, report.Notes, "%d words", words)
	}
}

func BenchmarkFiftyTemplatesASide(b *testing.B) {
	for form, metric := range map[keys.Form]func(key, response *keys.Answers) (*Report, error){keys.GTTForm: byGTT, keys.KeyForm: bySlots} {
		b.Run(string(form), func(b *testing.B) {
			random := rand.New(rand.NewPCG(5, 6))
			key, response := randomAnswers(random, form, 50, 10, 3), randomAnswers(random, form, 50, 10, 1)
			for b.Loop() {
				_, err := metric(key, response)
				require.NoError(b, err)
			}
		})
	}
}
