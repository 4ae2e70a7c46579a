package news

import (
	"archive/zip"
	"cmp"
	"fmt"
	"iter"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
	"github.com/sluice-ie/sluice/corpora/internal/xlsx"
)

// readWorkbook reads each sheet as a table, named as if the workbook were a folder.
// It passes over a sheet with no column of text, unless all are like that.
func (f *file) readWorkbook(parts *zip.Reader) error {
	for _, part := range parts.File {
		// The ZIP reader holds each part to the size that it declares.
		f.budget.spend(int64(min(part.UncompressedSize64, 1<<50)))
		if f.budget.isSpent() {
			return textfile.ErrExpands
		}
	}
	book, err := xlsx.Open(parts)
	if err != nil {
		return errDamagedWorkbook(err)
	}
	type unfitSheet struct {
		*file
		cause error
	}
	var unfit []unfitSheet
	for _, sheet := range book.Sheets {
		table := f.part(f.name + "/" + sheet.Name)
		var damage error
		err := table.readRows(f.sheetRows(book, sheet, &damage))
		if damage == nil && err != nil && table.given == 0 {
			unfit = append(unfit, unfitSheet{table, err})
			continue
		}
		table.refuse(cmp.Or(damage, err))
		if f.stopped || f.budget.isSpent() {
			return nil
		}
	}
	hasStories := f.given > 0
	for _, sheet := range unfit {
		if hasStories {
			f.Notes.add("passed over: a sheet with no column of text", sheet.name)
		} else {
			sheet.refuse(sheet.cause)
		}
	}
	return nil
}

func errDamagedWorkbook(err error) error { return fmt.Errorf("the workbook is damaged: %w", err) }

// sheetRows leaves in *damage any failure that ended the sheet.
func (f *file) sheetRows(book *xlsx.Workbook, sheet xlsx.Sheet, damage *error) iter.Seq2[delimited.Row, error] {
	return func(yield func(delimited.Row, error) bool) {
		for r, err := range book.Rows(sheet) {
			if err != nil {
				*damage = errDamagedWorkbook(err)
				return
			}
			size := len(r.Cells)
			for _, cell := range r.Cells {
				size += len(cell)
			}
			// Any number of cells can share one long string.
			f.budget.spend(int64(size))
			if f.budget.isSpent() {
				*damage = errRestExpands
				return
			}
			if size > f.MaxSize {
				r.Cells, err = nil, textfile.ErrTooLarge(f.MaxSize)
			}
			if !yield(delimited.Row{Line: r.Number, Cells: r.Cells}, err) {
				return
			}
		}
	}
}
