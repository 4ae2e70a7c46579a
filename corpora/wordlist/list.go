// Package wordlist reads a pack's lists of words.
//
// This package is not stable for other modules.
package wordlist

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A Row is one entry of a list of words.
type Row struct {
	Text, Value string
	Line        int
}

// Read reads the entries of a text file, one to a line, or those in a column of a CSV or TSV file, with their values from another.
func Read(name string, data []byte, column, value string) (list []Row, err error) {
	text := textfile.Decoded(bytes.NewReader(data))
	switch {
	case slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(name))):
		list, err = readColumns(delimited.Rows(text, textfile.MaxSize), column, value)
	case column != "" || value != "":
		err = errors.New("only a .csv or .tsv file has columns")
	default:
		for number, line := range textfile.NumberedLines(text, &err) {
			if line = strings.TrimSpace(line); line != "" && line != "#" && !strings.HasPrefix(line, "# ") {
				list = append(list, Row{Text: line, Line: number})
			}
		}
	}
	if err != nil {
		return nil, textfile.ErrorIn(name, textfile.AsPackFile(err))
	}
	return list, nil
}

func readColumns(table iter.Seq[delimited.Row], column, value string) (list []Row, err error) {
	texts, values := -1, -1
	fits := func(header []string) error {
		if column == "" {
			return fmt.Errorf("say which column has the entries, as in column = %q", header[0])
		}
		if texts = delimited.ColumnOf(header, column); value != "" {
			values = delimited.ColumnOf(header, value)
		}
		missing := column
		if texts >= 0 {
			missing = value
		}
		if texts < 0 || value != "" && values < 0 {
			return fmt.Errorf("no column is headed %q; the columns are %q", missing, header)
		}
		return nil
	}
	unfit := delimited.UnderHeader(table, fits, func(_ []string, r delimited.Row) bool {
		if r.Err != nil {
			err = fmt.Errorf("line %d: %w", r.Line, r.Err)
		} else if delimited.CellAt(r.Cells, texts) != "" {
			list = append(list, Row{delimited.CellAt(r.Cells, texts), delimited.CellAt(r.Cells, values), r.Line})
		}
		return err == nil
	})
	return list, cmp.Or(unfit, err)
}
