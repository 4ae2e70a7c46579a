package words

import (
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

var bullets = doc.Words("• ⁃ ◦ ▪ ‣ *")

// A listMarker opens an item of a numbered or lettered list: "1.", "b)", "• 9.".
type listMarker struct {
	tokens int32 // 0 where there is none
	number int
	style  string // the marks after the number
}

func listMarkerAt(d *doc.Document, first int32) listMarker {
	i, last := first, int32(len(d.Tokens))-1
	if d.Tokens[i].Shape == doc.Mark && i < last && bullets.Has(d.Tokens[i].Word) {
		i++
	}
	if t := &d.Tokens[i]; t.End-t.Start > 2 || t.Shape != doc.Digits && t.Shape != doc.Lower {
		return listMarker{}
	}
	end := i + 1
	for end < last && end < i+3 && !d.Tokens[end].Spaced && (d.TokenText(end) == "." || d.TokenText(end) == ")") {
		end++
	}
	text := d.TextOf(doc.Range{First: i, End: end})
	label := strings.TrimRight(text, ".)")
	number, err := strconv.Atoi(label)
	if err != nil && len(label) == 1 {
		number, err = int(label[0]), nil
	}
	if err != nil || label == text || end > last || !d.Tokens[end].Shape.HasCapital() {
		return listMarker{}
	}
	return listMarker{end - first, number, text[len(label):]}
}

// isFollowedAt reports whether the next item of the same list starts at token i.
func (m listMarker) isFollowedAt(d *doc.Document, i int32) bool {
	if m.tokens == 0 || !d.Tokens[i].Spaced {
		return false
	}
	next := listMarkerAt(d, i)
	return next.tokens > 0 && next.number == m.number+1 && next.style == m.style
}
