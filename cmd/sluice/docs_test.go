package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestPages saves each block of a page that names a file, and runs each console block. In its output, "..." stands for anything.
func TestPages(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the pages are written for a POSIX shell")
	}
	for _, name := range []string{"docs/tutorial.md", "README.md", "docs/grammars.md", "docs/packs/attacks.md", "docs/packs/deals.md", "docs/packs/muc4.md", "docs/packs/outbreaks.md"} {
		page, err := os.ReadFile(filepath.Join("../..", name))
		require.NoError(t, err)
		folder, commands := t.TempDir(), 0
		require.NoError(t, os.CopyFS(filepath.Join(folder, "corpora/samples"), os.DirFS("../../corpora/samples")))
		for _, block := range regexp.MustCompile("(?s)```(\\w+) ?(\\S*)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
			if block[2] != "" {
				require.NoError(t, os.WriteFile(filepath.Join(folder, block[2]), []byte(block[3]), 0o644))
			}
			if block[1] != "console" {
				continue
			}
			for _, step := range regexp.MustCompile(`(?m)^\$ `).Split(block[3], -1)[1:] {
				line, want, _ := strings.Cut(step, "\n")
				command := exec.CommandContext(t.Context(), "sh", "-c", line)
				command.Dir, commands = folder, commands+1
				got, err := command.Output()
				require.NoError(t, err, line)
				anything := strings.NewReplacer(`\.\.\.`+"\n", ".*", `\.\.\.`, ".*")
				assert.Regexp(t, "(?s)^"+anything.Replace(regexp.QuoteMeta(strings.TrimSpace(want)))+`\s*$`, string(got), line)
			}
		}
		assert.Positive(t, commands, name)
	}
}
