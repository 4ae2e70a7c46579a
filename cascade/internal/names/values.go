package names

import (
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fsm"
)

// The tests that the rules can make of an item.
const (
	number uint64 = 1 << iota
	numberWord
	scale  // million
	scaled // a number that ends in one
	vague  // dozens
	half
	sign     // $
	currency // dollars
	weak     // has a commoner meaning: won, over, march
	percent
	qualifier
	orMore
	secret // undisclosed
	sum
	per
	measure // what a price is often quoted by
	each

	day
	year
	shortYear
	numericDate
	decade
	month
	shortMonth
	weekday
	today
	dayPart
	shift // last, this, next
	period
	season
	edge // early, late
	ago
	clock     // 9:30, 10pm
	bareClock // 0630
	hour
	meridiem
	zone

	article
	the
	of
	to
	dash
	and
	between
	comma
	on
	noun
	multiword

	// Every rule needs an item that passes one of these.
	essential = number | vague | secret | day | numericDate | decade | month | weekday | today | dayPart | period | season | clock | multiword
)

var tests = map[string]uint64{
	"number": number, "vague": vague, "sign": sign, "currency": currency, "percent": percent, "qualifier": qualifier,
	"or_more": orMore, "secret": secret, "sum": sum, "per": per, "measure": measure, "each": each,
	"day": day, "year": year, "short_year": shortYear, "numeric_date": numericDate, "decade": decade, "month": month,
	"short_month": shortMonth, "weekday": weekday, "today": today, "day_part": dayPart, "shift": shift, "period": period,
	"season": season, "edge": edge, "ago": ago, "clock": clock, "bare_clock": bareClock, "hour": hour, "meridiem": meridiem,
	"zone": zone, "a": article, "the": the, "of": of, "to": to, "dash": dash, "and": and, "between": between, "comma": comma,
	"noun": noun, "multiword": multiword, "weak": weak, "on": on,
}

// The captures, in the order of labels.
const (
	lowLabel = iota
	highLabel
	unitLabel
	perLabel
	dayLabel
	monthLabel
	yearLabel
	shiftLabel
)

var labels = []string{"low", "high", "unit", "per", "day", "month", "year", "shift"}

// A rule's reader gives the match its value, or refuses it.
type rule struct {
	kind    doc.Kind
	pattern string
	read    func(*valueReader, *doc.Name) bool
}

var rules = append(append(dateRules, amountRules...), rule{doc.Multiword, `multiword`, (*valueReader).readMultiword})

var machine = sync.OnceValue(func() *fsm.Machine {
	var patterns []string
	for _, r := range rules {
		patterns = append(patterns, r.pattern)
	}
	return fsm.MustCompile(fsm.Vocabulary{Tests: tests, Labels: labels, Macros: map[string]string{
		"price":    `sign|currency&!weak`,
		"rate":     `per noun? per:measure | per per:noun | a per:measure | per:each`,
		"of_year":  `(comma|of)? year:year | of? shift:shift unit:period`,
		"clock_at": `meridiem zone? | zone`,
	}}, patterns...)
})

// An item is a token, a term or a whole numeral.
type item struct {
	first int32 // its first token in the sentence
	value float64
	scale float64 // the "million" that a number ends in, else 1
	term  *term
}

// A valueReader finds a sentence's multiwords, amounts, dates and times.
type valueReader struct {
	*sentence
	items    []item   // and a last one that marks the end
	tests    []uint64 // of each item
	match    fsm.Match
	captures [fsm.MaxLabels]fsm.Span
	name     doc.Name
	yearless yearless
	found    []doc.Name // with tokens counted from the start of the sentence
}

func (r *valueReader) read(s *sentence) []doc.Name {
	r.sentence, r.found, r.yearless = s, r.found[:0], yearless{}
	if !r.itemise() {
		return nil
	}
	m := machine()
	for at := 0; at < len(r.tests); at++ {
		if r.tests[at]&^(noun|comma|of|on|to|and|dash) == 0 {
			continue
		}
		found := r.readAt(m, at)
		for _, lookalike := range [...]uint64{year, bareClock} {
			if !found && r.tests[at]&lookalike != 0 {
				r.tests[at] &^= lookalike
				found = r.readAt(m, at)
			}
		}
		if found {
			at = r.match.End - 1
		}
	}
	return r.found
}

