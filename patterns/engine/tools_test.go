package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"encoding/json/v2"

	"github.com/BurntSushi/toml"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/patterns/engine"
)

func TestWarnings(t *testing.T) {
	const (
		sell  = "clause = '<who> sell <what:goods>'\nset = { kind = 'sale' }\n"
		other = "[[patterns]]\nname = 'q'\ntemplate = 't'\n"
	)
	for text, want := range map[string]string{
		sell: "",
		"clause = '<who> sell <what>'\nset = { kind = 'sale' }":                     `p.toml:2:1: nothing uses class "goods"`,
		"clause = '<who> sell <what:goods>'":                                        `p.toml:6:1: nothing fills slot "kind"`,
		sell + "attach = true":                                                      `p.toml:12:1: pattern "p" can never add to an event: every pattern of template "t" has attach = true`,
		sell + `when = 'what.head == "Car"'`:                                        `p.toml:12:8: pattern "p" can never fire: what.head is in lower case, so it is never "Car"`,
		sell + `when = 'who.text == "a" && who.text == "b"'`:                        `p.toml:12:8: pattern "p" can never fire: who.text cannot be both "a" and "b"`,
		sell + `when = 'who.text == "a" || who.text == "b"'`:                        "",
		sell + other + "clause = 'buy <what:none>'\n[classes.none]":                 `p.toml:15:10: pattern "q" can never fire: class none has no members`,
		sell + other + "clause = '<who>  sell <what:goods>'":                        `p.toml:15:10: pattern "q" is always shadowed by "p", at p.toml:10:10`,
		sell + other + "clause = 'sell <what>'\npriority = 1":                       `p.toml:10:10: pattern "p" is always shadowed by "q", at p.toml:15:10`,
		sell + other + "clause = 'sell <what> to <who>'\npriority = 1":              "",
		sell + other + "clause = 'sell <what>'\npriority = 1\nwhen = 'what.plural'": "",
		sell + other + "clause = 'buy|acquired <what>'":                             `p.toml:15:15: "acquired" matches only that form of the verb; write "acquire" for all of them`,
	} {
		var got []string
		for _, w := range load(t, unfinished+text).Warnings(nil) {
			got = append(got, w.Error())
		}
		assert.Equal(t, want, strings.Join(got, "\n"), text)
	}
}

func TestAFailedExampleShowsADiff(t *testing.T) {
	_, failures := load(t, workshop+clause(`<a> sell <b>`)+`examples = [{ text = "Men sold a car.", status = "planned", want = { a = "Men", b = "a bus" } }]`).Check()
	require.Len(t, failures, 1)
	assert.Equal(t, []string{"- status = planned", "+ status = occurred", `- b = ["a bus"]`, `+ b = ["a car"]`}, failures[0].Details[:4])
}

func TestWhyNot(t *testing.T) {
	for pattern, cases := range map[string]stories{
		clause(`<a:person> sell <b:noun.vehicle> to <c>`) + `when = 'b.head != "bus" && a.count > 0'`: {
			"It rained.":                            "no sentence has its anchor: sell",
			"They read the selling price.":          `"selling" is read as VBG in the noun group "the selling price", which the pattern's "sell" does not fit`,
			"Ann Lee sold a house to Bob.":          `object "a house" is not in class noun.vehicle; it is in noun.structure`,
			"Ann Lee sold a car.":                   `the clause has no phrase under to; it has subject "Ann Lee", object "a car"`,
			"Ann Lee sold a bus to a farmer.":       `when is false: b.head is "bus"; b=["a bus"]; c=["a farmer"]; a=["Ann Lee"]`,
			"Men sold a car to a farmer.":           `when is false: b.head is "car"; a.count is absent; b=["a car"]; c=["a farmer"]; a=["Men"]`,
			"It sold. Ann Lee sold a house to Bob.": `object "a house" is not in class noun.vehicle; it is in noun.structure`,
			"A man may sell a car to a farmer.": `it fired: t possible a=["A man"] b=["a car"] c=["a farmer"]; ` +
				`but the template does not keep the status possible, for t possible a=["A man"] b=["a car"] c=["a farmer"]`,
		},
		"sequence = '<n:number> ton of rice'\nattach = true": {
			"They ate tons of rice and beans.": "nothing there is in class number",
			"Tons of rice fed 40 of us.":       "the sentence has all its items, but not together in this order",
			"They ate 40 tons of rice.":        `it fired: t occurred n=["40"]; but there is no event to add the detail to`,
		},
	} {
		x := load(t, workshop+pattern).NewExtractor()
		for text, want := range cases {
			assert.Equal(t, want, x.WhyNot(wednesday(text), "p")[0].Outcome, text)
		}
	}
}

