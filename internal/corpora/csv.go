package corpora

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"encoding/json/jsontext"
)

func (f *file) readTable(text *bufio.Reader) error {
	var l layout
	var names []string
	fits := func(header []string) (err error) {
		l, err = f.Fields.find(header)
		names = metaNames(header)
		return err
	}
	return underHeader(rows(text, f.MaxSize), fits, func(header []string, r row) bool {
		// A header has no commas to quote, so a table of one column is often written with none.
		if len(header) == 1 && r.err == nil {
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
