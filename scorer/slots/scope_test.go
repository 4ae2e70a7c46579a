package slots

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/scoretest"
)

// sales is one document. Each event is written as its members, but for the template.
func sales(t *testing.T, events ...string) *keys.Answers {
	for i, members := range events {
		if !strings.Contains(members, `"template"`) {
			members = `"template":"sale",` + members
		}
		events[i] = "{" + members + "}"
	}
	return scoretest.AnswersIn(t, `{"id":"a","events":[`+strings.Join(events, ",")+`]}`)
}

func TestStatusAndOptionalEvents(t *testing.T) {
	const (
		norvik   = `"slots":{"buyer":[["Norvik"]]}`
		whole    = `"slots":{"buyer":[["Norvik"]],"seller":[["Brisa"]],"price":[["5"]]}`
		two      = `"slots":{"buyer":[["Norvik"]],"seller":[["Brisa"]]}`
		loan     = `"template":"loan",` + norvik
		planned  = `"status":"planned",`
		occurred = `"status":"occurred",`
		optional = `"optional":true,`
	)
	for name, c := range map[string]struct {
		key, response        []string
		right, given, wanted int
	}{
		"a status is a fill":           {[]string{planned + norvik}, []string{planned + norvik}, 2, 2, 2},
		"which may be wrong":           {[]string{planned + norvik}, []string{occurred + norvik}, 1, 2, 2},
		"but only if the key has it":   {[]string{norvik}, []string{occurred + norvik}, 1, 1, 1},
		"an optional event is no loss": {[]string{optional + whole}, nil, 0, 0, 0},
		"half of it finds it":          {[]string{optional + two}, []string{norvik}, 1, 1, 2},
		"less does not":                {[]string{optional + whole}, []string{norvik}, 0, 1, 0},
		"a required event wins a tie":  {[]string{optional + norvik, norvik}, []string{norvik}, 1, 1, 1},
		"but not against more fills":   {[]string{optional + two, norvik}, []string{two}, 2, 2, 3},
		"the earlier wins other ties":  {[]string{optional + two, optional + norvik}, []string{norvik}, 1, 1, 2},
		"other templates are left out": {[]string{planned + norvik}, []string{planned + norvik, loan}, 2, 2, 2},
		"unless the key is plain":      {[]string{norvik}, []string{norvik, loan}, 1, 2, 1},
	} {
		report, err := Metric.Score(sales(t, c.key...), sales(t, c.response...))
		require.NoError(t, err, name)
		assert.Equal(t, scoretest.Counts(c.right, c.given, c.right, c.wanted), report.Total(), name)
	}
}

func TestEachTemplateHasARow(t *testing.T) {
	key := sales(t, `"slots":{"buyer":[["Norvik"]]}`, `"template":"loan","slots":{"buyer":[["Brisa"]]}`)
	report, err := Metric.Score(key, sales(t, `"slots":{"buyer":[["Norvik"],["Cato"]]}`))
	require.NoError(t, err)
	assert.Equal(t, []scorer.Row{
		{Name: "loan", Counts: scoretest.Counts(0, 0, 0, 1)}, {Name: "sale", Counts: scoretest.Counts(1, 2, 1, 1)},
	}, report.Rows().Templates)
}
