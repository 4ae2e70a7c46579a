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
	heaviest doc.Table[[2]float32] // by scope and kind, the two highest weights above 0
	stored   jsontext.Value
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
	var scope, family doc.Word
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
			name := token.String()
			if scope, family = hashOf(name), 0; strings.Contains(name, FamilyMark) {
				family = familyOf(name[:strings.Index(name, FamilyMark)])
			}
		}
		for in.StackDepth() == 2 && in.PeekKind() == '"' {
			kind, f, err := readFeature(in)
			if err != nil {
				return err
			}
			if entries = append(entries, entry{scope.Then(f.key), f.Value}); family != 0 {
				entries = append(entries, entry{family.Then(f.key), 1})
			}
			if top := t.heaviest.Edit(scope.Then(kind.hash)); f.Value > top[1] {
				*top = [2]float32{max(top[0], f.Value), min(top[0], f.Value)}
			}
		}
	}
}

// readFeature reads a feature with its weight for a value.
func readFeature(in *jsontext.Decoder) (Kind, Feature, error) {
	name, err := in.ReadToken()
	if err != nil {
		return Kind{}, Feature{}, err
	}
	kindName, text, _ := strings.Cut(name.String(), separator)
	number, err := in.ReadValue()
	if err != nil {
		return Kind{}, Feature{}, err
	}
	weight, err := strconv.ParseFloat(string(number), 32)
	kind := KindOf(kindName)
	return kind, kind.Of(doc.WordOf(text), float32(weight)), err
}
