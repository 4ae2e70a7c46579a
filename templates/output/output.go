// Package output writes results: as JSON Lines, CSV or MUC-4 responses, and as text or a page for people.
//
// This package is not stable for other modules.
package output

import (
	"bytes"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/templates"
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
	return shortID(r) + "#" + strconv.Itoa(event+1)
}

// longestID is more than a URL takes. An id that is a whole story, by a slip in --id-field, is longer.
const longestID = 2048

// shortID is a document's id where it is repeated for each event.
func shortID(r *templates.Result) string { return cut(r.Document.ID, longestID) }

// cut shortens a text that has more than some bytes, and marks the place.
func cut(text string, most int) string {
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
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
