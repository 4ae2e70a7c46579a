package news

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"maps"
	"math"
	"math/big"
	"reflect"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// A rowConverter writes the rows of a Parquet file as JSON, with the columns in order and the dates spelled out.
// The library gives a row of an unknown schema as maps, slices and bare numbers, so it walks the schema beside them.
type rowConverter struct {
	table        *parquet.GenericReader[any]
	rows         [1]parquet.Row
	record       bytes.Buffer
	out          jsontext.Encoder
	droppedBytes bool // the last row had a value that is no text, such as a picture
}

// next gives a record that is valid until the next call, or io.EOF.
func (c *rowConverter) next() (record []byte, err error) {
	defer recoverInto(&err)
	if n, err := c.table.ReadRows(c.rows[:]); n == 0 {
		return nil, cmp.Or(err, io.ErrNoProgress)
	}
	columns := map[string]any{}
	if err := c.table.Schema().Reconstruct(&columns, c.rows[0]); err != nil {
		return nil, err
	}
	c.record.Reset()
	c.out.Reset(&c.record, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	c.droppedBytes = false
	err = c.write(c.table.Schema(), columns)
	return c.record.Bytes(), err
}

func (c *rowConverter) write(node parquet.Node, value any) error {
	switch value := value.(type) {
	case []any:
		return c.writeList(elementOf(node), value)
	case map[string]any:
		if !node.Leaf() {
			return c.writeGroup(node, value)
		}
	case string:
		return c.writeText(value)
	case []byte:
		if _, isUUID := annotationOf(node).(*format.UUIDType); isUUID && len(value) == 16 {
			value = fmt.Appendf(nil, "%x-%x-%x-%x-%x", value[:4], value[4:6], value[6:8], value[8:10], value[10:])
		}
		return c.writeText(string(value))
	}
	switch typed := reflect.ValueOf(value); {
	case typed.Kind() == reflect.Map && !node.Leaf():
		return c.writeGroup(node, membersOf(typed))
	case typed.Kind() == reflect.Pointer && !typed.IsNil() && typed.Elem().Kind() != reflect.Struct:
		return c.write(node, typed.Elem().Interface()) // an optional value of a MAP
	}
	return json.MarshalEncode(&c.out, scalarOf(node, value), json.Deterministic(true))
}

// membersOf takes a MAP, whose Go type follows those of its keys and values.
func membersOf(typed reflect.Value) map[string]any {
	members := map[string]any{}
	for key, value := range typed.Seq2() {
		members[fmt.Sprint(key)] = value.Interface()
	}
	return members
}

func (c *rowConverter) writeText(text string) error {
	if !utf8.ValidString(text) {
		c.droppedBytes = true
		return c.out.WriteToken(jsontext.Null)
	}
	return c.out.WriteToken(jsontext.String(text))
}

func (c *rowConverter) writeList(element parquet.Node, items []any) error {
	err := c.out.WriteToken(jsontext.BeginArray)
	for _, item := range items {
		err = cmp.Or(err, c.write(element, item))
	}
	return cmp.Or(err, c.out.WriteToken(jsontext.EndArray))
}

func (c *rowConverter) writeGroup(node parquet.Node, members map[string]any) error {
	err := c.out.WriteToken(jsontext.BeginObject)
	member := func(name string, node parquet.Node) {
		err = cmp.Or(err, c.out.WriteToken(jsontext.String(name)), c.write(node, members[name]))
	}
	if _, isMap := annotationOf(node).(*format.MapType); isMap {
		entry := node.Fields()[0].Fields()
		for _, key := range slices.Sorted(maps.Keys(members)) {
			member(key, entry[len(entry)-1])
		}
	} else {
		for _, field := range node.Fields() {
			member(field.Name(), field)
		}
	}
	return cmp.Or(err, c.out.WriteToken(jsontext.EndObject))
}

// elementOf looks through the one or two groups that a LIST wraps its element in. Any other list is a repeated field.
func elementOf(node parquet.Node) parquet.Node {
	if _, isList := annotationOf(node).(*format.ListType); !isList {
		return node
	}
	repeated := node.Fields()[0]
	isElement := repeated.Leaf() || len(repeated.Fields()) != 1 || repeated.Name() == "array"
	if isElement {
		return repeated
	}
	return repeated.Fields()[0]
}

func annotationOf(node parquet.Node) format.LogicalTypeValue {
	if logical := node.Type().LogicalType(); logical != nil {
		return logical.Value
	}
	return nil
}

// scalarOf mends the values that JSON would get wrong, or has no spelling for.
func scalarOf(node parquet.Node, value any) any {
	switch value := value.(type) {
	case int32:
		if _, isDate := annotationOf(node).(*format.DateType); isDate {
			return time.Unix(0, 0).UTC().AddDate(0, 0, int(value)).Format(time.DateOnly)
		}
	case int64:
		if timestamp, ok := annotationOf(node).(*format.TimestampType); ok {
			unit := int64(timestamp.Unit.Value.Duration())
			perSecond := int64(time.Second) / unit
			return spellTime(time.Unix(value/perSecond, value%perSecond*unit), timestamp.IsAdjustedToUTC)
		}
	case deprecated.Int96: // Spark's timestamp: nanoseconds, then a Julian day
		const julianDayOf1970 = 2440588
		return spellTime(time.Unix((int64(value[2])-julianDayOf1970)*86400, value.Int64()), true)
	case float32:
		return finite(value)
	case float64:
		return finite(value)
	case *big.Float:
		return jsontext.Value(value.Text('f', -1))
	}
	return value
}

func spellTime(t time.Time, isUTC bool) string {
	if isUTC {
		return t.UTC().Format(time.RFC3339Nano)
	}
	return t.UTC().Format("2006-01-02T15:04:05.999999999")
}

func finite[F float32 | float64](number F) *F {
	if math.IsNaN(float64(number)) || math.IsInf(float64(number), 0) {
		return nil
	}
	return &number
}
