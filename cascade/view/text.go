package view

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Story says which document an analysis is of.
type Story struct {
	ID       string
	Err      error // why it could not be read; its text is then empty
	WithText bool  // the text is not the input's own, so offsets are no use without it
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
