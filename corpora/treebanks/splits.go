package treebanks

import (
	"fmt"
	"io"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A SplitEntry is a document of a corpus, as its split table lists it.
type SplitEntry struct{ Doc, Genre string }

// ReadSplits reads a tab-separated table whose first columns are doc, split
// and genre. It lists the documents of each split (train, dev, test) in order.
func ReadSplits(r io.Reader) (map[string][]SplitEntry, error) {
	var err error
	splits := map[string][]SplitEntry{}
	for number, line := range textfile.NumberedLines(r, &err) {
		columns := strings.Split(line, "\t")
		switch {
		case number == 1:
			if !strings.HasPrefix(line, "doc\tsplit\tgenre") {
				return nil, fmt.Errorf("line 1: the header is %q, not doc, split and genre", line)
			}
		case len(columns) >= 3:
			splits[columns[1]] = append(splits[columns[1]], SplitEntry{Doc: columns[0], Genre: columns[2]})
		case strings.TrimSpace(line) != "":
			return nil, fmt.Errorf("line %d: no split and genre", number)
		}
	}
	return splits, err
}
