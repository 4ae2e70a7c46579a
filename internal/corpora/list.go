package corpora

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"
)

// A ListRow is one entry of a list of words.
type ListRow struct {
	Text, Value string
	Line        int
}

// ReadList reads the entries of a text file, one to a line, or those in a column of a CSV or TSV file, with their values from another.
func ReadList(name string, data []byte, column, value string) (list []ListRow, err error) {
	text := decoded(bytes.NewReader(data))
	switch {
	case formatsByExtension[extensionOf(name)] == CSV:
		list, err = readColumns(rows(text, MaxDocumentSize), column, value)
	case column != "" || value != "":
		err = errors.New("only a .csv or .tsv file has columns")
	default:
		for number, line := range numberedLines(text, &err) {
			if line = strings.TrimSpace(line); line != "" && line != "#" && !strings.HasPrefix(line, "# ") {
				list = append(list, ListRow{Text: line, Line: number})
			}
		}
	}
	if err != nil {
		return nil, errorIn(name, asPackFile(err))
	}
	return list, nil
}

// asPackFile takes out of an error the advice that is only for documents.
func asPackFile(err error) error {
	if errors.Is(err, errNotUTF8) || errors.Is(err, errBinary) {
		before, _, _ := strings.Cut(err.Error(), ";")
		return errors.New(before + "; save it as UTF-8")
	}
	return err
}

func readColumns(table iter.Seq[row], column, value string) (list []ListRow, err error) {
	texts, values := -1, -1
	fits := func(header []string) error {
		if column == "" {
			return fmt.Errorf("say which column has the entries, as in column = %q", header[0])
		}
		if texts = columnOf(header, column); value != "" {
			values = columnOf(header, value)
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
	unfit := underHeader(table, fits, func(_ []string, r row) bool {
		if r.err != nil {
			err = fmt.Errorf("line %d: %w", r.line, r.err)
		} else if cellAt(r.cells, texts) != "" {
			list = append(list, ListRow{cellAt(r.cells, texts), cellAt(r.cells, values), r.line})
		}
		return err == nil
	})
	return list, cmp.Or(unfit, err)
}