// readAt takes the longest match at an item that its reader accepts.
func (r *valueReader) readAt(m *fsm.Machine, at int) (ok bool) {
	for limit := len(r.tests); ; limit = r.match.End - 1 {
		if r.match, ok = m.Match(r.tests[:limit], at); !ok || r.accept(m) {
			return ok
		}
	}
}

func (r *valueReader) accept(m *fsm.Machine) bool {
	rule := &rules[r.match.Rule]
	r.captures = m.Captures(r.tests, r.match)
	r.name = doc.Name{Kind: rule.kind, Tokens: doc.Range{First: r.items[r.match.First].first, End: r.items[r.match.End].first}}
	if rule.read != nil && !rule.read(r, &r.name) {
		return false
	}
	if !r.joinDates(&r.name) {
		r.found = append(r.found, r.name)
	}
	return true
}

// itemise cuts the sentence into items, and reports whether any rule could match them.
func (r *valueReader) itemise() bool {
	r.items, r.tests = r.items[:0], r.tests[:0]
	var all uint64
	for i := 0; i < len(r.tokens); {
		t, e, length := &r.tokens[i], r.terms[i], 1
		if e.continues {
			e, length = r.vocabulary.longest(e, r.tokens[i:])
		}
		if t.Shape.HasCapital() {
			e, length = r.currencyAt(int32(i), e, length)
		}
		it, tests := item{int32(i), e.value, 1, e}, e.tests
		if tests&sign != 0 && !r.mayBeCurrency(int32(i)) {
			tests &^= sign | currency
		}
		switch {
		case t.Shape == doc.Alphanumeric && r.addSplitSum(&it, &tests):
			tests, length = r.readSumScales(&it, tests)
		case tests&(numberWord|half|article|scale) != 0 || isFigure(t.Shape):
			tests, length = r.readNumeral(&it, tests, length)
		case tests&month != 0 && !r.mayBeMonth(i):
			tests = 0
		case tests&(weekday|weak) == weekday|weak && t.Shape != doc.Capitalized:
			tests = 0
		case t.Tag.IsNoun() || t.Tag == doc.JJ:
			tests |= noun
		}
		if n := len(r.tests); r.dateline && tests&shortYear != 0 && n > 1 && (r.tests[n-1]|r.tests[n-2])&(day|month) == day|month {
			tests = year
		}
		r.items, r.tests, all = append(r.items, it), append(r.tests, tests), all|tests
		i += length
	}
	r.items = append(r.items, item{first: int32(len(r.tokens))})
	return all&essential != 0
}

// addSplitSum adds the currency of a token such as USD5m as an item, and turns the given item into its figure.
func (r *valueReader) addSplitSum(it *item, tests *uint64) bool {
	unit, figure, figureTests := r.splitSum(it.first)
	if unit == nil {
		return false
	}
	r.items, r.tests = append(r.items, item{first: it.first, scale: 1, term: unit}), append(r.tests, sign)
	*it, *tests = figure, figureTests
	return true
}

// captured is the first item under a label, or nil.
func (r *valueReader) captured(label int) *item {
	if span := r.captures[label]; !span.IsEmpty() {
		return &r.items[span.First]
	}
	return nil
}

// passing is the first item of the match that passes one of some tests, or nil.
func (r *valueReader) passing(tests uint64) *item {
	for at := r.match.First; at < r.match.End; at++ {
		if r.tests[at]&tests != 0 {
			return &r.items[at]
		}
	}
	return nil
}

// passes reports whether there is an item at an index, and it passes one of some tests.
func (r *valueReader) passes(at int, tests uint64) bool {
	return at >= 0 && at < len(r.tests) && r.tests[at]&tests != 0
}

// readMultiword refuses the "due to" of "is due to arrive".
func (r *valueReader) readMultiword(name *doc.Name) bool {
	return r.termAt(name.Tokens.End-1).tests&to == 0 || r.token(name.Tokens.End).Tag != doc.VB
}
