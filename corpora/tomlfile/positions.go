package tomlfile

import (
	"bytes"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A position says where a value and its items are written, in byte offsets. The decoder does not tell, so a
// second parser finds them, once for each file, when the first is asked for.
type position struct {
	keyAt, at int
	// From the end of its key to the end of the value, if it is written as key = value.
	assignment []byte
	members    map[string]*position // of a table
	items      []*position          // of a list
}

func findPositions(data []byte) *position {
	root := &position{}
	var p unstable.Parser
	p.Reset(data)
	for table := root; p.NextExpression(); {
		switch line := p.Expression(); line.Kind {
		case unstable.KeyValue:
			table.addPair(line, data)
		case unstable.Table:
			table, _ = root.reach(line.Key())
		case unstable.ArrayTable:
			list, _ := root.reach(line.Key())
			table = list.addItem(int(line.Child().Raw.Offset))
		}
	}
	return root
}

// reach follows a dotted key, makes the tables that are missing, and says where the key ends.
func (p *position) reach(keys unstable.Iterator) (_ *position, end uint32) {
	for keys.Next() {
		if len(p.items) > 0 {
			p = p.items[len(p.items)-1]
		}
		if p.members == nil {
			p.members = map[string]*position{}
		}
		key, raw := string(keys.Node().Data), keys.Node().Raw
		if p.members[key] == nil {
			p.members[key] = &position{keyAt: int(raw.Offset), at: int(raw.Offset)}
		}
		p, end = p.members[key], raw.Offset+raw.Length
	}
	return p, end
}

func (p *position) addItem(at int) *position {
	item := &position{keyAt: at, at: at}
	p.items = append(p.items, item)
	return item
}

func (p *position) addPair(pair *unstable.Node, data []byte) {
	member, keyEnd := p.reach(pair.Key())
	member.assignment = data[keyEnd : pair.Raw.Offset+pair.Raw.Length]
	member.placeValue(pair.Value(), data)
}

func (p *position) placeValue(value *unstable.Node, data []byte) {
	if value.Raw.Length > 0 { // the parser does not place an array
		p.at = int(value.Raw.Offset)
	}
	for items := value.Children(); items.Next(); {
		if item := items.Node(); value.Kind == unstable.InlineTable {
			p.addPair(item, data)
		} else {
			p.addItem(max(p.at, int(item.Raw.Offset))).placeValue(item, data)
		}
	}
}

// position is as near as can be known: the second parser may stop at something that the decoder lets pass.
func (t *Value) position() *position {
	if t.parent == nil {
		return t.file.positions()
	}
	outer := t.parent.position()
	if t.index < 0 && outer.members[t.Key] != nil {
		return outer.members[t.Key]
	} else if t.index >= 0 && t.index < len(outer.items) {
		return outer.items[t.index]
	}
	return &position{keyAt: outer.at, at: outer.at}
}

// Place is where the value starts.
func (t *Value) Place() Place { return t.file.place(t.position().at) }

// KeyPlace is where the value's key starts.
func (t *Value) KeyPlace() Place { return t.file.place(t.position().keyAt) }

// PlaceIn is where the byte at an offset of a string's Text is written. Past an
// escape, it is the place of the escape.
func (t *Value) PlaceIn(offset int) Place {
	raw := t.file.data[t.position().at:]
	hasEscapes := bytes.HasPrefix(raw, []byte(`"`))
	for _, opening := range []string{"'''\r\n", "'''\n", "'''", "'", "\"\"\"\r\n", "\"\"\"\n", `"""`, `"`} {
		if rest, ok := bytes.CutPrefix(raw, []byte(opening)); ok {
			raw = rest
			break
		}
	}
	for i := 0; i < min(offset, len(t.Text)) && len(raw) > 1; i++ {
		if hasEscapes && raw[0] == '\\' && raw[1] == t.Text[i] && strings.IndexByte(`"\`, raw[1]) >= 0 {
			raw = raw[1:]
		} else if raw[0] != t.Text[i] {
			break
		}
		raw = raw[1:]
	}
	return t.file.place(len(t.file.data) - len(raw))
}