func TestExplain(t *testing.T) {
	pack := load(t, strings.Replace(thefts, ", hidden = true", "", 1))
	story := wednesday("Ann Lee was seen. She stole a car in Peru. Police recovered the car. Meanwhile men stole a ring in Peru. Men stole a car in Chile.")
	result, accounts := pack.NewExtractor().Explain(story)
	assert.Equal(t, pack.NewExtractor().Extract(story), result)
	require.Len(t, accounts, 3)

	thief := accounts[0].Fills[0]
	assert.Equal(t, "Ann Lee", thief.Fill)
	assert.Equal(t, `"She" stands for "Ann Lee" in sentence 1`, thief.Antecedent)
	assert.Equal(t, `steal: subject "She", object "a car", in "Peru"`, thief.Clause)
	above, _, _ := strings.Cut(thefts, thief.Rule)
	line := strings.Count(above, "\n") + 1
	assert.Equal(t, fmt.Sprint("p.toml:", line), thief.Where)
	assert.Equal(t, "they share a participant", accounts[0].Parts[1].Reason)
	assert.Equal(t, []string{`"stole" in sentence 2: the text marks a new event`}, accounts[1].Parts[0].Apart)
	assert.Equal(t, "the filter abroad is false", accounts[2].Dropped)
}

func TestEveryFillOfTheBuiltInPacksIsExplained(t *testing.T) {
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		fills := 0
		for _, story := range documents("../../corpora/samples") {
			_, accounts := pack.NewExtractor().Explain(story)
			for _, account := range accounts {
				for _, f := range account.Fills {
					fills++
					assert.Regexp(t, `\.toml:\d+$`, f.Where)
					assert.NotEmpty(t, f.Rule)
				}
			}
		}
		assert.Positive(t, fills, name)
	}
}

func TestTheSchemaAgreesWithTheLoader(t *testing.T) {
	parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(engine.JSONSchema))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("pack.schema.json", parsed))
	schema := compiler.MustCompile("pack.schema.json")
	validate := func(text string) error {
		var pack map[string]any
		require.NoError(t, toml.Unmarshal([]byte(text), &pack))
		encoded, err := json.Marshal(pack)
		require.NoError(t, err)
		instance, err := jsonschema.UnmarshalJSON(strings.NewReader(string(encoded)))
		require.NoError(t, err)
		return schema.Validate(instance)
	}
	builtIn, _ := filepath.Glob("../packs/*/*.toml")
	examples, _ := filepath.Glob("../../examples/packs/*.toml")
	for _, path := range append(builtIn, examples...) {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.NoError(t, validate(string(text)), path)
	}
	assert.Error(t, validate(unfinished+"wen = 'true'"))

	// The loader lists the keys of a table when it meets one that is like none of them.
	const stray = "zzzzzz = 1"
	for _, text := range []string{
		stray + "\n" + unfinished, unfinished + stray, unfinished + "[[examples]]\n" + stray, unfinished + "[[phrases]]\n" + stray,
		"templates.t." + stray, "templates.t.slots.a." + stray, "classes.a = [{ " + stray + " }]",
	} {
		_, err := engine.Parse("p.toml", text)
		keys := regexp.MustCompile(`"zzzzzz"; expected one of: (.*)`).FindStringSubmatch(err.Error())
		require.NotNil(t, keys, err)
		for key := range strings.SplitSeq(keys[1], ", ") {
			assert.Contains(t, engine.JSONSchema, `"`+key+`": {`)
		}
	}
}
