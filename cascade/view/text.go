package view

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
)

// A Story says which document an analysis is of.
type Story struct {
	ID  string
	Err error // why it could not be read; its text is then empty
}

// AppendDerivations appends each sentence of d, which a has just read, with its derivation tree.
func AppendDerivations(dst []byte, story Story, a *cascade.Analyzer, d *doc.Document) []byte {
	dst = append(AppendLine(append(dst, "# "...), story.ID), '\n')
	if story.Err != nil {
		dst = append(AppendLine(append(dst, "error: "...), story.Err.Error()), '\n')
	}
	for s := range d.Sentences {
		dst = append(AppendLine(append(dst, '\n'), d.TextOf(d.Sentences[s].Tokens)), '\n')
		if tree := strings.TrimRight(a.Derivation(s), "\n"); tree != "" {
			dst = append(append(dst, Printable(tree)...), '\n')
		}
	}
	return append(dst, '\n')
}

// Printable replaces the characters that would steer a terminal. It keeps line ends and tabs.
func Printable(text string) string { return strings.Map(printable, text) }

func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
		return unicode.ReplacementChar
	}
	return r
}

// AppendLine appends text as printable characters on one line: each run of white space becomes a blank.
func AppendLine(dst []byte, text string) []byte {
	spaced := false
	for _, r := range text {
		switch {
		case '!' <= r && r <= '~':
			dst, spaced = append(dst, byte(r)), false
		case !unicode.IsSpace(r):
			dst, spaced = utf8.AppendRune(dst, printable(r)), false
		case !spaced:
			dst, spaced = append(dst, ' '), true
		}
	}
	return dst
}
