package scorer

import (
	"fmt"
	"slices"

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/templates"
	"github.com/sluice-ie/sluice/internal/templates/output"
)

// A Responder turns results into answers by reading back what extract would
// write, so that they score exactly as its output would. Each worker has its own.
type Responder struct {
	muc     *output.MUC // nil if the metric reads JSON
	json    output.JSONLines
	written []byte
}

// NewResponder makes a responder for the templates of a pack.
func NewResponder(metric string, schemas []*templates.Schema) (r Responder, err error) {
	if metric != "slots" {
		r.muc, err = output.NewMUC(schemas)
	}
	return r, err
}

// Written is the last response as extract would write it. It is good until the next.
func (r *Responder) Written() []byte { return r.written }

// Respond gives a response of one document, and the events that are in it, in its order.
func (r *Responder) Respond(result *templates.Result) (*corpora.Answers, []templates.Event) {
	events := result.Events
	if r.muc != nil {
		r.written = r.muc.Append(r.written[:0], result)
		events = slices.DeleteFunc(slices.Clone(events), func(e templates.Event) bool { return !r.muc.Writes(&e) })
	} else {
		r.written = r.json.Append(r.written[:0], result)
	}
	read, err := corpora.ParseAnswers("the run", r.written)
	if err != nil || len(read.Documents) != 1 {
		panic(fmt.Sprint("a response cannot be read back: ", err))
	}
	return read, events
}
