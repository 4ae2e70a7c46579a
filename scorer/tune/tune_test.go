package tune_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/patterns/weights"
	"github.com/sluice-ie/sluice/scorer/gtt"
	"github.com/sluice-ie/sluice/scorer/slots"
	"github.com/sluice-ie/sluice/scorer/tune"
	"github.com/sluice-ie/sluice/templates"
)

// The rules take every "recall". The key wants no memories, and no leaflets among the products.
const rules = `
[templates.recall.slots]
company = { type = "entity" }
product = { type = "entity", many = true }

[[patterns]]
name = "recall"
template = "recall"
clause = '<company> recall <product>'
`

func stories(t testing.TB) (documents []news.Document, key *keys.Answers) {
	var lines strings.Builder
	goods, memories := strings.Fields("toasters kettles heaters ladders lamps"), strings.Fields("childhood holiday wedding")
	for i := range 60 {
		id, company, product := fmt.Sprint("d", i), fmt.Sprintf("Firm%c Corp.", 'a'+i%26), goods[i%len(goods)]
		text, events := fmt.Sprintf("She fondly recalled her %s.", memories[i/3%len(memories)]), ""
		if i%3 > 0 {
			text = fmt.Sprintf([]string{"%s recalled %s and leaflets.", "%s recalled leaflets and %s."}[i%2], company, product)
			events = fmt.Sprintf(`{"template":"recall","slots":{"company":[[%q]],"product":[[%q]]}}`, company, product)
		}
		documents = append(documents, news.Document{ID: id, Text: text})
		fmt.Fprintf(&lines, `{"id":%q,"events":[%s]}`+"\n", id, events)
	}
	key, err := keys.Parse("key", []byte(lines.String()))
	require.NoError(t, err)
	return documents, key
}

func writePack(t testing.TB, folder, name, text string) *engine.Pack {
	require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	pack, err := engine.Load(folder)
	require.NoError(t, err)
	return pack
}

func products(pack *engine.Pack, text string) (found []string, events []templates.Event) {
	result := pack.NewExtractor().Extract(news.Document{Text: text})
	for _, e := range result.Events {
		for _, f := range e.Fills("product") {
			found = append(found, result.Text(f.Span))
		}
	}
	return found, result.Events
}

func TestWeightsDropWhatTheKeyDoesNotWant(t *testing.T) {
	folder := t.TempDir()
	setup := setupOf(t, folder, rules)
	outcome, err := setup.Run()
	require.NoError(t, err)
	assert.Less(t, outcome.Before.F(1).Value, 70.0)
	assert.Greater(t, outcome.After.F(1).Value, 95.0)
	assert.Less(t, outcome.Miscalibration, 5.0)

	file, err := outcome.Weights.Bytes()
	require.NoError(t, err)
	setup.Workers = 1
	again, err := setup.Run()
	require.NoError(t, err)
	assert.Equal(t, outcome.Weights.Templates["recall"][weights.Event].Weights, again.Weights.Templates["recall"][weights.Event].Weights)

	tuned := writePack(t, folder, "weights.json", string(file))
	assert.Empty(t, tuned.Warnings(nil))
	found, events := products(tuned, "Norvik Corp. recalled leaflets and ovens.")
	assert.Equal(t, []string{"ovens"}, found)
	assert.Greater(t, events[0].Confidence, 0.5)
	_, events = products(tuned, "She fondly recalled her youth.")
	assert.Empty(t, events)

	edited := writePack(t, folder, "pack.toml", strings.Replace(rules, "> recall <", "> recall|withdraw <", 1))
	require.Len(t, edited.Warnings(nil), 1)
	assert.Equal(t, "stale-weights", edited.Warnings(nil)[0].Lint)
	found, _ = products(edited, "Norvik Corp. withdrew leaflets and ovens.")
	assert.Equal(t, []string{"ovens"}, found)
}

func TestTooLittleToLearnFromIsRefused(t *testing.T) {
	documents, key := stories(t)
	_, err := tune.Setup{Pack: writePack(t, t.TempDir(), "pack.toml", rules), Key: key, Documents: documents[:5],
		Metric: slots.Metric}.Run()
	assert.ErrorContains(t, err, "at least 20 documents")
}

