package tables

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
)

var (
	schema = &templates.Schema{Name: "sale", Slots: []templates.Slot{
		{Name: "price", Type: templates.MoneySlot}, {Name: "lots", Type: templates.NumberSlot, Many: true},
	}}
	table = output.NewTable([]*templates.Schema{schema}, true)
)

func number(n float64) templates.Fill {
	return templates.Fill{Value: templates.Value{Kind: templates.NumberValue, Amount: doc.Amount{Value: n}}}
}

func sale() *templates.Result {
	return &templates.Result{
		Document: news.Document{ID: "007", Title: "=1+1 <b> _x0041_", Text: strings.Repeat("é", 40000)},
		Events: []templates.Event{{
			Schema: schema, Confidence: 0.5, Slots: [][]templates.Fill{{number(-12.5)}, {number(3), {}, number(4)}},
		}},
	}
}

func finish(t *testing.T, w Writer, results int) {
	t.Helper()
	for range results {
		require.NoError(t, w.Add(sale()))
	}
	require.NoError(t, w.Finish())
}

func sectionOf(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

func workbookOf(t *testing.T, results, maxRows int) []byte {
	t.Helper()
	var out bytes.Buffer
	w, err := NewWorkbook(table, &out)
	require.NoError(t, err)
	w.maxRows = maxRows
	finish(t, w, results)
	return out.Bytes()
}

func TestAWorkbookKeepsTextAndNumbersApart(t *testing.T) {
	book, err := excelize.OpenReader(bytes.NewReader(workbookOf(t, 1, 10)))
	require.NoError(t, err)
	for cell, want := range map[string]struct {
		value  string
		isText bool
	}{"A2": {"007", true}, "C2": {"=1+1 <b> _x0041_", true}, "G2": {"-12.5", false}, "J2": {"3; ; 4", true}, "L2": {"0.5", false}} {
		value, err := book.GetCellValue("events", cell)
		require.NoError(t, err)
		kind, err := book.GetCellType("events", cell)
		require.NoError(t, err)
		assert.Equal(t, want.value, value)
		assert.Equal(t, want.isText, kind == excelize.CellTypeInlineString, cell)
	}
	text, err := book.GetCellValue("events", "S2")
	require.NoError(t, err)
	assert.Equal(t, strings.Repeat("é", 16000)+"…", text)
}

func TestAFullSheetGoesOnInTheNext(t *testing.T) {
	data := workbookOf(t, 7, 3)
	book, err := excelize.OpenReader(bytes.NewReader(data))
	require.NoError(t, err)
	require.Equal(t, []string{"events", "events 2", "events 3", "events 4"}, book.GetSheetList())
	for sheet, want := range map[string]int{"events": 3, "events 3": 3, "events 4": 2} {
		rows, err := book.GetRows(sheet)
		require.NoError(t, err)
		require.Len(t, rows, want)
		assert.Equal(t, table.Headings(), rows[0])
	}
	for range 5 {
		require.Equal(t, data, workbookOf(t, 7, 3))
	}
}

func TestOnlyOurFilesAreKnownAsOurs(t *testing.T) {
	assert.True(t, IsOwnWorkbook(sectionOf(workbookOf(t, 0, 10))))
	other, err := excelize.NewFile().WriteToBuffer()
	require.NoError(t, err)
	assert.False(t, IsOwnWorkbook(sectionOf(other.Bytes())))

	var ours, stories bytes.Buffer
	finish(t, NewParquet(table, &ours), 0)
	assert.True(t, IsOwnParquet(sectionOf(ours.Bytes())))
	require.NoError(t, parquet.Write(&stories, []struct{ Text string }{{"The mill was sold."}}))
	assert.False(t, IsOwnParquet(sectionOf(stories.Bytes())))
}

func TestParquetHasTheTablesColumnsWithTheirTypes(t *testing.T) {
	var out bytes.Buffer
	finish(t, NewParquet(table, &out), 2)
	file, err := parquet.OpenFile(bytes.NewReader(out.Bytes()), int64(out.Len()))
	require.NoError(t, err)
	var headings []string
	for _, field := range file.Schema().Fields() {
		headings = append(headings, field.Name())
	}
	assert.Equal(t, table.Headings(), headings)

	reader := parquet.NewGenericReader[any](file)
	rows := make([]any, 2)
	n, _ := reader.Read(rows) // the last rows come with io.EOF
	require.Equal(t, 2, n)
	row, ok := rows[1].(map[string]any)
	require.True(t, ok)
	for heading, want := range map[string]any{
		"document_id": "007", "document_title": "=1+1 <b> _x0041_", "document_date": nil, "price": -12.5, "confidence": 0.5,
		"lots": []any{3.0, nil, 4.0}, "text": sale().Document.Text,
	} {
		assert.Equal(t, want, row[heading], heading)
	}
}
