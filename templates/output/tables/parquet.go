package tables

import (
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

// rowGroupSize is how many bytes of cells make a row group, which is held in memory until it is complete.
const rowGroupSize = 32 << 20

// Parquet writes strings, doubles, and lists of doubles for a slot of many numbers. An empty cell is null.
type Parquet struct {
	table *output.Table
	file  *parquet.GenericWriter[any]
	row   parquet.Row
	held  int
}

// NewParquet starts a Parquet file.
func NewParquet(table *output.Table, out io.Writer) *Parquet {
	options := []parquet.WriterOption{
		schemaOf(table), parquet.Compression(&parquet.Snappy), parquet.CreatedBy(application, output.Version(), ""),
	}
	for _, column := range table.Columns {
		if !column.Numeric { // the least and the greatest of whole stories would swell the footer
			options = append(options, parquet.SkipPageBounds(column.Heading), parquet.SkipPageStatistics(column.Heading))
		}
	}
	return &Parquet{table: table, file: parquet.NewGenericWriter[any](out, options...)}
}

// An orderedGroup keeps the order of a table's columns, which a parquet.Group sorts by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

func schemaOf(table *output.Table) *parquet.Schema {
	group := parquet.Group{}
	for _, column := range table.Columns {
		group[column.Heading] = parquet.Optional(nodeOf(column))
	}
	fields, headings := group.Fields(), table.Headings()
	slices.SortFunc(fields, func(a, b parquet.Field) int {
		return slices.Index(headings, a.Name()) - slices.Index(headings, b.Name())
	})
	return parquet.NewSchema("event", orderedGroup{group, fields})
}

func nodeOf(column output.Column) parquet.Node {
	switch {
	case !column.Numeric:
		return parquet.String()
	case column.Many:
		return parquet.List(parquet.Optional(parquet.Leaf(parquet.DoubleType)))
	}
	return parquet.Leaf(parquet.DoubleType)
}

// Add adds a row for each event of a result.
func (p *Parquet) Add(r *templates.Result) error {
	for cells := range p.table.Rows(r) {
		p.row = p.row[:0]
		for i, cell := range cells {
			p.appendCell(i, cell)
			p.held += len(cell)
		}
		if _, err := p.file.WriteRows([]parquet.Row{p.row}); err != nil {
			return err
		}
		if p.held >= rowGroupSize {
			p.held = 0
			if err := p.file.Flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Parquet's definition levels count how many of the optional and repeated nodes above a value are there.
const (
	absent      = 0
	present     = 1
	inListLevel = 2 // an item of a list, which may itself be present
)

func (p *Parquet) appendCell(index int, cell string) {
	switch column := p.table.Columns[index]; {
	case cell == "":
		p.row = append(p.row, parquet.NullValue().Level(0, absent, index))
	case !column.Numeric:
		text := []byte(strings.ToValidUTF8(cell, "\ufffd")) // a file's name may be any bytes
		p.row = append(p.row, parquet.ByteArrayValue(text).Level(0, present, index))
	case column.Many:
		for i, item := range strings.Split(cell, output.FillSeparator) {
			value, level := doubleIn(item)
			p.row = append(p.row, value.Level(min(i, 1), inListLevel+level, index))
		}
	default:
		value, level := doubleIn(cell)
		p.row = append(p.row, value.Level(0, level, index))
	}
}

func doubleIn(cell string) (value parquet.Value, level int) {
	if number, ok := numberIn(cell); ok {
		return parquet.DoubleValue(number), present
	}
	return parquet.NullValue(), absent
}

// Finish writes the last rows and the footer.
func (p *Parquet) Finish() error { return p.file.Close() }

// IsOwnParquet reports whether Sluice wrote a Parquet file.
func IsOwnParquet(file *io.SectionReader) bool {
	opened, err := parquet.OpenFile(file, file.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	return err == nil && strings.HasPrefix(opened.Metadata().CreatedBy, application+" version ")
}
