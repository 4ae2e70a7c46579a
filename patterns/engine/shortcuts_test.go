package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/shareddata"
	"github.com/sluice-ie/sluice/patterns/engine"
)

const stealing = `
[classes]
loot = ["car", "gold ring"]
night = ["night", "after dark"]
[templates.theft.slots]
loot = { type = "entity" }
[[patterns]]
name = "steal"
template = "theft"
`

func depths(x *engine.Extractor) (all []doc.Depth) {
	for _, s := range x.Document().Sentences {
		all = append(all, s.Depth)
	}
	return all
}

func TestASentenceIsNotAnalysedForWordsThatAreAbsent(t *testing.T) {
	x := load(t, stealing+`clause = 'steal <loot:loot>'`).NewExtractor()
	assert.Empty(t, x.Extract(wednesday("Men stole a horse. It was grey.")).Events)
	assert.Equal(t, []doc.Depth{doc.Scanned, doc.Scanned}, depths(x))
	assert.Equal(t, "loot=A car", brief(x.Extract(wednesday("A car was parked outside. Men stole it."))), "an antecedent will do")

	for when, want := range map[string]string{
		`loot && sentence.has("night")`: "loot=a ring", `!sentence.has("night")`: "loot=a horse", `sentence.has("night") || loot.head == "horse"`: "loot=a horse; loot=a ring",
	} {
		x = load(t, stealing+"clause = 'steal <loot>'\nwhen = '"+when+"'").NewExtractor()
		assert.Equal(t, want, brief(x.Extract(wednesday("Men stole a horse. Boys stole a ring after dark."))), when)
		assert.Equal(t, want == "loot=a ring", depths(x)[0] == doc.Scanned, when)
	}
}

func TestClassesStayApartWhenThereAreMoreThanTheIndexHasBits(t *testing.T) {
	var pack strings.Builder
	pack.WriteString("[templates.theft.slots]\nloot = { type = \"entity\" }\nsort = { type = \"number\" }\n[classes]\n")
	const n = 670
	name := func(i int) string { return fmt.Sprintf("zo%c%cnet", 'a'+i/26, 'a'+i%26) }
	for i := range n {
		fmt.Fprintf(&pack, "c%d = [%q]\n", i, name(i))
	}
	for i := range n {
		fmt.Fprintf(&pack, "[[patterns]]\nname = 'p%d'\ntemplate = 'theft'\nclause = 'steal <loot:c%[1]d>'\nset = { sort = '%[1]d' }\n", i)
	}
	x := load(t, pack.String()).NewExtractor()
	for i := 0; i < n; i += 37 {
		partials := x.Partials(wednesday("Men stole a " + name(i) + "."))
		require.Len(t, partials, 1)
		assert.Equal(t, fmt.Sprint("p", i), partials[0].Evidence[0].Pattern)
	}
}

func TestASequenceResolvesThePronounsWithinItsReach(t *testing.T) {
	x := load(t, stealing+`sequence = '<loot:loot> ~1 steal'`).NewExtractor()
	assert.Equal(t, "loot=A car", brief(x.Extract(wednesday("A car was parked outside. It was stolen."))))
	assert.Empty(t, x.Extract(wednesday("A car was parked outside. It stood in a yard by the farm where a horse was stolen.")).Events)
	assert.Equal(t, doc.Scanned, depths(x)[0])
}

func TestAResultOutlivesTheNextDocuments(t *testing.T) {
	stories := documents("../../corpora/samples")
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		require.NoError(t, err)
		x := pack.NewExtractor()
		for i, story := range stories {
			first := x.Extract(story)
			for _, other := range stories[:i] {
				x.Extract(other)
			}
			require.Equal(t, pack.NewExtractor().Extract(story), first, "%s on %s", name, story.ID)
		}
	}
}

// While decisions are observed, every feature of every option is made, with no sum shared and no role spared.
func TestObservingChangesNoDecision(t *testing.T) {
	pack, err := engine.Load("muc4")
	require.NoError(t, err)
	plain, observed, decisions := pack.NewExtractor(), pack.NewExtractor(), 0
	observed.Observe = func(engine.Observation) { decisions++ }
	for _, story := range append(documents("../../corpora/samples"), documents(shareddata.Path(t, "data/muc4/dev/dev-muc3-0001-0100"))...) {
		require.Equal(t, observed.Extract(story), plain.Extract(story), story.ID)
	}
	assert.Greater(t, decisions, 100)
}

func TestASlotHasALimitOnItsSourcesOfCandidates(t *testing.T) {
	pack := "[templates.t.slots.s]\ntype = 'text'\n"
	for i := range 65 {
		pack += fmt.Sprintf("candidates.c%d = '\"x\"'\n", i)
	}
	_, err := engine.Parse("p", pack)
	assert.ErrorContains(t, err, "room for 64 sources")
}

func TestWhyNotKnowsOfAPronounThatNoMatchCouldReach(t *testing.T) {
	x := load(t, stealing+`sequence = '<loot:loot> ~1 steal'`).NewExtractor()
	for first, want := range map[string]string{
		"A car was parked outside.": "the sentence has all its items, but not together in this order",
		"A bus was parked outside.": "nothing there is in class loot",
	} {
		assert.Equal(t, want, x.WhyNot(wednesday(first+" It stood in a yard by the farm where a horse was stolen."), "steal")[0].Outcome)
	}
}
