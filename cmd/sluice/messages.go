package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// complain prints a message. It may quote a file name or a user's text, so
// characters that would steer the terminal are replaced.
func complain(w io.Writer, message string) {
	fmt.Fprintln(w, "sluice:", strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, message))
}
