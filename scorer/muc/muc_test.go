package muc

import (
	"bytes"
	"encoding/json/v2"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/scoretest"
)

func TestMUCGivesTheOfficialCountsInEveryRow(t *testing.T) {
	folder := shareddata.Path(t, "data/scorer-cases/muc") + "/"
	systems := scoretest.ExpectedIn[struct {
		Rows map[string]map[string]any `json:"rows"`
		F    float64                   `json:"f"`
	}](t, folder)
	require.Len(t, systems, 17)
	key, err := keys.Read(folder + "key.muc")
	require.NoError(t, err)
	for name, want := range systems {
		response, err := keys.Read(folder + name + ".muc")
		require.NoError(t, err)
		report, err := Metric.Score(key, response)
		require.NoError(t, err)
		rows := report.Rows()
		assert.Equal(t, rows.Total.Counts, report.Total(), "%s: the documents add up to the headline", name)
		got := printedRows(t, report)
		require.Len(t, want.Rows, len(got))
		for row, members := range want.Rows {
			for member, value := range members {
				assert.Equal(t, value, got[row][member], "%s, %s, %s", name, row, member)
			}
		}
		assert.Equal(t, want.F, rows.Total.Tally.F(1).Value, name)
	}
}

// printedRows gives the members that each row has in JSON.
func printedRows(t *testing.T, report *scorer.Report) map[string]map[string]any {
	var printed bytes.Buffer
	require.NoError(t, report.WriteJSON(&printed, 1))
	var all struct {
		Slots map[string]map[string]any `json:"slots"`
		Rows  map[string]map[string]any `json:"rows"`
		Total map[string]any            `json:",embed"`
	}
	require.NoError(t, json.Unmarshal(printed.Bytes(), &all))
	maps.Copy(all.Rows, all.Slots)
	all.Rows["ALL TEMPLATES"] = all.Total
	return all.Rows
}

// record writes a MUC record. Each slot is "number fill", with | between its fills.
func record(message, id string, slots ...string) string {
	text := "0.  MESSAGE: ID  " + message + "\n1.  MESSAGE: TEMPLATE  " + id + "\n"
	for _, slot := range slots {
		var number int
		_, _ = fmt.Sscan(slot, &number) // a slip shows as slot 0
		_, fills, _ := strings.Cut(slot, " ")
		text += fmt.Sprintf("%d. %s  %s\n", number, keys.MUCSlots[number].Label, strings.ReplaceAll(fills, "|", "\n  "))
	}
	return text + "\n"
}

func scoreMUC(t *testing.T, key, response string) *scorer.Report {
	report, err := Metric.Score(scoretest.AnswersIn(t, key), scoretest.AnswersIn(t, response))
	require.NoError(t, err)
	return report
}

