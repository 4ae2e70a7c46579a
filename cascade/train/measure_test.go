package train

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// The figures are those of docs/benchmarks.md, and each may fall by half a point.
func TestAccuracyOfTheGrammar(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads a whole corpus")
	}
	var sheet marksheet
	require.NoError(t, newExam().markMASC(&sheet, &job{Options: Options{Data: shareddata.Path(t, "data")}}, "test"))
	hold := func(name string, got, figure float64) {
		t.Logf("%s: %.1f", name, got)
		assert.GreaterOrEqual(t, got, figure-0.5, name)
	}
	for row, figure := range map[int]float64{
		covered: 99.6, bySupertagger: 85.0, amongBest: 97.3, byFastParser: 81.4, byChartParser: 86.1,
	} {
		hold(wordRowNames[row], percent(sheet.right[row], sheet.words), figure)
	}
	hold("brackets: default parser", sheet.fast.f(), 78.3)
	hold("brackets: --accurate", sheet.accurate.f(), 82.7)
}
