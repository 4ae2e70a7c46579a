package bench_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/scorer/bench"
)

// The file in testdata is never made again: every later release must read all of it.
func TestNothingOfARunInFormatOneIsLost(t *testing.T) {
	file, err := os.ReadFile("testdata/run-format-1.json")
	require.NoError(t, err)
	old, err := bench.ReadSaved(file)
	require.NoError(t, err)
	var again strings.Builder
	require.NoError(t, old.Write(&again))
	assert.JSONEq(t, string(file), again.String())
}
