package workbench

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// post sends a request to localhost. The headers are name, value, name, value...
func post(t *testing.T, b *Workbench, path, body string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "http://localhost"+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	b.Service.ServeHTTP(w, r)
	return w
}

func TestTheServiceFollowsOnlyIfAskedAndAllIsLogged(t *testing.T) {
	for follow, told := range map[bool]string{false: "/v1 still serves the pack as first", true: "/v1 now serves it"} {
		path, log := filepath.Join(t.TempDir(), "sales.toml"), make(chan string, 10)
		save(t, path, sales)
		b := open(t, Setup{Path: path, Follow: follow, Log: func(message string) { log <- message }}, "")

		save(t, path, withFarms)
		after(t, b, 1)
		assert.Regexp(t, `^reloaded .*sales.toml \(hash \w+, patterns: 1\); `+told, <-log)
		answer := post(t, b, "/v1/extract?pack=sales", `{"text": "Tom Reed bought a farm."}`)
		require.Equal(t, http.StatusOK, answer.Code)
		assert.Equal(t, follow, strings.Contains(answer.Body.String(), "buyer"))

		save(t, path, strings.Replace(sales, "item:goods", "item:godos", 1))
		after(t, b, 2)
		assert.Regexp(t, `was not reloaded.*sales.toml:12:.*godos`, <-log)
		save(t, path, withFarms)
		after(t, b, 3)
		assert.Contains(t, <-log, "reloaded ")
	}
}

func TestListsAndFoldersOfAnyNameAreWatched(t *testing.T) {
	folder := t.TempDir()
	save(t, filepath.Join(folder, "goods.lst"), "mill\n")
	save(t, filepath.Join(folder, "sales.toml"), strings.Replace(sales, `["mill"]`, `[{ file = "goods.lst" }]`, 1))
	b := open(t, Setup{Path: folder, Stories: stories}, "")

	save(t, filepath.Join(folder, "goods.lst"), "mill\nfarm\n")
	s := after(t, b, 1)
	assert.Equal(t, 1, s.Stories[1].Events)

	require.NoError(t, os.Mkdir(filepath.Join(folder, "more.v2"), 0o755))
	save(t, filepath.Join(folder, "more.v2", "about.toml"), `description = "Sales"`)
	assert.Equal(t, "Sales", after(t, b, s.Revision).Pack.Description)
}

func TestAListThatComesAfterItsMentionMendsThePack(t *testing.T) {
	b := openSales(t, "")
	save(t, b.Path, strings.Replace(sales, `["mill"]`, `[{ file = "lists.d/goods.lst" }]`, 1))
	s := after(t, b, 1)
	require.NotEmpty(t, s.Mistakes)

	lists := filepath.Join(filepath.Dir(b.Path), "lists.d")
	require.NoError(t, os.Mkdir(lists, 0o755))
	save(t, filepath.Join(lists, "goods.lst"), "farm\n")
	s = after(t, b, s.Revision)
	assert.Empty(t, s.Mistakes)
	assert.Equal(t, 1, s.Stories[1].Events)
}
