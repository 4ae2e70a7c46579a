package tomlfile

import (
	"slices"
	"strconv"
	"strings"
	"time"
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

// A Value is a value that can find where it was written. A table keeps its keys in
// file order, and in their own case.
type Value struct {
	Kind  Kind
	Key   string   // in the table that holds it
	Text  string   // of a string; any other scalar in its usual spelling
	Items []*Value // of a table or a list

	decoded any // as the decoder gave it
	file    *file
	parent  *Value
	index   int // in a list; -1 in a table
}

func (t *Value) set(decoded any) {
	t.decoded = decoded
	switch v := decoded.(type) {
	case string:
		t.Kind, t.Text = String, v
	case bool:
		t.Kind, t.Text = Bool, strconv.FormatBool(v)
	case int64:
		t.Kind, t.Text = Number, strconv.FormatInt(v, 10)
	case float64:
		t.Kind, t.Text = Number, strconv.FormatFloat(v, 'f', -1, 64)
		if !strings.ContainsAny(t.Text, ".IN") { // 2.0 is not the whole number 2
			t.Text += ".0"
		}
	case time.Time:
		t.Kind, t.Text = Date, v.Format(layoutOf(v))
	case map[string]any:
		t.Kind = Table
	default:
		t.Kind = List
	}
}

// layoutOf goes by the zone, whose name is how the decoder says what a date or a time lacks.
func layoutOf(t time.Time) string {
	switch t.Location().String() {
	case "date-local":
		return time.DateOnly
	case "time-local":
		return "15:04:05.999999999"
	case "datetime-local":
		return "2006-01-02T15:04:05.999999999"
	}
	return time.RFC3339Nano
}

// Int gives a whole number, and reports whether the value is one.
func (t *Value) Int() (int64, bool) {
	n, ok := t.decoded.(int64)
	return n, ok
}

// Float gives any number, and 0 for another value.
func (t *Value) Float() float64 {
	if n, ok := t.Int(); ok {
		return float64(n)
	}
	n, _ := t.decoded.(float64)
	return n
}

// Map gives a table as maps, slices and scalars. Its dates are strings.
func (t *Value) Map() map[string]any {
	members := make(map[string]any, len(t.Items))
	for _, item := range t.Items {
		members[item.Key] = item.plain()
	}
	return members
}

func (t *Value) plain() any {
	switch t.Kind {
	case Table:
		return t.Map()
	case List:
		items := make([]any, len(t.Items))
		for i, item := range t.Items {
			items[i] = item.plain()
		}
		return items
	case Date:
		return t.Text
	}
	return t.decoded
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
