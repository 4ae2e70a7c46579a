package service

import (
	"bytes"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"
)

// A Request has passed the guards, and its body has been read.
type Request struct {
	*http.Request
	Body []byte
}

// A Handler answers a request, or gives an error before it has written anything.
type Handler func(http.ResponseWriter, *Request) error

type refusal struct {
	status int
	reason string
}

func (r *refusal) Error() string { return r.reason }

// Refuse makes an error that is sent with a status.
func Refuse(status int, reason string) error { return &refusal{status, reason} }

var (
	errBusy    = Refuse(http.StatusServiceUnavailable, "the service has too much in hand; try again shortly")
	errTooSlow = Refuse(http.StatusServiceUnavailable, "the request ran out of time; send less at once, or raise --timeout")
)

// send writes an error, and gives its status.
func send(w http.ResponseWriter, err error) int {
	status := http.StatusInternalServerError
	if r, ok := errors.AsType[*refusal](err); ok {
		status = r.status
	}
	switch w.Header().Set("Content-Type", "application/json"); status {
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.WriteHeader(status)
	_ = Reply(w, map[string]string{"error": err.Error()}) // strings always have a spelling
	return status
}

// IsLoopback reports whether a host, with or without a port, can only be this machine.
func IsLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, _ := netip.ParseAddr(name) // one that is no address is no loopback
	return strings.EqualFold(name, "localhost") || address.IsLoopback()
}

var sameOrigin http.CrossOriginProtection

// ServeHTTP keeps other web sites out. One that points its own name at this machine has the same origin, so with no token the name is checked too.
func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
	switch {
	case s.Token == "" && !IsLoopback(r.Host):
		send(w, Refuse(http.StatusForbidden, "with no SLUICE_TOKEN, the service answers only to localhost"))
	case sameOrigin.Check(r) != nil:
		send(w, Refuse(http.StatusForbidden, "requests from another web site are refused"))
	default:
		s.mux.ServeHTTP(&routingErrors{ResponseWriter: w, request: r}, r)
	}
}

// Publish adds a route that holds nothing of the user's, and so needs no token.
func (s *Service) Publish(route string, h http.Handler) { s.mux.Handle(route, h) }

// Handle adds a route behind the token and the bounds.
func (s *Service) Handle(route string, h Handler) {
	_, path, _ := strings.Cut(route, " ")
	seconds := s.meters.histogram(fmt.Sprintf("sluice_request_seconds{path=%q}", path))
	s.mux.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
		defer seconds.UpdateDuration(time.Now())
		status := http.StatusOK
		if err := s.admit(w, r, h); err != nil {
			status = send(w, err)
		}
		s.meters.counter(fmt.Sprintf(`sluice_requests_total{path=%q,status="%d"}`, path, status)).Inc()
	})
}

func (s *Service) admit(w http.ResponseWriter, r *http.Request, h Handler) error {
	if s.Token != "" && subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+s.Token)) != 1 {
		return Refuse(http.StatusUnauthorized, "the request needs the header Authorization: Bearer TOKEN")
	}
	if r.ContentLength > s.MaxBody {
		return s.errTooLarge()
	}
	if !s.requests.TryAcquire(1) {
		return errBusy
	}
	defer s.requests.Release(1)
	ctx, cancel := context.WithTimeout(r.Context(), s.Timeout)
	defer cancel()
	source := &charged{Reader: r.Body, service: s}
	defer func() { s.memory.Release(source.bytes) }()
	body := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), 1<<20)+bytes.MinRead))
	switch _, err := body.ReadFrom(source); {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	case errors.As(err, new(*refusal)):
		return err
	case err != nil:
		return Refuse(http.StatusBadRequest, "the body cannot be read: "+err.Error())
	}
	return h(w, &Request{r.WithContext(ctx), body.Bytes()})
}

func (s *Service) errTooLarge() error {
	return Refuse(http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is larger than %d MB; send less at once, or raise --max-body", s.MaxBody>>20))
}

// charged takes memory as the bytes come, since a body need not say how long it is.
type charged struct {
	io.Reader
	service *Service
	bytes   int64
}

func (c *charged) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.bytes+int64(n) > c.service.MaxBody {
		return 0, c.service.errTooLarge()
	} else if !c.service.memory.TryAcquire(int64(n)) {
		return 0, errBusy
	}
	c.bytes += int64(n)
	return n, err
}
