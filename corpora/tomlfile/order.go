package tomlfile

import (
	"fmt"

	"github.com/BurntSushi/toml"
)

// An orderer gives tables their members in file order, which the decoder's maps have lost and its list of keys has.
type orderer struct {
	meta    *toml.MetaData
	keys    []toml.Key // that are still to come
	members map[member]*Value
	awaited int // how many members the tables so far still lack
	fault   error
}

type member struct {
	table *Value
	key   string
}

func putInOrder(root *Value, meta *toml.MetaData) error {
	o := orderer{meta: meta, keys: meta.Keys(), members: make(map[member]*Value, len(meta.Keys()))}
	for len(o.keys) > 0 {
		o.takeKey(root, 0)
	}
	return o.fault
}

// takeKey follows the next key from a table, whose own key is the first depth parts of it.
func (o *orderer) takeKey(value *Value, depth int) {
	key, isNew := o.keys[0], false
	o.keys = o.keys[1:]
	for _, part := range key[min(depth, len(key)):] {
		if value.Kind == List && len(value.Items) > 0 {
			value = value.Items[len(value.Items)-1]
		}
		value, isNew = o.member(value, part)
	}
	switch tables, _ := value.decoded.([]map[string]any); {
	case len(value.Items) < len(tables): // the key is a [[header]]
		o.addItem(value, tables[len(value.Items)])
	case isNew:
		o.takeItems(value, len(key))
	case value.Kind != Table || o.meta.Type(key...) != "Hash":
		// The decoder lets some repeats pass, and drops a value.
		o.fault = &Fault{value.KeyPlace(), fmt.Sprintf("Key '%s' is defined again further on.", key)}
		o.keys = nil
	}
}

// takeItems fills a list in brackets. Nothing marks where the keys of one of its tables end, so they are counted.
func (o *orderer) takeItems(list *Value, depth int) {
	items, _ := list.decoded.([]any)
	for _, decoded := range items {
		before := o.awaited
		item := o.addItem(list, decoded)
		o.takeItems(item, depth)
		for o.awaited > before && len(o.keys) > 0 {
			o.takeKey(item, depth)
		}
	}
}

func (o *orderer) addItem(list *Value, decoded any) *Value {
	item := &Value{file: list.file, parent: list, index: len(list.Items)}
	o.add(item, decoded)
	return item
}

func (o *orderer) member(table *Value, key string) (_ *Value, isNew bool) {
	if known := o.members[member{table, key}]; known != nil {
		return known, false
	}
	item := &Value{Key: key, file: table.file, parent: table, index: -1}
	members, _ := table.decoded.(map[string]any)
	decoded := members[key]
	if decoded == nil || key == "" {
		decoded = item.decodeAlone(decoded)
	}
	o.members[member{table, key}] = item
	o.awaited--
	o.add(item, decoded)
	return item, true
}

func (o *orderer) add(item *Value, decoded any) {
	item.set(decoded)
	item.parent.Items = append(item.parent.Items, item)
	members, _ := decoded.(map[string]any)
	o.awaited += len(members)
}

// decodeAlone gets back what BurntSushi/toml 1.6 loses from a valid file: a.x, where a.y follows it and an earlier
// table of the same list had a = [...]; and items of a list whose key is empty.
func (t *Value) decodeAlone(doubted any) any {
	var alone map[string]any
	if _, err := toml.Decode("value"+string(t.position().assignment), &alone); err == nil {
		return alone["value"]
	}
	if doubted == nil {
		return map[string]any{} // it is a table that a dotted key implies
	}
	return doubted
}
