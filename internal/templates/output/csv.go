package output

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/internal/templates"
)

// CSV writes a row for each event, for a spreadsheet. It keeps no scratch memory, so workers may share it.
type CSV struct {
	columns  []column
	withText bool
}

// A column holds one thing about the fills of the slots that have one name.
type column struct {
	heading, slot string
	cell          func(r *templates.Result, f *templates.Fill) string
}

var (
	leadingColumns  = []string{"document_id", "document_date", "document_title", "event_id", "template", "status"}
	trailingColumns = []string{"confidence", "reported_by", "evidence", "source", "meta", "pack", "version", "text"}
)

// NewCSV makes a writer with columns for the slots of some templates.
func NewCSV(schemas []*templates.Schema, withText bool) *CSV {
	w, taken := &CSV{withText: withText}, slices.Concat(leadingColumns, trailingColumns)
	add := func(slot, suffix string, cell func(*templates.Result, *templates.Fill) string) {
		heading := slot + suffix
		for slices.Contains(taken, heading) {
			heading = "slot_" + heading
		}
		taken, w.columns = append(taken, heading), append(w.columns, column{heading, slot, cell})
	}
	for _, schema := range schemas {
		for _, slot := range schema.Slots {
			if slices.ContainsFunc(w.columns, func(c column) bool { return c.slot == slot.Name }) {
				continue
			}
			if slot.Type < templates.DateSlot || slot.Type == templates.ChoiceSlot {
				add(slot.Name, "", nameOf)
				continue
			}
			add(slot.Name, "", func(_ *templates.Result, f *templates.Fill) string { return OneLine(f.Value.String()) })
			if slot.Type == templates.MoneySlot {
				add(slot.Name, "_unit", unitOf)
			}
			add(slot.Name, "_text", func(r *templates.Result, f *templates.Fill) string { return OneLine(r.Text(f.Span)) })
		}
	}
	return w
}

func nameOf(r *templates.Result, f *templates.Fill) string {
	name := cmp.Or(OneLine(f.Value.Text), wording(r, f))
	if f.Of != nil {
		name += ": " + wording(r, f.Of)
	}
	return name
}

func unitOf(_ *templates.Result, f *templates.Fill) string {
	return strings.TrimSuffix(f.Value.Amount.Unit+" per "+f.Value.Amount.Per, " per ")
}

// Opening gives the header, after the mark by which a spreadsheet knows UTF-8.
func (w *CSV) Opening() []byte {
	row := slices.Clone(leadingColumns)
	for _, c := range w.columns {
		row = append(row, c.heading)
	}
	return w.appendRows([]byte("\ufeff"), [][]string{append(row, trailingColumns...)})
}

// Append appends a row for each event of a result.
func (w *CSV) Append(dst []byte, r *templates.Result) []byte {
	var rows [][]string
	for i := range r.Events {
		d, e := &r.Document, &r.Events[i]
		row := []string{d.ID, r.Date.String(), d.Title, EventID(r, i), e.Schema.Name, e.Status.String()}
		for _, c := range w.columns {
			var cells []string
			for _, f := range e.Fills(c.slot) {
				cells = append(cells, c.cell(r, &f))
			}
			row = append(row, strings.Join(cells, "; "))
		}
		var confidence string
		if e.Confidence > 0 {
			confidence = strconv.FormatFloat(e.Confidence, 'f', 2, 64)
		}
		var evidence []string
		for _, sentence := range e.Evidence {
			evidence = append(evidence, OneLine(r.Text(sentence.Sentence)))
		}
		rows = append(rows, append(row, confidence, OneLine(r.Text(e.Source)), strings.Join(evidence, " "), d.Source(), string(d.Meta), r.Pack, Version(), d.Text))
	}
	return w.appendRows(dst, rows)
}

func (w *CSV) appendRows(dst []byte, rows [][]string) []byte {
	if rows == nil {
		return dst
	}
	out := bytes.NewBuffer(dst)
	table := csv.NewWriter(out)
	table.UseCRLF = true
	for _, row := range rows {
		if !w.withText {
			row = row[:len(row)-1]
		}
		for i := range row {
			row[i] = AsCell(row[i])
		}
		_ = table.Write(row) // a Buffer takes anything
	}
	table.Flush()
	return out.Bytes()
}

// longestCell is just under what a spreadsheet holds; past that it breaks the row.
const longestCell = 32000

// AsCell keeps a spreadsheet from running text as a formula, by the apostrophe that marks a cell as text.
func AsCell(text string) string {
	if len(text) > longestCell {
		text = strings.ToValidUTF8(text[:longestCell], "") + "…"
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " \n\u00a0\ufeff"))
	if strings.ContainsRune("=+-@\t\r＝＋－＠", first) && (text[0] != '-' || len(text) < 2 || strings.Trim(text[1:], "0123456789.") != "") {
		return "'" + text
	}
	return text
}
