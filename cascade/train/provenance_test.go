package train

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

func TestTheEmbeddedModelsAreWhatTheTrainerBuilds(t *testing.T) {
	if testing.Short() {
		t.Skip("it rehearses the whole of training")
	}
	options := Options{Data: shareddata.Path(t, "data"), WordNet: shareddata.WordNet(t), Out: "../models"}
	assert.NoError(t, Check(options), "docs/models.md says how to rebuild them")
}

func TestEachCauseOfStalenessIsNamed(t *testing.T) {
	recorded := provenance{"f", "i", "r"}
	assert.Empty(t, recorded.difference(recorded))
	assert.Contains(t, recorded.difference(provenance{"x", "i", "r"}), "did not write")
	assert.Contains(t, recorded.difference(provenance{"f", "x", "r"}), "its data")
	assert.Contains(t, recorded.difference(provenance{"f", "i", "x"}), "the code")
}
