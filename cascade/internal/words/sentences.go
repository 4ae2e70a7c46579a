package words

import (
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/cascade/doc"
)

const (
	// A longer run-on sentence is cut into pieces, which bounds the work that
	// the later stages do for one.
	longestSentence = 200
	longestHeadline = 25
	// A line of more bytes than this was not wrapped to fit a page.
	widestWrappedLine = 120
)

var (
	closers = doc.Words(`" ' '' ) ]`)
	openers = doc.Words("\" ' ` `` ( [")
	pauses  = doc.Words(", ; :")
	// Words that show a new sentence after an abbreviation, even in capitals...
	sureStarters = doc.Words("the he she it they we this these there however meanwhile his her their")
	// ...and those that show one only by their capital.
	starters = doc.Words(`a an i you in on at but and if when what how why who where did do does is was are that those its our my
		as after before for some many no not so then police officials earlier last one two`)
	// What follows a company's name within a sentence: a post, a day, a security, or more of the name.
	afterCompany = doc.Words(`chairman chairwoman chair president vice chief executive senior managing director general treasurer secretary
		founder co-founder spokesman spokeswoman monday tuesday wednesday thursday friday saturday sunday class series
		january february march april may june july august september october november december jan. feb. aug. sept. oct. nov. dec.
		inc inc. corp corp. ltd ltd. plc plc. limited co co. pty pty. international holdings group
		ceo cfo coo cto cio vp evp svp u.s. us uk usa llc lp sa ag nv adr adrs ipo s.a. n.v. pte. bhd`)
	// A headline or a name leaves these in small letters.
	minorWords = doc.Words("a an the of and or to for in on at by with from as de")

	openSquare, closeSquare = doc.WordOf("["), doc.WordOf("]")
)

// Split cuts the document's tokens into sentences.
func Split(d *doc.Document) {
	paragraph, opensLine := int32(0), true
	for first := int32(0); int(first) < len(d.Tokens); {
		s := doc.Sentence{Paragraph: paragraph}
		end := first
		if opensLine && len(d.Sentences) < datelineDepth {
			end = datelineEnd(d, first)
		}
		if s.Dateline = end > first; !s.Dateline {
			end = sentenceEnd(d, first)
		}
		s.Tokens = doc.Range{First: first, End: end}
		s.Casing = CasingOf(d.Tokens[first:end])
		opensLine = int(end) < len(d.Tokens) && strings.Contains(gapBefore(d, end), "\n")
		alone := opensLine || int(end) == len(d.Tokens) && s.Casing == doc.TitleCase
		s.Headline = first == 0 && alone && !s.Dateline && end <= longestHeadline && !strings.Contains(d.TextOf(doc.Range{First: max(0, end-2), End: end}), ".")
		if opensLine && opensParagraph(d, end) {
			paragraph++
		}
		d.AddSentence(s)
		first = end
	}
}

func gapBefore(d *doc.Document, i int32) string { return d.Text[d.Tokens[i-1].End:d.Tokens[i].Start] }

// opensParagraph reports whether the sentence that starts a line at token i also starts a paragraph.
func opensParagraph(d *doc.Document, i int32) bool {
	gap := gapBefore(d, i)
	margin := doc.Visible(gap[strings.LastIndexByte(gap, '\n')+1:])
	return strings.Count(gap, "\n") > 1 || margin != "" || nextToLongLine(d, i)
}

func sentenceEnd(d *doc.Document, first int32) int32 {
	if end := editorialEnd(d, first); end > first {
		return end
	}
	last, pause := int32(len(d.Tokens)), first
	item := listMarkerAt(d, first)
	for i := first + item.tokens + 1; i < last; i++ {
		if item.isFollowedAt(d, i) {
			return i
		}
		previous := &d.Tokens[i-1]
		if previous.Shape == doc.Mark || d.Text[previous.End-1] == '.' {
			end := i
			for end < last && !d.Tokens[end].Spaced && closers.Has(d.Tokens[end].Word) {
				end++
			}
			if end == last || stops(d, first, i-1, end) {
				return end
			}
			if pauses.Has(previous.Word) {
				pause = i
			}
		}
		if start := d.Tokens[i].Start; (start-previous.End > 1 || d.Text[start-1] == '\n') && breaksAtLine(d, first, i) {
			return i
		}
		if i-first >= longestSentence {
			if pause-first > longestSentence/2 {
				return pause
			}
			return i
		}
	}
	return last
}

// editorialEnd passes over a note in square brackets that stands before a sentence: [TEXT].
func editorialEnd(d *doc.Document, first int32) int32 {
	if d.Tokens[first].Word != openSquare {
		return first
	}
	for i := first + 1; int(i)+1 < len(d.Tokens) && i-first < longestSentence/4; i++ {
		if d.Tokens[i].Word == closeSquare {
			if next := &d.Tokens[i+1]; next.Spaced && next.Shape != doc.Lower {
				return i + 1
			}
			break
		}
	}
	return first
}

