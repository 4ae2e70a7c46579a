package scorer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/shareddata"
)

func TestMUCGivesTheOfficialCountsInEveryRow(t *testing.T) {
	folder := shareddata.Path(t, "data/scorer-cases/muc") + "/"
	systems := expectedIn[struct {
		Rows map[string]map[string]*float64
		F    float64
	}](t, folder)
	require.Len(t, systems, 17)
	key, err := keys.Read(folder + "key.muc")
	require.NoError(t, err)
	for name, want := range systems {
		response, err := keys.Read(folder + name + ".muc")
		require.NoError(t, err)
		report, err := byMUC(key, response)
		require.NoError(t, err)
		rows := report.Rows()
		assert.Equal(t, rows.Total.Counts, report.Total(), "%s: the documents add up to the headline", name)
		got := map[string]map[string]*float64{}
		for _, row := range append(append(rows.Slots, rows.Others...), rows.Total) {
			printed, err := json.Marshal(row.figures(1))
			require.NoError(t, err)
			var members map[string]*float64
			require.NoError(t, json.Unmarshal(printed, &members))
			got[row.Name] = members
		}
		require.Len(t, want.Rows, len(got))
		for row, members := range want.Rows {
			for member, value := range members {
				assert.Equal(t, value, got[row][member], "%s, %s, %s", name, row, member)
			}
		}
		assert.Equal(t, want.F, rows.Total.Tally.F(1).Value, name)
	}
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

func scoreMUC(t *testing.T, key, response string) *Report {
	report, err := byMUC(answersIn(t, key), answersIn(t, response))
	require.NoError(t, err)
	return report
}

func TestOneMUCSlot(t *testing.T) {
	for _, c := range []struct {
		slot          int
		key, response string
		want          Tally
	}{
		{12, `"THE OLD MILL" / "MILL"`, `"SOME OLD MILL"`, Tally{Correct: 1}},
		{12, `"MILL"`, `MILL`, Tally{Incorrect: 1}},
		{12, `"MILL" / "BARN"`, `"MILL" / "SHED"`, Tally{Incorrect: 1}},
		{12, `? "MILL"`, `-`, Tally{Blank: 1}},
		{12, `"MILL"|? "BARN"|"SHED"`, `"SHED"`, Tally{Correct: 1, Missing: 1}},
		{12, `? "MILL"|? "BARN"`, `"SHED"|? "HUT"|"INN"`, Tally{Incorrect: 1, Spurious: 1}},
		{2, `03 MAY 85`, `07 MAY 85`, Tally{Correct: 1}},
		{2, `- 03 MAY 85`, `03 MAY 85`, Tally{Incorrect: 1}},
		{3, `OZ: EMERALD (CITY / TOWN)`, `OZ: EMERALD (TOWN)`, Tally{Correct: 1}},
		{3, `OZ: EMERALD (CITY)`, `OZ`, Tally{Partial: 1}},
		{3, `OZ`, `OZ: EMERALD (CITY)`, Tally{Incorrect: 1}},
		{7, `DYNAMITE: "KEG"`, `EXPLOSIVE: "BOX"`, Tally{Partial: 1}},
		{7, `DYNAMITE: "KEG"`, `DYNAMITE: "BOX"`, Tally{Incorrect: 1}},
		{7, `DYNAMITE: "KEG"`, `DYNAMITE`, Tally{Partial: 1}},
		{7, `BOMB`, `DYNAMITE`, Tally{Incorrect: 1}},
		{7, `MINE / DYNAMITE`, `BOMB`, Tally{Incorrect: 1}},
		{7, `RIFLE: "BOW"|MINE: "KEG"`, `RIFLE|BOMB: "KEG"`, Tally{Partial: 1, Incorrect: 1}},
	} {
		template := func(fills string) string {
			return record("D", "1", "4 ARSON", `9 "ARCHERS"`, fmt.Sprint(c.slot, " ", fills))
		}
		rows := scoreMUC(t, template(c.key), template(c.response)).Rows()
		assert.Equal(t, c.want, *rows.Slots[c.slot-firstMUCSlot].Tally, "%s against %s", c.response, c.key)
	}
}

func TestMUCTemplatesPairGreedilyByRecall(t *testing.T) {
	report := scoreMUC(t,
		record("D", "1", "4 ARSON", `9 "BOLD ARCHERS"`, `12 "MILL"`)+record("D", "2", "4 ARSON", `9 "ARCHERS"`)+
			record("D", "3 (OPTIONAL)", "4 ROBBERY", `9 "COOKS"`)+record("E", "1", "4 ARSON"),
		record("D", "1", "4 ATTACK", `9 "ARCHERS"`)+record("D", "2", "4 ARSON", `9 "BOLD COOKS"`)+record("F", "1", "4 ARSON"))
	var partners [][2]int
	for pair := range report.pairs() {
		partners = append(partners, [2]int{pair.Key, pair.Response})
	}
	assert.Equal(t, [][2]int{{1, 0}, {0, 1}, {2, Unpaired}, {0, Unpaired}, {Unpaired, 0}}, partners)
	assert.Equal(t, Counts{Right: 2, Found: 2, Half: 1, Given: 5, Wanted: 6}, report.Total())
	assert.Equal(t, Tally{Correct: 2, Missing: 1, Spurious: 1}, *report.templateIDRow().Tally)
	assert.Len(t, report.Notes, 2)
}

func TestOfficialRounding(t *testing.T) {
	assert.Equal(t, Percent{62, true}, Tally{Correct: 6259, Missing: 3741}.Recall())
	assert.Equal(t, Percent{64, true}, Tally{Correct: 635, Missing: 365}.Recall())
	assert.Equal(t, Percent{}, Tally{Missing: 1}.Precision())
	assert.Equal(t, Percent{55.56, true}, Tally{Correct: 1, Missing: 1}.F(2))
}

func TestSlotNamesStayText(t *testing.T) {
	key := answersIn(t, `{"id":"a","events":[{"template":"t","slots":{"=1+1\u001b":[["x"]]}}]}`)
	report, err := bySlots(key, key)
	require.NoError(t, err)
	var table, sheet bytes.Buffer
	require.NoError(t, report.WriteTable(&table, 1))
	require.NoError(t, report.WriteCSV(&sheet, 1))
	assert.Contains(t, table.String(), "\n=1+1\uFFFD ")
	assert.Contains(t, sheet.String(), "\n'=1+1")
}

func BenchmarkFiftyMUCTemplatesASide(b *testing.B) {
	random := rand.New(rand.NewPCG(9, 10))
	side := func() *keys.Answers {
		templates := make([]keys.MUCTemplate, 50)
		for i := range templates {
			for slot := firstMUCSlot; slot < len(keys.MUCSlots); slot++ {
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
		_, err := byMUC(key, response)
		require.NoError(b, err)
	}
}
