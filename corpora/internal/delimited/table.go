// Package delimited reads CSV and TSV as spreadsheets save them.
package delimited

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Row is the cells of one record of a table, or a failure to read them.
type Row struct {
	Line      int
	Separator byte // 0 if the cells were not cut from text
	Cells     []string
	Err       error
}

// Rows reads CSV or TSV as spreadsheets save it: with commas, semicolons or tabs. It leaves out the empty rows.
// It finds where each record ends before it parses it, so that a bad one is bounded, and costs no other.
func Rows(text *bufio.Reader, limit int) iter.Seq[Row] {
	return RowsPartedBy(SeparatorOf(text, func([][]string) int { return -1 }), text, limit)
}

// RowsPartedBy yields the rows of a table whose separator is known.
func RowsPartedBy(separator byte, text *bufio.Reader, limit int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		buffer := bufio.NewReader(nil)
		var record []byte
		var current Row
		open := false
		for l := range textfile.Lines(text, limit) {
			if !open {
				record, current = record[:0], Row{Line: l.Number, Separator: separator}
			}
			open = endsInQuotes(l.Text, separator, open)
			if current.Err = cmp.Or(current.Err, l.Err); len(record)+len(l.Text) > limit {
				current.Err = textfile.ErrTooLarge(limit)
			} else {
				record = append(append(record, l.Text...), '\n')
			}
			if open || l.Number == 1 && bytes.HasPrefix(l.Text, []byte("sep=")) {
				continue
			}
			if current.Err == nil {
				buffer.Reset(bytes.NewReader(record))
				current.Cells, current.Err = parseRow(buffer, record, separator, l.Number)
			}
			if (current.Err != nil || Filled(current.Cells) > 0) && !yield(current) {
				return
			}
		}
		if open {
			err := errors.New("a quote that opens here is never closed, so the rest of the file is not read")
			yield(Row{Line: current.Line, Err: textfile.BreakOff{Cause: err}})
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

// CellAt gives a cell of a row, or "" if the row has none there.
func CellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[i])
}

// Filled counts the cells that are not blank.
func Filled(cells []string) (n int) {
	for i := range cells {
		if CellAt(cells, i) != "" {
			n++
		}
	}
	return n
}

// MostTitleRows is how far down a header may be.
const MostTitleRows = 20

// UnderHeader passes over any title, finds the first row that fits, and visits the rows below it while they are wanted.
// If none fits, it gives what was wrong with the widest, which is the likeliest header.
func UnderHeader(table iter.Seq[Row], fits func(header []string) error, visit func(header []string, r Row) bool) error {
	var header, widest []string
	above := 0
	for r := range table {
		switch {
		case header != nil:
			if !visit(header, r) {
				return nil
			}
			continue
		case r.Err != nil:
			return fmt.Errorf("line %d: %w", r.Line, r.Err)
		case fits(r.Cells) == nil:
			header = r.Cells
		case Filled(r.Cells) > Filled(widest):
			widest = r.Cells
		}
		if above++; above > MostTitleRows && header == nil {
			break
		}
	}
	if header == nil && widest != nil {
		return fits(widest)
	}
	return nil
}

// ColumnOf finds a field by its name, or else by its key.
func ColumnOf(names []string, name string) int {
	if exact := slices.Index(names, name); exact >= 0 {
		return exact
	}
	key := FieldKey(name)
	return slices.IndexFunc(names, func(other string) bool { return FieldKey(other) == key })
}

// FieldKey is what a field is known by: "Published At" and "published_at" are one.
func FieldKey(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-.\t\u00a0\u200b\ufeff", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
