// Package tomlfile reads TOML, with the position of each value.
//
// This package is not stable for other modules.
package tomlfile

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

type file struct {
	name      string
	data      []byte
	positions func() *position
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
	return Parse(name, data)
}

// Parse is Read for text that is known to be UTF-8, with no byte order mark.
func Parse(name string, data []byte) (*Value, error) {
	f := &file{name, data, sync.OnceValue(func() *position { return findPositions(data) })}
	if at := tooDeepAt(data); at >= 0 {
		return nil, &Fault{f.place(at), fmt.Sprintf("nested more than %d deep", maxNesting)}
	}
	var decoded any
	meta, err := toml.Decode(string(data), &decoded)
	if mistake, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, &Fault{f.place(mistake.Position.Start), mistake.Message}
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	root := &Value{file: f}
	root.set(decoded)
	if err := putInOrder(root, &meta); err != nil {
		return nil, err
	}
	return root, nil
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
