package output

import (
	"bytes"
	"encoding/csv"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/templates"
)

// CSV writes a table as text, for a spreadsheet. It keeps no scratch memory, so workers may share it.
type CSV struct {
	Table     *Table
	Separator rune // a comma, or a tab for TSV
}

// Opening gives the header, after the mark by which a spreadsheet knows UTF-8.
func (w CSV) Opening() []byte {
	return w.appendRows([]byte("\ufeff"), slices.Values([][]string{w.Table.Headings()}))
}

// Append appends a row for each event of a result.
func (w CSV) Append(dst []byte, r *templates.Result) []byte {
	if len(r.Events) == 0 {
		return dst
	}
	return w.appendRows(dst, w.Table.Rows(r))
}

func (w CSV) appendRows(dst []byte, rows iter.Seq[[]string]) []byte {
	out := bytes.NewBuffer(dst)
	table := csv.NewWriter(out)
	table.Comma, table.UseCRLF = w.Separator, true
	for row := range rows {
		for i := range row {
			row[i] = AsCell(row[i])
		}
		_ = table.Write(row) // a Buffer takes anything
	}
	table.Flush()
	return out.Bytes()
}

// longestCell is just under what a spreadsheet holds; past that it breaks the row.
const longestCell = 32000

// FitCell cuts a text that is too long for a spreadsheet's cell.
func FitCell(text string) string { return cut(text, longestCell) }

// AsCell keeps a spreadsheet from running text as a formula, by the apostrophe that marks a cell as text.
func AsCell(text string) string {
	text = FitCell(text)
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " \n\u00a0\ufeff"))
	if strings.ContainsRune("=+-@\t\r＝＋－＠", first) && (text[0] != '-' || len(text) < 2 || strings.Trim(text[1:], "0123456789.") != "") {
		return "'" + text
	}
	return text
}
