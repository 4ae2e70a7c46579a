// Package scorer has what the metrics share: the judge of a document, verdicts, counts and reports.
//
// This package is not stable for other modules.
package scorer

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
)

// Counts are the terms of precision (Right of Given) and of recall (Found of
// Wanted). Right and Found differ only where matching is not one to one.
type Counts struct {
	Right  int `json:"p_num"`
	Given  int `json:"p_den"`
	Found  int `json:"r_num"`
	Wanted int `json:"r_den"`
	Half   int `json:"-"` // fills that earn half credit, besides Right and Found
}

// Add sums two sets of counts.
func (c Counts) Add(other Counts) Counts {
	return Counts{c.Right + other.Right, c.Given + other.Given, c.Found + other.Found, c.Wanted + other.Wanted, c.Half + other.Half}
}

// Sub takes other counts away.
func (c Counts) Sub(other Counts) Counts {
	return c.Add(Counts{-other.Right, -other.Given, -other.Found, -other.Wanted, -other.Half})
}

// Sum adds up the counts of some slots.
func Sum(slots []Counts) (sum Counts) {
	for _, c := range slots {
		sum = sum.Add(c)
	}
	return sum
}

// Precision is undefined when the response gives nothing.
func (c Counts) Precision() Percent { return Percent{100 * c.share(c.Right, c.Given), c.Given > 0} }

// Recall is undefined when the key wants nothing.
func (c Counts) Recall() Percent { return Percent{100 * c.share(c.Found, c.Wanted), c.Wanted > 0} }

// F weighs recall beta times as much as precision. It is undefined only when both are.
func (c Counts) F(beta float64) Percent {
	return Percent{100 * c.Fraction(beta), c.Given > 0 || c.Wanted > 0}
}

// Fraction is F from 0 to 1, and 0 where it is undefined.
func (c Counts) Fraction(beta float64) float64 {
	return fMeasure(c.share(c.Right, c.Given), c.share(c.Found, c.Wanted), beta)
}

func (c Counts) share(correct, whole int) float64 { return ratio(2*correct+c.Half, 2*whole) }

func fMeasure(p, r, beta float64) float64 {
	if p == 0 || r == 0 {
		return 0
	}
	// The conversion forbids a fused multiply-add: GTT's ties depend on the last bit.
	return (1 + beta*beta) * p * r / (float64(beta*beta*p) + r)
}

func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// A Percent is a figure that has no value when its denominator is empty.
type Percent struct {
	Value   float64
	Defined bool
}

// String gives two decimals, or "undefined".
func (p Percent) String() string {
	if !p.Defined {
		return "undefined"
	}
	return strconv.FormatFloat(p.Value, 'f', 2, 64)
}

// MarshalJSON gives a number with up to four decimals, or null.
func (p Percent) MarshalJSON() ([]byte, error) {
	if !p.Defined {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, math.Round(p.Value*1e4)/1e4, 'f', -1, 64), nil
}

// A Report holds the counts of every slot in every document of the key.
type Report struct {
	Metric    string
	Slots     []string
	Documents []DocumentScore // in the key's order
	Notes     []string        // what a reader must know to trust the figures
	Overlap   *Report         // of the slots metric: the same, where a fill need only overlap an acceptable string

	ScoresUnkeyed bool               // a document that the key lacks is scored, as one with no events
	Summarise     func(*Report) Rows // if the metric has rows of its own
}

// A DocumentScore is one document's share of a report.
type DocumentScore struct {
	ID      string
	Missing bool     // the response lacks it or failed to read it, so all its fills are missed
	Slots   []Counts // parallel to Report.Slots
	Pairs   []Pair   // every event that is scored, once; Slots counts their fills
}

// Slot sums slot i over the documents.
func (r *Report) Slot(i int) (sum Counts) {
	for _, d := range r.Documents {
		sum = sum.Add(d.Slots[i])
	}
	return sum
}

// Total sums all slots: the micro-average.
func (r *Report) Total() (sum Counts) {
	for i := range r.Slots {
		sum = sum.Add(r.Slot(i))
	}
	return sum
}

// A Row is a line of a printed report.
type Row struct {
	Name string
	Counts
	Tally *Tally // in the muc metric only
}

// Rows are the lines of a printed report.
type Rows struct {
	Slots     []Row
	Templates []Row // in a metric whose key names them
	Others    []Row // sums over some slots or some templates
	Total     Row
}

// Rows sums the documents.
func (r *Report) Rows() Rows {
	if r.Summarise != nil {
		return r.Summarise(r)
	}
	rows := Rows{Total: Row{Name: "total", Counts: r.Total()}}
	for i, name := range r.Slots {
		rows.Slots = append(rows.Slots, Row{Name: name, Counts: r.Slot(i)})
	}
	sums := map[string]Counts{}
	for _, d := range r.Documents {
		for template, counts := range d.ByTemplate() {
			sums[template] = sums[template].Add(counts)
		}
	}
	for _, template := range slices.Sorted(maps.Keys(sums)) {
		rows.Templates = append(rows.Templates, Row{Name: template, Counts: sums[template]})
	}
	return rows
}

// TemplateLabel names the row of a template in a table that also has slots.
func TemplateLabel(template string) string { return "template:" + template }

// Labelled gives the rows of the templates under such names.
func (rows Rows) Labelled() []Row {
	labelled := slices.Clone(rows.Templates)
	for i := range labelled {
		labelled[i].Name = TemplateLabel(labelled[i].Name)
	}
	return labelled
}

// ByTemplate sums the document's counts for each template that its pairs name.
func (d DocumentScore) ByTemplate() map[string]Counts {
	sums := map[string]Counts{}
	for i, pair := range d.Pairs {
		if pair.Template != "" {
			sums[pair.Template] = sums[pair.Template].Add(Sum(CountFills(d.Pairs[i:i+1], len(d.Slots))))
		}
	}
	return sums
}

// Pairs yields those of every document.
func (r *Report) Pairs() iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		for _, d := range r.Documents {
			for _, pair := range d.Pairs {
				if !yield(pair) {
					return
				}
			}
		}
	}
}

// Missing is the number of the key's documents that have no response.
func (r *Report) Missing() (n int) {
	for _, d := range r.Documents {
		if d.Missing {
			n++
		}
	}
	return n
}
