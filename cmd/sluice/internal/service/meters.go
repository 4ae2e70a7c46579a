package service

import (
	"io"

	"github.com/VictoriaMetrics/metrics"
)

// meters are the methods of a metrics.Set that the service needs. With the Set
// itself as a field the linker would keep all its methods, and an HTTP client with them.
type meters struct {
	counter   func(name string) *metrics.Counter
	histogram func(name string) *metrics.PrometheusHistogram
	write     func(io.Writer)
}

func newMeters() meters {
	metrics.ExposeMetadata(true)
	set := metrics.NewSet()
	return meters{set.GetOrCreateCounter, set.NewPrometheusHistogram, func(w io.Writer) {
		set.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
	}}
}
