package train

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/treebanks"
)

func TestMentionsNarrowToNames(t *testing.T) {
	rows := []string{
		"1 Mayor _ _ NNP _ 2 nmod:desc _ Entity=(1-person-new", "2 Ann _ _ NNP _ 4 nsubj _ _", "3 Roe _ _ NNP _ 2 flat _ Entity=1)",
		"4 sued _ _ VBD _ 0 root _ _", "5 the _ _ DT _ 6 det _ Entity=(2-organization-new", "6 Bank _ _ NNP _ 4 obj _ _",
		"7 of _ _ IN _ 8 case _ _", "8 Peru _ _ NNP _ 6 nmod _ Entity=(3-place-new)2)",
	}
	var found []string
	for sentence, err := range treebanks.ReadCoNLLU(strings.NewReader(strings.ReplaceAll(strings.Join(rows, "\n"), " ", "\t"))) {
		require.NoError(t, err)
		text := gumNames([]*treebanks.Sentence{sentence})[0]
		for _, name := range text.names {
			found = append(found, text.text[name.start:name.end]+"/"+name.kind.String())
		}
	}
	assert.Equal(t, []string{"Ann Roe/person", "Bank of Peru/organization"}, found)
}
