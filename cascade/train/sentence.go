package train

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
	"github.com/sluice-ie/sluice/cascade/internal/words"
	"github.com/sluice-ie/sluice/cascade/ltag/extract"
)

// A word is a token as a corpus gives it.
type word struct {
	text   string
	tag    doc.Tag
	joined bool // no space comes before it
}

// A wordSpan has byte offsets.
type wordSpan struct{ start, end int32 }

// spell gives the text of a sentence, and where each word is if the text starts at an offset.
func spell(sentence []word, offset int) (string, []wordSpan) {
	var text strings.Builder
	spans := make([]wordSpan, len(sentence))
	for i, w := range sentence {
		if i > 0 && !w.joined {
			text.WriteByte(' ')
		}
		start := offset + text.Len()
		text.WriteString(w.text)
		spans[i] = wordSpan{int32(start), int32(start + len(w.text))}
	}
	return text.String(), spans
}

// layOut makes d a document of one sentence, with the corpus's own tokens and tags.
func layOut(d *doc.Document, sentence []word, lex *lexicon.Lexicon) {
	text, spans := spell(sentence, 0)
	d.Reset(text, doc.Date{})
	for i, w := range sentence {
		t := doc.Token{Word: doc.WordOf(w.text), Shape: words.ShapeOf(w.text), Start: spans[i].start, End: spans[i].end, Spaced: i == 0 || !w.joined, Tag: w.tag}
		lex.LookUp(&t, w.text)
		d.Tokens = append(d.Tokens, t)
		d.Links = append(d.Links, doc.Link{Name: doc.None, Clause: doc.None})
	}
	d.AddSentence(doc.Sentence{Tokens: doc.Range{End: int32(len(sentence))}, Casing: words.CasingOf(d.Tokens)})
}

// recased is a copy of a sentence in capitals or in title case.
func recased(sentence []word, casing doc.Casing) []word {
	out := slices.Clone(sentence)
	for i := range out {
		w := &out[i]
		minor := len(w.text) <= 3 && (w.tag == doc.DT || w.tag == doc.IN || w.tag == doc.TO || w.tag == doc.CC)
		switch {
		case casing == doc.Caseless:
			w.text = strings.ToUpper(w.text)
		// Some houses capitalise every word, and some leave the minor ones.
		case casing == doc.TitleCase && !extract.IsClitic(w.text, w.tag) && (!minor || len(out)%2 == 0):
			first, size := utf8.DecodeRuneInString(w.text)
			w.text = string(unicode.ToUpper(first)) + w.text[size:]
		}
	}
	return out
}

// inCapitals leaves every byte where it is.
func inCapitals(text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r - 'a' + 'A'
		}
		return r
	}, text)
}

// asHeadline drops what a headline leaves out: articles, the auxiliary "be",
// and the full stop. It returns nil for a sentence too long to pass for one.
func asHeadline(sentence []word) []word {
	var out []word
	for i, w := range sentence {
		if !droppedInHeadline(sentence, i) {
			out = append(out, w)
		}
	}
	if len(out) < 3 || len(out) > 14 {
		return nil
	}
	return out
}

var (
	articles = doc.Words("a an the")
	finiteBe = doc.Words("is are was were")
)

func droppedInHeadline(sentence []word, i int) bool {
	w := doc.WordOf(sentence[i].text)
	if i+1 == len(sentence) {
		return sentence[i].text == "."
	}
	next := sentence[i+1].tag
	return articles.Has(w) || finiteBe.Has(w) && (next == doc.VBN || next == doc.VBG || next == doc.TO)
}
