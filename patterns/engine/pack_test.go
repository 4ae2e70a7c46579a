package engine_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
)

const thefts = `
[classes]
loot = ["car", "ring", "painting"]

[templates.theft]
set     = { place = 'event.place' }
filters = { abroad = 'place.country != "Chile"' }
[templates.theft.slots]
thief = { type = "entity", hidden = true }
loot  = { type = "entity", many = true, required = true, identifies = true }
place = { type = "place" }
worth = { type = "money" }
fate  = { type = "choice", of = "loot", choices = ["lost", "found"], broader = { lost = ["found"] }, derive = 'fate ?? "lost"' }

[[patterns]]
name     = "steal"
template = "theft"
clause   = '[<thief>] steal [<loot:loot>]'

[[patterns]]
name     = "recover"
template = "theft"
clause   = 'recover <loot:loot>'
attach   = true
set      = { fate = "found" }
`

func TestMergingThenRules(t *testing.T) {
	pack := load(t, thefts)
	for text, want := range map[string]string{
		"Men stole a car and a ring. Police recovered the ring.": "loot=a car,a ring fate=lost@a car,found@a ring",
		"Police recovered a ring.":                               "",
		"Men stole again.":                                       "",
		"Men stole a car in Santiago, Chile.":                    "",
		"Men stole a car in Peru. They stole the car in Lima.":   "loot=a car place=Lima fate=lost@a car",
		"Men stole a car in Cusco. They stole a ring in Lima.":   "loot=a car place=Cusco fate=lost@a car; loot=a ring place=Lima fate=lost@a ring",
	} {
		assert.Equal(t, want, brief(pack.NewExtractor().Extract(wednesday(text))), text)
	}
}

func TestStatusesLeftOutAreCounted(t *testing.T) {
	x := load(t, thefts).NewExtractor()
	story := wednesday("Men might steal a car.")
	result := x.Extract(story)
	assert.Empty(t, result.Events)
	assert.Equal(t, 1, result.LeftOut)
	x.AllStatuses = true
	assert.Equal(t, "possible loot=a car fate=lost@a car", brief(x.Extract(story)))
}

func TestAFillShowsItsAntecedent(t *testing.T) {
	result := load(t, thefts).NewExtractor().Extract(wednesday("A painting hung in the hall. Men stole it, police said."))
	require.Len(t, result.Events, 1)
	e := result.Events[0]
	loot := e.Fills("loot")[0]
	assert.Equal(t, []string{"A painting", "it", "police", "stole"}, []string{result.Text(loot.Span), result.Text(loot.Mention), result.Text(e.Source), result.Text(e.Evidence[0].Trigger)})
	assert.Equal(t, "steal", loot.Pattern)
	assert.Equal(t, 1, loot.Entity)
}

func TestExtendsAndDerives(t *testing.T) {
	write(t, map[string]string{"packs/thefts.toml": thefts, "packs/claims/notes.txt": "not a pack", "packs/claims/a.toml": `
extends = ["../thefts.toml"]
drop    = { patterns = ["recover"] }
classes = { loot = ["bicycle"] }
[templates.theft]
amend  = true
hidden = true
`, "packs/claims/more/b.toml": `
[templates.claim]
from    = "theft"
filters = { known = 'theft.thief' }
[templates.claim.slots]
item    = { type = "entity", many = true, derive = 'theft.loot.bare' }
number  = { type = "number", of = "item", derive = 'item.count' }
state   = { type = "text", of = "item", derive = 'upper(theft.fate)' }
country = { type = "place", derive = 'theft.place.country' }
`})
	pack, err := engine.Load("packs/claims")
	require.NoError(t, err)
	assert.Equal(t, "claims", pack.Name)
	assert.Equal(t, []string{"steal"}, pack.Patterns())
	require.Len(t, pack.Templates(), 1)
	assert.Equal(t, "item=bicycles,car number=3@bicycles,1@car state=LOST@bicycles,LOST@car country=Peru",
		brief(pack.NewExtractor().Extract(wednesday("Men stole three bicycles and a car in Lima. Police recovered the car."))))
	assert.Empty(t, pack.NewExtractor().Extract(wednesday("A car was stolen.")).Events)
}

