// Package service is Sluice over HTTP. openapi.json describes it.
package service

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"golang.org/x/sync/semaphore"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
)

//go:embed openapi.json
var openAPI []byte

// Config says whom a service answers, and how much it takes on.
type Config struct {
	Token       string      // that every request must bear; if empty, only this machine is answered
	Reader      news.Reader // of the documents in a request
	Workers     int
	MaxBody     int64 // bytes
	MaxRequests int
	Timeout     time.Duration
}

// bodiesInHand is how many of the largest bodies fit in the memory that all requests share.
const bodiesInHand = 8

// A Service answers requests about the packs that it is offered.
type Service struct {
	Config
	mux      *http.ServeMux
	meters   meters
	requests *semaphore.Weighted
	memory   *semaphore.Weighted
	idle     chan *worker

	mu    sync.RWMutex
	packs map[string]*engine.Pack
}

// New makes a service with the built-in packs.
func New(c Config) (*Service, error) {
	c.Reader.Format = news.JSONLines
	s := &Service{
		Config: c, mux: http.NewServeMux(), meters: newMeters(), packs: map[string]*engine.Pack{}, idle: make(chan *worker, c.Workers),
		requests: semaphore.NewWeighted(int64(c.MaxRequests)), memory: semaphore.NewWeighted(bodiesInHand * c.MaxBody),
	}
	for range c.Workers {
		s.idle <- newWorker()
	}
	for _, name := range engine.BuiltIn() {
		pack, err := engine.Load(name)
		if err != nil {
			return nil, err
		}
		s.Offer(name, pack)
	}
	s.Handle("POST /v1/extract", s.extract)
	s.Handle("POST /v1/parse", s.parse)
	s.Handle("GET /v1/packs", s.listPacks)
	s.Handle("GET /metrics", func(w http.ResponseWriter, _ *Request) error {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		s.meters.write(w)
		return nil
	})
	s.Publish("GET /healthz", fixed("text/plain", []byte("ok\n")))
	s.Publish("GET /openapi.json", fixed("application/json", openAPI))
	return s, nil
}

func fixed(contentType string, content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = w.Write(content) // it fails only if the client has gone
	}
}

// Offer serves a pack under a name, in place of any that had it.
func (s *Service) Offer(name string, pack *engine.Pack) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.packs[name] = pack
}

func (s *Service) names() []string { return slices.Sorted(maps.Keys(s.packs)) }

func (s *Service) pack(name string) (*engine.Pack, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if pack := s.packs[name]; pack != nil {
		return pack, nil
	}
	status := http.StatusNotFound
	if name == "" {
		status = http.StatusBadRequest
	}
	return nil, Refuse(status, fmt.Sprintf("no pack is named %.60q; add ?pack= and one of %s", name, strings.Join(s.names(), ", ")))
}

func (s *Service) listPacks(w http.ResponseWriter, _ *Request) error {
	var all []Outline
	s.mu.RLock()
	for _, name := range s.names() {
		all = append(all, OutlineOf(name, s.packs[name]))
	}
	s.mu.RUnlock()
	return Reply(w, all)
}

// Reply writes a value as JSON.
func Reply[T any](w http.ResponseWriter, value T) error {
	w.Header().Set("Content-Type", "application/json")
	body, err := json.Marshal(value, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
	if err == nil {
		_, _ = w.Write(append(body, '\n')) // it fails only if the client has gone
	}
	return err
}

// Serve answers requests until ctx ends, and then finishes those in hand.
func (s *Service) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: s.Timeout, WriteTimeout: 2 * s.Timeout, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	stopped := make(chan error, 1)
	defer context.AfterFunc(ctx, func() { stopped <- server.Shutdown(context.WithoutCancel(ctx)) })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return <-stopped
}
