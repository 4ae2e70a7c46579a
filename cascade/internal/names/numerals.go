package names

import (
	"math"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

func isFigure(s doc.Shape) bool { return s == doc.Digits || s == doc.Numeric || s == doc.Alphanumeric }

// readNumeral reads the figure or the number words that start at an item. It
// gives the item's tests and its length, which stay as they are if there is none.
func (r *valueReader) readNumeral(it *item, tests uint64, length int) (uint64, int) {
	first, end := it.first, it.first+int32(length)
	switch t := r.token(first); {
	case isFigure(t.Shape) && tests == 0:
		if tests = r.readFigure(it, r.figureText(first), r.isPriced(first)); tests&number == 0 {
			return tests, 1
		}
		if after := r.readParts(it); after > end {
			tests, end = number, after
		}
		if r.termAt(first-1).tests&sign != 0 && r.mayBeCurrency(first-1) && end == first+1 {
			return r.readSumScales(it, tests)
		}
	case tests&(article|half) != 0:
		if r.termAt(end).tests&scale == 0 {
			return tests, length
		}
		if tests&article != 0 {
			it.value = 1
		}
	case tests&scale != 0:
		if t.Tag != doc.CD {
			return tests, length
		}
		it.value, end = 1, first
	case tests&numberWord != 0:
		if it.value == 1 && t.Tag.IsNoun() || t.Tag == doc.PRP { // the one who
			return 0, length
		}
		if next := r.pastHyphen(end); next > end && it.value < 10 && shares.Has(r.token(next).Word) { // two-thirds counts nothing
			return 0, length
		}
		var ordinal bool
		if it.value, end, ordinal = r.smallNumber(first); ordinal {
			return day, int(end - first)
		}
		tests = number | when(it.value <= 12, hour)
	default:
		return tests, length
	}
	if after := r.readScales(it, end); after > end {
		return number | scaled, int(after - first)
	}
	return tests, int(end - first)
}

// readSumScales reads on from a figure that follows a currency, where even a lone "m" or "B" is a scale.
func (r *valueReader) readSumScales(it *item, tests uint64) (uint64, int) {
	end := it.first + 1
	if after := r.readScales(it, end); after > end {
		return number | scaled, int(after - it.first)
	}
	joined := r.pastHyphen(end+1) > end+1 // $5 B-shares
	by := scaleEndings[strings.ToLower(strings.TrimSuffix(r.text(end), "."))]
	if by != 0 && tests&scaled == 0 && !joined {
		it.value, it.scale = times(it.value, by), by
		return number | scaled, 2
	}
	return tests, 1
}

var shares = doc.Words("half third thirds quarter quarters fourth fourths fifth fifths tenth tenths")

// readParts reads the rest of a figure that the scanner cut up, as in 12 345,
// 17-1/2 and 1,5 million, and gives the token after it.
func (r *valueReader) readParts(it *item) int32 {
	end := it.first + 1
	if t := r.token(it.first); t.Shape != doc.Digits || t.End-t.Start > 3 || r.termAt(it.first-1).tests&month != 0 {
		return end
	}
	if part, ok := fraction(r.text(r.pastHyphen(end))); ok {
		it.value += part
		return r.pastHyphen(end) + 1
	}
	if digits := r.token(end + 1); r.termAt(end).tests&comma != 0 && !digits.Spaced && digits.Shape == doc.Digits && r.termAt(end+2).tests&(scale|percent) != 0 {
		it.value, _ = decimal(r.figureText(it.first) + "." + r.figureText(end+1))
		return end + 2
	}
	for ; r.isThousandsGroup(end) && it.value < 1e12; end++ {
		group, _ := decimal(r.text(end))
		it.value = it.value*1000 + group
	}
	return end
}

func (r *valueReader) isThousandsGroup(i int32) bool {
	t := r.token(i)
	if t.Shape != doc.Digits || t.End-t.Start != 3 || r.pastHyphen(i+1) > i+1 { // not "12 500-pound bales"
		return false
	}
	gap := r.document.Text[r.token(i-1).End:t.Start]
	return gap == " " || gap == "\u00a0" || gap == "\u202f" || gap == "\u2009"
}

func when(holds bool, tests uint64) uint64 {
	if holds {
		return tests
	}
	return 0
}

// smallNumber reads a number below a hundred in words, and says whether it is a day such as "twenty-first".
func (r *valueReader) smallNumber(at int32) (value float64, end int32, ordinal bool) {
	value, end = r.termAt(at).value, at+1
	next := r.pastHyphen(end)
	if e := r.termAt(next); value >= 20 && e.value < 10 && (e.tests&numberWord != 0 || e.tests&day != 0 && value+e.value <= 31) {
		return value + e.value, next + 1, e.tests&day != 0
	}
	return value, end, false
}

func (r *valueReader) pastHyphen(at int32) int32 {
	if t := r.token(at); t.Word == hyphen && !t.Spaced {
		return at + 1
	}
	return at
}

var andAHalf = doc.WordOf("and").Then(doc.WordOf("a")).Then(doc.WordOf("half"))

// readScales reads on through "hundred and five thousand", and gives the token after it.
func (r *valueReader) readScales(it *item, end int32) int32 {
	total, group, largest := 0.0, it.value, math.Inf(1)
	if r.token(end).Word.Then(r.token(end+1).Word).Then(r.token(end+2).Word) == andAHalf {
		group, end = group+0.5, end+3
	}
	spelled := !isFigure(r.token(it.first).Shape)
	for {
		next := r.pastHyphen(end)
		e := r.termAt(next)
		if e.tests&scale != 0 && group == 0 && e.value > largest && largest < 1e6 { // lakh crore, thousand million
			total, largest, it.scale, end = times(total, e.value), e.value, it.scale*e.value, next+1
			continue
		}
		if e.tests&scale == 0 || e.value >= largest || group == 0 || e.value < 1000 && group >= 100 {
			break
		}
		if group, it.scale, end = times(group, e.value), e.value, next+1; e.value >= 1000 {
			total, group, largest = total+group, 0, e.value
		}
		if next = end; r.termAt(next).tests&and != 0 {
			next++
		}
		if spelled && e.value >= 100 && r.termAt(next).tests&numberWord != 0 {
			// In "two hundred and three hundred" the second is a number of its own.
			if small, after, _ := r.smallNumber(next); r.termAt(after).value != e.value {
				group, it.scale, end = group+small, 1, after
			}
		}
	}
	it.value = total + group
	return end
}

// times multiplies as on paper, where 1.1 million is exactly 1,100,000.
func times(value, scale float64) float64 {
	if product := value * scale; product < 1e9 {
		return math.Round(product*1e6) / 1e6
	}
	return math.Round(value * scale)
}

var (
	scaleEndings = map[string]float64{
		"mil": 1e6, "bil": 1e9,
		"k": 1e3, "m": 1e6, "mn": 1e6, "mm": 1e6, "mln": 1e6,
		"b": 1e9, "bn": 1e9, "bln": 1e9, "tn": 1e12, "trn": 1e12,
	}
	ordinalEndings = doc.Words("st nd rd th")
)

func (r *valueReader) figureText(i int32) string { return doc.Visible(r.text(i)) }

// readFigure gives the tests that a text with digits passes, and sets the item's value.
func (r *valueReader) readFigure(it *item, text string, priced bool) uint64 {
	if len(text) > 4 && strings.EqualFold(text[:4], "mid-") {
		text = text[4:]
	}
	ending := strings.TrimLeft(text, "0123456789,.:/-")
	figure := text[:len(text)-len(ending)]
	value, plain := decimal(figure)
	it.value = value
	switch {
	case figure == "":
		return 0
	case ending != "":
		return r.readEnding(it, strings.ToLower(ending), plain, priced)
	case !strings.ContainsAny(figure, ",.:/-"):
		return wholeNumberTests(value, len(figure))
	case plain:
		return number | when(value < 13, hour)
	case strings.Contains(figure, ":"):
		return clock
	}
	if _, allowed := dateInFigures(figure); allowed != 0 {
		return numericDate
	}
	it.value, plain = fraction(figure)
	return when(plain, number)
}

func wholeNumberTests(value float64, digits int) uint64 {
	switch {
	case digits <= 2:
		return number | when(digits == 2, shortYear) | when(1 <= value && value <= 31, day) | when(value <= 24, hour)
	case digits == 4:
		return number | when(1000 <= value && value < 2200, year) | when(value <= 2400 && int(value)%100 < 60, bareClock)
	}
	return when(digits <= 18, number)
}

// readEnding reads a figure with letters after it: 3rd, 1990s, 10pm, 5bn.
func (r *valueReader) readEnding(it *item, ending string, plain, priced bool) uint64 {
	by := scaleEndings[ending]
	if word := r.vocabulary.find(doc.WordOf(ending)); word.tests&scale != 0 { // 40million
		by, priced = word.value, true
	}
	switch {
	case ending == "am" || ending == "pm":
		return clock
	case !plain:
		return 0
	case ending == "s":
		return when(it.value >= 1000 && it.value < 2200 && int(it.value)%10 == 0, decade)
	case ordinalEndings.Has(doc.WordOf(ending)):
		return when(1 <= it.value && it.value <= 31, day)
	case by != 0 && (priced || r.scalesCount(it.first, ending)):
		it.value, it.scale = times(it.value, by), by
		return number | scaled
	}
	return 0
}

// scalesCount reports whether an ending is a scale with no currency beside it.
// 5m may be metres, 9mm a calibre and 3M a name.
func (r *valueReader) scalesCount(at int32, ending string) bool {
	return ending[len(ending)-1] == 'n' || ending == "m" && r.token(at+1).Tag == doc.NNS
}

// decimal reads 1,200.5, and also 1.200.000.
func decimal(figure string) (float64, bool) {
	var whole, divisor float64 = 0, 1
	grouped, point := strings.Count(figure, ".") > 1, false
	for i, c := range []byte(figure) {
		switch {
		case '0' <= c && c <= '9':
			if whole = whole*10 + float64(c-'0'); point {
				divisor *= 10
			}
		case c == '.' && !grouped:
			point = true
		case c != ',' && (c != '.' || (len(figure)-i)%4 != 0):
			return 0, false
		}
	}
	return whole / divisor, figure != "" && len(figure) <= 24
}

// fraction reads the likes of 3/4, but not 9/11.
func fraction(figure string) (float64, bool) {
	above, below, found := strings.Cut(figure, "/")
	if !found {
		return 0, false
	}
	a, _ := strconv.Atoi(above)
	b, _ := strconv.Atoi(below)
	return float64(a) / float64(b), 0 < a && a < b && (b <= 10 || b == 16 || b == 32)
}
