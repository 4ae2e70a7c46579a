// Package tomlfile reads TOML, with the position of each value.
//
// This package is not stable for other modules.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// Kind is the type of a TOML value, worded for messages.
type Kind string

// The types of value.
const (
	Table  Kind = "a table"
	List   Kind = "a list"
	String Kind = "a string"
	Number Kind = "a number"
	Bool   Kind = "true or false"
	Date   Kind = "a date"
)

var tomlKinds = map[unstable.Kind]Kind{
	unstable.InlineTable: Table, unstable.Array: List, unstable.String: String,
	unstable.Integer: Number, unstable.Float: Number, unstable.Bool: Bool,
	unstable.LocalDate: Date, unstable.LocalDateTime: Date, unstable.DateTime: Date, unstable.LocalTime: Date,
}

// A Value is a value that knows where it was written. A table keeps its keys in
// file order, and in their own case.
type Value struct {
	Kind  Kind
	Key   string   // in the table that holds it
	Text  string   // of a string; any other scalar as it is written
	Items []*Value // of a table or a list

	file      *tomlFile
	keyAt, at int // byte offsets
}

type tomlFile struct {
	name string
	data []byte
	keys map[tomlKey]*Value // while the file is being read, so that a huge table takes linear time
}

type tomlKey struct {
	table *Value
	key   string
}

// A Place is a position in a file. Columns count characters, from 1.
type Place struct {
	File         string
	Line, Column int
	text         string // of the line
}

func (p Place) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// PlaceInText is where a byte offset lies in a text that is in no file, such as an argument.
func PlaceInText(name, text string, offset int) Place {
	return (&tomlFile{name: name, data: []byte(text)}).place(offset)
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

// Read reads a TOML file, which messages call name. A mistake in it is a *Fault.
func Read(name string, r io.Reader) (*Value, error) {
	data, err := io.ReadAll(io.LimitReader(textfile.Decoded(r), textfile.MaxSize+1))
	if err == nil && len(data) > textfile.MaxSize {
		err = fmt.Errorf("larger than %d MB; split it into a folder of files", textfile.MaxSize>>20)
	} else if err == nil {
		err = textfile.AsPackFile(textfile.CheckText(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	file := tomlFile{name: name, data: data}
	if at := tooDeepAt(data); at >= 0 {
		return nil, &Fault{file.place(at), fmt.Sprintf("nested more than %d deep", maxNesting)}
	}
	var mistake toml.ParseError
	if _, err := toml.Decode(string(data), &struct{}{}); errors.As(err, &mistake) {
		return nil, &Fault{file.place(mistake.Position.Start), mistake.Message}
	}
	return Index(name, data)
}

// maxNesting keeps the parsers that recurse from using up the stack, which no recover can mend.
const maxNesting = 1000

// tooDeepAt is where brackets, or the dots of one key, pass the limit, or -1. Those in strings count too, which so high a limit allows.
func tooDeepAt(data []byte) int {
	depth, dots := 0, 0
	for at, b := range data {
		switch b {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case '.':
			dots++
		case '\n', ',':
			dots = 0
		}
		if depth+dots > maxNesting {
			return at
		}
	}
	return -1
}

// Index is ReadTOML for a file that is known to be valid. It is several
// times as fast, but does not notice every mistake, such as a repeated key.
func Index(name string, data []byte) (*Value, error) {
	root := &Value{Kind: Table, file: &tomlFile{name, data, map[tomlKey]*Value{}}}
	var p unstable.Parser
	p.Reset(data)
	for table := root; p.NextExpression(); {
		switch line := p.Expression(); line.Kind {
		case unstable.KeyValue:
			table.reach(line.Key()).assign(line.Value())
		case unstable.Table:
			table = root.reach(line.Key())
		case unstable.ArrayTable:
			list := root.reach(line.Key())
			table = list.add("", int(line.Child().Raw.Offset))
			list.Kind = List
		}
	}
	if mistake := new(unstable.ParserError); errors.As(p.Error(), &mistake) {
		return nil, &Fault{root.file.place(cap(data) - cap(mistake.Highlight)), mistake.Message}
	}
	root.file.keys = nil
	return root, nil
}

// reach follows a dotted key, and makes the tables that are missing.
func (t *Value) reach(keys unstable.Iterator) *Value {
	for keys.Next() {
		if t.Kind == List && len(t.Items) > 0 {
			t = t.Items[len(t.Items)-1]
		}
		key := tomlKey{t, string(keys.Node().Data)}
		if t = t.file.keys[key]; t == nil {
			t = key.table.add(key.key, int(keys.Node().Raw.Offset))
			t.file.keys[key] = t
		}
	}
	return t
}

func (t *Value) add(key string, at int) *Value {
	item := &Value{Kind: Table, Key: key, file: t.file, keyAt: at, at: at}
	t.Items = append(t.Items, item)
	return item
}

func (t *Value) assign(value *unstable.Node) {
	t.Kind, t.Text = tomlKinds[value.Kind], string(value.Data)
	if value.Raw.Length > 0 { // the parser does not place an array
		t.at = int(value.Raw.Offset)
	}
	for items := value.Children(); items.Next(); {
		if item := items.Node(); t.Kind == Table {
			t.reach(item.Key()).assign(item.Value())
		} else {
			t.add("", max(t.at, int(item.Raw.Offset))).assign(item)
		}
	}
}

// Get is the value of a key, or nil. A nil table has no keys.
func (t *Value) Get(key string) *Value {
	if t != nil {
		if i := slices.IndexFunc(t.Items, func(item *Value) bool { return item.Key == key }); i >= 0 {
			return t.Items[i]
		}
	}
	return nil
}

// OneOrMore gives the items of a list, and takes any other value for a list of one. A nil value has none.
func (t *Value) OneOrMore() []*Value {
	switch {
	case t == nil:
		return nil
	case t.Kind == List:
		return t.Items
	}
	return []*Value{t}
}

// Source is the whole file that the value is in.
func (t *Value) Source() []byte { return t.file.data }

// InFileOf reports whether two values are in one file.
func (t *Value) InFileOf(other *Value) bool { return t.file == other.file }

// Place is where the value starts.
func (t *Value) Place() Place { return t.file.place(t.at) }

// KeyPlace is where the value's key starts.
func (t *Value) KeyPlace() Place { return t.file.place(t.keyAt) }

// PlaceIn is where the byte at an offset of a string's Text is written. Past an
// escape, it is the place of the escape.
func (t *Value) PlaceIn(offset int) Place {
	raw := t.file.data[t.at:]
	for _, opening := range []string{"'''\r\n", "'''\n", "'''", "'", "\"\"\"\r\n", "\"\"\"\n", `"""`, `"`} {
		if rest, ok := bytes.CutPrefix(raw, []byte(opening)); ok {
			raw = rest
			break
		}
	}
	for i := 0; i < min(offset, len(t.Text)) && len(raw) > 1; i++ {
		if raw[0] == '\\' && raw[1] == t.Text[i] && strings.IndexByte(`"\`, raw[1]) >= 0 && t.file.data[t.at] == '"' {
			raw = raw[1:]
		} else if raw[0] != t.Text[i] {
			break
		}
		raw = raw[1:]
	}
	return t.file.place(len(t.file.data) - len(raw))
}

func (f *tomlFile) place(offset int) Place {
	before := f.data[:max(0, min(offset, len(f.data)))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	rest, _, _ := bytes.Cut(f.data[len(before):], []byte{'\n'})
	return Place{f.name, 1 + bytes.Count(before, []byte{'\n'}), 1 + utf8.RuneCount(line), string(line) + string(rest)}
}
