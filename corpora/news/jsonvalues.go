package news

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/internal/delimited"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// errNull is wrapped by the error for a text that is null, for which another field may stand in.
var errNull = errors.New("null")

func (o *jsonRecord) checkID() error {
	if kind := o.kindOf(idField); kind != 0 && kind != '"' && kind != '0' && kind != 'n' {
		return o.notString(o.layout.at[idField])
	}
	return nil
}

func (o *jsonRecord) notString(at int) error {
	return fmt.Errorf("%q is %.40s, not a string", o.names[at], o.values[at])
}

func (o *jsonRecord) meta(except usedPlaces) (object []byte) {
	for i, name := range o.names {
		if !slices.Contains(except[:], i) {
			// The value has been read once.
			object, _ = jsontext.AppendFormat(appendMember(object, name), o.values[i], textfile.HalfCharacters)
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
		if at := delimited.ColumnOf(inner.names, name); at >= 0 {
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
