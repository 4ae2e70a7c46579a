package tables

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/sluice-ie/sluice/internal/templates"
	"github.com/sluice-ie/sluice/internal/templates/output"
	"github.com/sluice-ie/sluice/internal/templates/output/draft"
)

const (
	firstSheet  = "events"
	columnWidth = 20 // in characters; at the default a billion shows as 1E+09
)

// A Workbook writes .xlsx. When a sheet is full, the table goes on in the next, under the same headings.
type Workbook struct {
	table   *output.Table
	out     io.Writer
	scratch draft.Scratch // where the sheets wait, once they outgrow a buffer
	book    *excelize.File

	sheet                 *excelize.StreamWriter
	sheets, rows, maxRows int
}

// NewWorkbook starts a workbook, of which nothing reaches out until Finish.
func NewWorkbook(table *output.Table, out io.Writer) (*Workbook, error) {
	scratch, err := draft.NewScratch()
	if err != nil {
		return nil, err
	}
	book := excelize.NewFile(excelize.Options{TmpDir: string(scratch)})
	w := &Workbook{table: table, out: out, scratch: scratch, book: book, maxRows: excelize.TotalRows}
	err = errors.Join(
		book.SetAppProps(&excelize.AppProperties{Application: application}),
		book.SetDocProps(&excelize.DocProperties{Creator: application}),
		book.SetSheetName(book.GetSheetName(0), firstSheet),
		w.startSheet(firstSheet),
	)
	if err != nil {
		w.Release()
		return nil, err
	}
	return w, nil
}

func (w *Workbook) startSheet(name string) (err error) {
	if w.sheet, err = w.book.NewStreamWriter(name); err != nil {
		return err
	}
	w.sheets, w.rows = w.sheets+1, 1
	bold, err := w.book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	var headings []any
	for _, heading := range w.table.Headings() {
		headings = append(headings, excelize.Cell{StyleID: bold, Value: heading})
	}
	return errors.Join(
		w.sheet.SetColWidth(1, len(headings), columnWidth),
		w.sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		w.sheet.SetRow("A1", headings),
	)
}

func (w *Workbook) nextSheet() error {
	if err := w.sheet.Flush(); err != nil {
		return err
	}
	name := firstSheet + " " + strconv.Itoa(w.sheets+1)
	if _, err := w.book.NewSheet(name); err != nil {
		return err
	}
	return w.startSheet(name)
}

// Add adds a row for each event of a result.
func (w *Workbook) Add(r *templates.Result) error {
	for row := range w.table.Rows(r) {
		if w.rows == w.maxRows {
			if err := w.nextSheet(); err != nil {
				return err
			}
		}
		w.rows++
		if err := w.sheet.SetRow("A"+strconv.Itoa(w.rows), w.valuesOf(row)); err != nil {
			return err
		}
	}
	return nil
}

// valuesOf types the cells. A string is stored as one, and so is never run as a formula.
func (w *Workbook) valuesOf(row []string) []any {
	values := make([]any, len(row))
	for i, cell := range row {
		if cell != "" {
			values[i] = output.FitCell(cell)
		}
		if !w.table.Columns[i].Numeric {
			continue
		}
		if number, ok := numberIn(cell); ok {
			values[i] = number
		}
	}
	return values
}

// Finish writes the workbook. Left to itself, excelize would build the archive in memory, with its
// sheets in any order; so it is built in a file, and copied in order.
func (w *Workbook) Finish() error {
	if err := w.sheet.Flush(); err != nil {
		return err
	}
	unsorted, err := os.Create(filepath.Join(string(w.scratch), "unsorted.zip"))
	if err != nil {
		return err
	}
	w.book.SetZipWriter(func(io.Writer) excelize.ZipWriter { return zip.NewWriter(unsorted) })
	if err := errors.Join(w.book.Write(io.Discard), unsorted.Close()); err != nil {
		return err
	}
	return copySorted(w.out, unsorted.Name())
}

func copySorted(out io.Writer, path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	slices.SortFunc(archive.File, func(a, b *zip.File) int { return cmp.Compare(a.Name, b.Name) })
	sorted := zip.NewWriter(out)
	for _, part := range archive.File {
		if err := sorted.Copy(part); err != nil {
			return err
		}
	}
	return sorted.Close()
}

// Release removes the temporary files.
func (w *Workbook) Release() {
	w.book.Close()
	w.scratch.Remove()
}

// IsOwnWorkbook reports whether Sluice was the last to save a workbook. One that was saved from a
// spreadsheet may hold a user's work.
func IsOwnWorkbook(file *io.SectionReader) bool {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return false
	}
	part, err := archive.Open("docProps/app.xml")
	if err != nil {
		return false
	}
	defer part.Close()
	var properties struct{ Application string }
	err = xml.NewDecoder(io.LimitReader(part, 1<<20)).Decode(&properties)
	return err == nil && properties.Application == application
}
