package news

import (
	"maps"
	"slices"
	"sync"
)

// A Note counts something that reading passed over without failing, such as a date that cannot be read.
type Note struct {
	Cause   string // reads after a count, whatever the count: "passed over: not HTML"
	Count   int
	Example string // one place where it happened: "news.csv:12"
}

// Notes gathers the notes of a run, from any goroutine. A nil *Notes gathers none.
type Notes struct {
	mutex   sync.Mutex
	byCause map[string]Note
	parent  *Notes // the run's, if these are one file's
}

func (n *Notes) add(cause, place string) {
	if n == nil {
		return
	}
	n.parent.add(cause, place)
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.byCause == nil {
		n.byCause = map[string]Note{}
	}
	note, seen := n.byCause[cause]
	if !seen {
		note = Note{Cause: cause, Example: place}
	}
	note.Count++
	n.byCause[cause] = note
}

// All gives the notes in order of cause.
func (n *Notes) All() []Note {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	var notes []Note
	for _, cause := range slices.Sorted(maps.Keys(n.byCause)) {
		notes = append(notes, n.byCause[cause])
	}
	return notes
}
