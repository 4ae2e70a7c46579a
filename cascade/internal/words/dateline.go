package words

import (
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
)

const (
	datelineDepth   = 4 // a headline, a summary and a byline may come first
	longestDateline = 40
	mostPlaceWords  = 10
)

var (
	dashes        = doc.Words("- -- --- – — ―")
	datelineMarks = doc.Words(", . / - &")
	placeJoiners  = doc.Words("de del la do da es al upon and")
	// A word of an agency's name, which shows a dateline even with no dash.
	agencies = doc.Words(`reuters ap afp upi cnn bloomberg xinhua yonhap kyodo pti ani ians dpa efe tass bernama aap ansa
		wire newswire prnewswire accesswire newsfile marketwired prweb cnw`)
)

// datelineEnd passes over a dateline at token first. Without one it returns first.
func datelineEnd(d *doc.Document, first int32) int32 {
	if !d.Tokens[first].Shape.HasCapital() && !opensSource(d, first) {
		return first
	}
	if end := dashedEnd(d, first); end > first {
		return end
	}
	return undashedEnd(d, first)
}

// opensSource reports whether an agency's name in brackets or slashes starts at token i.
func opensSource(d *doc.Document, i int32) bool {
	text := d.TokenText(i)
	return (text == "(" || text == "[" || text == "/") && int(i)+2 < len(d.Tokens) &&
		(agencies.Has(d.Tokens[i+1].Word) || agencies.Has(d.Tokens[i+2].Word))
}

// dashedEnd passes over capitalised words, figures and bracketed sources, up to a dash.
func dashedEnd(d *doc.Document, first int32) int32 {
	depth, words, dated := 0, 0, false
	for i := first; int(i)+1 < len(d.Tokens) && i-first < longestDateline && words <= mostPlaceWords; i++ {
		switch part := datelinePartAt(d, first, i); {
		case part == paragraphBreak:
			return first
		case part == opening:
			depth, dated = depth+1, true
		case part == closing:
			depth--
		case depth > 0:
		case part == closingDash:
			// A headline such as "Oil Prices - What Next" has no date, source or capitals to show for itself.
			return pastDash(d, first, i, dated || words <= 4 && d.Tokens[first].Shape == doc.Upper)
		case part == dateOrSource:
			dated = true
		case part == placeWord:
			words++
		case !datelineMarks.Has(d.Tokens[i].Word):
			return first
		}
	}
	return first
}

// A datelinePart is what a token could be in a dateline.
type datelinePart uint8

const (
	otherPart datelinePart = iota
	paragraphBreak
	opening
	closing
	closingDash
	dateOrSource
	placeWord
)

func datelinePartAt(d *doc.Document, first, i int32) datelinePart {
	switch t, text := &d.Tokens[i], d.TokenText(i); {
	case i > first && strings.Count(gapBefore(d, i), "\n") > 1:
		return paragraphBreak
	case text == "(", text == "[":
		return opening
	case text == ")", text == "]":
		return closing
	case dashes.Has(t.Word) && (t.Spaced || text != "-" || d.TokenText(i-1) == ")"):
		return closingDash
	case t.Shape == doc.Digits, t.Shape == doc.Numeric, agencies.Has(t.Word) && followsPlace(d, first, i):
		return dateOrSource
	case t.Shape.HasCapital(), placeJoiners.Has(t.Word):
		return placeWord
	}
	return otherPart
}

// pastDash ends the dateline from first to a dash, which is plausible by itself or needs a source after it.
func pastDash(d *doc.Document, first, dash int32, plausible bool) int32 {
	if end := sourceEnd(d, dash+1); end > dash+1 { // DENVER--(BUSINESS WIRE)--
		return end
	}
	if !plausible || d.Tokens[dash+1].Shape == doc.Lower {
		return first
	}
	return dash + 1
}

// followsPlace reports whether the tokens from first up to i open with a place, or end with a slash.
func followsPlace(d *doc.Document, first, i int32) bool {
	return i > first && (d.TokenText(i-1) == "/" || int32(places.Lookup(d.Tokens[first:i]).Len) == i-first)
}

// sourceEnd passes over an agency's name in brackets at token first, and a dash or colon after it.
// Without one, or with no story after it, it returns first.
func sourceEnd(d *doc.Document, first int32) int32 {
	if !opensSource(d, first) {
		return first
	}
	for i := first + 2; int(i)+2 < len(d.Tokens) && i-first < longestDateline/2; i++ {
		if text := d.TokenText(i); text != ")" && text != "]" {
			continue
		}
		if dashes.Has(d.Tokens[i+1].Word) || d.TokenText(i+1) == ":" {
			return i + 2
		}
		if next := &d.Tokens[i+1]; next.Shape.HasCapital() || openers.Has(next.Word) {
			return i + 1
		}
		break
	}
	return first
}

// undashedEnd passes over "New Delhi, Mar 6 (PTI)", "MUMBAI:" or "RENO, NV / ACCESSWIRE / May 6, 2024 /".
func undashedEnd(d *doc.Document, first int32) int32 {
	place := places.Lookup(d.Tokens[first:])
	if place.Len == 0 && d.Tokens[first].Shape != doc.Upper {
		return sourceEnd(d, first)
	}
	afterPlace := first + int32(place.Len)
	if int(afterPlace)+1 < len(d.Tokens) && d.TokenText(afterPlace) == ":" && isTownInCapitals(d, first, place) {
		return afterPlace + 1
	}
	return sourcedEnd(d, first, afterPlace)
}

// sourcedEnd passes over a dateline that names its agency just after the place or the date, or between slashes.
func sourcedEnd(d *doc.Document, first, afterPlace int32) int32 {
	sourced := false
	for i := first + 1; int(i)+1 < len(d.Tokens) && i-first < longestDateline/2; i++ {
		slash, afterDate := d.TokenText(i) == "/", d.Tokens[i-1].Shape == doc.Digits
		switch {
		case d.Tokens[i].Shape == doc.Lower || strings.Contains(gapBefore(d, i), "\n"):
			return first
		case slash && sourced && afterDate:
			return i + 1
		case slash:
			sourced = sourced || opensSource(d, i)
		case i == afterPlace || afterDate:
			if end := sourceEnd(d, i); end > i {
				return end
			}
		}
	}
	return first
}

// isTownInCapitals tells where a story was filed from the "PERU:" that says what it is about.
func isTownInCapitals(d *doc.Document, first int32, place places.Match) bool {
	if d.Tokens[first].Shape != doc.Upper || place.Fame() != places.Famous || place.IsDemonym() {
		return false
	}
	id, _ := place.Choose(places.Hints{})
	opening := d.Tokens[first:min(int(first)+longestDateline/4, len(d.Tokens))]
	return places.LevelOf(id) == places.TownLevel && CasingOf(opening) == doc.Ordinary
}
