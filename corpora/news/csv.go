package news

import (
	"bufio"
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
)

func (f *file) readTable(text *bufio.Reader) error {
	return f.giveRows(delimited.RowsPartedBy(delimited.SeparatorOf(text, f.Fields.headerAmong), text, f.MaxSize))
}

// readRows finds the header of any table, such as a workbook's sheet, and gives a document for each row below it.
// A row needs only its line and cells. It may be blank, or stop at its last filled cell.
func (f *file) readRows(rows iter.Seq2[delimited.Row, error]) error {
	return f.giveRows(func(yield func(delimited.Row) bool) {
		for r, err := range rows {
			r.Err = err
			if (err != nil || delimited.Filled(r.Cells) > 0) && !yield(r) {
				return
			}
		}
	})
}

// looksLikeTable tells a table with tabs, as Excel saves "Unicode Text", from a story. It reads nothing.
func (f *file) looksLikeTable(text *bufio.Reader) bool {
	start, _ := text.Peek(delimited.Sniffed) // a failure comes back when the text is read
	if first, _, _ := bytes.Cut(bytes.TrimLeft(start, "\n"), []byte("\n")); !bytes.ContainsRune(first, '\t') {
		return false // a spreadsheet pads even a title with tabs
	}
	sample := delimited.SampleRows(start, '\t')
	header := f.Fields.headerAmong(sample)
	if header < 0 || header == len(sample)-1 || delimited.Filled(sample[header]) < 2 {
		return false
	}
	// The last row may have been cut short by the peek.
	withoutTabs := slices.IndexFunc(sample, func(cells []string) bool { return len(cells) < 2 })
	return withoutTabs < 0 || withoutTabs == len(sample)-1 && len(start) == delimited.Sniffed
}

func (f *file) giveRows(rows iter.Seq[delimited.Row]) error {
	t := table{file: f}
	for r := range rows {
		if t.header != nil {
			t.give(r)
		} else if err := t.hold(r); err != nil {
			return err
		}
		if f.stopped {
			return nil
		}
	}
	if len(t.held) > 0 {
		return t.findHeader()
	}
	return nil
}

// A table turns rows into documents. It holds back the first few until it knows which is the header.
type table struct {
	*file
	held          []delimited.Row
	header, names []string
	layout        layout
	cells         []string // of the row in hand
}

func (t *table) hold(r delimited.Row) error {
	r.Cells = slices.Clone(r.Cells)
	t.held = append(t.held, r)
	isPlainHeader := len(t.held) == 1 && delimited.Filled(r.Cells) > 1 && t.Fields.headerAmong([][]string{r.Cells}) == 0
	if isPlainHeader || len(t.held) == delimited.SampledRows {
		return t.findHeader()
	}
	return nil
}

// findHeader gives the rows that were held below the header. If there is none, it says what is wrong with the widest.
func (t *table) findHeader() (err error) {
	var sample [][]string
	for _, r := range t.held {
		sample = append(sample, r.Cells)
	}
	at := t.Fields.headerAmong(sample)
	for _, r := range t.held {
		if r.Err != nil && (at < 0 || r.Line < t.held[at].Line) {
			return fmt.Errorf("line %d: %w", r.Line, r.Err)
		}
	}
	if at < 0 {
		widest := slices.MaxFunc(sample, func(a, b []string) int { return delimited.Filled(a) - delimited.Filled(b) })
		if _, err = t.Fields.find(widest); err == nil {
			err = fmt.Errorf("%w: no row is plainly a header; name the text's column with --text-field", ErrNoText)
		}
		return err
	}
	t.header, t.names = sample[at], metaNames(sample[at])
	t.layout, err = t.Fields.find(t.header)
	for _, r := range t.held[at+1:] {
		if !t.stopped {
			t.give(r)
		}
	}
	t.held = nil
	return err
}

func (t *table) give(r delimited.Row) {
	// A header has no commas to quote, so a table of one column is often written with none.
	if len(t.header) == 1 && r.Err == nil && r.Separator != 0 {
		r.Cells = []string{strings.Join(r.Cells, string(r.Separator))}
	}
	if slices.Equal(r.Cells, t.header) { // as where files have been joined
		return
	}
	t.cells = r.Cells
	t.giveFields(t, t.layout, r.Line, t.check(r))
}

func (t *table) check(r delimited.Row) error {
	switch textAt := t.layout.at[textField]; {
	case r.Err != nil || r.Separator == 0: // a sheet's cells cannot have slipped
		return r.Err
	case len(r.Cells) > len(t.header) && delimited.Filled(r.Cells[len(t.header):]) > 0:
		return fmt.Errorf("the row has %d cells and the header %d; put quotes round a cell that has %q in it",
			len(r.Cells), len(t.header), r.Separator)
	case len(r.Cells) <= textAt:
		return fmt.Errorf("the row ends before its %q", t.header[textAt])
	}
	return nil
}

func (t *table) scalar(at int) string {
	if at < len(t.cells) {
		return t.cells[at]
	}
	return ""
}

func (t *table) prose(at int) (text string, rendered bool, err error) { return proseOf(t.scalar(at)) }

func (t *table) meta(except usedPlaces) (object []byte) {
	for i, cell := range t.cells[:min(len(t.cells), len(t.header))] {
		if !slices.Contains(except[:], i) && (cell != "" || t.header[i] != "") {
			object, _ = jsontext.AppendQuote(appendMember(object, t.names[i]), cell) // the cell has been checked
		}
	}
	return closeObject(object)
}

// metaNames gives each column a name of its own, since a JSON object needs that.
func metaNames(header []string) (names []string) {
	taken := map[string]bool{"": true}
	for i, cell := range header {
		name := strings.TrimSpace(cell)
		for taken[name] {
			name = strings.TrimSpace(fmt.Sprintf("%s column %d", name, i+1))
		}
		taken[name], names = true, append(names, name)
	}
	return names
}
