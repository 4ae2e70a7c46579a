package news

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
)

// deepestField is how far down a text is looked for, unless the user gives its path.
const deepestField = 5

// A jsonRecord is the members of one object. Those of an inner object that has been opened are among them, by path.
type jsonRecord struct {
	members
	fields Fields
	layout layout
	unfit  error

	splitter splitter
	unquoted []byte
	shape    []byte
	shapes   map[string]laidOut // a file's records have few
}

type laidOut struct {
	layout layout
	unfit  error
}

type members struct {
	names  []string
	values []jsontext.Value
}

func (m *members) add(name string, value jsontext.Value) {
	m.names, m.values = append(m.names, name), append(m.values, value)
}

// read takes in a record, as far as it can, and lays it out.
func (o *jsonRecord) read(record []byte, fields Fields) (broken error) {
	if fields != o.fields || o.shapes == nil {
		o.fields, o.shapes = fields, map[string]laidOut{}
	}
	o.members = members{o.names[:0], o.values[:0]}
	broken = o.splitter.split(record, "", &o.members)
	o.layOut()
	if o.unfit != nil || !o.layout.hasBody || o.kindOf(textField) == '{' {
		o.open(o.mayHoldParts)
	}
	isObject := func(at int) bool { return at >= 0 && o.values[at].Kind() == '{' }
	for range deepestField { // {"date": {"$date": {"$numberLong": ...}}}
		at := slices.IndexFunc(o.layout.at[:titleField], isObject)
		if at < 0 {
			break
		}
		name := o.names[o.layout.at[at]]
		o.open(func(path string) bool { return path == name })
	}
	return broken
}

const mostShapes, longestShape = 256, 16 << 10

func (o *jsonRecord) layOut() {
	o.shape = o.shape[:0]
	for _, name := range o.names {
		o.shape = append(append(o.shape, name...), 0xff) // a byte that UTF-8 does not use
	}
	found, known := o.shapes[string(o.shape)]
	if !known {
		found.layout, found.unfit = o.fields.find(o.names)
		if len(o.shapes) < mostShapes && len(o.shape) < longestShape {
			o.shapes[string(o.shape)] = found
		}
	}
	o.layout, o.unfit = found.layout, found.unfit
}

func (o *jsonRecord) kindOf(part int) jsontext.Kind {
	if at := o.layout.at[part]; at >= 0 {
		return o.values[at].Kind()
	}
	return 0
}

func (o *jsonRecord) isNamed() bool { return o.layout.at[idField] >= 0 || o.layout.at[titleField] >= 0 }

func (o *jsonRecord) mayBeEnvelope(broken error) bool {
	isStory := o.layout.hasBody && o.kindOf(textField) != '[' || o.kindOf(textField) != 0 && o.kindOf(idField) != 0
	if isStory || errors.Is(broken, errNotObject) {
		return false
	}
	return broken != nil || slices.ContainsFunc(o.values, func(v jsontext.Value) bool {
		return v.Kind() == '[' || v.Kind() == '{'
	})
}

// mayHoldParts reports whether the object at a path is worth opening.
func (o *jsonRecord) mayHoldParts(path string) bool {
	for _, given := range o.fields.given() {
		if _, isBelow := cutPath(given, path); isBelow {
			return true
		}
	}
	key := delimited.FieldKey(path[strings.LastIndexByte(path, '.')+1:])
	return isShallow(path) && (slices.Contains(holderNames, key) || isUsualKey(key))
}

// isShallow also bounds a path's length, since each member below repeats it.
func isShallow(path string) bool { return len(path) < 200 && strings.Count(path, ".") < deepestField }

// cutPath gives what is left of a dotted path below another. It may have brackets, as in results[].text or a[0].
func cutPath(path, above string) (rest string, isBelow bool) {
	if strings.Contains(path, "[") {
		path = strings.NewReplacer("[]", "", "[*]", "", "[", ".", "]", "").Replace(path)
	}
	if len(path) > len(above) && path[len(above)] == '.' && strings.EqualFold(path[:len(above)], above) {
		return path[len(above)+1:], true
	}
	return path, false
}

// open puts the members of the wanted inner objects in their place.
func (o *jsonRecord) open(wanted func(path string) bool) {
	if !slices.ContainsFunc(o.values, func(v jsontext.Value) bool { return v.Kind() == '{' }) {
		return
	}
	var opened members
	o.addOpened(&opened, o.members, wanted)
	o.members = opened
	o.layOut()
}

func (o *jsonRecord) addOpened(opened *members, from members, wanted func(path string) bool) {
	for i, name := range from.names {
		var inner members
		if from.values[i].Kind() == '{' && wanted(name) {
			_ = o.splitter.split(from.values[i], name+".", &inner) // it has been read once
		}
		if len(inner.names) == 0 {
			opened.add(name, from.values[i])
		}
		o.addOpened(opened, inner, wanted)
	}
}

// searchDeeper looks for what is still missing: through lists for a path that was given, or else in every object.
func (o *jsonRecord) searchDeeper() {
	if o.unfit == nil {
		return
	}
	for part, given := range o.fields.given() {
		for i := 0; i < len(o.names) && given != "" && o.layout.at[part] < 0; i++ {
			if rest, isBelow := cutPath(given, o.names[i]); isBelow && o.values[i].Kind() == '[' {
				o.add(given, o.pick(o.values[i], rest))
				break
			}
		}
	}
	if o.layOut(); o.unfit != nil {
		o.open(isShallow)
	}
}

// pick follows a path down a value. In a list it takes the item of that number, or else follows the path in each.
func (o *jsonRecord) pick(value jsontext.Value, path string) jsontext.Value {
	if path == "" {
		return value
	}
	step, rest, _ := strings.Cut(path, ".")
	inner := o.inside(value)
	if at := delimited.ColumnOf(inner.names, step); at >= 0 {
		return o.pick(inner.values[at], rest)
	} else if value.Kind() != '[' {
		return jsontext.Value("null")
	}
	var picked [][]byte
	for _, item := range inner.values {
		if item.Kind() == '{' {
			picked = append(picked, o.pick(item, path))
		}
	}
	return slices.Concat([]byte("["), bytes.Join(picked, []byte(",")), []byte("]"))
}

// inside gives the members of an object, or the items of a list under their numbers.
func (o *jsonRecord) inside(value jsontext.Value) (inner members) {
	switch value.Kind() {
	case '{':
		_ = o.splitter.split(value, "", &inner) // it has been read once
	case '[':
		o.splitter.splitList(value, &inner)
	}
	return inner
}
