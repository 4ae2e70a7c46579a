package names

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func TestOnlyANarrowLeadLeavesASecondKind(t *testing.T) {
	kind, second := likeliestKinds([...]int32{narrowMargin - 1, 0, -1, -narrowMargin})
	assert.Equal(t, doc.Person, kind)
	assert.Equal(t, doc.Organization, second)

	kind, second = likeliestKinds([...]int32{0, 0, narrowMargin, 0})
	assert.Equal(t, doc.Location, kind)
	assert.Equal(t, doc.NoKind, second)
}
