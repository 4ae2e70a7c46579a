package main

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

// Each of these files holds one deal, in a form that users have.
func TestEachSharedFileGivesItsDeal(t *testing.T) {
	files := shareddata.Files(t, "cases/files/*")
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			out, err := exec.CommandContext(t.Context(), "sluice", "extract", "--pack", "deals", file).CombinedOutput()
			require.NoError(t, err, "%s", out)
			assert.Contains(t, string(out), `"purchaser":[{"text":"Norvik AS",`)
		})
	}
}
