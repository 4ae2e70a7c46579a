package output

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/templates"
)

// A Table lays events out in rows and columns, for CSV, TSV, workbooks and Parquet. Workers may share it.
type Table struct {
	Columns []Column

	slotCells  []slotCell // of the columns between the leading and the trailing ones
	placeCells []slotCell // of the last columns
}

// A Column has a cell in each row. A cell is a string, which is empty where there is nothing to say.
type Column struct {
	Heading string
	Numeric bool // its cells spell numbers
	Many    bool // a numeric cell may have several, with FillSeparator between them
}

// FillSeparator stands between the fills in a cell.
const FillSeparator = "; "

// A slotCell says one thing about each fill of the slots that have one name.
type slotCell struct {
	slot string
	say  func(r *templates.Result, f *templates.Fill) string
}

var (
	leadingHeadings  = []string{"document_id", "document_date", "document_title", "event_id", "template", "status"}
	trailingHeadings = []string{"confidence", "reported_by", "evidence", "source", "meta", "pack", "version"}
)

const textHeading = "text"

// NewTable makes a table with columns for the slots of some templates.
func NewTable(schemas []*templates.Schema, withText bool) *Table {
	t := new(Table)
	for _, heading := range leadingHeadings {
		t.Columns = append(t.Columns, Column{Heading: heading})
	}
	for _, namesakes := range slotsByName(schemas) {
		t.addSlots(namesakes)
	}
	for _, heading := range trailingHeadings {
		t.Columns = append(t.Columns, Column{Heading: heading, Numeric: heading == "confidence"})
	}
	if withText {
		t.Columns = append(t.Columns, Column{Heading: textHeading})
	}
	for _, namesakes := range slotsByName(schemas) {
		t.addWhereabouts(namesakes)
	}
	return t
}

func slotsByName(schemas []*templates.Schema) (groups [][]templates.Slot) {
	places := map[string]int{}
	for _, schema := range schemas {
		for _, slot := range schema.Slots {
			if _, seen := places[slot.Name]; !seen {
				places[slot.Name], groups = len(groups), append(groups, nil)
			}
			groups[places[slot.Name]] = append(groups[places[slot.Name]], slot)
		}
	}
	return groups
}

// addSlots adds the columns that slots with one name share.
func (t *Table) addSlots(namesakes []templates.Slot) {
	first := namesakes[0]
	if first.Type < templates.DateSlot || first.Type == templates.ChoiceSlot {
		t.add(Column{Heading: first.Name}, slotCell{first.Name, nameOf})
		return
	}
	values := Column{Heading: first.Name, Numeric: true}
	for _, slot := range namesakes {
		values.Numeric = values.Numeric && (slot.Type == templates.NumberSlot || slot.Type == templates.MoneySlot)
		values.Many = values.Many || slot.Many || slot.Dependent
	}
	t.add(values, slotCell{first.Name, valueOf})
	if first.Type == templates.MoneySlot {
		t.add(Column{Heading: first.Name + "_unit"}, slotCell{first.Name, unitOf})
	}
	t.add(Column{Heading: first.Name + "_text"}, slotCell{first.Name, wordsOf})
}

func (t *Table) add(column Column, cell slotCell) {
	t.addColumn(column)
	t.slotCells = append(t.slotCells, cell)
}

func (t *Table) addColumn(column Column) {
	taken := slices.Concat(t.Headings(), trailingHeadings, []string{textHeading})
	for slices.Contains(taken, column.Heading) {
		column.Heading = "slot_" + column.Heading
	}
	t.Columns = append(t.Columns, column)
}

func nameOf(r *templates.Result, f *templates.Fill) string {
	name := cmp.Or(OneLine(f.Value.Text), wording(r, f))
	if f.Of != nil {
		name += ": " + wording(r, f.Of)
	}
	return name
}

func valueOf(_ *templates.Result, f *templates.Fill) string { return OneLine(f.Value.String()) }

func wordsOf(r *templates.Result, f *templates.Fill) string { return OneLine(r.Text(f.Span)) }

func unitOf(_ *templates.Result, f *templates.Fill) string {
	return strings.TrimSuffix(f.Value.Amount.Unit+" per "+f.Value.Amount.Per, " per ")
}

// Headings gives the first row.
func (t *Table) Headings() []string {
	headings := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		headings[i] = column.Heading
	}
	return headings
}

// AreHeadings reports whether a row is the first of some pack's table.
func AreHeadings(row []string) bool {
	for endsWithWhereabouts(row) {
		row = row[:len(row)-len(whereaboutsColumns)]
	}
	if len(row) > 0 && row[len(row)-1] == textHeading {
		row = row[:len(row)-1]
	}
	return len(row) >= len(leadingHeadings)+len(trailingHeadings) &&
		slices.Equal(row[:len(leadingHeadings)], leadingHeadings) &&
		slices.Equal(row[len(row)-len(trailingHeadings):], trailingHeadings)
}

// Rows yields a row for each event of a result. A row is good until the next.
func (t *Table) Rows(r *templates.Result) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if len(r.Events) == 0 {
			return
		}
		d, row := &r.Document, make([]string, 0, len(t.Columns)+1)
		title, meta, text := d.Title, string(d.Meta), d.Text
		for i := range r.Events {
			e := &r.Events[i]
			row = append(row[:0], shortID(r), r.Date.String(), title, EventID(r, i), e.Schema.Name, e.Status.String())
			for _, cell := range t.slotCells {
				row = append(row, cell.of(r, e))
			}
			row = append(row, confidenceOf(e), OneLine(r.Text(e.Source)), evidenceOf(r, e))
			row = append(row, d.Source(), meta, r.Pack, Version(), text)
			row = row[:len(t.Columns)-len(t.placeCells)] // the text may have no column
			for _, cell := range t.placeCells {
				row = append(row, cell.of(r, e))
			}
			if !yield(row) {
				return
			}
			title, meta, text = repeated(title, r), repeated(meta, r), repeated(text, r)
		}
	}
}

const (
	// mostRepeated is how many bytes one of a story's own cells may take over all its rows, unless it is a shortCell.
	mostRepeated = 1 << 20
	shortCell    = 256
)

// repeated is what a story's own cell holds after its first row. A long story has many events, so that
// its text in every row would grow with the square of its length.
func repeated(cell string, r *templates.Result) string {
	if len(cell) > shortCell && len(cell) > mostRepeated/len(r.Events) {
		return ""
	}
	return cell
}

func (c slotCell) of(r *templates.Result, e *templates.Event) string {
	fills := e.Fills(c.slot)
	said := make([]string, len(fills))
	for i := range fills {
		said[i] = c.say(r, &fills[i])
	}
	return strings.Join(said, FillSeparator)
}

func confidenceOf(e *templates.Event) string {
	if e.Confidence > 0 {
		return strconv.FormatFloat(e.Confidence, 'f', 2, 64)
	}
	return ""
}

func evidenceOf(r *templates.Result, e *templates.Event) string {
	sentences := make([]string, len(e.Evidence))
	for i, evidence := range e.Evidence {
		sentences[i] = OneLine(r.Text(evidence.Sentence))
	}
	return strings.Join(sentences, " ")
}
