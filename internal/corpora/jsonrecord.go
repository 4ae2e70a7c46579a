package corpora

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"encoding/json/jsontext"
)

// deepestField is how far down a text is looked for, unless the user gives its path.
const deepestField = 5

// errNull is wrapped by the error for a text that is null, for which another field may stand in.
var errNull = errors.New("null")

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
	for range deepestField { // {"date": {"$date": {"$numberLong": ...}}}
		at := slices.IndexFunc(o.layout.at[:titleField], func(at int) bool { return at >= 0 && o.values[at].Kind() == '{' })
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
	key := fieldKey(path[strings.LastIndexByte(path, '.')+1:])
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
	if at := columnOf(inner.names, step); at >= 0 {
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

func (o *jsonRecord) checkID() error {
	if kind := o.kindOf(idField); kind != 0 && kind != '"' && kind != '0' && kind != 'n' {
		return o.notString(o.layout.at[idField])
	}
	return nil
}

func (o *jsonRecord) notString(at int) error {
	return fmt.Errorf("%q is %.40s, not a string", o.names[at], o.values[at])
}

func (o *jsonRecord) meta(except []int) (object []byte) {
	for i, name := range o.names {
		if !slices.Contains(except, i) {
			// The value has been read once.
			object, _ = jsontext.AppendFormat(appendMember(object, name), o.values[i], halfCharacters)
		}
	}
	return closeObject(object)
}

func (o *jsonRecord) scalar(at int) string {
	value := o.values[at]
	if at == o.layout.at[idField] && o.checkID() != nil {
		return ""
	}
	if value.Kind() == '[' { // a search engine sends each field as a list
		if items := o.inside(value).values; len(items) == 1 {
			value = items[0]
		}
	}
	switch value.Kind() {
	case 'n':
		return ""
	case '"':
		return o.unquote(value)
	}
	return string(value)
}

func (o *jsonRecord) unquote(value jsontext.Value) string {
	o.unquoted, _ = jsontext.AppendUnquote(o.unquoted[:0], value) // fails only on halfCharacters, which it replaces
	return string(o.unquoted)
}

func (o *jsonRecord) prose(at int) (text string, rendered bool, err error) {
	switch value := o.values[at]; {
	case value.Kind() == '"':
		return proseOf(o.unquote(value))
	case value.Kind() == '0' && at == o.layout.at[titleField]:
		return string(value), false, nil
	case value.Kind() == 'n':
		return "", false, fmt.Errorf("%q is %w, not a string", o.names[at], errNull)
	case value.Kind() == '[':
		if paragraphs := o.appendStrings(nil, value, deepestField); paragraphs != nil || o.inside(value).names == nil {
			text, err = joinParagraphs(paragraphs)
			return text, true, err
		}
	}
	return "", false, o.notString(at)
}

// appendStrings finds the paragraphs of a list. One may be an object with a text; a picture and the like have none.
func (o *jsonRecord) appendStrings(paragraphs []string, value jsontext.Value, depth int) []string {
	if value.Kind() == '"' {
		return append(paragraphs, o.unquote(value))
	} else if depth == 0 {
		return paragraphs
	}
	inner := o.inside(value)
	if value.Kind() == '[' {
		for _, item := range inner.values {
			paragraphs = o.appendStrings(paragraphs, item, depth-1)
		}
		return paragraphs
	}
	for _, name := range []string{"text", "content", "paragraphs", "body", "value", "html"} {
		if at := columnOf(inner.names, name); at >= 0 {
			return o.appendStrings(paragraphs, inner.values[at], depth-1)
		}
	}
	return paragraphs
}

func joinParagraphs(written []string) (string, error) {
	var paragraphs []string
	between := " " // a list of single words is a text in tokens
	for _, paragraph := range written {
		text, _, err := proseOf(paragraph)
		if err != nil {
			return "", err
		}
		if text = strings.TrimSpace(text); text != "" {
			paragraphs = append(paragraphs, text)
		}
		if strings.Contains(text, " ") {
			between = "\n\n"
		}
	}
	return strings.Join(paragraphs, between), nil
}

// A splitter cuts JSON values without copying them.
type splitter struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
}

func (s *splitter) enter(value []byte) jsontext.Kind {
	s.input = *bytes.NewBuffer(value) // the decoder reads a Buffer in place
	s.decoder.Reset(&s.input, halfCharacters)
	open, _ := s.decoder.ReadToken() // a failure has no kind
	return open.Kind()
}

func (s *splitter) next(whole []byte) (jsontext.Value, error) {
	value, err := s.decoder.ReadValue()
	end := int(s.decoder.InputOffset())
	return whole[end-len(value) : end], err
}

// split cuts an object into its members, as far as it can, and puts a prefix before their names.
func (s *splitter) split(object []byte, prefix string, into *members) error {
	if s.enter(object) != '{' {
		return errNotObject
	}
	for s.decoder.PeekKind() != '}' {
		token, err := s.decoder.ReadToken()
		if err != nil {
			return brokenJSON(err)
		}
		name := prefix + token.String()
		value, err := s.next(object)
		if err != nil {
			return brokenJSON(err)
		}
		into.add(name, value)
	}
	if rest := bytes.TrimSpace(object[s.decoder.InputOffset():]); string(rest) != "}" {
		return errors.New("more follows the object; JSON Lines has one {...} on each line")
	}
	return nil
}

func (s *splitter) splitList(list []byte, into *members) {
	s.enter(list)
	for item, err := s.next(list); err == nil; item, err = s.next(list) {
		into.add(strconv.Itoa(len(into.names)), item)
	}
}
