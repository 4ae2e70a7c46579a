package scorer

import (
	"iter"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/keys"
)

// A Sheet is an event of a key or a response, with its fills by the judge's slots. A FillPair's numbers index it.
type Sheet [][]Entry

// An Entry is a fill in any form.
type Entry struct {
	Strings []string // that stand for it
	About   []string // those of its cross-reference
	Quoted  bool     // it is meant to be words of the text, not a value worked out from them
}

// SheetOf lays out some slots of an event whose fills are words of the text.
func SheetOf(e keys.Event, slots []string) Sheet {
	sheet := make(Sheet, len(slots))
	for i, slot := range slots {
		for _, f := range e.Slots[slot] {
			sheet[i] = append(sheet[i], Entry{Strings: Unquoted(f), Quoted: true})
		}
	}
	return sheet
}

// Unquoted takes off the quotes that MUC puts round a string.
func Unquoted(texts []string) (all []string) {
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
			if strings.EqualFold(a, b) || Essence(a) == Essence(b) {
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

// Overlaps reports whether a string of one entry holds one of the other's, or runs into it, by whole words.
func (e Entry) Overlaps(other Entry) bool {
	for _, a := range e.Strings {
		for _, b := range other.Strings {
			if e.Quoted && other.Quoted && Overlap(EssentialWords(a), EssentialWords(b)) {
				return true
			}
		}
	}
	return false
}

// Occurrences yields each run of a document's tokens that has the same words as some others.
func Occurrences(d *doc.Document, words []doc.Token) iter.Seq[doc.Range] {
	return func(yield func(doc.Range) bool) {
		for i := 0; len(words) > 0 && i+len(words) <= len(d.Tokens); i++ {
			same := d.Tokens[i].Word == words[0].Word && slices.EqualFunc(words, d.Tokens[i:i+len(words)], func(a, b doc.Token) bool { return a.Word == b.Word })
			if same && !yield(doc.Range{First: int32(i), End: int32(i + len(words))}) {
				return
			}
		}
	}
}
