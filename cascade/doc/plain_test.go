package doc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func TestPlainKeepsOnlyAccents(t *testing.T) {
	assert.Equal(t, "Nordé Marine Ltd", doc.Plain("Norde\u0301® ❤️ Ma\u200brine™\nLtd"))
}