func TestOneMUCSlot(t *testing.T) {
	for _, c := range []struct {
		slot          int
		key, response string
		want          scorer.Tally
	}{
		{12, `"THE OLD MILL" / "MILL"`, `"SOME OLD MILL"`, scorer.Tally{scorer.Correct: 1}},
		{12, `"MILL"`, `MILL`, scorer.Tally{scorer.Incorrect: 1}},
		{12, `"MILL" / "BARN"`, `"MILL" / "SHED"`, scorer.Tally{scorer.Incorrect: 1}},
		{12, `? "MILL"`, `-`, scorer.Tally{scorer.Blank: 1}},
		{12, `"MILL"|? "BARN"|"SHED"`, `"SHED"`, scorer.Tally{scorer.Correct: 1, scorer.Missing: 1}},
		{12, `? "MILL"|? "BARN"`, `"SHED"|? "HUT"|"INN"`, scorer.Tally{scorer.Incorrect: 1, scorer.Spurious: 1}},
		{2, `03 MAY 85`, `07 MAY 85`, scorer.Tally{scorer.Correct: 1}},
		{2, `- 03 MAY 85`, `03 MAY 85`, scorer.Tally{scorer.Incorrect: 1}},
		{3, `OZ: EMERALD (CITY / TOWN)`, `OZ: EMERALD (TOWN)`, scorer.Tally{scorer.Correct: 1}},
		{3, `OZ: EMERALD (CITY)`, `OZ`, scorer.Tally{scorer.Partial: 1}},
		{3, `OZ`, `OZ: EMERALD (CITY)`, scorer.Tally{scorer.Incorrect: 1}},
		{7, `DYNAMITE: "KEG"`, `EXPLOSIVE: "BOX"`, scorer.Tally{scorer.Partial: 1}},
		{7, `DYNAMITE: "KEG"`, `DYNAMITE: "BOX"`, scorer.Tally{scorer.Incorrect: 1}},
		{7, `DYNAMITE: "KEG"`, `DYNAMITE`, scorer.Tally{scorer.Partial: 1}},
		{7, `BOMB`, `DYNAMITE`, scorer.Tally{scorer.Incorrect: 1}},
		{7, `MINE / DYNAMITE`, `BOMB`, scorer.Tally{scorer.Incorrect: 1}},
		{7, `RIFLE: "BOW"|MINE: "KEG"`, `RIFLE|BOMB: "KEG"`, scorer.Tally{scorer.Partial: 1, scorer.Incorrect: 1}},
	} {
		template := func(fills string) string {
			return record("D", "1", "4 ARSON", `9 "ARCHERS"`, fmt.Sprint(c.slot, " ", fills))
		}
		rows := scoreMUC(t, template(c.key), template(c.response)).Rows()
		assert.Equal(t, c.want, *rows.Slots[c.slot-firstSlot].Tally, "%s against %s", c.response, c.key)
	}
}

func TestMUCTemplatesPairGreedilyByRecall(t *testing.T) {
	report := scoreMUC(t,
		record("D", "1", "4 ARSON", `9 "BOLD ARCHERS"`, `12 "MILL"`)+record("D", "2", "4 ARSON", `9 "ARCHERS"`)+
			record("D", "3 (OPTIONAL)", "4 ROBBERY", `9 "COOKS"`)+record("E", "1", "4 ARSON"),
		record("D", "1", "4 ATTACK", `9 "ARCHERS"`)+record("D", "2", "4 ARSON", `9 "BOLD COOKS"`)+record("F", "1", "4 ARSON"))
	var partners [][2]int
	for pair := range report.Pairs() {
		partners = append(partners, [2]int{pair.Key, pair.Response})
	}
	assert.Equal(t, [][2]int{{1, 0}, {0, 1}, {2, scorer.Unpaired}, {0, scorer.Unpaired}, {scorer.Unpaired, 0}}, partners)
	assert.Equal(t, scorer.Counts{Right: 2, Found: 2, Half: 1, Given: 5, Wanted: 6}, report.Total())
	assert.Equal(t, scorer.Tally{scorer.Correct: 2, scorer.Missing: 1, scorer.Spurious: 1}, *templateIDRow(report).Tally)
	assert.Len(t, report.Notes, 2)
}

func BenchmarkFiftyMUCTemplatesASide(b *testing.B) {
	random := rand.New(rand.NewPCG(9, 10))
	side := func() *keys.Answers {
		templates := make([]keys.MUCTemplate, 50)
		for i := range templates {
			for slot := firstSlot; slot < len(keys.MUCSlots); slot++ {
				for range 3 {
					fill := keys.MUCFill{MUCValue: keys.MUCValue{Text: fmt.Sprint("OLD MILL ", random.IntN(5))}}
					templates[i].Slots[slot] = append(templates[i].Slots[slot], fill)
				}
			}
		}
		return &keys.Answers{Form: keys.MUCForm, Documents: []keys.Answer{{ID: "D", Templates: templates}}}
	}
	key, response := side(), side()
	for b.Loop() {
		_, err := Metric.Score(key, response)
		require.NoError(b, err)
	}
}