func TestWeightsInFormatOneStillApply(t *testing.T) {
	folder := t.TempDir()
	writePack(t, folder, "pack.toml", rules)
	pack := writePack(t, folder, "weights.json", `{"sluice_weights":1,"pack_hash":"","metric":"slots","beta":1,"templates":{"recall":[
		{"threshold":0.5,"bias":-1,"weights":{"first":{"trigger|recalled":1},"company":{"name|organization":1}}},
		{"threshold":0.5,"bias":1,"weights":{"product":{"head|leaflets":-3}}},null]}}`)
	found, events := products(pack, "Norvik Corp. recalled ovens and leaflets. She recalled her youth and he recalls his.")
	assert.Equal(t, "ovens", found[0])
	assert.NotContains(t, found, "leaflets")
	assert.InDelta(t, weights.Logistic(1), events[0].Confidence, 1e-6)

	require.NoError(t, os.WriteFile(filepath.Join(folder, "weights.json"), []byte(`{"sluice_weights":2}`), 0o600))
	_, err := engine.Load(folder)
	assert.ErrorContains(t, err, "weights.json: the weights are in format 2")
}

func TestWeightsChooseAmongCandidates(t *testing.T) {
	const pack = `
[templates.recall.slots]
product = { type = "entity" }
risk    = { type = "choice", choices = ["burn", "fall"], candidates = true }
company = { type = "entity", candidates = { near = 'passage.phrases("name.organization")' } }
[[patterns]]
name = "recall"
template = "recall"
clause = 'recall <product>'
`
	story := func(i int, product string) string {
		return fmt.Sprintf([]string{
			"Some %s were recalled. Firm%c Corp. made them. Daily%[2]c Ltd reported the news.",
			"Some %s were recalled. Daily%c Ltd reported the news. Firm%[2]c Corp. made them.",
		}[i/2%2], product, 'a'+i%26)
	}
	var documents []news.Document
	var lines string
	for i := range 60 {
		product, risk := []string{"kettles", "ladders"}[i%2], []string{"burn", "fall"}[i%2]
		documents = append(documents, news.Document{ID: fmt.Sprint(i), Text: story(i, product)})
		lines += fmt.Sprintf(`{"id":"%d","events":[{"template":"recall","slots":{"product":[["Some %s"]],"risk":[[%q]],"company":[["Firm%c Corp."]]}}]}`+"\n", i, product, risk, 'a'+i%26)
	}
	key, err := keys.Parse("key", []byte(lines))
	require.NoError(t, err)
	folder := t.TempDir()
	outcome, err := tune.Setup{Pack: writePack(t, folder, "pack.toml", pack), Key: key, Documents: documents,
		Metric: slots.Metric, Beta: 1, Workers: 2, Log: func(string) {}}.Run()
	require.NoError(t, err)
	assert.InDelta(t, 50, outcome.Before.F(1).Value, 0.1)
	assert.Greater(t, outcome.After.F(1).Value, 95.0)

	file, err := outcome.Weights.Bytes()
	require.NoError(t, err)
	_, accounts := writePack(t, folder, "weights.json", string(file)).NewExtractor().Explain(news.Document{Text: story(3, "ladders")})
	var fills []string
	for _, f := range accounts[0].Fills[1:] {
		fills = append(fills, f.Fill+" by "+f.Pattern+": "+f.Rule)
	}
	assert.Equal(t, []string{"fall by candidate:risk.choices: true", `Firmd Corp. by candidate:company.near: passage.phrases("name.organization")`}, fills)
}

func setupOf(t testing.TB, folder, pack string) tune.Setup {
	documents, key := stories(t)
	return tune.Setup{Pack: writePack(t, folder, "pack.toml", pack), Key: key, Documents: documents,
		Metric: slots.Metric, Beta: 1, Workers: 2, Log: func(string) {}}
}

func TestATemplateMayShowNoSlot(t *testing.T) {
	outcome, err := setupOf(t, t.TempDir(), rules+`
[templates.mention.slots]
thing = { type = "entity", hidden = true }

[[patterns]]
name = "mention"
template = "mention"
clause = 'recall <thing>'
`).Run()
	require.NoError(t, err)
	assert.Greater(t, outcome.After.F(1).Value, 95.0)
}

func TestAMetricMustReadTheKey(t *testing.T) {
	setup := setupOf(t, t.TempDir(), rules)
	setup.Metric = gtt.Metric
	_, err := setup.Run()
	require.ErrorContains(t, err, "holds a JSON key, which the gtt metric does not read")
}

func BenchmarkTune(b *testing.B) {
	setup := setupOf(b, b.TempDir(), rules)
	for b.Loop() {
		_, err := setup.Run()
		require.NoError(b, err)
	}
}
