package news

import (
	"encoding/json/jsontext"
	"strings"
)

// metaFields gather a Document's Meta from labelled lines, such as the headers of a message.
type metaFields struct {
	names  []string
	values map[string][]string
}

// add leaves out an empty value.
func (m *metaFields) add(name, value string) {
	if value == "" {
		return
	}
	if m.values == nil {
		m.values = map[string][]string{}
	}
	if m.values[name] == nil {
		m.names = append(m.names, name)
	}
	m.values[name] = append(m.values[name], value)
}

// object joins the values of a name that came more than once.
func (m *metaFields) object() (members []byte) {
	for _, name := range m.names {
		value := strings.Join(m.values[name], "; ")
		members, _ = jsontext.AppendQuote(appendMember(members, name), value) // a bad byte becomes U+FFFD
	}
	return closeObject(members)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
