package tomlfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// A Place is a position in a file. Columns count characters, from 1.
type Place struct {
	File         string
	Line, Column int
	text         string // of the line
}

func (p Place) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// PlaceInText is where a byte offset lies in a text that is in no file, such as an argument.
func PlaceInText(name, text string, offset int) Place {
	return (&file{name: name, data: []byte(text)}).place(offset)
}

// excerptReach is how many characters of a long line are shown on each side of a place.
const excerptReach = 60

// Excerpt gives the place's line with a caret under it, as two indented lines.
func (p Place) Excerpt() string {
	line := []rune(strings.ReplaceAll(p.text, "\t", " "))
	first, end := max(0, p.Column-1-excerptReach), min(len(line), p.Column+excerptReach)
	return fmt.Sprintf("    %s\n    %*s", strings.TrimRight(string(line[min(first, end):end]), " "), p.Column-first, "^")
}

// A Fault is a mistake at a place in a file.
type Fault struct {
	Place
	Cause string
}

func (f *Fault) Error() string { return f.String() + ": " + f.Cause }

// Causes takes apart errors that have been joined, such as the faults of a pack.
func Causes(err error) (all []error) {
	switch joined := err.(type) { //nolint:errorlint // one that is wrapped has more to say, and stays whole
	case nil:
	case interface{ Unwrap() []error }:
		for _, each := range joined.Unwrap() {
			all = append(all, Causes(each)...)
		}
	default:
		all = []error{err}
	}
	return all
}

func (f *file) place(offset int) Place {
	before := f.data[:max(0, min(offset, len(f.data)))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	rest, _, _ := bytes.Cut(f.data[len(before):], []byte{'\n'})
	return Place{f.name, 1 + bytes.Count(before, []byte{'\n'}), 1 + utf8.RuneCount(line), string(line) + string(rest)}
}
