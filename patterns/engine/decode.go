package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sluice-ie/sluice/corpora/tomlfile"
	"github.com/sluice-ie/sluice/patterns/internal/notation"
)

// A decoder reads TOML values of an expected type, and collects what is wrong
// with them. A value that is absent (nil) or wrong reads as zero.
type decoder struct {
	faults []*tomlfile.Fault
}

// err gives all the faults in file order, one on each line.
func (d *decoder) err() error {
	slices.SortStableFunc(d.faults, func(a, b *tomlfile.Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	var all []error
	for _, fault := range slices.CompactFunc(d.faults, func(a, b *tomlfile.Fault) bool { return *a == *b }) {
		all = append(all, fault)
	}
	return errors.Join(all...)
}

func (d *decoder) fail(at tomlfile.Place, format string, args ...any) {
	d.faults = append(d.faults, &tomlfile.Fault{Place: at, Cause: fmt.Sprintf(format, args...)})
}

// failIn records a mistake inside a string, if there is one, and reports whether there was.
func (d *decoder) failIn(text *tomlfile.Value, err error) bool {
	if mistake, ok := errors.AsType[*notation.Error](err); ok {
		d.fail(text.PlaceIn(mistake.At), "%s", mistake.Cause)
	} else if err != nil {
		d.fail(text.Place(), "%v", err)
	}
	return err != nil
}

func (d *decoder) is(value *tomlfile.Value, kind tomlfile.Kind) bool {
	if value != nil && value.Kind != kind {
		d.fail(value.Place(), "%s must be %s, not %s", cmp.Or(value.Key, "this item"), kind, value.Kind)
	}
	return value != nil && value.Kind == kind
}

// table checks that a value is a table with no keys but the given ones.
func (d *decoder) table(value *tomlfile.Value, keys ...string) bool {
	for _, item := range d.items(value, tomlfile.Table) {
		if !slices.Contains(keys, item.Key) {
			d.fail(item.KeyPlace(), "%s", notation.Unknown("key", item.Key, keys))
		}
	}
	return value != nil && value.Kind == tomlfile.Table
}

func (d *decoder) items(value *tomlfile.Value, kind tomlfile.Kind) []*tomlfile.Value {
	if !d.is(value, kind) {
		return nil
	}
	return value.Items
}

// need gives a string that a table must have, or nil.
func (d *decoder) need(table *tomlfile.Value, what, key string) *tomlfile.Value {
	value := table.Get(key)
	if value == nil {
		d.fail(table.Place(), "this %s has no %s", what, key)
	}
	if !d.is(value, tomlfile.String) {
		return nil
	}
	return value
}

func (d *decoder) text(value *tomlfile.Value) string {
	if !d.is(value, tomlfile.String) {
		return ""
	}
	return value.Text
}

// texts gives the strings of a list.
func (d *decoder) texts(list *tomlfile.Value) (texts []*tomlfile.Value) {
	for _, item := range d.items(list, tomlfile.List) {
		if d.is(item, tomlfile.String) {
			texts = append(texts, item)
		}
	}
	return texts
}

func (d *decoder) flag(value *tomlfile.Value) bool {
	return d.is(value, tomlfile.Bool) && value.Text == "true"
}

func (d *decoder) integer(value *tomlfile.Value) int {
	if !d.is(value, tomlfile.Number) {
		return 0
	}
	n, isWhole := value.Int()
	small := min(max(n, math.MinInt16), math.MaxInt16)
	if !isWhole || n != small {
		d.fail(value.Place(), "%s must be a small whole number", value.Key)
	}
	return int(small)
}

// oneOf gives the index of a string among some names, or -1.
func (d *decoder) oneOf(value *tomlfile.Value, what string, names []string) int {
	if !d.is(value, tomlfile.String) {
		return -1
	}
	i := slices.Index(names, value.Text)
	if i < 0 {
		d.fail(value.Place(), "%s", notation.Unknown(what, value.Text, names))
	}
	return i
}
