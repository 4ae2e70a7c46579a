package names

import (
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A term is what the stage knows about a word or a fixed run of words.
type term struct {
	key       doc.Word
	tests     uint64
	value     float64 // of a number word; a month's or weekday's number; a shift in time
	text      string  // a currency's code, or a qualifier's usual form
	cue       cue
	continues bool // a longer term starts with this one
}

// A termTable is asked about every token.
type termTable struct {
	slots doc.Table[uint16] // into terms
	terms []term            // the first stands for every other word
}

var vocabulary = sync.OnceValue(func() *termTable {
	t := &termTable{terms: make([]term, 1, 4096)}
	t.addAmountTerms()
	t.addDateTerms()
	t.addCues()
	t.add(multiword, multiwords)
	return t
})

const multiwords = `according_to ahead_of along_with apart_from as_a_result_of as_of as_opposed_to as_well_as aside_from because_of
	by_means_of contrary_to due_to except_for in_accordance_with in_addition_to in_connection_with in_exchange_for in_favor_of
	in_favour_of in_front_of in_lieu_of in_response_to in_return_for in_spite_of instead_of next_to on_behalf_of on_top_of out_of
	owing_to prior_to pursuant_to rather_than regardless_of such_as together_with
	each_other no_one no_-_one one_another no_longer so_far of_course`

func (t *termTable) find(key doc.Word) *term { return &t.terms[t.slots.Of(key)] }

func (t *termTable) insert(key doc.Word) *term {
	slot := t.slots.Edit(key)
	if *slot == 0 {
		*slot = uint16(len(t.terms))
		t.terms = append(t.terms, term{key: key})
	}
	return &t.terms[*slot]
}

// each visits the terms of a blank-separated list, in which _ joins the tokens of one term.
func (t *termTable) each(list string, visit func(*term)) {
	for spelling := range strings.FieldsSeq(list) {
		var key doc.Word
		for token := range strings.SplitSeq(spelling, "_") {
			if key != 0 {
				t.insert(key).continues = true
			}
			key = key.Then(doc.WordOf(token))
		}
		visit(t.insert(key))
	}
}

func (t *termTable) add(tests uint64, list string) {
	t.each(list, func(e *term) { e.tests |= tests })
}

func (t *termTable) addValue(tests uint64, value float64, list string) {
	t.each(list, func(e *term) { e.tests, e.value = e.tests|tests, value })
}

func (t *termTable) addText(tests uint64, text, list string) {
	t.each(list, func(e *term) { e.tests, e.text = e.tests|tests, text })
}

// addSeries gives the terms of a list the values first, first+step and so on.
func (t *termTable) addSeries(tests uint64, first, step float64, list string) {
	t.each(list, func(e *term) { e.tests, e.value, first = e.tests|tests, first, first+step })
}

// longest finds the longest term that tokens start with, given that of the first alone.
func (t *termTable) longest(first *term, tokens []doc.Token) (longest *term, length int) {
	longest, length = first, 1
	for n, e := 1, first; e.continues && n < len(tokens); n++ {
		// "A$5" is Australian, and "a $5 fee" is not; nor is "a Series C $5m round" Canadian.
		e = t.find(e.key.Then(tokens[n].Word))
		if e.tests != 0 && (e.tests&sign == 0 || !tokens[n].Spaced || n == 1 && isPrefix(&tokens[0])) {
			longest, length = e, n+1
		}
	}
	return longest, length
}

// isPrefix reports whether a word may stand apart from the currency sign that it qualifies, as in "NZ $5".
func isPrefix(t *doc.Token) bool { return t.Shape == doc.Upper }
