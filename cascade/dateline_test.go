package cascade_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/corpora/news"
)

func TestADatelineOutranksTheDefaultDate(t *testing.T) {
	const story = "Norvik AS bought Delta Marine yesterday."
	own, usual := news.Date{Year: 2021, Month: 7, Day: 1}, news.Date{Year: 2024, Month: 1, Day: 2}
	for dateline, want := range map[string]string{
		"":                              "2024-01-02",
		"OSLO (Wire) - ":                "2024-01-02",
		"OSLO, March 6, 2019 (Wire) - ": "2019-03-06",
		"OSLO, Jan 3 (Wire) - ":         "2024-01-03",
		"OSLO, Dec 30 (Wire) - ":        "2023-12-30",
		"OSLO, January 2024 (Wire) - ":  "2024-01-02",
		"OSLO, 9 JAN 90 (ACAN-EFE) -- ": "1990-01-09",
	} {
		input := news.Document{Text: dateline + story, DefaultDate: usual}
		assert.Equal(t, want, cascade.NewAnalyzer().ReadDocument(input).Date.String(), dateline)
		input.Date = own
		assert.Equal(t, "2021-07-01", cascade.NewAnalyzer().ReadDocument(input).Date.String(), dateline)
	}
}
