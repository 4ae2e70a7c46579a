package scorer

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFigures(t *testing.T) {
	for counts, want := range map[Counts][4]string{
		{1, 2, 1, 4, 0}: {"50.00", "25.00", "33.33", "27.78"},
		{0, 0, 0, 4, 0}: {"undefined", "0.00", "0.00", "0.00"},
		{0, 2, 0, 0, 0}: {"0.00", "undefined", "0.00", "0.00"},
		{}:              {"undefined", "undefined", "undefined", "undefined"},
	} {
		assert.Equal(t, want, [4]string{counts.Precision().String(), counts.Recall().String(), counts.F(1).String(),
			counts.F(2).String()})
	}
}

func TestOfficialRounding(t *testing.T) {
	assert.Equal(t, Percent{62, true}, Tally{Correct: 6259, Missing: 3741}.Recall())
	assert.Equal(t, Percent{64, true}, Tally{Correct: 635, Missing: 365}.Recall())
	assert.Equal(t, Percent{}, Tally{Missing: 1}.Precision())
	assert.Equal(t, Percent{55.56, true}, Tally{Correct: 1, Missing: 1}.F(2))
}
