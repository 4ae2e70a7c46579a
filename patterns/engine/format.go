package engine

import (
	"github.com/sluice-ie/sluice/corpora/stored"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
)

// Format is the latest version of the language of packs. A file that names none is in format 1.
const Format = 1

// checkFormat comes before all else, since the new keys of a later format would pass for typing mistakes.
func (l *loader) checkFormat(top *layer) error {
	for _, value := range top.all("format") {
		before := len(l.faults)
		format := l.integer(value)
		if err := stored.RefuseNewer("the pack is", format, Format); err != nil {
			return &tomlfile.Fault{Place: value.Place(), Cause: err.Error()}
		} else if format < 1 && len(l.faults) == before {
			l.fail(value.Place(), "formats are numbered from 1")
		}
	}
	return nil
}
