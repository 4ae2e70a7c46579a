package scorer

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

// A Responder turns results into answers by reading back what extract would
// write, so that they score exactly as its output would. Each worker has its own.
type Responder struct {
	muc     *output.MUC // nil if the metric reads JSON
	json    output.JSONLines
	written []byte
}

// NewResponder makes a responder for the templates of a pack.
func NewResponder(metric *Metric, schemas []*templates.Schema) (r Responder, err error) {
	if !metric.ReadsResults() {
		r.muc, err = output.NewMUC(schemas)
	}
	return r, err
}

// Write gives a result as extract would write it. The bytes are good until the next.
func (r *Responder) Write(result *templates.Result) []byte {
	if r.muc != nil {
		r.written = r.muc.Append(r.written[:0], result)
	} else {
		r.written = r.json.Append(r.written[:0], result)
	}
	return r.written
}

// Written is what Write or Respond last wrote.
func (r *Responder) Written() []byte { return r.written }

// Read gives that as a response of one document.
func (r *Responder) Read() *keys.Answers {
	read, err := keys.Parse("the run", r.written)
	if err != nil || len(read.Documents) != 1 {
		panic(fmt.Sprint("a response cannot be read back: ", err))
	}
	return read
}

// Respond writes and reads a result. It also gives the events that are in the response, in its order.
func (r *Responder) Respond(result *templates.Result) (*keys.Answers, []templates.Event) {
	events := result.Events
	if r.Write(result); r.muc != nil {
		events = slices.DeleteFunc(slices.Clone(events), func(e templates.Event) bool { return !r.muc.Writes(&e) })
	}
	return r.Read(), events
}
