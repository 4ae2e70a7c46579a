package pipeline

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/news"
)

func numbered(n int, text string, read *atomic.Int64) iter.Seq[news.Document] {
	return func(yield func(news.Document) bool) {
		for i := 0; i < n && yield(news.Document{ID: strconv.Itoa(i), Text: text}); i++ {
			read.Add(1)
		}
	}
}

// fragileWorker panics halfway through document 7, and would spoil all that it wrote afterwards.
func fragileWorker() Worker[int] {
	spoilt := false
	return func(dst []byte, d news.Document) ([]byte, int) {
		number, _ := strconv.Atoi(d.ID)
		for range number % 5 {
			runtime.Gosched()
		}
		dst = fmt.Appendln(dst, d.ID, d.Text, d.Err, spoilt)
		if spoilt = number == 7 && d.Err == nil; spoilt {
			panic("oops")
		}
		return dst, number
	}
}

func TestOutputKeepsItsOrderAndOutlivesAPanic(t *testing.T) {
	const documents = 2000
	var want strings.Builder
	for i := range documents {
		if i == 7 {
			want.WriteString("7  7: a fault in Sluice stopped the analysis: oops false\n")
		} else {
			fmt.Fprintln(&want, i, "x <nil> false")
		}
	}
	for _, workers := range []int{1, 3, 8} {
		var got bytes.Buffer
		next := 0
		done := func(d news.Document, number int) {
			assert.Equal(t, next, number)
			assert.Equal(t, number == 7, d.Err != nil)
			next++
		}
		require.NoError(t, Pipeline[int]{workers, fragileWorker, done}.Run(numbered(documents, "x", new(atomic.Int64)), &got))
		assert.Equal(t, want.String(), got.String())
		assert.Equal(t, documents, next)
	}
}

func silentWorker() Worker[int] {
	return func(dst []byte, _ news.Document) ([]byte, int) { return dst, 0 }
}

func TestReadingStaysCloseToWriting(t *testing.T) {
	for size, most := range map[int]int64{1: 4 * jobsPerWorker, news.MaxDocumentSize: textInFlight / news.MaxDocumentSize} {
		var read atomic.Int64
		var written, lead int64
		done := func(news.Document, int) {
			runtime.Gosched()
			lead, written = max(lead, read.Load()-written), written+1
		}
		require.NoError(t, Pipeline[int]{4, silentWorker, done}.Run(numbered(5000, strings.Repeat("x", size), &read), io.Discard))
		assert.LessOrEqual(t, lead, most)
	}
}

func TestAFailedWriteEndsTheRun(t *testing.T) {
	full := errors.New("disk full")
	reader, writer := io.Pipe()
	reader.CloseWithError(full)
	var read atomic.Int64
	err := Pipeline[int]{2, fragileWorker, func(news.Document, int) {}}.Run(numbered(1e6, strings.Repeat("x", 1000), &read), writer)
	assert.ErrorIs(t, err, full)
	assert.Less(t, read.Load(), int64(1000))
}

func TestASlowStreamIsAnsweredAtOnce(t *testing.T) {
	reader, writer := io.Pipe()
	documents := func(yield func(news.Document) bool) {
		for range 3 {
			yield(news.Document{ID: "1"})
			answer := make([]byte, 100)
			n, err := reader.Read(answer) // blocks for good if the answer is held back
			assert.NoError(t, err)
			assert.Equal(t, "1  <nil> false\n", string(answer[:n]))
		}
	}
	require.NoError(t, Pipeline[int]{2, fragileWorker, func(news.Document, int) {}}.Run(documents, writer))
}

func TestEachTellsPlacesAndGivesAFault(t *testing.T) {
	var visited []string
	err := Each([]news.Document{{ID: "a"}, {ID: "b"}, {ID: "c"}}, 2, func() func(int, news.Document) string {
		return func(place int, d news.Document) string {
			if d.ID == "b" && d.Err == nil {
				panic("broken")
			}
			return fmt.Sprint(d.ID, place)
		}
	}, func(place int, found string) { visited = append(visited, fmt.Sprint(found, place)) })
	require.ErrorContains(t, err, "b: a fault in Sluice")
	assert.Equal(t, []string{"a00", "b11", "c22"}, visited)
}
