// Package shareddata finds, for tests, the corpora that are not part of the project.
//
// This package is not stable for other modules.
package shareddata

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path gives the one file or folder with a name, such as "data/muc4/dev", in the folder "shared" beside the clone.
func Path(t testing.TB, name string) string {
	t.Helper()
	return Files(t, name)[0]
}

// Files gives all that match a pattern there.
func Files(t testing.TB, pattern string) []string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	return need(t, filepath.Join(filepath.Dir(source), "../../../shared", pattern))
}

// WordNet gives the folder of WordNet's database.
func WordNet(t testing.TB) string {
	t.Helper()
	return filepath.Dir(need(t, "/usr/share/wordnet/index.noun")[0])
}

// need skips the test if nothing matches, or fails it where SLUICE_NEED_DATA is set, as it is in CI.
func need(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	switch {
	case err != nil:
		t.Fatal(err)
	case len(paths) == 0 && os.Getenv("SLUICE_NEED_DATA") != "":
		t.Fatalf("%s is missing", pattern)
	case len(paths) == 0:
		t.Skipf("%s is missing", pattern)
	}
	return paths
}
