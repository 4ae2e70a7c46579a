package scorer

import (
	"encoding/csv"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/templates/output"
)

// cells lays the report out as a heading, the slots, the other rows and the total.
func (r *Report) cells(beta float64) [][]string {
	lines := r.Rows().cells(beta)
	if r.Overlap != nil {
		for i, line := range r.Overlap.Rows().cells(beta) {
			for _, cell := range line[1:4] {
				if i == 0 {
					cell = "overlap-" + cell
				}
				lines[i] = append(lines[i], cell)
			}
		}
	}
	return lines
}

func (rows Rows) cells(beta float64) [][]string {
	heading := []string{"slot", "precision", "recall", fmt.Sprint("F", beta), "right", "given", "found", "wanted"}
	if rows.Total.Tally != nil {
		heading = append(heading[:4], "pos", "act", "cor", "par", "inc", "spu", "mis", "non")
	}
	lines := [][]string{heading}
	for _, row := range slices.Concat(rows.Slots, rows.Labelled(), rows.Others, []Row{rows.Total}) {
		f, counts := row.figures(beta), []int{row.Right, row.Given, row.Found, row.Wanted}
		line := []string{row.Name, f.Precision.String(), f.Recall.String(), f.F.String()}
		if row.Tally != nil {
			counts = append([]int{row.Wanted, row.Given}, row.Tally[:]...)
			line[1], line[2] = strings.TrimSuffix(line[1], ".00"), strings.TrimSuffix(line[2], ".00")
		}
		for _, n := range counts {
			line = append(line, strconv.Itoa(n))
		}
		lines = append(lines, line)
	}
	return lines
}

// WriteTable prints the rows in columns, with a summary under them.
func (r *Report) WriteTable(w io.Writer, beta float64) error {
	lines := r.cells(beta)
	widths := make([]int, len(lines[0]))
	for _, line := range lines {
		line[0] = string(view.AppendLine(nil, line[0])) // a key names its own slots
		for i, cell := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var table strings.Builder
	rows := r.Rows()
	for n, line := range lines {
		if len(rows.Others) > 0 && (n == 1+len(r.Slots) || n == len(lines)-1) {
			table.WriteByte('\n')
		}
		fmt.Fprintf(&table, "%-*s", widths[0], line[0])
		for i, cell := range line[1:] {
			fmt.Fprintf(&table, "  %*s", widths[1+i], cell)
		}
		table.WriteByte('\n')
	}
	if total := rows.Total; total.Tally != nil {
		fmt.Fprintf(&table, "\nF1 %v, F0.5 %v, F2 %v; without rounding, F%v %v", total.Tally.F(1), total.Tally.F(0.5), total.Tally.F(2), beta, total.F(beta))
	}
	fmt.Fprintf(&table, "\nmetric: %s; documents: %d; without a response: %d\n", r.Metric, len(r.Documents), r.Missing())
	_, err := io.WriteString(w, table.String())
	return err
}

// WriteCSV prints the table's rows for a spreadsheet.
func (r *Report) WriteCSV(w io.Writer, beta float64) error {
	lines := r.cells(beta)
	for _, line := range lines {
		line[0] = output.AsCell(line[0])
	}
	return csv.NewWriter(w).WriteAll(lines)
}

// figures are the members of a row in JSON.
type figures struct {
	Precision Percent `json:"precision"`
	Recall    Percent `json:"recall"`
	F         Percent `json:"f"`
	*Counts
	*MUCFigures
}

// MUCFigures are what a row of the muc metric has in JSON, in place of its Counts.
type MUCFigures struct {
	ExactF Percent `json:"exact_f"`
	Pos    int     `json:"pos"`
	Act    int     `json:"act"`
	Cor    int     `json:"cor"`
	Par    int     `json:"par"`
	Inc    int     `json:"inc"`
	Spu    int     `json:"spu"`
	Mis    int     `json:"mis"`
	Non    int     `json:"non"`
}

func (row Row) figures(beta float64) figures {
	t := row.Tally
	if t == nil {
		return figures{row.Precision(), row.Recall(), row.F(beta), &row.Counts, nil}
	}
	return figures{t.Precision(), t.Recall(), t.F(beta), nil,
		&MUCFigures{row.F(beta), row.Wanted, row.Given, t[Correct], t[Partial], t[Incorrect], t[Spurious], t[Missing], t[Blank]}}
}

type summary struct {
	figures
	Slots     map[string]figures `json:"slots"`
	Templates map[string]figures `json:"templates,omitempty"`
	Others    map[string]figures `json:"rows,omitempty"`
	Overlap   *summary           `json:"overlap,omitzero"`
}

func (r *Report) summary(beta float64) *summary {
	if r == nil {
		return nil
	}
	byName := func(rows []Row) map[string]figures {
		named := map[string]figures{}
		for _, row := range rows {
			named[row.Name] = row.figures(beta)
		}
		return named
	}
	rows := r.Rows()
	return &summary{
		rows.Total.figures(beta), byName(rows.Slots), byName(rows.Templates), byName(rows.Others), r.Overlap.summary(beta),
	}
}

// WriteJSON prints the total and each row's figures as one line of JSON.
func (r *Report) WriteJSON(w io.Writer, beta float64) error {
	line, err := json.Marshal(struct {
		Metric string  `json:"metric"`
		Beta   float64 `json:"beta"`
		summary
		Documents int      `json:"documents"`
		Missing   int      `json:"missing_documents"`
		Notes     []string `json:"notes"`
	}{r.Metric, beta, *r.summary(beta), len(r.Documents), r.Missing(), r.Notes}, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	return err
}
