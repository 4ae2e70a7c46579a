package news

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/parquet-go/parquet-go"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// readParquet reads each row as the JSON object that it would be exported as.
func (f *file) readParquet(whole *io.SectionReader) error {
	table, err := openParquet(whole)
	if err != nil {
		return fmt.Errorf("the Parquet file is damaged or cut short: %w", err)
	}
	defer table.Close()
	return f.readJSON(f.parquetRecords(table), false)
}

func openParquet(whole *io.SectionReader) (table *parquet.GenericReader[any], err error) {
	defer recoverInto(&err)
	opened, err := parquet.OpenFile(whole, whole.Size(),
		parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true), parquet.ReadBufferSize(textfile.BufferSize))
	if err != nil {
		return nil, err
	}
	return parquet.NewGenericReader[any](opened), nil
}

// parquetRecords numbers the rows from 1, as if they were lines.
func (f *file) parquetRecords(table *parquet.GenericReader[any]) iter.Seq[textfile.Line] {
	return func(yield func(textfile.Line) bool) {
		converter := rowConverter{table: table}
		for number := 1; ; number++ {
			record, err := converter.next()
			l := textfile.Line{Number: number, Text: record}
			f.budget.spend(int64(len(record)))
			switch {
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				l.Err = fmt.Errorf("the Parquet file is damaged, so the rest is not read: %w", err)
			case f.budget.isSpent():
				l.Err, err = errRestExpands, errRestExpands
			case len(record) > f.MaxSize:
				l.Err = textfile.ErrTooLarge(f.MaxSize)
			case converter.droppedBytes:
				f.Notes.add("with a binary value, which is read as null", input.DefaultID(f.name, number))
			}
			if !yield(l) || err != nil {
				return
			}
		}
	}
}

// recoverInto makes an error of the library's panic at a damaged file, so that the other inputs are still read.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}
