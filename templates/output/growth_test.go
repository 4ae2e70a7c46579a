package output

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/templates"
)

// dense is a story whose events, and every part of its record, grow with n.
func dense(n int) *templates.Result {
	r := sale()
	d := &r.Document
	d.Text = strings.Repeat(d.Text, n)
	d.ID, d.Title, d.Meta = d.Text, d.Text, []byte(`{"n":"`+strings.Repeat("many ", n)+`"}`)
	r.Events = slices.Repeat(r.Events[:1], n)
	return r
}

func TestOutputGrowsNoFasterThanItsStory(t *testing.T) {
	table := NewTable([]*templates.Schema{sale().Events[0].Schema}, true)
	for name, writer := range map[string]Writer{
		"csv": CSV{table, ','}, "jsonl": &JSONLines{WithText: true}, "text": Text{WithText: true},
		"html": &Page{}, "matches": Matches{},
	} {
		small, large := writer.Append(nil, dense(200)), writer.Append(nil, dense(800))
		assert.Less(t, len(large), 5*len(small), name)
	}
}

func TestAStorysTextIsOnEachRowUnlessThatIsTooMuch(t *testing.T) {
	table := NewTable([]*templates.Schema{sale().Events[0].Schema}, true)
	for events, want := range map[int]int{20: 20, 800: 1} {
		r, withText := dense(events), 0
		for row := range table.Rows(r) {
			if row[len(row)-1] == r.Document.Text {
				withText++
			}
		}
		assert.Equal(t, want, withText)
	}
}
