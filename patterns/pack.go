// Package patterns finds events in English news. It is Sluice as a library.
//
// A [Pack] says what to look for. [Load] it once, and call [Pack.Extract] from
// as many goroutines as you like:
//
//	pack, err := patterns.Load("deals")
//	...
//	result, err := pack.Extract(patterns.Document{Text: text})
//
// The models and the built-in packs are linked into the program, so there are
// no files to ship with it. docs/packs.md, in the repository, is the reference
// for writing a pack.
package patterns

import (
	"errors"
	"sync"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/pipeline"
	"github.com/sluice-ie/sluice/patterns/engine"
)

// A Pack is a loaded set of templates, with the patterns that fill them. It is
// immutable, and safe for concurrent use.
type Pack struct {
	compiled *engine.Pack
	options  Options
	workers  sync.Pool
}

// Options change how a pack extracts. The zero value has the defaults.
type Options struct {
	// AllStatuses keeps the events that a template leaves out by status: by default, the possible and negated ones.
	AllStatuses bool
	// Accurate uses the chart parser, which is more accurate and much slower.
	Accurate bool
}

// BuiltIn lists the names of the built-in packs.
func BuiltIn() []string { return engine.BuiltIn() }

// Load reads the built-in pack with a name, or else the TOML file or folder at
// a path, with its weights if it has any. The error has a line for each mistake
// in the pack, as FILE:LINE:COLUMN: cause.
func Load(nameOrPath string) (*Pack, error) { return wrap(engine.Load(nameOrPath)) }

// Parse loads a pack from TOML text. Errors call the text name, as do results
// unless the pack names itself. Paths in it start from the working folder. It
// takes no weights, not even those of a pack that it extends.
func Parse(name, text string) (*Pack, error) { return wrap(engine.Parse(name, text)) }

func wrap(compiled *engine.Pack, err error) (*Pack, error) {
	if err != nil {
		return nil, err
	}
	return &Pack{compiled: compiled}, nil
}

// With gives the same pack with other options, and leaves p as it is. Keep the
// new pack for all the documents, since it has scratch memory of its own.
func (p *Pack) With(options Options) *Pack {
	if p == nil {
		return nil
	}
	return &Pack{compiled: p.compiled, options: options}
}

// Extract finds the events of a document. It refuses a text that is not UTF-8
// or is over 16 MB, and a date that it cannot read. A fault in the analysis is
// an error too, never a panic, and the pack is still good for other documents.
func (p *Pack) Extract(d Document) (*Result, error) { return p.run(d, false) }

// Explain is [Pack.Extract] with the Why of each [Fill] set. It is slower.
func (p *Pack) Explain(d Document) (*Result, error) { return p.run(d, true) }

func (p *Pack) run(d Document, explain bool) (*Result, error) {
	if p == nil || p.compiled == nil {
		return nil, errors.New("the pack is not loaded; use Load or Parse")
	}
	checked, err := d.check()
	if err != nil {
		return nil, err
	}
	w, ok := p.workers.Get().(*worker)
	if !ok {
		w = p.newWorker()
	}
	defer p.workers.Put(w)
	w.explain = explain
	_, result := w.Do(nil, &checked)
	if checked.Err != nil {
		return nil, checked.Err
	}
	if len(d.Meta) > 0 {
		result.Meta = d.Meta.Clone()
	}
	return result, nil
}

// A worker is the scratch memory of one call.
type worker struct {
	pipeline.Contained[*Result]
	explain bool
}

func (p *Pack) newWorker() *worker {
	w := &worker{}
	w.New = func() pipeline.Worker[*Result] {
		x, c := p.compiled.NewExtractor(), new(converter)
		x.AllStatuses, x.Accurate = p.options.AllStatuses, p.options.Accurate
		return func(_ []byte, d news.Document) ([]byte, *Result) {
			if !w.explain || d.Err != nil {
				return nil, c.result(x.Extract(d))
			}
			found, accounts := x.Explain(d)
			x.Trace = nil // or it would slow the calls that follow
			result := c.result(found)
			result.addExplanations(accounts)
			return nil, result
		}
	}
	return w
}
