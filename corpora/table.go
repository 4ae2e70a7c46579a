package corpora

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// sniffed is how much of a table is looked at to tell what parts its cells.
const sniffed = 32 << 10

// openTable reads CSV or TSV as spreadsheets save it: with commas, semicolons or tabs.
func openTable(name string, text *bufio.Reader) *csv.Reader {
	start, _ := text.Peek(sniffed) // a failure comes back when the text is read
	table := csv.NewReader(text)
	table.FieldsPerRecord, table.ReuseRecord = -1, true
	if rest, declared := bytes.CutPrefix(start, []byte("sep=")); declared && len(rest) > 1 && rest[1] == '\n' {
		table.Comma = rune(rest[0])
	} else if strings.EqualFold(filepath.Ext(name), ".tsv") {
		table.Comma = '\t'
	} else {
		table.Comma = separatorOf(start)
	}
	return table
}

// separatorOf picks the separator that cuts the most rows into the same number of cells, two or more.
func separatorOf(start []byte) rune {
	best, most := ',', 0
	for _, separator := range ",;\t" {
		trial := csv.NewReader(bytes.NewReader(start))
		trial.Comma, trial.FieldsPerRecord = separator, -1
		rows := map[int]int{}
		for row, err := trial.Read(); err == nil; row, err = trial.Read() {
			if rows[len(row)]++; len(row) > 1 && rows[len(row)] > most {
				best, most = separator, rows[len(row)]
			}
		}
	}
	return best
}

// fieldKey is what a header is known by: "Published At" and "published_at" are one.
func fieldKey(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-.\t\u00a0", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

func columnOf(header []string, name string) int {
	return slices.IndexFunc(header, func(cell string) bool { return fieldKey(cell) == fieldKey(name) })
}

// A ListRow is one entry of a list of words.
type ListRow struct {
	Text, Value string
	Line        int
}

// ReadList reads the entries of a text file, one to a line, or those in a column of a CSV or TSV file, with their values from another.
func ReadList(name string, data []byte, column, value string) (rows []ListRow, err error) {
	if data, err = io.ReadAll(decoded(bytes.NewReader(data))); err == nil {
		err = checkText(data)
	}
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case err != nil:
		return nil, errorIn(name, err)
	case extension == ".csv" || extension == ".tsv":
		return readColumns(name, openTable(name, bufio.NewReaderSize(bytes.NewReader(data), sniffed)), column, value)
	case column != "" || value != "":
		return nil, errorIn(name, errors.New("only a .csv or .tsv file has columns"))
	}
	for i, line := range strings.Split(string(data), "\n") {
		if line = strings.TrimSpace(line); line != "" && line != "#" && !strings.HasPrefix(line, "# ") {
			rows = append(rows, ListRow{Text: line, Line: i + 1})
		}
	}
	return rows, nil
}

func readColumns(name string, table *csv.Reader, column, value string) (rows []ListRow, err error) {
	var widest []string // the likeliest header, for a message
	texts, values := -1, -1
	for {
		cells, err := table.Read()
		switch {
		case errors.Is(err, io.EOF) && texts < 0 && column == "":
			return nil, errorIn(name, fmt.Errorf("say which column has the entries, as in column = %q", append(widest, "")[0]))
		case errors.Is(err, io.EOF) && texts < 0:
			return nil, errorIn(name, fmt.Errorf("no column is headed %q; the columns are %q", column, widest))
		case errors.Is(err, io.EOF):
			return rows, nil
		case err != nil:
			return nil, errorIn(name, err)
		case texts < 0:
			if filled(cells) > filled(widest) {
				widest = slices.Clone(cells)
			}
			if column != "" {
				texts = columnOf(cells, column)
			}
			if texts >= 0 && value != "" {
				if values = columnOf(cells, value); values < 0 {
					return nil, errorIn(name, fmt.Errorf("no column is headed %q; the columns are %q", value, cells))
				}
			}
		case cellAt(cells, texts) != "":
			line, _ := table.FieldPos(texts)
			rows = append(rows, ListRow{cellAt(cells, texts), cellAt(cells, values), line})
		}
	}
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
