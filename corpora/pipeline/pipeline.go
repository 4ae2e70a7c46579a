// Package pipeline runs documents through workers, in order.
//
// This package is not stable for other modules.
package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"golang.org/x/sync/semaphore"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
	"github.com/sluice-ie/sluice/corpora/news"
)

// A Worker appends the output for a document to dst, also for a document that
// has an error, and says what it found. It is never called from two goroutines at once.
type Worker[T any] func(dst []byte, d news.Document) ([]byte, T)

// A Pipeline works on documents in parallel and writes their output in input order.
type Pipeline[T any] struct {
	Workers   int                            // at least 1
	NewWorker func() Worker[T]               // called on demand, perhaps from several goroutines
	Done      func(d news.Document, found T) // called in input order, from the goroutine that called Run
}

const (
	// jobsPerWorker is how far the others may run ahead of a worker with a long document.
	jobsPerWorker = 64
	// textInFlight bounds the bytes of the documents that are read but not yet written.
	textInFlight = 2 * news.MaxDocumentSize
	// flushEvery is how many documents may go by before the writer has its chance to fail, however little they give.
	flushEvery = 256
	// keptOutput is the largest buffer that is reused; one huge document must not leave many such behind.
	keptOutput = 256 << 10
)

type job[T any] struct {
	document news.Document
	place    int // in the input, from 0
	weight   int64
	output   []byte
	found    T
	finished chan struct{}
}

// Run writes only whole records to w. A worker's panic becomes its document's
// error, and the rest go on. The only error returned is that of w.
func (p Pipeline[T]) Run(documents iter.Seq[news.Document], w io.Writer) error {
	return p.run(documents, w, func(*int) Worker[T] { return p.NewWorker() })
}

// run is Run with workers that can look up the place of the document in hand.
func (p Pipeline[T]) run(documents iter.Seq[news.Document], w io.Writer, newWorker func(place *int) Worker[T]) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	size := p.Workers * jobsPerWorker
	todo, ordered, free := make(chan *job[T], size), make(chan *job[T], size), make(chan *job[T], size)
	for range size {
		free <- &job[T]{finished: make(chan struct{}, 1)}
	}
	memory := semaphore.NewWeighted(textInFlight)
	for range p.Workers {
		go work(todo, newWorker)
	}
	go func() {
		defer close(todo)
		defer close(ordered)
		place := 0
		for d := range documents {
			weight := int64(min(d.Size(), textInFlight))
			if memory.Acquire(ctx, weight) != nil {
				return
			}
			select {
			case j := <-free:
				j.document, j.place, j.weight = d, place, weight
				place++
				ordered <- j
				todo <- j
			case <-ctx.Done():
				return
			}
		}
	}()

	var pending []byte
	done := 0
	for j := range ordered {
		<-j.finished
		done++
		pending = append(pending, j.output...)
		// With nothing queued the input may be a slow stream, whose reader should not have to wait.
		if len(pending) >= textfile.BufferSize || len(ordered) == 0 || done%flushEvery == 0 {
			if _, err := w.Write(pending); err != nil {
				return err
			}
			pending = pending[:0]
		}
		p.Done(j.document, j.found)
		memory.Release(j.weight)
		if j.document = (news.Document{}); cap(j.output) > keptOutput {
			j.output = nil
		}
		free <- j
	}
	return nil
}

func work[T any](todo <-chan *job[T], newWorker func(place *int) Worker[T]) {
	var place int
	worker := Contained[T]{New: func() Worker[T] { return newWorker(&place) }}
	for j := range todo {
		place = j.place
		j.output, j.found = worker.Do(j.output[:0], &j.document)
		j.finished <- struct{}{}
	}
}

// Each is a Pipeline for documents that are in memory, and that give no output. The work and the
// visits, which are in order, are told each document's place. The error is the first that a document has.
func Each[T any](documents []news.Document, workers int, newWorker func() func(place int, d news.Document) T, visit func(place int, found T)) (err error) {
	visited := 0
	p := Pipeline[T]{Workers: workers, Done: func(d news.Document, found T) {
		err = cmp.Or(err, d.Err)
		visit(visited, found)
		visited++
	}}
	_ = p.run(slices.Values(documents), io.Discard, func(place *int) Worker[T] { // only a writer can fail
		work := newWorker()
		return func(dst []byte, d news.Document) ([]byte, T) { return dst, work(*place, d) }
	})
	return err
}

// A refusal is what a worker panics with, from any depth, to turn away a document that is past a limit.
type refusal struct{ error }

// Refuse ends the work on the document in hand, which gets the error.
func Refuse(err error) { panic(refusal{err}) }

// Contained is a worker whose panic becomes the error of the document in hand.
type Contained[T any] struct {
	New    func() Worker[T]
	worker Worker[T]
}

// Do appends the output for a document to dst.
func (c *Contained[T]) Do(dst []byte, d *news.Document) (output []byte, found T) {
	if c.worker == nil {
		c.worker = c.New()
	}
	defer func() {
		if fault := recover(); fault != nil {
			// The old worker's scratch memory can no longer be trusted.
			c.worker = c.New()
			cause := fmt.Errorf("a fault in Sluice stopped the analysis: %v", fault)
			if refused, ok := fault.(refusal); ok {
				cause = refused.error
			}
			d.Text, d.Err = "", fmt.Errorf("%s: %w", cmp.Or(d.Source(), d.ID), cause)
			output, found = c.worker(dst, *d)
		}
	}()
	d.ReadPage()
	return c.worker(dst, *d)
}
