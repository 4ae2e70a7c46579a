package service

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

const clients = 64

// load sends each body in turn from many clients while more are wanted, checks every answer, and gives the times that they took.
func load(t testing.TB, s *Service, pack string, bodies [][]byte, more func(sent int) bool) []time.Duration {
	route := "/v1/extract?pack=" + pack
	var want []string
	for _, body := range bodies {
		want = append(want, call(s, "POST "+route, string(body)).Body.String())
	}
	server := httptest.NewServer(s)
	defer server.Close()
	server.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = clients
	var sent atomic.Int64
	var all sync.WaitGroup
	times := make([][]time.Duration, clients)
	for c := range clients {
		all.Go(func() {
			for n := int(sent.Add(1)); more(n); n = int(sent.Add(1)) {
				start := time.Now()
				response, err := server.Client().Post(server.URL+route, "application/json", bytes.NewReader(bodies[n%len(bodies)]))
				if !assert.NoError(t, err) {
					return
				}
				got, err := io.ReadAll(response.Body)
				response.Body.Close()
				if times[c] = append(times[c], time.Since(start)); err != nil || response.StatusCode != http.StatusOK || string(got) != want[n%len(bodies)] {
					t.Errorf("request %d: %v, %s: %s", n, err, response.Status, got)
					return
				}
			}
		})
	}
	all.Wait()
	return slices.Sorted(slices.Values(slices.Concat(times...)))
}

func TestManyClientsGetTheirOwnAnswers(t *testing.T) {
	bodies := [][]byte{[]byte(sale), []byte(`{"text":"Halden Group sold Tarn Foods Inc."}`), []byte(sale + "\n" + sale)}
	assert.Len(t, load(t, newService(t, nil), "deals", bodies, func(sent int) bool { return sent <= 500 }), 500)
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse) / (1 << 20)
}

// BenchmarkAMinuteOfLoad has its clients in the same process, so their work counts against the service.
func BenchmarkAMinuteOfLoad(b *testing.B) {
	data, err := os.ReadFile(shareddata.Path(b, "data/measure-only/news/bbc-2004-2005.jsonl"))
	require.NoError(b, err)
	s := newService(b, func(c *Config) { c.Workers = runtime.GOMAXPROCS(0) })
	end := sync.OnceValue(func() time.Time { return time.Now().Add(time.Minute) })
	var peaks [2]atomic.Int64
	times := load(b, s, "deals", slices.Collect(bytes.Lines(data)), func(sent int) bool {
		left := time.Until(end())
		if half := &peaks[min(max(left/(30*time.Second), 0), 1)]; sent%200 == 0 {
			half.Store(max(half.Load(), int64(heapInUse())))
		}
		return left > 0
	})
	b.ReportMetric(float64(len(times))/60, "stories/s")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(peaks[1].Load()), "early-MB")
	b.ReportMetric(float64(peaks[0].Load()), "late-MB")
}
