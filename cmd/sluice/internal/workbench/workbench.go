// Package workbench is the page where a pack is worked on, and what that page asks for.
package workbench

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"net/http"
	"slices"
	"sync"
	"time"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cmd/sluice/internal/keyfile"
	"github.com/sluice-ie/sluice/cmd/sluice/internal/service"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/engine"
)

//go:embed page
var page embed.FS

// Setup is what a workbench works on.
type Setup struct {
	Service *service.Service
	Path    string       // of the pack, or a built-in name
	Pack    *engine.Pack // as loaded from there
	Stories []news.Document
	Key     *keys.Answers // nil if there is none
	Follow  bool          // the service takes up each save of the pack, as the page does
	Log     func(message string)

	KeyPaths  []string    // as the user gave them; a single one may have no story yet
	KeyFolder string      // of the keys that the workbench starts itself
	Reader    news.Reader // that read the stories
}

// A Workbench runs a pack over its stories, and again each time that it is saved.
type Workbench struct {
	Setup
	name string // that the pack is served under
	done <-chan struct{}

	keyFile    *keyfile.File
	keyNote    string                 // why it is not the key that was given
	uneditable map[string]keys.Answer // that key, if it has events to start from

	analysing sync.Mutex     // for kept, and for compiling against the pack's classes
	kept      []doc.Document // the analysis of each story, as far as any pack has needed it

	mu      sync.Mutex
	current *run // of the last pack that loaded
	state   state
	changed chan struct{} // closed when the state is replaced
}

// A state is all that the page shows beside one story.
type state struct {
	Revision int             `json:"revision"`
	Pack     service.Outline `json:"pack"`
	Path     string          `json:"path"`
	Mistakes []mistake       `json:"mistakes"`
	Stories  []heading       `json:"stories"`
	Changes  changes         `json:"changes"`
	Scores   []score         `json:"scores"`
	Seconds  float64         `json:"seconds"`
}

// Open adds a workbench to its service. It follows the pack's files until ctx ends.
func Open(ctx context.Context, setup Setup) (*Workbench, error) {
	b := &Workbench{Setup: setup, name: setup.Pack.Name, done: ctx.Done(), kept: make([]doc.Document, len(setup.Stories)), changed: make(chan struct{})}
	// A copy of a built-in pack has its name, and must not hide it.
	if setup.Path != b.name && slices.Contains(engine.BuiltIn(), b.name) {
		b.name += "-local"
	}
	if err := b.adopt(setup.Pack, time.Now()); err != nil {
		return nil, err
	}
	if err := b.openKey(); err != nil {
		return nil, err
	}
	b.Service.Offer(b.name, setup.Pack)
	files, err := fs.Sub(page, "page")
	if err != nil {
		return nil, err
	}
	b.Service.Publish("GET /{$}", http.FileServerFS(files))
	b.Service.Publish("GET /page/", http.FileServerFS(page))
	b.Service.Handle("POST /workbench/state", asking(b.nextState))
	b.Service.Handle("POST /workbench/story", asking(b.story))
	b.Service.Handle("POST /workbench/why-not", asking(b.whyNot))
	b.Service.Handle("POST /workbench/search", asking(b.search))
	b.handleKey()
	return b, b.watch(ctx)
}

// Name is what the service calls the pack.
func (b *Workbench) Name() string { return b.name }

// asking makes a handler of a function from a question to its answer, both in JSON.
func asking[Q, A any](answer func(context.Context, Q) (A, error)) service.Handler {
	return func(w http.ResponseWriter, r *service.Request) error {
		var question Q
		if err := json.Unmarshal(r.Body, &question, jsontext.AllowInvalidUTF8(true)); err != nil {
			return badQuestion(err)
		}
		value, err := answer(r.Context(), question)
		if err != nil {
			return err
		}
		return service.Reply(w, value)
	}
}

func badQuestion(err error) error {
	if fault, ok := errors.AsType[*tomlfile.Fault](err); ok {
		return service.Refuse(http.StatusBadRequest, fault.Cause+"\n"+fault.Excerpt())
	}
	return service.Refuse(http.StatusBadRequest, err.Error())
}

type stateQuestion struct {
	After int `json:"after"` // the revision that the page has
}

// nextState waits for news, and gives nil if there is none for a while.
func (b *Workbench) nextState(ctx context.Context, q stateQuestion) (*state, error) {
	for {
		b.mu.Lock()
		now, changed := b.state, b.changed
		b.mu.Unlock()
		if now.Revision != q.After {
			return &now, nil
		}
		select {
		case <-changed:
			continue
		case <-time.After(b.Service.Timeout / 2):
		case <-ctx.Done():
		case <-b.done:
		}
		return nil, nil
	}
}

func (b *Workbench) publish(change func(*state)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.state)
	b.state.Revision++
	close(b.changed)
	b.changed = make(chan struct{})
}

func (b *Workbench) latest() *run {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.current
}
