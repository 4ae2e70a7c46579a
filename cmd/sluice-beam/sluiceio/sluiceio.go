// Package sluiceio has Apache Beam transforms that read stories, fill a pack's templates, and write the records.
//
//	pack, err := sluiceio.LoadPack("deals")
//	stories := sluiceio.Read(s, "news/*.jsonl.gz", sluiceio.ReadOptions{})
//	records, failures := sluiceio.Extract(s, stories, pack)
//	sluiceio.Write(s, records, "out/events", 16)
package sluiceio

import (
	"context"
	"errors"
	"reflect"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/templates/output"
)

func init() {
	beam.RegisterType(reflect.TypeFor[Story]())
	register.DoFn4x0[context.Context, Story, func(string), func(string)](&extractFn{})
	register.Emitter1[string]()
}

// A Story is a document in a form that Beam can send between workers. Only ID and Text are needed.
type Story struct {
	ID, Text, Title  string
	Year, Month, Day int64
	Meta             string // a JSON object
	Rendered         bool   // its record must carry the text
	Source           string // its file and line
	Error            string // why it could not be read
}

func storyOf(d news.Document) Story {
	s := Story{d.ID, d.Text, d.Title, int64(d.Date.Year), int64(d.Date.Month), int64(d.Date.Day), string(d.Meta), d.Rendered, d.Source(), ""}
	if d.Err != nil {
		s.Error = d.Err.Error()
	}
	return s
}

func (s Story) document() news.Document {
	d := news.Document{ID: s.ID, Text: s.Text, Title: s.Title, Date: news.Date{Year: int16(s.Year), Month: uint8(s.Month), Day: uint8(s.Day)}, Rendered: s.Rendered, File: s.Source}
	if s.Meta != "" {
		d.Meta = []byte(s.Meta)
	}
	if s.Error != "" {
		d.Err = errors.New(s.Error)
	}
	return d
}

// Namespace is that of the counters, which are extracted, failed and events.
const Namespace = "sluice"

var extracted, failed, events = beam.NewCounter(Namespace, "extracted"), beam.NewCounter(Namespace, "failed"), beam.NewCounter(Namespace, "events")

// Extract gives for each Story the line that sluice extract prints. Those of the documents that failed come apart.
func Extract(s beam.Scope, stories beam.PCollection, pack Pack) (records, failures beam.PCollection) {
	return beam.ParDo2(s.Scope("sluiceio.Extract"), &extractFn{Pack: pack}, stories)
}

type extractFn struct {
	Pack Pack

	worker pipeline.Contained[int]
	line   []byte
}

func (f *extractFn) Setup() error {
	pack, err := f.Pack.load()
	f.worker.New = func() pipeline.Worker[int] {
		x, writer := pack.NewExtractor(), new(output.JSONLines)
		return func(dst []byte, d news.Document) ([]byte, int) {
			result := x.Extract(d)
			return writer.Append(dst, result), len(result.Events)
		}
	}
	return err
}

func (f *extractFn) ProcessElement(ctx context.Context, story Story, record, failure func(string)) {
	d := story.document()
	var found int
	f.line, found = f.worker.Do(f.line[:0], &d)
	if line := string(f.line[:len(f.line)-1]); d.Err != nil {
		failed.Inc(ctx, 1)
		failure(line)
	} else {
		extracted.Inc(ctx, 1)
		events.Inc(ctx, int64(found))
		record(line)
	}
}
