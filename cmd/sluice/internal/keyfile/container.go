package keyfile

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"encoding/json/jsontext"
	"encoding/json/v2"
)

// halfCharacters allows an escape such as \ud83d, as the readers of keys do.
var halfCharacters = jsontext.AllowInvalidUTF8(true)

// A container is a JSON array, an object, or a series of values, cut so that all that is not changed keeps its bytes.
type container struct {
	head, tail string
	items      []item
	separator  string // for a new item, where no old one shows the way
}

type item struct {
	lead  string // all since the value before: a comma, white space, and a member's name
	name  string
	value string
}

// cut cuts an array or an object.
func cut(text string) (*container, error) {
	in := jsontext.NewDecoder(strings.NewReader(text), halfCharacters)
	opening, err := in.ReadToken()
	if err != nil {
		return nil, err
	}
	kind := opening.Kind()
	if kind != '[' && kind != '{' {
		return nil, errors.New("a JSON array or object is needed")
	}
	c := &container{head: text[:in.InputOffset()], separator: ","}
	return c, c.readItems(text, in, kind == '{')
}

// cutSeries cuts values that follow one another, as in JSON Lines.
func cutSeries(text string) (*container, error) {
	c := &container{separator: "\n"}
	if strings.Contains(text, "\r\n") {
		c.separator = "\r\n"
	}
	err := c.readItems(text, jsontext.NewDecoder(strings.NewReader(text), halfCharacters), false)
	if len(c.items) == 0 {
		c.tail = cmp.Or(c.tail, c.separator)
	}
	return c, err
}

func (c *container) readItems(text string, in *jsontext.Decoder, named bool) error {
	end := len(c.head)
	for in.PeekKind() != ']' && in.PeekKind() != '}' {
		var next item
		if named {
			name, err := in.ReadToken()
			if err != nil {
				return err
			}
			next.name = name.String()
		}
		value, err := in.ReadValue()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		start := int(in.InputOffset()) - len(value)
		next.lead, next.value = text[end:start], text[start:start+len(value)]
		c.items, end = append(c.items, next), start+len(value)
	}
	c.tail = text[end:]
	return nil
}

func (c *container) String() string {
	parts := []string{c.head}
	for _, each := range c.items {
		parts = append(parts, each.lead, each.value)
	}
	return strings.Join(append(parts, c.tail), "")
}

// insert adds an item to an array or a series, spaced like the others.
func (c *container) insert(at int, value string) {
	separator := c.separator
	if len(c.items) > 1 {
		separator = c.items[1].lead
	}
	c.items = slices.Insert(c.items, at, item{lead: separator, value: value})
	switch {
	case len(c.items) == 1:
		c.items[0].lead = ""
	case at == 0:
		c.items[0].lead, c.items[1].lead = c.items[1].lead, separator
	}
}

// remove takes an item from an array or a series.
func (c *container) remove(at int) {
	if at == 0 && len(c.items) > 1 {
		c.items[1].lead = c.items[0].lead
	}
	c.items = slices.Delete(c.items, at, at+1)
}

// within changes the array or object that is a member of an object. One that is absent or null starts as empty.
func (c *container) within(name, empty string, change func(*container) error) (err error) {
	at := slices.IndexFunc(c.items, func(member item) bool { return member.name == name })
	if at < 0 {
		at = len(c.items)
		lead := spell(name) + ":"
		if at > 0 {
			lead = "," + lead
		}
		c.items = append(c.items, item{lead, name, empty})
	} else if c.items[at].value == "null" {
		c.items[at].value = empty
	}
	c.items[at].value, err = changed(c.items[at].value, change)
	return err
}

// changed gives the text of an array or object after a change.
func changed(text string, change func(*container) error) (string, error) {
	c, err := cut(text)
	if err != nil {
		return "", err
	}
	if err := change(c); err != nil {
		return "", err
	}
	return c.String(), nil
}

func spell[T string | []string](value T) string {
	text, _ := json.Marshal(value, halfCharacters) // strings always have a spelling
	return string(text)
}
