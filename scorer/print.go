package scorer

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
)

// WriteTable prints a row for each slot, and the total.
func (r *Report) WriteTable(w io.Writer, beta float64) error {
	names, width := make([]string, len(r.Slots)), len("total")
	for i, slot := range r.Slots {
		names[i] = strings.Trim(strconv.Quote(slot), `"`) // a key names its own slots
		width = max(width, utf8.RuneCountInString(names[i]))
	}
	var table strings.Builder
	const layout = "%-*s %10v %10v %10v %7v %7v %7v %7v\n"
	row := func(name string, c Counts) {
		fmt.Fprintf(&table, layout, width, name, c.Precision(), c.Recall(), c.F(beta), c.Right, c.Given, c.Found, c.Wanted)
	}
	fmt.Fprintf(&table, layout, width, "slot", "precision", "recall", fmt.Sprint("F", beta), "right", "given", "found", "wanted")
	for i, name := range names {
		row(name, r.Slot(i))
	}
	row("total", r.Total())
	fmt.Fprintf(&table, "\nmetric: %s; documents: %d; without a response: %d\n", r.Metric, len(r.Documents), r.Missing())
	_, err := io.WriteString(w, table.String())
	return err
}

type figures struct {
	Precision Percent `json:"precision"`
	Recall    Percent `json:"recall"`
	F         Percent `json:"f"`
	Counts
}

// WriteJSON prints the totals and each slot's figures as one line of JSON.
func (r *Report) WriteJSON(w io.Writer, beta float64) error {
	figuresOf := func(c Counts) figures { return figures{c.Precision(), c.Recall(), c.F(beta), c} }
	slots := map[string]figures{}
	for i, slot := range r.Slots {
		slots[slot] = figuresOf(r.Slot(i))
	}
	line, err := json.Marshal(struct {
		Metric string  `json:"metric"`
		Beta   float64 `json:"beta"`
		figures
		Documents int                `json:"documents"`
		Missing   int                `json:"missing_documents"`
		Slots     map[string]figures `json:"slots"`
		Notes     []string           `json:"notes"`
	}{r.Metric, beta, figuresOf(r.Total()), len(r.Documents), r.Missing(), slots, r.Notes}, json.Deterministic(true))
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	return err
}
