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

// Sheets lays out the events of a document.
func (j *Judge) Sheets(answer keys.Answer) (sheets []Sheet) {
	if j.metric == mucMetric {
		for i := range answer.Templates {
			sheets = append(sheets, mucSheet(&answer.Templates[i]))
		}
		return sheets
	}
	events := answer.Events
	if j.metric == gttMetric {
		events = gttTemplates(answer)
	}
	for _, e := range events {
		sheet := make(Sheet, len(j.Slots))
		for i, slot := range j.Slots {
			for _, f := range e.Slots[slot] {
				sheet[i] = append(sheet[i], Entry{Strings: unquoted(f), Quoted: true})
			}
		}
		if j.metric == gttMetric {
			sheet[0] = []Entry{{Strings: []string{e.Template}}}
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

func mucSheet(template *keys.MUCTemplate) (sheet Sheet) {
	for number := firstMUCSlot; number < len(template.Slots); number++ {
		var entries []Entry
		for _, f := range template.Slots[number] {
			e := Entry{Strings: spellings(f.MUCValue), Quoted: keys.MUCSlots[number].Type == keys.MUCString}
			if f.Kind == keys.MUCReference {
				e.About = spellings(f.Parts[len(f.Parts)-1])
			}
			entries = append(entries, e)
		}
		sheet = append(sheet, entries)
	}
	return sheet
}

var mucSeparators = map[keys.MUCKind]string{keys.MUCRange: " - ", keys.MUCPlaces: ": ", keys.MUCTypedPlace: " ", keys.MUCJoinedPlaces: " - "}

func spellings(v keys.MUCValue) (all []string) {
	for _, choice := range v.Choices() {
		parts := []string{choice.Text}
		if choice.Kind != keys.MUCPlain {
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
			if e.Quoted && other.Quoted && overlap(essentialWords(a), essentialWords(b)) {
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
