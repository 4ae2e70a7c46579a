package bench

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/scorer"
	"github.com/sluice-ie/sluice/scorer/internal/blame"
	"github.com/sluice-ie/sluice/templates"
)

// A Charge is the number of wrong fills that one stage or pattern is to blame for.
type Charge struct {
	Cause string  `json:"cause"`
	Fills int     `json:"fills"`
	Share float64 `json:"percent"`
}

// maker is what a spurious fill is charged to.
func maker(f *blame.Fill) string {
	if f.Merged {
		return blame.Merge.String()
	}
	return "pattern " + f.Pattern
}

// Charges ranks the causes of the missed fills, and of the spurious ones.
func (r *Result) Charges() (missed, spurious []Charge) {
	lost, made := map[string]int{}, map[string]int{}
	for _, story := range r.Stories {
		for i := range story.Fills {
			f := &story.Fills[i]
			if f.IsMissed() {
				lost[f.Stage.String()]++
			}
			if f.IsSpurious() {
				made[maker(f)]++
			}
		}
	}
	return ranked(lost), ranked(made)
}

func ranked(counts map[string]int) []Charge {
	charges, total := []Charge{}, 0
	for _, n := range counts {
		total += n
	}
	for cause, n := range counts {
		charges = append(charges, Charge{cause, n, 100 * float64(n) / float64(total)})
	}
	slices.SortFunc(charges, func(a, b Charge) int { return cmp.Or(b.Fills-a.Fills, cmp.Compare(a.Cause, b.Cause)) })
	return charges
}

// A Worth is what one pattern does for a run.
type Worth struct {
	Pattern   string         `json:"pattern"`
	Fires     int            `json:"fires"`
	Fills     int            `json:"fills"` // that are scored
	Precision scorer.Percent `json:"precision"`
	Removed   scorer.Percent `json:"f_if_removed"` // the change in F; undefined unless the setup asked for effects
}

// Worths lists every pattern of the pack, those that F would miss most first.
func (r *Result) Worths(beta float64) []Worth {
	fires, fills, without := map[string]int{}, map[string]scorer.Counts{}, map[string]scorer.Counts{}
	for _, story := range r.Stories {
		for pattern, n := range story.fires {
			fires[pattern] += n
			without[pattern] = without[pattern].Add(story.without[pattern])
		}
		counted := map[[3]int]bool{} // in the gtt metric a fill may have several partners
		for _, f := range story.Fills {
			if at := [3]int{f.ResponseEvent, f.Slot, f.Response}; f.Response != scorer.Unpaired && !counted[at] {
				credit := map[scorer.Outcome]scorer.Counts{scorer.Correct: {Right: 1}, scorer.Partial: {Half: 1}}[f.Outcome]
				counted[at], fills[f.Pattern] = true, fills[f.Pattern].Add(credit).Add(scorer.Counts{Given: 1})
			}
		}
	}
	var worths []Worth
	total := r.Report.Total()
	for _, pattern := range r.Pack.Patterns() {
		change := total.Add(without[pattern]).F(beta).Value - total.F(beta).Value
		worths = append(worths, Worth{pattern, fires[pattern], fills[pattern].Given, fills[pattern].Precision(), scorer.Percent{Value: change, Defined: r.Effects}})
	}
	slices.SortStableFunc(worths, func(a, b Worth) int { return cmp.Or(cmp.Compare(a.Removed.Value, b.Removed.Value), b.Fires-a.Fires) })
	return worths
}

// A Mistake is one missed or spurious fill.
type Mistake struct {
	Document string `json:"document"`
	Kind     string `json:"kind"` // "missed" or "spurious"
	Template string `json:"template"`
	Slot     string `json:"slot"`
	Fill     string `json:"fill"`
	Cause    string `json:"cause"`
	Detail   string `json:"detail,omitempty"`
	Pattern  string `json:"pattern,omitempty"` // that made the wrong fill: this one, or the one in its place
	Instead  string `json:"instead,omitempty"` // the fill of the other side, where a slot has a wrong one
	Context  string `json:"context,omitempty"`
}

// Mistakes lists the wrong fills, document by document.
func (r *Result) Mistakes() (all []Mistake) {
	for _, story := range r.Stories {
		for i := range story.Fills {
			f := &story.Fills[i]
			if f.IsMissed() {
				all = append(all, r.missed(story, f))
			}
			if f.IsSpurious() {
				all = append(all, r.spurious(story, f))
			}
		}
	}
	return all
}

func (r *Result) missed(story *Story, f *blame.Fill) Mistake {
	m := Mistake{
		Document: story.ID, Kind: "missed", Template: f.Template, Slot: r.Report.Slots[f.Slot], Fill: f.Wanted.String(),
		Cause: f.Stage.String(), Detail: f.Detail, Context: inContext(story.Text, f.Place),
	}
	if wrong := f.Rival; wrong != nil {
		m.Pattern, m.Instead = wrong.Pattern, wrong.Given.String()
		m.Detail = joined("; ", m.Detail, joined(", by ", "pattern "+m.Pattern+" gave "+m.Instead+" instead", wrong.Rule))
	}
	return m
}

func (r *Result) spurious(story *Story, f *blame.Fill) Mistake {
	m := Mistake{
		Document: story.ID, Kind: "spurious", Template: f.Template, Slot: r.Report.Slots[f.Slot], Fill: f.Given.String(),
		Cause: maker(f), Pattern: f.Pattern, Context: inContext(story.Text, f.Span),
	}
	if f.Merged {
		m.Detail = "pattern " + f.Pattern + " made it, and it belongs to another event"
	}
	if f.Rule != "" {
		m.Detail = joined("; ", m.Detail, "by "+f.Rule)
	}
	if right := f.Rival; right != nil {
		m.Instead = right.Wanted.String()
		m.Detail = joined("; ", m.Detail, "in place of "+m.Instead+" ("+right.Stage.String()+")")
	}
	return m
}

func (m Mistake) blame() string { return joined(": ", m.Cause, m.Detail) }

// joined leaves out the parts that are empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// contextBytes is about how much text is shown on each side of a fill.
const contextBytes = 70

func inContext(text string, span templates.Span) string {
	if span.IsZero() {
		return ""
	}
	start, end := max(0, int(span.Start)-contextBytes), min(len(text), int(span.End)+contextBytes)
	for !utf8.RuneStart(text[start]) {
		start--
	}
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end++
	}
	return strings.Join(strings.Fields(text[start:span.Start]+"«"+text[span.Start:span.End]+"»"+text[span.End:end]), " ")
}
