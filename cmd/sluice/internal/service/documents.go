package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates/output"
)

// A task is what a request wants of each document. With no pack, it is the analysis.
type task struct {
	name                  string
	pack                  *engine.Pack
	allStatuses, withText bool
}

// A worker has scratch memory for every task, and counts the events that it finds.
type worker struct {
	pipeline.Contained[int]
	task
}

func newWorker() *worker {
	w := &worker{}
	w.New = func() pipeline.Worker[int] {
		analyzer, extractors := cascade.NewAnalyzer(), map[string]*engine.Extractor{}
		var analysis view.JSON
		var results output.JSONLines
		return func(dst []byte, d news.Document) ([]byte, int) {
			if w.pack == nil {
				return analysis.Append(dst, view.Story{ID: d.ID, Err: d.Err, WithText: w.withText}, analyzer, analyzer.ReadDocument(d)), 0
			}
			x := extractors[w.name]
			if x == nil || x.Pack() != w.pack {
				x = w.pack.NewExtractor()
				extractors[w.name] = x
			}
			x.AllStatuses, results.WithText = w.allStatuses, w.withText
			result := x.Extract(d)
			return results.Append(dst, result), len(result.Events)
		}
	}
	return w
}

func (s *Service) extract(w http.ResponseWriter, r *Request) (err error) {
	t := task{name: r.URL.Query().Get("pack")}
	if t.pack, err = s.pack(t.name); err != nil {
		return err
	}
	if err := readSwitches(r, map[string]*bool{"all_statuses": &t.allStatuses, "with_text": &t.withText, "pack": nil}); err != nil {
		return err
	}
	return s.answer(w, r, t)
}

func (s *Service) parse(w http.ResponseWriter, r *Request) error {
	var t task
	if err := readSwitches(r, map[string]*bool{"with_text": &t.withText}); err != nil {
		return err
	}
	return s.answer(w, r, t)
}

// readSwitches refuses a parameter that it does not know, since one that is misspelt would silently do nothing.
func readSwitches(r *Request, known map[string]*bool) (err error) {
	for name, values := range r.URL.Query() {
		on, ok := known[name]
		if !ok {
			return Refuse(http.StatusBadRequest, fmt.Sprintf("unknown parameter %.40q; there are %s", name, strings.Join(slices.Sorted(maps.Keys(known)), ", ")))
		} else if on == nil {
			continue
		}
		if *on, err = strconv.ParseBool(values[0]); err != nil {
			return Refuse(http.StatusBadRequest, name+" must be true or false")
		}
	}
	return nil
}

// WithWorker does some work once there is a core for it.
func (s *Service) WithWorker(ctx context.Context, work func()) error {
	return s.borrow(ctx, func(*worker) { work() })
}

func (s *Service) borrow(ctx context.Context, work func(*worker)) error {
	if ctx.Err() != nil {
		return errTooSlow
	}
	select {
	case w := <-s.idle:
		defer func() { s.idle <- w }()
		work(w)
		return nil
	case <-ctx.Done():
		return errTooSlow
	}
}

// record gives the line for one document. A worker is taken for each, so that a long request does not hold up the short ones.
func (s *Service) record(ctx context.Context, dst []byte, t task, d *news.Document) ([]byte, error) {
	err := s.borrow(ctx, func(w *worker) {
		w.task = t
		var events int
		dst, events = w.Do(dst, d)
		s.meters.counter(fmt.Sprintf(`sluice_documents_total{pack=%q,failed="%t"}`, t.name, d.Err != nil)).Inc()
		s.meters.counter(fmt.Sprintf(`sluice_events_total{pack=%q}`, t.name)).Add(events)
	})
	return dst, err
}

func (s *Service) countNotes(notes *news.Notes) {
	for _, note := range notes.All() {
		s.meters.counter(fmt.Sprintf(`sluice_notes_total{cause=%q}`, note.Cause)).Add(note.Count)
	}
}

const linesType = "application/x-ndjson"

// answer goes by what the body holds, since clients seldom say: one document gets one object, and more get a line each.
func (s *Service) answer(w http.ResponseWriter, r *Request, t task) error {
	contentType := r.Header.Get("Content-Type")
	lines := &stream{Service: s, w: w, ctx: r.Context(), task: t}
	asLines := strings.Contains(contentType, "ndjson") || strings.Contains(contentType, "jsonl")
	var held []news.Document
	reader := s.Reader
	reader.Notes = new(news.Notes)
	defer s.countNotes(reader.Notes)
	for d := range reader.Stream("request", bytes.NewReader(r.Body)) {
		held = append(held, d)
		if asLines = asLines || len(held) > 1; !asLines {
			continue
		}
		for i := range held {
			if err := lines.send(&held[i]); err != nil {
				return err
			}
		}
		held = held[:0]
	}
	switch {
	case asLines:
		return nil
	case len(held) == 0:
		return Refuse(http.StatusBadRequest, `the body has no document; send one such as {"text": "..."}`)
	case held[0].Err != nil:
		return Refuse(http.StatusBadRequest, held[0].Err.Error())
	}
	line, err := s.record(r.Context(), nil, t, &held[0])
	if err != nil || held[0].Err != nil {
		return cmp.Or(err, held[0].Err)
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(line) // it fails only if the client has gone
	return nil
}

// A stream sends each line as soon as it is made.
type stream struct {
	*Service
	task
	w    http.ResponseWriter
	ctx  context.Context
	line []byte
	sent bool
}

func (s *stream) send(d *news.Document) (err error) {
	if s.line, err = s.record(s.ctx, s.line[:0], s.task, d); err != nil && s.sent {
		// The status has gone, so the connection is broken: a short answer must not pass for a whole one.
		panic(http.ErrAbortHandler)
	} else if err != nil {
		return err
	}
	s.w.Header().Set("Content-Type", linesType)
	_, _ = s.w.Write(s.line) // a client that has gone ends the context
	_ = http.NewResponseController(s.w).Flush()
	s.sent = true
	return nil
}
