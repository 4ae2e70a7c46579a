package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"strings"
)

// A row is the cells of one record of a table, or a failure to read them.
type row struct {
	line      int
	separator byte // 0 if the cells were not cut from text
	cells     []string
	err       error
}

// rows reads CSV or TSV as spreadsheets save it: with commas, semicolons or tabs. It leaves out the empty rows.
// It finds where each record ends before it parses it, so that a bad one is bounded, and costs no other.
func rows(text *bufio.Reader, limit int) iter.Seq[row] {
	return rowsPartedBy(separatorOf(text, Fields{}), text, limit)
}

func rowsPartedBy(separator byte, text *bufio.Reader, limit int) iter.Seq[row] {
	return func(yield func(row) bool) {
		buffer := bufio.NewReader(nil)
		var record []byte
		var current row
		open := false
		for l := range lines(text, limit) {
			if !open {
				record, current = record[:0], row{line: l.number, separator: separator}
			}
			open = endsInQuotes(l.text, separator, open)
			if current.err = cmp.Or(current.err, l.err); len(record)+len(l.text) > limit {
				current.err = errTooLarge(limit)
			} else {
				record = append(append(record, l.text...), '\n')
			}
			if open || l.number == 1 && bytes.HasPrefix(l.text, []byte("sep=")) {
				continue
			}
			if current.err == nil {
				buffer.Reset(bytes.NewReader(record))
				current.cells, current.err = parseRow(buffer, record, separator, l.number)
			}
			if (current.err != nil || filled(current.cells) > 0) && !yield(current) {
				return
			}
		}
		if open {
			err := errors.New("a quote that opens here is never closed, so the rest of the file is not read")
			yield(row{line: current.line, err: breakOff{err}})
		}
	}
}

// endsInQuotes reports whether a line ends inside a quoted cell. As in a spreadsheet, only a quote at the start of a cell opens one.
func endsInQuotes(line []byte, separator byte, open bool) bool {
	for at := 0; ; at++ {
		next := bytes.IndexByte(line[at:], '"')
		if next < 0 {
			return open
		}
		switch at += next; {
		case !open:
			open = at == 0 || line[at-1] == separator
		case at+1 < len(line) && line[at+1] == '"':
			at++
		default:
			open = false
		}
	}
}

func parseRow(buffer *bufio.Reader, record []byte, separator byte, lastLine int) ([]string, error) {
	parser := csv.NewReader(buffer)
	parser.Comma = rune(separator)
	cells, err := parser.Read()
	switch oneLine := bytes.Count(record, []byte("\n")) == 1; {
	case err == nil || len(bytes.TrimSpace(record)) == 0:
		return cells, nil
	case errors.Is(err, csv.ErrBareQuote): // he said "no"
		parser = csv.NewReader(bytes.NewReader(record))
		parser.Comma, parser.LazyQuotes = rune(separator), true
		return parser.Read()
	case oneLine && separator == '\t': // many programs write TSV with no quoting at all
		return strings.Split(string(record[:len(record)-1]), "\t"), nil
	}
	return nil, fmt.Errorf("a quoted cell, which ends on line %d, has a quote that is not doubled", lastLine)
}

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[i])
}

// filled counts the cells that are not blank.
func filled(cells []string) (n int) {
	for i := range cells {
		if cellAt(cells, i) != "" {
			n++
		}
	}
	return n
}

// mostTitleRows is how far down a header may be.
const mostTitleRows = 20

// underHeader passes over any title, finds the first row that fits, and visits the rows below it while they are wanted.
// If none fits, it gives what was wrong with the widest, which is the likeliest header.
func underHeader(table iter.Seq[row], fits func(header []string) error, visit func(header []string, r row) bool) error {
	var header, widest []string
	above := 0
	for r := range table {
		switch {
		case header != nil:
			if !visit(header, r) {
				return nil
			}
			continue
		case r.err != nil:
			return fmt.Errorf("line %d: %w", r.line, r.err)
		case fits(r.cells) == nil:
			header = r.cells
		case filled(r.cells) > filled(widest):
			widest = r.cells
		}
		if above++; above > mostTitleRows && header == nil {
			break
		}
	}
	if header == nil && widest != nil {
		return fits(widest)
	}
	return nil
}
