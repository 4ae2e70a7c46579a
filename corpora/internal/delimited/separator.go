package delimited

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
)

const (
	// Sniffed is how much of a table is looked at to tell what parts its cells.
	Sniffed = 32 << 10
	// SampledRows takes in the lowest header, and some rows below it.
	SampledRows = MostTitleRows + 5
	separators  = "\t;,|"
)

// A HeaderFinder gives the place of the header among the first rows of a table, or -1.
type HeaderFinder func(sample [][]string) int

// SeparatorOf picks the separator that gives the highest header, since prose is full of commas and semicolons.
// Failing that, it is the one that cuts the most rows into the same number of cells, two or more.
func SeparatorOf(text *bufio.Reader, findHeader HeaderFinder) byte {
	start := peekAtHeader(text, findHeader)
	rest, declared := bytes.CutPrefix(start, []byte("sep="))
	if declared && len(rest) > 1 && rest[1] == '\n' && strings.IndexByte(separators, rest[0]) >= 0 {
		return rest[0]
	}
	best, highest, most := byte(','), SampledRows, 0
	for _, separator := range []byte(separators) {
		sample := SampleRows(start, separator)
		if at := findHeader(sample); at >= 0 && at < highest && len(sample[at]) > 1 {
			best, highest = separator, at
		} else if alike := mostOfOneWidth(sample); highest == SampledRows && alike > most {
			best, most = separator, alike
		}
	}
	return best
}

// peekAtHeader gives the start of a table. A first line that is plainly the header is enough, so that the rows of a
// slow pipe do not wait for more. A failure comes back when the text is read.
func peekAtHeader(text *bufio.Reader, findHeader HeaderFinder) []byte {
	var start []byte
	for err := error(nil); err == nil && len(start) < Sniffed && !bytes.Contains(start, []byte("\n")); {
		start, err = text.Peek(max(text.Buffered(), len(start)+1))
	}
	first, _, _ := bytes.Cut(start, []byte("\n"))
	for _, separator := range []byte(separators) {
		if sample := SampleRows(first, separator); findHeader(sample) == 0 && Filled(sample[0]) > 1 {
			return first
		}
	}
	start, _ = text.Peek(Sniffed)
	return start
}

func mostOfOneWidth(sample [][]string) (most int) {
	widths := map[int]int{}
	for _, cells := range sample {
		if len(cells) > 1 {
			widths[len(cells)]++
			most = max(most, widths[len(cells)])
		}
	}
	return most
}

// SampleRows cuts the first rows of a table as best it can, and leaves out the empty ones.
func SampleRows(start []byte, separator byte) (sample [][]string) {
	trial := csv.NewReader(bytes.NewReader(start))
	trial.Comma, trial.FieldsPerRecord, trial.LazyQuotes = rune(separator), -1, true
	for cells, err := trial.Read(); err == nil && len(sample) < SampledRows; cells, err = trial.Read() {
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, " "+separators) != "" }) {
			sample = append(sample, cells)
		}
	}
	return sample
}
