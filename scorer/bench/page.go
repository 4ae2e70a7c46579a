package bench

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"slices"

	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/templates"
)

//go:embed page.html
var pageSource string

type page struct {
	*Result
	Beta, Low, High  float64
	Rows             scorer.Rows
	Missed, Spurious []Charge
	Worths           []Worth
	Documents        []pageDocument
}

type pageDocument struct {
	ID     string
	Counts scorer.Counts
	Wrong  int
	Events [][]pageRow // each pair of events
	Text   []piece
}

// A pageRow has a fill of the key beside the response's. Either may be absent.
type pageRow struct{ Template, Slot, Key, Response, Verdict, Cause string }

// A piece is a stretch of text with the verdict on the fill that it is, if any.
type piece struct {
	span                templates.Span
	Text, Verdict, Slot string
}

var verdicts = map[scorer.Outcome]string{
	scorer.Correct: "right", scorer.Partial: "half", scorer.Incorrect: "wrong", scorer.Spurious: "spurious", scorer.Missing: "missed",
}

// Table has the rows of the slots, and then those of the templates.
func (p page) Table() []scorer.Row { return slices.Concat(p.Rows.Slots, p.Rows.Labelled()) }

// WritePage writes the run as one HTML page that needs nothing else.
func (r *Result) WritePage(w io.Writer, beta float64) error {
	p := page{Result: r, Beta: beta, Rows: r.Report.Rows(), Worths: r.Worths(beta)}
	p.Low, p.High = interval(r.Report, beta)
	p.Missed, p.Spurious = r.Charges()
	p.Spurious = p.Spurious[:min(len(p.Spurious), mostMakers)]
	counts := map[string]scorer.Counts{}
	for _, score := range r.Report.Documents {
		counts[score.ID] = scorer.Sum(score.Slots)
	}
	for _, story := range r.Stories {
		p.Documents = append(p.Documents, r.pageDocument(story, counts[story.ID]))
	}
	slices.SortStableFunc(p.Documents, func(a, b pageDocument) int { return b.Wrong - a.Wrong })
	layout, err := template.New("page").Parse(pageSource)
	if err != nil {
		return err
	}
	return layout.Execute(w, p)
}

func (r *Result) pageDocument(story *Story, counts scorer.Counts) pageDocument {
	d := pageDocument{ID: story.ID, Counts: counts}
	var marks []piece
	for i := range story.Fills {
		f := &story.Fills[i]
		if i == 0 || f.KeyEvent != story.Fills[i-1].KeyEvent || f.ResponseEvent != story.Fills[i-1].ResponseEvent {
			d.Events = append(d.Events, nil)
		}
		row := pageRow{Slot: r.Report.Slots[f.Slot], Key: f.Wanted.String(), Response: f.Given.String(), Verdict: verdicts[f.Outcome]}
		row.Template = f.Template
		switch {
		case f.IsMissed():
			row.Cause = r.missed(story, f).blame()
		case f.IsSpurious():
			row.Cause = r.spurious(story, f).blame()
		}
		if f.Outcome != scorer.Correct {
			d.Wrong++
		}
		d.Events[len(d.Events)-1] = append(d.Events[len(d.Events)-1], row)
		marks = append(marks, piece{span: f.Span, Verdict: row.Verdict, Slot: row.Slot}, piece{span: f.Place, Verdict: "missed", Slot: row.Slot})
	}
	for _, rows := range d.Events {
		slices.SortStableFunc(rows, func(a, b pageRow) int {
			return slices.Index(r.Report.Slots, a.Slot) - slices.Index(r.Report.Slots, b.Slot)
		})
	}
	d.Text = highlighted(story.Text, marks)
	return d
}

// highlighted cuts a text at some marks. Of those that overlap, the first keeps its place.
func highlighted(text string, marks []piece) (pieces []piece) {
	slices.SortStableFunc(marks, func(a, b piece) int { return cmp.Compare(a.span.Start, b.span.Start) })
	at := int32(0)
	for _, mark := range marks {
		if !mark.span.IsZero() && mark.span.Start >= at {
			mark.Text = text[mark.span.Start:mark.span.End]
			pieces, at = append(pieces, piece{Text: text[at:mark.span.Start]}, mark), mark.span.End
		}
	}
	return append(pieces, piece{Text: text[at:]})
}
