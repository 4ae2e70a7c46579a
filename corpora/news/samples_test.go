package news

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/keys"
)

func TestSampleKeysFitTheirStories(t *testing.T) {
	t.Chdir("../..")
	stories := map[string]string{}
	for d := range (Reader{}).Documents(input.List("corpora/samples")) {
		require.NoError(t, d.Err)
		stories[d.ID] = strings.Join(strings.Fields(d.Text), " ")
	}
	require.Len(t, stories, 12)
	for _, input := range input.List("corpora/samplekeys") {
		key, err := keys.Read(input.Path)
		require.NoError(t, err)
		assert.Len(t, key.Documents, len(stories))
		for _, d := range key.Documents {
			require.Contains(t, stories, d.ID)
			for _, e := range d.Events {
				for slot, fills := range e.Slots {
					for _, fill := range fills {
						if isValue := slot == "kind" || strings.Trim(fill[0], "0123456789-") == ""; !isValue {
							assert.Contains(t, stories[d.ID], fill[0])
						}
					}
				}
			}
		}
	}
}
