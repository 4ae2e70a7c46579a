package weights

import (
	"bytes"
	"errors"
	"math/bits"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluice-ie/sluice/internal/cascade/doc"
)

// A Table finds a feature's weight. Most features have none, so it is an open hash table that is mostly empty.
type Table struct {
	cells  []cell // as many as a power of two
	stored jsontext.Value
}

type cell struct {
	check  uint32 // of the key, and never 0
	weight float32
}

type entry struct {
	key    doc.Word
	weight float32
}

// NewTable makes a table from weights by scope and name.
func NewTable(named map[string]map[string]float64) (t Table) {
	t.stored, _ = json.Marshal(named, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // weights are finite
	_ = t.UnmarshalJSON(t.stored)
	return t
}

func (t *Table) place(key doc.Word) (at int, check uint32) {
	mixed := uint64(key) * 0x9E3779B97F4A7C15
	return int(mixed>>40) & (len(t.cells) - 1), uint32(key>>32) ^ uint32(key) | 1
}

func (t *Table) at(key doc.Word) float32 {
	if len(t.cells) == 0 {
		return 0
	}
	at, check := t.place(key)
	for t.cells[at].check != check && t.cells[at].check != 0 {
		at = (at + 1) & (len(t.cells) - 1)
	}
	return t.cells[at].weight
}

// MarshalJSON gives the weights as they were read.
func (t Table) MarshalJSON() ([]byte, error) { return t.stored, nil }

var errNotWeights = errors.New("expected numbers by scope and name")

// UnmarshalJSON keeps only the hashes of the names, since making a map of them would double the time that a pack takes to load.
func (t *Table) UnmarshalJSON(data []byte) error {
	t.stored = bytes.Clone(data)
	in := jsontext.NewDecoder(bytes.NewBuffer(t.stored), jsontext.AllowDuplicateNames(true))
	var entries []entry
	var scope Label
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
			scope = LabelOf(token.String())
		}
		for in.StackDepth() == 2 && in.PeekKind() == '"' {
			e, err := readEntry(in, scope)
			if entries = append(entries, e); err != nil {
				return err
			}
		}
	}
}

func readEntry(in *jsontext.Decoder, scope Label) (entry, error) {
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
	return entry{scope.hash.Then(LabelOf(kind).hash.Then(doc.WordOf(text))), float32(weight)}, err
}

func (t *Table) index(entries []entry) {
	t.cells = make([]cell, 1<<bits.Len(uint(3*len(entries))))
	for _, e := range entries {
		at, check := t.place(e.key)
		for t.cells[at].check != 0 && t.cells[at].check != check {
			at = (at + 1) & (len(t.cells) - 1)
		}
		t.cells[at] = cell{check, e.weight}
	}
}
