package news

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/shareddata"
)

func bagOf(text string) (bag map[string]int, size int) {
	bag = map[string]int{}
	for _, word := range regexp.MustCompile(`[\pL\pN_]+`).FindAllString(text, -1) {
		bag[word]++
		size++
	}
	return bag, size
}

func TestArticlesOfRealPages(t *testing.T) {
	pages := shareddata.Files(t, "data/measure-only/pages/*.html")
	sum, dated := 0.0, 0
	for d := range (Reader{}).Documents(input.List(pages...)) {
		require.NoError(t, d.Err)
		expected, err := os.ReadFile(strings.TrimSuffix(d.File, ".html") + ".expected.txt")
		require.NoError(t, err)
		want, wanted := bagOf(string(expected))
		got, found := bagOf(d.Text)
		shared := 0
		for word, n := range want {
			shared += min(n, got[word])
		}
		if sum += 2 * float64(shared) / float64(wanted+found); d.Date.Day > 0 {
			dated++
		}
		assert.NotEmpty(t, d.Title)
	}
	t.Logf("mean token F %.3f over %d pages, of which %d are dated", sum/float64(len(pages)), len(pages), dated)
	assert.GreaterOrEqual(t, sum/float64(len(pages)), 0.93)
}

func TestEveryItemOfRealFeeds(t *testing.T) {
	total := 0
	for _, feed := range shareddata.Files(t, "data/measure-only/feeds/*") {
		if strings.Contains(feed, "LICENSE") {
			continue
		}
		data, err := os.ReadFile(feed)
		require.NoError(t, err)
		items := 0
		for d := range (Reader{}).Documents(input.List(feed)) {
			require.NoError(t, d.Err)
			assert.NotEmpty(t, d.Text)
			items++
		}
		assert.Len(t, regexp.MustCompile(`</(item|entry)>`).FindAll(data, -1), items, feed)
		total += items
	}
	t.Logf("%d items", total)
}
