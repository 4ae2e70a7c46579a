package main

import (
	"fmt"
	"io"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/corpora/tomlfile"
)

// complain prints a message, which may quote a file name or a user's text.
func complain(w io.Writer, message string) { fmt.Fprintln(w, "sluice:", view.Printable(message)) }

// report prints an error. Each mistake in a file starts with its place, which editors can jump to, and shows its line.
func report(w io.Writer, err error) {
	if usage, ok := err.(usageError); ok { //nolint:errorlint // a wrapped error has more to say, and is printed whole
		err = usage.error
	}
	for _, each := range tomlfile.Causes(err) {
		if fault, ok := each.(*tomlfile.Fault); ok { //nolint:errorlint // likewise
			fmt.Fprintln(w, view.Printable(fault.Error()+"\n"+fault.Excerpt()))
		} else {
			complain(w, each.Error())
		}
	}
}

// appendJSON appends a value that has only strings, numbers and lists of them, as one line.
func appendJSON[T any](dst []byte, value T) []byte {
	line, _ := json.Marshal(value, jsontext.AllowInvalidUTF8(true)) // such a value always has a spelling
	return append(append(dst, line...), '\n')
}

// plural counts a regular noun: 1 event, 2 events.
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
