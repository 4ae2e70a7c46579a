package words

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

const (
	datelineDepth   = 4 // a headline, a summary and a byline may come first
	longestDateline = 30
)

var (
	dashes        = doc.Words("- -- --- – —")
	datelineMarks = doc.Words(", . / -")
	placeJoiners  = doc.Words("de del la do da es al upon")
)

// datelineEnd passes over a dateline at token first: capitalised words, figures
// and bracketed sources, up to a dash. Without one it returns first.
func datelineEnd(d *doc.Document, first int32) int32 {
	if !d.Tokens[first].Shape.HasCapital() {
		return first
	}
	depth, words, dated := 0, 0, false
	for i := first; int(i)+1 < len(d.Tokens) && i-first < longestDateline; i++ {
		t, text := &d.Tokens[i], d.TokenText(i)
		switch {
		case i > first && strings.Count(gapBefore(d, i), "\n") > 1:
			return first
		case text == "(" || text == "[":
			depth, dated = depth+1, true
		case text == ")" || text == "]":
			depth--
		case depth > 0:
		case dashes.Has(t.Word) && (t.Spaced || text != "-"):
			// A headline such as "Oil Prices - What Next" has no date, source or capitals to show for itself.
			if d.Tokens[i+1].Shape == doc.Lower || !dated && (words > 4 || d.Tokens[first].Shape != doc.Upper) {
				return first
			}
			return i + 1
		case t.Shape == doc.Digits || t.Shape == doc.Numeric:
			dated = true
		case t.Shape.HasCapital() || placeJoiners.Has(t.Word):
			if words++; words > 8 {
				return first
			}
		case !datelineMarks.Has(t.Word):
			return first
		}
	}
	return first
}
