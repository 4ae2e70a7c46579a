package bench

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/view"
)

// A table lines up rows in columns. What it is given stays on its line, and cannot steer a terminal.
type table struct {
	strings.Builder
	columns *tabwriter.Writer
}

func newTable() *table {
	t := &table{}
	t.columns = tabwriter.NewWriter(&t.Builder, 0, 0, 2, ' ', 0)
	return t
}

func (t *table) row(cells ...string) {
	var line []byte
	for i, cell := range cells {
		if i > 0 {
			line = append(line, '\t')
		}
		line = append(append(line, cell[:len(cell)-len(strings.TrimLeft(cell, " "))]...), view.AppendLine(nil, strings.TrimLeft(cell, " "))...)
	}
	_, _ = t.columns.Write(append(line, '\n')) // a Builder cannot fail
}

func (t *table) writeTo(w io.Writer) error {
	_ = t.columns.Flush()
	_, err := io.WriteString(w, t.String())
	return err
}

// mostMakers is how many of the causes of spurious fills the summary ranks.
const mostMakers = 12

// WriteSummary prints the scores, the cost, the blame and, if the setup asked for effects, the patterns.
func (r *Result) WriteSummary(w io.Writer, beta float64) error {
	if err := r.Report.WriteTable(w, beta); err != nil {
		return err
	}
	t, seconds := newTable(), r.Timing.Total()
	low, high := interval(r.Report, beta)
	t.row(fmt.Sprintf("F%v %v, with a 95%% interval of %.2f to %.2f over %d documents", beta, r.Report.Total().F(beta), low, high, len(r.Report.Documents)))
	t.row()
	t.row(fmt.Sprintf("%d words in %.3f s of extraction: %.0f words a second for each worker; peak memory %d MB",
		r.Timing.Words, seconds, float64(r.Timing.Words)/seconds, r.Timing.PeakMemory>>20))
	for stage := cascade.Words; stage < cascade.NumStages; stage++ {
		spent := r.Timing.Seconds[stage.String()]
		t.row("  "+stage.String(), fmt.Sprintf("%7.3f s", spent), fmt.Sprintf("%3.0f%%", 100*spent/seconds))
	}
	missed, spurious := r.Charges()
	t.charges("Missed fills, by the first stage that lost them", missed)
	t.charges("Spurious fills, by what made them", spurious[:min(len(spurious), mostMakers)])
	if r.Effects {
		t.row()
		t.row("pattern", "fires", "fills", "precision", "F if removed")
		for _, p := range r.Worths(beta) {
			t.row(p.Pattern, fmt.Sprintf("%5d", p.Fires), fmt.Sprintf("%5d", p.Fills), fmt.Sprintf("%9v", p.Precision), fmt.Sprintf("%+12.2f", p.Removed.Value))
		}
	}
	return t.writeTo(w)
}

func (t *table) charges(heading string, charges []Charge) {
	if len(charges) > 0 {
		t.row()
		t.row(heading)
	}
	for _, c := range charges {
		t.row("  "+c.Cause, fmt.Sprintf("%5d", c.Fills), fmt.Sprintf("%3.0f%%", c.Share))
	}
}

// WriteMistakes lists each wrong fill with its cause, over the text around it.
func (r *Result) WriteMistakes(w io.Writer) error {
	t := newTable()
	for _, m := range r.Mistakes() {
		t.row(fmt.Sprintf("%s: %s %s = %s: %s", m.Document, m.Kind, joined(".", m.Template, m.Slot), m.Fill, m.blame()))
		if m.Context != "" {
			t.row("    " + m.Context)
		}
	}
	t.row()
	return t.writeTo(w)
}

// WriteJSON prints all that the summary has as one object, with the mistakes if they are wanted.
func (r *Result) WriteJSON(w io.Writer, beta float64, mistakes bool) error {
	var score bytes.Buffer
	if err := r.Report.WriteJSON(&score, beta); err != nil {
		return err
	}
	all := struct {
		Score    jsontext.Value `json:"score"`
		Interval [2]float64     `json:"interval"`
		Timing   Timing         `json:"timing"`
		Missed   []Charge       `json:"missed"`
		Spurious []Charge       `json:"spurious"`
		Patterns []Worth        `json:"patterns"`
		Mistakes []Mistake      `json:"errors,omitempty"`
	}{Score: score.Bytes(), Timing: r.Timing, Patterns: r.Worths(beta)}
	all.Interval[0], all.Interval[1] = interval(r.Report, beta)
	if all.Missed, all.Spurious = r.Charges(); mistakes {
		all.Mistakes = r.Mistakes()
	}
	return writeLine(w, all)
}

// writeLine prints a value as one line of JSON.
func writeLine(w io.Writer, value any, options ...json.Options) error {
	line, err := json.Marshal(value, append(options, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))...)
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	return err
}

// WriteJSON prints the differences and every changed fill as one object.
func (c *Comparison) WriteJSON(w io.Writer) error { return writeLine(w, c) }

// WriteTable prints the differences, and up to so many fills of each sort of change.
func (c *Comparison) WriteTable(w io.Writer, most int) error {
	t := newTable()
	t.row("slot", "        A", "        B", " change", "     p")
	for _, d := range slices.Concat(c.Slots, c.Templates, []Difference{c.Total}) {
		t.row(d.Slot, fmt.Sprintf("%9v", d.A), fmt.Sprintf("%9v", d.B), fmt.Sprintf("%+7.2f", d.Change), fmt.Sprintf("%.4f", d.P))
	}
	for i, changes := range [][]Change{c.Won, c.Lost, c.Added, c.Removed} {
		t.row()
		t.row(fmt.Sprintf("%s: %d", [...]string{"Fills won", "Fills lost", "Spurious fills added", "Spurious fills removed"}[i], len(changes)))
		for _, change := range changes[:min(len(changes), most)] {
			t.row("  "+change.Document, change.Slot, change.Fill)
		}
		if len(changes) > most {
			t.row(fmt.Sprintf("  and %d more", len(changes)-most))
		}
	}
	return t.writeTo(w)
}
