package treebanks

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A PronounCase is a row of the GAP corpus: a text with a pronoun, and two names that it may mean.
type PronounCase struct {
	Text    string
	Pronoun Stretch
	Names   [2]Stretch
	Means   [2]bool
}

// A Stretch is the half-open run of bytes [Start, End) of a text.
type Stretch struct{ Start, End int }

// ReadGAP yields the rows of a GAP table, and stops at the first error.
func ReadGAP(r io.Reader) iter.Seq2[*PronounCase, error] {
	return func(yield func(*PronounCase, error) bool) {
		var readErr error
		for number, line := range textfile.NumberedLines(r, &readErr) {
			if number == 1 || strings.TrimSpace(line) == "" {
				continue
			}
			c, err := pronounCaseOf(strings.Split(line, "\t"))
			if err != nil {
				yield(nil, fmt.Errorf("line %d: %w", number, err))
				return
			}
			if !yield(c, nil) {
				return
			}
		}
		if readErr != nil {
			yield(nil, readErr)
		}
	}
}

func pronounCaseOf(columns []string) (*PronounCase, error) {
	if len(columns) < 10 {
		return nil, fmt.Errorf("%d columns, but GAP has at least 10", len(columns))
	}
	c := &PronounCase{Text: columns[1], Means: [2]bool{columns[6] == "TRUE", columns[9] == "TRUE"}}
	letters := []rune(c.Text)
	for i, stretch := range []*Stretch{&c.Pronoun, &c.Names[0], &c.Names[1]} {
		column := []int{2, 4, 7}[i]
		words, offset := columns[column], columns[column+1]
		at, err := strconv.Atoi(offset)
		if err != nil || at < 0 || at > len(letters) || !strings.HasPrefix(string(letters[at:]), words) {
			return nil, fmt.Errorf("the text does not have %q at offset %s", words, offset)
		}
		stretch.Start = len(string(letters[:at]))
		stretch.End = stretch.Start + len(words)
	}
	return c, nil
}
