package scorer

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Essence is a string's essential words with no spacing.
func Essence(text string) string { return strings.ReplaceAll(EssentialWords(text), " ", "") }

// EssentialWords drops case, articles, and punctuation other than a decimal point, and puts a
// blank either side of each word. A string that is nothing else keeps them, so as not to equal every other such.
func EssentialWords(text string) string {
	written := strings.Fields(strings.ToLower(norm.NFC.String(text)))
	var kept []string
	for _, word := range written {
		if word = withoutPunctuation(word); word != "" && !IsArticle(word) {
			kept = append(kept, word)
		}
	}
	if kept == nil {
		kept = written
	}
	return " " + strings.Join(kept, " ") + " "
}

// Overlap reports whether two runs of essential words could be cut from overlapping
// spans: one holds the other, or ends as the other begins. Sharing a last word is not enough.
func Overlap(a, b string) bool {
	return startsWithin(a, b) || startsWithin(b, a) || strings.ReplaceAll(a, " ", "") == strings.ReplaceAll(b, " ", "")
}

func startsWithin(inner, outer string) bool {
	for i := range len(outer) - 1 {
		if outer[i] == ' ' && (strings.HasPrefix(outer[i:], inner) || strings.HasPrefix(inner, outer[i:])) {
			return true
		}
	}
	return false
}

func withoutPunctuation(word string) string {
	isKept := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }
	if !strings.ContainsFunc(word, func(r rune) bool { return !isKept(r) }) {
		return word
	}
	var kept []rune
	runes := []rune(word)
	for i, r := range runes {
		decimalPoint := r == '.' && i+1 < len(runes) && unicode.IsDigit(runes[i+1]) && (i == 0 || !unicode.IsLetter(runes[i-1]))
		if decimalPoint || isKept(r) {
			kept = append(kept, r)
		}
	}
	return string(kept)
}

// IsArticle takes a word in lower case.
func IsArticle(word string) bool { return word == "a" || word == "an" || word == "the" }
