package tables

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

const rowsOfASheet = 1 << 20

// A Workbook writes .xlsx. When a sheet is full, the table goes on in the next, under the same headings.
type Workbook struct {
	table   *output.Table
	archive *zip.Writer
	sheet   io.Writer
	row     bytes.Buffer

	sheets, rows, maxRows int
}

// NewWorkbook starts a workbook.
func NewWorkbook(table *output.Table, out io.Writer) (*Workbook, error) {
	w := &Workbook{table: table, archive: zip.NewWriter(out), maxRows: rowsOfASheet}
	return w, w.startSheet()
}

func (w *Workbook) startPart(name, content string) (err error) {
	if w.sheet, err = w.archive.Create(name); err == nil {
		_, err = io.WriteString(w.sheet, xml.Header+content)
	}
	return err
}

func (w *Workbook) startSheet() error {
	w.sheets, w.rows = w.sheets+1, 0
	if err := w.startPart(sheetPart(w.sheets).name, fmt.Sprintf(sheetStart, len(w.table.Columns))); err != nil {
		return err
	}
	return w.writeRow(w.table.Headings(), boldStyle)
}

func (w *Workbook) endSheet() error {
	_, err := io.WriteString(w.sheet, sheetEnd)
	return err
}

// Add adds a row for each event of a result.
func (w *Workbook) Add(r *templates.Result) error {
	for row := range w.table.Rows(r) {
		if w.rows == w.maxRows {
			if err := cmp.Or(w.endSheet(), w.startSheet()); err != nil {
				return err
			}
		}
		if err := w.writeRow(row, plainStyle); err != nil {
			return err
		}
	}
	return nil
}

// writeRow types the cells. A string is stored as one, and so is never run as a formula.
func (w *Workbook) writeRow(cells []string, style int) error {
	w.rows++
	fmt.Fprintf(&w.row, `<row r="%d">`, w.rows)
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		fmt.Fprintf(&w.row, `<c r="%s%d" s="%d"`, columnName(i), w.rows, style)
		if number, ok := numberIn(cell); ok && w.table.Columns[i].Numeric {
			fmt.Fprintf(&w.row, `><v>%s</v></c>`, strconv.FormatFloat(number, 'f', -1, 64))
			continue
		}
		w.row.WriteString(` t="inlineStr"><is><t xml:space="preserve">`)
		// A spreadsheet reads _x0041_ as A, unless its first mark is escaped in the same way.
		_ = xml.EscapeText(&w.row, []byte(strings.ReplaceAll(output.FitCell(cell), "_x", "_x005F_x"))) // a buffer takes all
		w.row.WriteString(`</t></is></c>`)
	}
	w.row.WriteString(`</row>`)
	_, err := w.row.WriteTo(w.sheet)
	return err
}

// columnName counts from A to Z, and then from AA.
func columnName(i int) string {
	if i < 0 {
		return ""
	}
	return columnName(i/26-1) + string(rune('A'+i%26))
}

// Finish writes the rest of the workbook.
func (w *Workbook) Finish() error {
	err := w.endSheet()
	for _, p := range partsBeside(w.sheets) {
		err = cmp.Or(err, w.startPart(p.name, p.content))
	}
	return cmp.Or(err, w.archive.Close())
}

// IsOwnWorkbook reports whether Sluice was the last to save a workbook. One that was saved from a
// spreadsheet may hold a user's work.
func IsOwnWorkbook(file *io.SectionReader) bool {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return false
	}
	content, err := archive.Open(propertiesPart)
	if err != nil {
		return false
	}
	defer content.Close()
	var properties struct{ Application string }
	err = xml.NewDecoder(io.LimitReader(content, 1<<20)).Decode(&properties)
	return err == nil && properties.Application == application
}
