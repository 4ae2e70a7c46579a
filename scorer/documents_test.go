package scorer

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
)

func TestTooManyPairsOfEventsAreRefused(t *testing.T) {
	side := func(events int) *keys.Answers {
		sale := []keys.Event{{Template: "sale", Slots: map[string][]keys.Fill{"buyer": {{"Norvik"}}}}}
		return &keys.Answers{Form: keys.KeyForm, Documents: []keys.Answer{{ID: "a", Events: slices.Repeat(sale, events)}}}
	}
	_, err := bySlots(side(501), side(500))
	require.ErrorContains(t, err, `"a" has 501 events in the key and 500 in the response, and the limit is 250000 pairs`)
	report, err := bySlots(side(2), side(5000))
	require.NoError(t, err)
	assert.Equal(t, Counts{Right: 2, Given: 5000, Found: 2, Wanted: 2}, report.Total())
}
