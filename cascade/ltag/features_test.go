package ltag

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// There is one feature, so each node has two terms: its top and its bottom.
var oneFeature = &Rules{Features: 1}

const finite, base Term = 1, 2

func TestClosingANodeUnifiesItsTopAndBottom(t *testing.T) {
	assert.Equal(t, Features{finite, finite, finite, -1}, oneFeature.Close(Features{finite, -4, -4, 0}, 0))
	assert.Equal(t, Features{-1, -1, -2, -3}, oneFeature.Close(Features{-7, 0, 0, 0}, 0), "variables are renumbered")
	assert.Nil(t, oneFeature.Close(Features{finite, base}, 0))
}

func TestSubstitutionUnifiesTheTops(t *testing.T) {
	host := Features{-1, 0, -1, 0}
	assert.Equal(t, Features{base, -1, base, -2}, oneFeature.Attach(host, 1, noun, Features{base, finite, 0, 0}))
	assert.Equal(t, Features{-1, 0, -1, 0}, host, "the operand is left alone")
	assert.Nil(t, oneFeature.Attach(Features{finite, 0}, 0, noun, Features{base, 0, 0, 0}))
}

func TestTwoTreesDoNotShareVariables(t *testing.T) {
	assert.Equal(t, Features{-1, -1, -2, -3}, oneFeature.Attach(Features{-1, -1, 0, 0}, 1, noun, Features{-1, -1, 0, 0}))
}

func TestAdjunctionComesBetweenTopAndBottom(t *testing.T) {
	modal := Features{finite, 0, 0, 0, 0, base} // finite at its root, and it wants a base form at its foot
	assert.Equal(t, Features{finite, finite}, oneFeature.Attach(Features{finite, base}, 0, auxiliary, modal))
	assert.Nil(t, oneFeature.Attach(Features{finite, finite}, 0, auxiliary, modal))

	predicative := treeOf(Predicative, "(S V◇ S*)")
	assert.Equal(t, Features{finite, base}, oneFeature.Attach(Features{0, 0}, 0, predicative, modal))
	assert.Nil(t, oneFeature.Attach(Features{base, 0}, 0, predicative, modal))

	assert.Equal(t, Features{-1, finite}, oneFeature.Attach(Features{0, 0}, 0, treeOf(Sister, "(VP Adv◇ …)"), modal))
}

func TestEquateBindsAVariableEverywhere(t *testing.T) {
	f := Features{-1, -1, 0, 0}
	assert.True(t, f.Equate(&f[0], finite))
	assert.True(t, f.Equate(&f[2], base))
	assert.Equal(t, Features{finite, finite, base, 0}, f)
	assert.True(t, f.Equate(&f[1], finite))
	assert.False(t, f.Equate(&f[1], base))
}
