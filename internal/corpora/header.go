package corpora

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
)

const (
	// sniffed is how much of a table is looked at to tell what parts its cells.
	sniffed = 32 << 10
	// sampledRows takes in the lowest header, and some rows below it.
	sampledRows = mostTitleRows + 5
	separators  = "\t;,|"
)

// separatorOf picks the separator that gives the highest header, since prose is full of commas and semicolons.
// Failing that, it is the one that cuts the most rows into the same number of cells, two or more.
func separatorOf(text *bufio.Reader, fields Fields) byte {
	start := peekAtHeader(text, fields)
	rest, declared := bytes.CutPrefix(start, []byte("sep="))
	if declared && len(rest) > 1 && rest[1] == '\n' && strings.IndexByte(separators, rest[0]) >= 0 {
		return rest[0]
	}
	best, highest, most := byte(','), sampledRows, 0
	for _, separator := range []byte(separators) {
		sample := sampleRows(start, separator)
		if at := fields.headerAmong(sample); at >= 0 && at < highest && len(sample[at]) > 1 {
			best, highest = separator, at
		} else if alike := mostOfOneWidth(sample); highest == sampledRows && alike > most {
			best, most = separator, alike
		}
	}
	return best
}

// peekAtHeader gives the start of a table. A first line that is plainly the header is enough, so that the rows of a
// slow pipe do not wait for more. A failure comes back when the text is read.
func peekAtHeader(text *bufio.Reader, fields Fields) []byte {
	var start []byte
	for err := error(nil); err == nil && len(start) < sniffed && !bytes.Contains(start, []byte("\n")); {
		start, err = text.Peek(max(text.Buffered(), len(start)+1))
	}
	first, _, _ := bytes.Cut(start, []byte("\n"))
	for _, separator := range []byte(separators) {
		if sample := sampleRows(first, separator); fields.headerAmong(sample) == 0 && filled(sample[0]) > 1 {
			return first
		}
	}
	start, _ = text.Peek(sniffed)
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

// sampleRows cuts the first rows of a table as best it can, and leaves out the empty ones.
func sampleRows(start []byte, separator byte) (sample [][]string) {
	trial := csv.NewReader(bytes.NewReader(start))
	trial.Comma, trial.FieldsPerRecord, trial.LazyQuotes = rune(separator), -1, true
	for cells, err := trial.Read(); err == nil && len(sample) < sampledRows; cells, err = trial.Read() {
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, " "+separators) != "" }) {
			sample = append(sample, cells)
		}
	}
	return sample
}

// headerAmong finds the header among the first rows of a table, or gives -1.
// A word such as "Story" does not make one by itself: it may be a title above the header, or a cell below it.
func (f Fields) headerAmong(sample [][]string) int {
	oneColumn, widestAbove := -1, 0
	for at, cells := range sample[:min(len(sample), mostTitleRows+1)] {
		l, unfit := f.find(cells)
		width := filled(cells)
		switch {
		case unfit != nil:
		case width == 1 && oneColumn < 0 && (widestAbove <= 1 || f.Text != ""):
			oneColumn = at
		case width > 1 && (at == 0 || l.size() > 1 || f.Text != "" && oneColumn < 0):
			return at
		case width > 1 && headsRows(cells, sample[at+1:], l.at[textField], width > widestAbove):
			return at
		}
		widestAbove = max(widestAbove, width)
	}
	return oneColumn
}

// mostWordsInAName tells the name of a column from a piece of a story.
const mostWordsInAName = 5

// headsRows reports whether some cells read as names, and a row below has a text where they say.
func headsRows(cells []string, below [][]string, textAt int, isWidest bool) bool {
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(cell, " ") > mostWordsInAName }) {
		return false
	}
	return slices.ContainsFunc(below, func(other []string) bool {
		text := cellAt(other, textAt)
		return len(other) <= len(cells) && text != "" && (isWidest || strings.Contains(text, " "))
	})
}
