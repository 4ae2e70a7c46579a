package bench_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/scorer/bench"
)

const twoTemplates = `
[classes]
goods = ["toaster", "kettle"]
big = ["oven"]

[templates.recall.slots]
company = { type = "entity", identifies = true }
product = { type = "entity" }
date    = { type = "date" }
units   = { type = "number" }
size.type    = "choice"
size.choices = ["small", "large"]
size.derive  = 'product.is("big") ? "large" : product ? "small" : nil'

[templates.sale.slots]
product = { type = "entity" }

[[patterns]]
name = "recall"
template = "recall"
clause = '<company:organization> recall [<product:goods>]'
set = { date = 'event.date' }

[[patterns]]
name = "sell"
template = "sale"
clause = 'sell <product>'
`

// recallKey has one recall by Acme, with more members and more slots.
func recallKey(members, slots string) string {
	return `{"id":"a","events":[{"template":"recall",` + members + `"slots":{"company":[["Acme Corp."]],` + slots + `}}]}`
}

func mistake(t *testing.T, result *bench.Result, kind, slot string) bench.Mistake {
	t.Helper()
	all := result.Mistakes()
	i := slices.IndexFunc(all, func(m bench.Mistake) bool { return m.Kind == kind && m.Slot == slot })
	require.GreaterOrEqual(t, i, 0, "no %s %s among %v", kind, slot, all)
	return all[i]
}

func TestAMissIsNotChargedToAnotherTemplate(t *testing.T) {
	result := run(t, twoTemplates, "Acme Corp. recalled a kettle. Shops sold a toaster.",
		recallKey("", `"product":[["a toaster"]]`))
	missed := mistake(t, result, "missed", "product")
	assert.Equal(t, []string{"recall", "no anchor", "recall", "a kettle"},
		[]string{missed.Template, missed.Cause, missed.Pattern, missed.Instead})
	wrong := mistake(t, result, "spurious", "product")
	assert.Equal(t, []string{"pattern recall", "in place of a toaster (no anchor)"}, []string{wrong.Cause, wrong.Detail})
}

func TestAComputedValueIsTracedToWhatLostItsInput(t *testing.T) {
	const kettle = "Acme Corp. recalled a kettle. "
	for _, c := range []struct{ text, members, slots, slot, cause string }{
		{kettle + "A fire broke out on 3 May 2024.", "", `"date":[["2024-05-03"]]`, "date", "no anchor"},
		{kettle, "", `"date":[["2024-05-03"]]`, "date", "not in the text"},
		{kettle + "Twelve shops closed.", "", `"units":[["12"]]`, "units", "no anchor"},
		{kettle + "It also makes an oven.", "", `"product":[["an oven"]],"size":[["large"]]`, "size", "no anchor"},
		{kettle, "", `"size":[["large"]]`, "size", "computed value"},
		{kettle, "", `"colour":[["red"]]`, "colour", "not in the pack"},
		{kettle, `"status":"planned",`, `"product":[["a kettle"]]`, "status", "status"},
	} {
		result := run(t, twoTemplates, c.text, recallKey(c.members, c.slots))
		assert.Equal(t, c.cause, mistake(t, result, "missed", c.slot).Cause, c.slots)
	}
}

func TestAnOptionalEventIsNotMissed(t *testing.T) {
	optional := run(t, twoTemplates, "It rained.", recallKey(`"optional":true,`, `"units":[["1"]]`))
	assert.Empty(t, optional.Mistakes())
	required := run(t, twoTemplates, "It rained.", recallKey("", `"units":[["1"]]`))
	assert.NotEqual(t, required.Save().KeyHash, optional.Save().KeyHash)
}
