package draft

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func assertOnlyFile(t *testing.T, path, want string) {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(content))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestWriteFileKeepsPermissionsAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	path, link := filepath.Join(t.TempDir(), "key.jsonl"), filepath.Join(t.TempDir(), "link")
	require.NoError(t, WriteFile(path, []byte("first")))
	require.NoError(t, os.Chmod(path, 0o660))
	require.NoError(t, os.Symlink(path, link))

	require.NoError(t, WriteFile(link, []byte("second")))

	assertOnlyFile(t, path, "second")
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o660), info.Mode())
}

func TestADiscardedDraftLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "events.jsonl")
	require.NoError(t, WriteFile(path, []byte("old")))
	file, err := Create(path)
	require.NoError(t, err)
	_, err = file.WriteString("half")
	require.NoError(t, err)

	file.Discard()

	assertOnlyFile(t, path, "old")
}

func TestAbandonAllClosesAndRemovesTheDrafts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "events.jsonl")
	require.NoError(t, WriteFile(path, []byte("old")))
	file, err := Create(path)
	require.NoError(t, err)

	AbandonAll()
	unfinished.Unlock() // this program goes on

	_, err = file.WriteString("late")
	require.ErrorIs(t, err, os.ErrClosed, "Windows would not have removed it")
	assertOnlyFile(t, path, "old")
}

func TestAFailureNamesTheFileAndNotItsDraft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "events.jsonl")
	err := WriteFile(path, nil)
	require.ErrorContains(t, err, "cannot write "+path)
	assert.NotContains(t, err.Error(), ".sluice-")
}
