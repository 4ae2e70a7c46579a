package weights

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluice-ie/sluice/internal/cascade/doc"
)

// A Table finds a feature's weight. Most features have none.
type Table struct {
	cells
	stored jsontext.Value
}

// NewTable makes a table from weights by scope and name.
func NewTable(named map[string]map[string]float64) (t Table) {
	t.stored, _ = json.Marshal(named, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // weights are finite
	_ = t.UnmarshalJSON(t.stored)
	return t
}

// MarshalJSON gives the weights as they were read.
func (t Table) MarshalJSON() ([]byte, error) { return t.stored, nil }

var errNotWeights = errors.New("expected numbers by scope and name")

// UnmarshalJSON keeps only the hashes of the names, since making a map of them would double the time that a pack takes to load.
func (t *Table) UnmarshalJSON(data []byte) error {
	t.stored = bytes.Clone(data)
	in := jsontext.NewDecoder(bytes.NewBuffer(t.stored), jsontext.AllowDuplicateNames(true))
	var entries []entry
	var scope doc.Word
	for {
		token, err := in.ReadToken()
		switch depth := in.StackDepth(); {
		case err != nil:
			return err
		case depth == 0:
			t.index(entries)
			return nil
		case token.Kind() == '{' && depth <= 2, token.Kind() == '}':
		case token.Kind() != '"' || depth != 1:
			return errNotWeights
		default:
			scope = hashOf(token.String())
		}
		for in.StackDepth() == 2 && in.PeekKind() == '"' {
			e, err := readEntry(in, scope)
			if entries = append(entries, e); err != nil {
				return err
			}
		}
	}
}

func readEntry(in *jsontext.Decoder, scope doc.Word) (entry, error) {
	name, err := in.ReadToken()
	if err != nil {
		return entry{}, err
	}
	kind, text, _ := strings.Cut(name.String(), separator)
	number, err := in.ReadValue()
	if err != nil {
		return entry{}, err
	}
	weight, err := strconv.ParseFloat(string(number), 32)
	return entry{scope.Then(KindOf(kind).Of(doc.WordOf(text), 0).key), float32(weight)}, err
}
