package learn_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/scorer/learn"
)

func texts(all ...string) iter.Seq[news.Document] {
	var documents []news.Document
	for _, text := range all {
		documents = append(documents, news.Document{Text: text})
	}
	return slices.Values(documents)
}

func found(t *testing.T, draft, text string) (fills []string) {
	t.Helper()
	pack, err := engine.Parse("draft", draft)
	require.NoError(t, err, draft)
	result := pack.NewExtractor().Extract(news.Document{Text: text})
	for _, e := range result.Events {
		for slot, all := range e.Slots {
			for _, f := range all {
				fills = append(fills, e.Schema.Slots[slot].Name+"="+result.Text(f.Span))
			}
		}
	}
	return fills
}

func TestAnExampleGivesAPatternThatFindsOtherWordings(t *testing.T) {
	draft, err := (&learn.Example{Marked: "[firm Acme Corp] recalled [units 900] [goods heaters] in [where Peru]."}).Draft()
	require.NoError(t, err)
	assert.Equal(t, []string{"firm=Orme Ltd", "units=12", "goods=heaters"}, found(t, draft, "The 12 heaters that Orme Ltd recalled are gone."))

	draft, err = (&learn.Example{Marked: `The chief of [firm Acme Corp], [chief Ann O'Hara], said "no".`}).Draft()
	require.NoError(t, err)
	assert.Contains(t, draft, "sequence = '<firm:organization> , <chief:person>'")

	for marked, message := range map[string]string{
		"Acme recalled heaters.":              "mark each fill",
		"[my-firm Acme] left.":                `the slot "my-firm" cannot be written`,
		"[a Acme Corp] left. [b Ann] stayed.": "one sentence",
	} {
		_, err := (&learn.Example{Marked: marked}).Draft()
		assert.ErrorContains(t, err, message)
	}
}

func hirings(t testing.TB) learn.Keyed {
	t.Helper()
	k := learn.Keyed{Precision: 0.5, Support: 2, Workers: 2}
	var key string
	for i, who := range []string{"Ann Lee", "Tom Reed", "Maria Lopez", "John Okoro", "Helen Marsh", "Peter Novak"} {
		text := fmt.Sprintf([]string{"Orme Ltd has hired %s. David Cole left.", "%s was hired by Orme Ltd today. David Cole left."}[i%2], who)
		k.Documents = append(k.Documents, news.Document{ID: who, Text: text})
		key += fmt.Sprintf(`{"id":%q,"events":[{"template":"hiring","slots":{"firm":[["Orme Ltd"]],"who":[[%[1]q]]}}]}`+"\n", who)
	}
	var err error
	k.Key, err = keys.Parse("key", []byte(key))
	require.NoError(t, err)
	return k
}

func TestAKeyGivesAPack(t *testing.T) {
	k := hirings(t)
	draft, err := k.Draft()
	require.NoError(t, err)
	assert.Equal(t, []string{"firm=Tarn Foods Inc", "who=Laura Benn"}, found(t, draft, "Laura Benn, whom Tarn Foods Inc hired, starts soon. Tom Reed left."))

	k = hirings(t)
	k.BaseName = "base.toml"
	k.Base, err = engine.Parse("base", "[templates.hiring.slots]\nfirm = { type = 'entity' }\nwho = { type = 'entity' }\n"+
		"[[patterns]]\nname = 'p'\ntemplate = 'hiring'\nclause = 'hire <who>'")
	require.NoError(t, err)
	draft, err = k.Draft()
	require.NoError(t, err)
	assert.Contains(t, draft, `extends = ["base.toml"]`)
	assert.Contains(t, draft, "<firm")
	assert.NotContains(t, draft, "<who")
}

func TestRelevantTextsRankPatterns(t *testing.T) {
	relevant := slices.Repeat([]string{"Police said that floods closed the road."}, 8)
	irrelevant := slices.Repeat([]string{"Police said that fans praised the team."}, 8)
	draft, err := learn.FromRelevance(texts(relevant...), texts(irrelevant...), 2, 10)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"fill=Snow", "fill=a pass"}, found(t, draft, "Snow closed a pass, a guide said."))
}

func TestSeedsGiveAClass(t *testing.T) {
	var corpus []string
	for _, word := range []string{"wheat", "barley", "maize"} {
		corpus = append(corpus, "Farmers harvested the "+word+". They exported "+word+".")
	}
	for _, word := range []string{"bridge", "tower", "road"} {
		corpus = append(corpus, "Workers built the "+word+". They painted the "+word+".")
	}
	draft, err := learn.Class("crop", []string{"Wheat", "quinoa"}, texts(corpus...), 2, 10)
	require.NoError(t, err)
	var pack struct{ Classes map[string][]string }
	require.NoError(t, toml.Unmarshal([]byte(draft), &pack))
	assert.ElementsMatch(t, []string{"Wheat", "quinoa", "barley", "maize"}, pack.Classes["crop"])
	_, err = learn.Class("crop", []string{"quinoa"}, texts(corpus...), 2, 10)
	assert.ErrorContains(t, err, "none of the seeds")
}

func TestBrentsTest(t *testing.T) {
	assert.InDelta(t, 0.995, learn.Brent{Error: 0.25}.Chance(80, 11), 0.0005)
	assert.InDelta(t, 0.25, learn.Brent{Error: 0.5}.Chance(2, 2), 1e-9)

	corpus := strings.Repeat("She greeted the guests. The guests were greeted. ", 9) + "She greeted the guests with a song. She greeted the guests on Monday."
	draft, err := learn.Brent{Error: 0.05, Alpha: 0.02}.Frames([]string{"greet"}, texts(corpus), 1)
	require.NoError(t, err)
	assert.Contains(t, draft, "'<subject> greet <object>', count = 19, probability = 0.950, chance = 0.0000, accepted = true")
	assert.Contains(t, draft, "'<subject> greet <object> with <>', count = 1, probability = 0.050, chance = 0.6415, accepted = false")
}

func TestWhatCannotBeLearntIsNamed(t *testing.T) {
	const reserved = `"status" is reserved; give the slot another name`
	_, err := (&learn.Example{Marked: "[firm Acme] recalled [status the toasters]."}).Draft()
	require.EqualError(t, err, reserved)
	for events, want := range map[string]string{
		``: "the key has no fills for these texts, so there is nothing to learn from",
		`{"template":"sale","slots":{"status":[["car"]]}}`: "key: " + reserved,
	} {
		key, err := keys.Parse("key", []byte(`{"id":"a","events":[`+events+`]}`))
		require.NoError(t, err)
		_, err = (&learn.Keyed{Key: key, Documents: []news.Document{{ID: "a", Text: "Ann bought a car."}}, Support: 1, Workers: 1}).Draft()
		require.EqualError(t, err, want)
	}
	_, err = learn.Brent{}.Frames([]string{"buy", "bought"}, texts("Ann bought a car."), 1)
	require.ErrorContains(t, err, `"buy" and "bought" are one verb`)
	_, err = learn.Brent{}.Frames(nil, texts("Ann bought a car."), 1)
	require.EqualError(t, err, "name at least one verb")
}

func BenchmarkKeyed(b *testing.B) {
	setup := hirings(b)
	for b.Loop() {
		k := setup
		_, err := k.Draft()
		require.NoError(b, err)
	}
}
