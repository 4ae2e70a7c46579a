// Package output writes results: as JSON Lines, CSV or MUC-4 responses, and as text or a page for people.
package output

import (
	"bytes"
	"runtime/debug"
	"strconv"
	"sync"

	"github.com/sluice-ie/sluice/internal/cascade/view"
	"github.com/sluice-ie/sluice/internal/templates"
)

// A Writer appends the whole record of one document, even if it has no event
// or could not be read. It may keep scratch memory, so each worker has its own.
type Writer interface {
	Append(dst []byte, r *templates.Result) []byte
}

// Version is the version that the go command stamped on the program.
var Version = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
})

// EventID is what every format calls one of a result's events.
func EventID(r *templates.Result, event int) string {
	return r.Document.ID + "#" + strconv.Itoa(event+1)
}

func appendNumber(dst []byte, n float64) []byte { return strconv.AppendFloat(dst, n, 'f', -1, 64) }

// OneLine makes a user's text printable, with single blanks inside and none around it.
func OneLine(text string) string { return string(bytes.TrimSpace(view.AppendLine(nil, text))) }

// wording is a fill as the story puts it, or its value if it has no span.
func wording(r *templates.Result, f *templates.Fill) string {
	if f.Span.IsZero() {
		return OneLine(f.Value.String())
	}
	return OneLine(r.Text(f.Span))
}
