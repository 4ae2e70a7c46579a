package scorer

import (
	"strings"

	"github.com/sluice-ie/sluice/internal/corpora"
)

// Metrics are the ways to score, by name.
var Metrics = map[string]func(key, response *corpora.Answers) (*Report, error){"muc": MUC, "gtt": GTT, "slots": Slots}

// MetricFor is the metric that a key is meant for.
func MetricFor(key *corpora.Answers) string {
	switch key.Form {
	case corpora.MUCForm:
		return mucMetric
	case corpora.GTTForm:
		return "gtt"
	}
	return "slots"
}

// A Judge scores one document at a time. It may be shared.
type Judge struct {
	Slots     []string
	PackSlots []string // the same slots, as a pack names them

	metric string
	pair   func(key, response corpora.Answer) []Pair
}

// NewJudge makes the judge of one of the Metrics, for the documents of a key.
func NewJudge(metric string, key *corpora.Answers) *Judge {
	switch metric {
	case mucMetric:
		return mucJudge()
	case "gtt":
		return gttJudge(func(string) {})
	}
	_, slots := namesIn(key)
	return exactly.judge(slots)
}

// Score scores a document as its metric's report would.
func (j *Judge) Score(key, response corpora.Answer) DocumentScore {
	pairs := j.pair(key, response)
	return DocumentScore{key.ID, response.Failed, countFills(pairs, len(j.Slots)), pairs}
}

// Compare scores the only event of a response against one of the key's, whether or not the metric would pair them.
func (j *Judge) Compare(key corpora.Answer, event int, response corpora.Answer) Counts {
	if j.metric == mucMetric {
		return compareMUC(&key.Templates[event], &response.Templates[0])
	}
	if j.metric == "gtt" {
		key = corpora.Answer{Events: gttTemplates(key)}
	}
	key.Events = key.Events[event : event+1]
	return Sum(j.Score(key, response).Slots)
}

// A Sheet is an event of a key or a response, with its fills by the judge's slots. A FillPair's numbers index it.
type Sheet [][]Entry

// An Entry is a fill in any form.
type Entry struct {
	Strings []string // that stand for it
	About   []string // those of its cross-reference
	Quoted  bool     // it is meant to be words of the text, not a value worked out from them
}

// Sheets lays out the events of a document.
func (j *Judge) Sheets(answer corpora.Answer) (sheets []Sheet) {
	if j.metric == mucMetric {
		for i := range answer.Templates {
			sheets = append(sheets, mucSheet(&answer.Templates[i]))
		}
		return sheets
	}
	events := answer.Events
	if j.metric == "gtt" {
		events = gttTemplates(answer)
	}
	for _, e := range events {
		sheet := make(Sheet, len(j.Slots))
		for i, slot := range j.Slots {
			for _, f := range e.Slots[slot] {
				sheet[i] = append(sheet[i], Entry{Strings: unquoted(f), Quoted: true})
			}
		}
		if j.metric == "gtt" {
			sheet[0] = []Entry{{Strings: []string{e.Template}}}
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

func mucSheet(template *corpora.MUCTemplate) (sheet Sheet) {
	for number := firstMUCSlot; number < len(template.Slots); number++ {
		var entries []Entry
		for _, f := range template.Slots[number] {
			e := Entry{Strings: spellings(f.MUCValue), Quoted: corpora.MUCSlots[number].Type == corpora.MUCString}
			if f.Kind == corpora.MUCReference {
				e.About = spellings(f.Parts[len(f.Parts)-1])
			}
			entries = append(entries, e)
		}
		sheet = append(sheet, entries)
	}
	return sheet
}

var mucSeparators = map[corpora.MUCKind]string{corpora.MUCRange: " - ", corpora.MUCPlaces: ": ", corpora.MUCTypedPlace: " ", corpora.MUCJoinedPlaces: " - "}

func spellings(v corpora.MUCValue) (all []string) {
	for _, choice := range v.Choices() {
		parts := []string{choice.Text}
		if choice.Kind != corpora.MUCPlain {
			parts = nil
			for _, part := range choice.Parts {
				parts = append(parts, strings.Join(spellings(part), " / "))
			}
		}
		all = append(all, strings.TrimSpace(strings.Join(parts, mucSeparators[choice.Kind])))
	}
	return unquoted(all)
}

func unquoted(texts []string) (all []string) {
	for _, text := range texts {
		if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
			text = strings.ReplaceAll(text[1:len(text)-1], `\"`, `"`)
		}
		all = append(all, text)
	}
	return all
}

// Resembles reports whether two entries have a string in common, apart from case, articles, spacing and punctuation.
func (e Entry) Resembles(other Entry) bool {
	for _, a := range e.Strings {
		for _, b := range other.Strings {
			if strings.EqualFold(a, b) || essence(a) == essence(b) {
				return true
			}
		}
	}
	return false
}

// String joins the entry's strings as alternatives.
func (e Entry) String() string {
	text := strings.Join(strings.Fields(strings.Join(e.Strings, " / ")), " ")
	if len(e.About) > 0 {
		text += ": " + strings.Join(strings.Fields(e.About[0]), " ")
	}
	return text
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

// Overlaps reports whether a string of one entry holds one of the other's, or runs into it, by whole words.
func (e Entry) Overlaps(other Entry) bool {
	for _, a := range e.Strings {
		for _, b := range other.Strings {
			if e.Quoted && other.Quoted && overlap(essentialWords(a), essentialWords(b)) {
				return true
			}
		}
	}
	return false
}
