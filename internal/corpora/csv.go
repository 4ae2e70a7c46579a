package corpora

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"encoding/json/jsontext"
)

func (f *file) readTable(text *bufio.Reader) error { return f.giveRows(rows(text, f.MaxSize)) }

// readRows finds the header of any table, such as a workbook's sheet, and gives a document for each row below it.
// A row needs only its line and cells. It may be blank, or stop at its last filled cell.
func (f *file) readRows(rows iter.Seq2[row, error]) error {
	return f.giveRows(func(yield func(row) bool) {
		for r, err := range rows {
			if r.err = err; (err != nil || filled(r.cells) > 0) && !yield(r) {
				return
			}
		}
	})
}

// looksLikeTable tells a table with tabs, as Excel saves "Unicode Text", from a story. It reads nothing.
func (f *file) looksLikeTable(text *bufio.Reader) bool {
	start, _ := text.Peek(sniffed) // a failure comes back when the text is read
	if first, _, _ := bytes.Cut(bytes.TrimLeft(start, "\n"), []byte("\n")); !bytes.ContainsRune(first, '\t') {
		return false // a spreadsheet pads even a title with tabs
	}
	sample := sampleRows(start, '\t')
	header := slices.IndexFunc(sample, f.Fields.isHeader)
	if header < 0 || header > mostTitleRows || header == len(sample)-1 || filled(sample[header]) < 2 {
		return false
	}
	// The last row may have been cut short by the peek.
	withoutTabs := slices.IndexFunc(sample, func(cells []string) bool { return len(cells) < 2 })
	return withoutTabs < 0 || withoutTabs == len(sample)-1 && len(start) == sniffed
}

func (f *file) giveRows(table iter.Seq[row]) error {
	var l layout
	var names []string
	fits := func(header []string) (err error) {
		l, err = f.Fields.find(header)
		names = metaNames(header)
		return err
	}
	return underHeader(table, fits, func(header []string, r row) bool {
		// A header has no commas to quote, so a table of one column is often written with none.
		if len(header) == 1 && r.err == nil && r.separator != 0 {
			r.cells = []string{strings.Join(r.cells, string(r.separator))}
		}
		if slices.Equal(r.cells, header) { // as where files have been joined
			return true
		}
		d, err := f.document(l, func(at int) string {
			if at < len(r.cells) {
				return r.cells[at]
			}
			return ""
		})
		for i, cell := range r.cells[:min(len(r.cells), len(header))] {
			if l.isMeta(i) && (cell != "" || header[i] != "") {
				d.Meta, _ = jsontext.AppendQuote(appendMember(d.Meta, names[i]), cell) // the cell has been checked
			}
		}
		if r.separator == 0 { // a sheet's cells cannot have slipped
			d.Line, d.Meta = r.line, closeObject(d.Meta)
			return f.giveRecord(d, cmp.Or(r.err, err))
		}
		if len(r.cells) > len(header) && filled(r.cells[len(header):]) > 0 {
			r.err = fmt.Errorf("the row has %d cells and the header %d; put quotes round a cell that has %q in it", len(r.cells), len(header), r.separator)
		} else if r.err == nil && len(r.cells) <= l[textField] {
			r.err = fmt.Errorf("the row ends before its %q", header[l[textField]])
		}
		d.Line, d.Meta = r.line, closeObject(d.Meta)
		return f.giveRecord(d, cmp.Or(r.err, err))
	})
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