// stops reports whether token mark ends the sentence begun at first, so that another starts at next.
func stops(d *doc.Document, first, mark, next int32) bool {
	text := d.TokenText(mark)
	if last := text[len(text)-1]; last != '.' && last != '!' && last != '?' && text != "…" {
		return false
	}
	opened := next
	for int(opened)+1 < len(d.Tokens) && opened < next+2 && openers.Has(d.Tokens[opened].Word) {
		opened++
	}
	following := &d.Tokens[opened]
	if following.Shape == doc.Mark && (pauses.Has(following.Word) || d.Text[following.Start] == '.') {
		return false
	}
	switch {
	case text == "." && mark > first && d.TokenText(mark-1) == ".":
		return following.Shape == doc.Capitalized || following.Shape == doc.Upper || mark > first+2 && d.TokenText(mark-3) == "."
	case text == ".":
		return following.Shape != doc.Lower || d.Tokens[next].Spaced && next == mark+1
	case d.Tokens[mark].Shape == doc.Mark && text[0] != '.' && text != "…":
		return following.Shape != doc.Lower
	case abbreviations.Of(d.Tokens[mark].Word) == leadsOn || mark == first:
		return false
	}
	if abbreviations.Of(d.Tokens[mark].Word) == endsCompany && following.Shape.HasCapital() &&
		mayEndAtCompany(d, first, mark) {
		return !afterCompany.Has(following.Word)
	}
	// After any other abbreviation, or an ellipsis, only a few words can tell.
	switch following.Shape {
	case doc.Capitalized, doc.Initial:
		return sureStarters.Has(following.Word) || starters.Has(following.Word)
	case doc.Upper:
		return sureStarters.Has(following.Word) && d.Tokens[mark].Shape != doc.Mark
	}
	return false
}

// mayEndAtCompany reports whether the tokens from first to the legal form at mark could be a whole sentence.
// With no word in small letters they are only a name, or part of a headline: "Acme Inc. Buys Delta".
func mayEndAtCompany(d *doc.Document, first, mark int32) bool {
	if d.Tokens[mark-1].Shape == doc.Lower || d.TokenText(mark+1) == "(" || strings.Contains(gapBefore(d, mark+1), ")") {
		return false
	}
	return slices.ContainsFunc(d.Tokens[first:mark], func(t doc.Token) bool {
		return t.Shape == doc.Lower && !minorWords.Has(t.Word)
	})
}

// breaksAtLine reports whether the line break, if any, before token i ends the
// sentence begun at first although it has no full stop.
func breaksAtLine(d *doc.Document, first, i int32) bool {
	breaks := strings.Count(gapBefore(d, i), "\n")
	switch {
	case breaks == 0:
		return false
	case d.Tokens[i].Shape == doc.Lower:
		return false
	case breaks > 1:
		return true
	case d.TokenText(i-1) == ",":
		return false
	case nextToLongLine(d, i):
		return true
	}
	// In wrapped text, a headline shows by its case.
	rest := d.Tokens[i:min(int(i)+8, len(d.Tokens))]
	return first == 0 && i >= 3 && d.Tokens[i-1].Shape != doc.Lower && CasingOf(d.Tokens[:i]) != doc.Ordinary &&
		CasingOf(rest) == doc.Ordinary && (sureStarters.Has(rest[0].Word) || starters.Has(rest[0].Word) || CasingOf(d.Tokens[:i]) == doc.Caseless)
}

// nextToLongLine reports whether the line that token i starts, or the one before, is too long to have been wrapped.
func nextToLongLine(d *doc.Document, i int32) bool {
	before, after := d.Text[:d.Tokens[i-1].End], d.Text[d.Tokens[i].Start:]
	return len(before) > widestWrappedLine && !strings.Contains(before[len(before)-widestWrappedLine:], "\n") ||
		len(after) > widestWrappedLine && !strings.Contains(after[:widestWrappedLine], "\n")
}

// CasingOf says how a sentence is capitalised.
func CasingOf(tokens []doc.Token) doc.Casing {
	var shapes [doc.NumShapes]int
	longLower := 0 // title case leaves only short words in lower case
	for i := range tokens {
		t := &tokens[i]
		shapes[t.Shape]++
		if t.Shape == doc.Lower && t.End-t.Start > 4 {
			longLower++
		}
	}
	small, capitalized := shapes[doc.Lower], shapes[doc.Capitalized]+shapes[doc.Mixed]
	switch {
	case shapes[doc.Upper] > 4*(small+capitalized):
		return doc.Caseless
	case longLower == 0 && capitalized >= 3 && capitalized > 2*small:
		return doc.TitleCase
	}
	return doc.Ordinary
}
