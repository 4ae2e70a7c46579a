package train

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/cascade/internal/centering"
	"github.com/sluice-ie/sluice/corpora/treebanks"
)

func TestFitChoicesFavoursWhatIsRight(t *testing.T) {
	const right, wrong, shared = 1, 2, 3
	fitted := func() centering.Weights {
		weights := make(centering.Weights, 4)
		fitChoices(weights, []choice{{{[]uint32{right, shared}, true}, {[]uint32{wrong, shared}, false}}})
		return weights
	}
	weights := fitted()
	assert.Positive(t, weights[right])
	assert.Negative(t, weights[wrong])
	assert.Zero(t, weights[shared])
	assert.Equal(t, weights, fitted())
}

func TestDiscourseLabelsTheHeadsOfNestedMentions(t *testing.T) {
	rows := strings.ReplaceAll(`1 Ana _ _ NNP _ 5 nsubj _ Entity=(1-person-new-cf1-coref(2-person-giv-cf2*-coref
2 Paz _ _ NNP _ 1 flat _ Entity=2)
3 and _ _ CC _ 4 cc _ _
4 Luis _ _ NNP _ 1 conj _ Entity=(3-person-new-cf3-sgl)1)
5 left _ _ VBD _ 0 root _ _
`, " ", "\t")
	var sentences []*treebanks.Sentence
	for s, err := range treebanks.ReadCoNLLU(strings.NewReader(rows)) {
		require.NoError(t, err)
		sentences = append(sentences, s)
	}
	d := discoursesOf(sentences)[0]
	assert.Equal(t, "Ana Paz and Luis left ", d.text)
	assert.Equal(t, map[int32]entityLabel{3: {"2", "1"}, 7: {"2", "1"}, 16: {"3", "3"}}, d.entities)
	assert.Equal(t, "2", d.sentences[0].center)
}
