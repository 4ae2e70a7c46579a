package service

import (
	"fmt"
	"net/http"
)

// routingErrors turns the plain text with which net/http's router and file server refuse a request into JSON.
type routingErrors struct {
	http.ResponseWriter
	request  *http.Request
	replaced bool
}

func (w *routingErrors) WriteHeader(status int) {
	var reason string
	switch {
	case w.Header().Get("Content-Type") == "application/json":
	case status == http.StatusNotFound:
		reason = fmt.Sprintf("there is nothing at %.100q; see /openapi.json", w.request.URL.Path)
	case status == http.StatusMethodNotAllowed:
		reason = fmt.Sprintf("%.100q takes %s, not %.20s", w.request.URL.Path, w.Header().Get("Allow"), w.request.Method)
	}
	w.replaced = reason != ""
	if w.replaced {
		send(w.ResponseWriter, Refuse(status, reason))
		return
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *routingErrors) Write(body []byte) (int, error) {
	if w.replaced {
		return len(body), nil
	}
	return w.ResponseWriter.Write(body)
}

// Unwrap lets an http.ResponseController flush.
func (w *routingErrors) Unwrap() http.ResponseWriter { return w.ResponseWriter }
