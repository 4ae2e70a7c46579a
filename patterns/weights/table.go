package weights

import (
	"errors"
	"strconv"
	"strings"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// A Table finds a feature's weight. Most features have none.
type Table struct {
	cells
	heaviest doc.Table[[2]float32]         // by scope and kind, the two highest weights above 0
	named    map[string]map[string]float64 // only in one that NewTable made
}

// NewTable makes a table from weights by scope and name.
func NewTable(named map[string]map[string]float64) Table {
	t := Table{named: named}
	stored, _ := json.Marshal(t, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // weights are finite
	_ = json.Unmarshal(stored, &t, jsontext.AllowDuplicateNames(true))
	return t
}

// MarshalJSONTo writes a table that NewTable made.
func (t Table) MarshalJSONTo(out *jsontext.Encoder) error { return json.MarshalEncode(out, t.named) }

var errNotWeights = errors.New("expected numbers by scope and name")

// UnmarshalJSONFrom keeps only the hashes of the names, since making a map of them would double the time that a pack takes to load.
func (t *Table) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	top := in.StackDepth()
	var entries []entry
	var scope, family doc.Word
	for {
		token, err := in.ReadToken()
		switch depth := in.StackDepth() - top; {
		case err != nil:
			return err
		case depth == 0:
			t.index(entries)
			return nil
		case token.Kind() == '{' && depth <= 2, token.Kind() == '}':
		case token.Kind() != '"' || depth != 1:
			return errNotWeights
		default:
			scope, family = hashOf(token.String()), 0
			if name, _, ok := strings.Cut(token.String(), FamilyMark); ok {
				family = familyOf(name)
			}
		}
		for in.StackDepth() == top+2 && in.PeekKind() == '"' {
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