func TestOverlaps(t *testing.T) {
	const rivals = `clause = 'sell <b>'
set = { text = '"general"' }
[[patterns]]
name     = "q"
template = "t"
clause   = '<a> sell <b>'
set      = { text = '"fuller"' }
[[patterns]]
name     = "r"
template = "t"
clause   = 'sell <c:goods>'
priority = 1
`
	expect(t, rivals, stories{
		"A cow was sold.":     "b=A cow text=general",
		"Farmers sold a cow.": "a=Farmers b=a cow text=fuller",
		"Farmers sold a car.": "c=a car",
	})
}

func TestTrace(t *testing.T) {
	x := load(t, thefts).NewExtractor()
	x.Trace = &engine.Trace{}
	x.Extract(wednesday("Men stole a glance. Men stole a car in Chile. Police recovered a car."))
	assert.Equal(t, []string{
		`miss: steal at "stole": object "a glance" is not in class loot; it is in noun.act`,
		`part: steal at "stole": theft occurred thief=["Men"] loot=["a car"] place=["Chile"]`,
		`part: recover at "recovered": theft occurred loot=["a car"] fate=["found: a car"]`,
		`merge: "recovered" and "stole": they share a participant`,
		`drop: the filter abroad is false: theft occurred thief=["Men"] loot=["a car"] place=["Chile"] fate=["found: a car"]`,
	}, x.Steps(""))
}

func TestExamplesAreExact(t *testing.T) {
	pack := load(t, thefts+`
examples = [
  { text = "Men stole a car. Police recovered the car.", want = { fate = "found: a car", thief = "Men" } },
  { text = "Police recovered a wallet." },
  { text = "Police recovered a car." },
  { text = "Men stole a car.", want = {} },
]
[[examples]]
text = "Men stole a car and a ring."
want = { loot = "a car" }
[[examples]]
text   = "Men did not steal a car."
status = "negated"
want   = [{ loot = ["a car"], place = [] }]
[[examples]]
text = "Men stole a ring."
`)
	examples, failures := pack.Check()
	assert.Equal(t, 7, examples)
	var causes []string
	for _, failure := range failures {
		causes = append(causes, failure.Error())
	}
	assert.Equal(t, []string{
		`p.toml:30:12: pattern "recover" fires, but the example has no want`,
		`p.toml:31:12: pattern "recover" does not fire on its example`,
		`p.toml:34:8: the pack does not give what the example wants`,
		`p.toml:41:8: the pack does not give what the example wants`,
	}, causes)
}

func TestOnlyAnchoredSentencesAreAnalysed(t *testing.T) {
	x := load(t, thefts).NewExtractor()
	x.Extract(wednesday("The sun rose. Police recovered a car. It rained."))
	for _, sentence := range x.Document().Sentences {
		assert.Equal(t, doc.Scanned, sentence.Depth)
	}
}

func TestOddDocuments(t *testing.T) {
	pack := load(t, thefts)
	for _, text := range []string{"", " \n", "stole", "stole stole stole.", `"`} {
		assert.Empty(t, pack.NewExtractor().Extract(wednesday(text)).Events, text)
	}
	assert.Empty(t, pack.NewExtractor().Extract(news.Document{Text: "Men stole a car.", Err: errors.New("unreadable")}).Events)
	assert.NotEmpty(t, pack.NewExtractor().Extract(wednesday("Men stole "+strings.Repeat("a car, ", 500)+"and a ring.")).Events)
}

func TestAPackIsShared(t *testing.T) {
	pack := load(t, thefts)
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for range 20 {
				assert.Equal(t, "loot=a car place=Lima fate=lost@a car", brief(pack.NewExtractor().Extract(wednesday("Men stole a car in Lima."))))
			}
		})
	}
	workers.Wait()
}
