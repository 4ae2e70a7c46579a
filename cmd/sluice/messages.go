package main

import (
	"fmt"
	"io"

	"github.com/sluice-ie/sluice/cascade/view"
)

// complain prints a message, which may quote a file name or a user's text.
func complain(w io.Writer, message string) { fmt.Fprintln(w, "sluice:", view.Printable(message)) }

// plural counts a regular noun: 1 event, 2 events.
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
