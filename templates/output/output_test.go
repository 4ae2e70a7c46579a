package output

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/sluice-ie/sluice/cascade"
	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/places"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates"
)

func schemaOf(name string, slots ...string) *templates.Schema {
	schema := &templates.Schema{Name: name}
	for _, slot := range slots {
		schema.Slots = append(schema.Slots, templates.Slot{Name: slot})
	}
	return schema
}

func spanIn(text, part string) templates.Span {
	start := int32(strings.Index(text, part))
	return templates.Span{Start: start, End: start + int32(len(part))}
}

func textValue(text string) templates.Value {
	return templates.Value{Kind: templates.TextValue, Text: text}
}

func placeNamed(name string) doc.PlaceID {
	place, _ := places.Lookup(cascade.Tokens(name)).Choose(places.Hints{})
	return place
}

func sale() *templates.Result {
	const text = "Brisé AS grew. It will pay about $12 a share for\nDelta, Ana said."
	span := func(part string) templates.Span { return spanIn(text, part) }
	target := templates.Fill{Span: span("Delta"), Value: textValue("Delta"), Entity: 2, Pattern: "pay"}
	price := doc.Amount{Known: true, Value: 12, Unit: "USD", Qualifier: "about", Per: "share"}
	return &templates.Result{
		Document: news.Document{ID: "a", Text: text, Meta: []byte(`{"url":"u"}`)}, Pack: "sales", Date: doc.Date{Year: 2024, Month: 3, Day: 6},
		Events: []templates.Event{{
			Schema: schemaOf("sale", "buyer", "seller", "target", "price", "date"), Status: doc.Planned, Source: span("Ana"),
			Evidence: []templates.Evidence{{Sentence: span(strings.TrimPrefix(text, "Brisé AS grew. ")), Trigger: span("pay")}},
			Slots: [][]templates.Fill{
				{{Span: span("Brisé AS"), Mention: span("It"), Value: textValue("Brisé AS"), Entity: 1, Pattern: "pay"}},
				nil,
				{target},
				{{Span: span("$12 a share"), Value: templates.Value{Kind: templates.NumberValue, Amount: price}, Pattern: "pay", Of: &target}},
				{{Value: templates.Value{Kind: templates.DateValue, Date: doc.Date{Year: 2024}, Until: doc.Date{Year: 2025, Month: 1}}, Pattern: "soon"}},
			},
		}},
	}
}

var unreadable = &templates.Result{Document: news.Document{ID: "b c", Err: errors.New("f:2:\nbroken")}, Pack: "sales"}

func TestJSONLines(t *testing.T) {
	var w JSONLines
	assert.JSONEq(t, `{"id":"a","date":"2024-03-06","pack":"sales","meta":{"url":"u"},"events":[{
		"id":"a#1","template":"sale","status":"planned","source":{"text":"Ana","start":56,"end":59},
		"evidence":[{"text":"It will pay about $12 a share for\nDelta, Ana said.","start":15,"end":65,"trigger":"pay"}],"slots":{
		"buyer":[{"text":"Brisé AS","start":0,"end":8,"value":"Brisé AS","entity":1,"mention":{"text":"It","start":15,"end":17},"pattern":"pay"}],
		"target":[{"text":"Delta","start":49,"end":54,"value":"Delta","entity":2,"pattern":"pay"}],
		"price":[{"text":"$12 a share","start":33,"end":44,"value":12,"unit":"USD","qualifier":"about","per":"share","pattern":"pay",
			"of":{"text":"Delta","start":49,"end":54,"value":"Delta","entity":2}}],
		"date":[{"value":"2024","value_end":"2025-01","pattern":"soon"}]}}]}`, string(w.Append(nil, sale())))
	assert.Equal(t, `{"id":"b c","pack":"sales","error":"f:2:\nbroken","events":[]}`+"\n", string(w.Append(nil, unreadable)))

	endless := sale()
	endless.Events[0].Slots[3][0].Value.Amount.Value = math.Inf(1)
	assert.True(t, jsontext.Value(w.Append(nil, endless)).IsValid())
}

func TestText(t *testing.T) {
	assert.Equal(t, `a  2024-03-06
  sale, planned, according to Ana
    buyer   Brisé AS
    target  Delta
    price   $12 a share  = about 12 USD per share  of Delta
    date    2024 to 2025-01
    │ It will pay about $12 a share for
    │ Delta, Ana said.

`, string(Text{Width: 40}.Append(nil, sale())))
	assert.Contains(t, string(Text{Colour: true}.Append(nil, sale())), "\x1b[36mIt\x1b[0m will \x1b[1;4mpay\x1b[0m about")
	assert.Equal(t, "b c  error: f:2: broken\n", string(Text{}.Append(nil, unreadable)))
}

func readBack(t require.TestingT, folder string, response []byte) []keys.Answer {
	path := filepath.Join(folder, "response")
	require.NoError(t, os.WriteFile(path, response, 0o644))
	answers, err := keys.Read(path)
	require.NoError(t, err)
	return answers.Documents
}

func TestMUC(t *testing.T) {
	const text = "A threat to Eva \"Tig\"\nSolano, a judge, and two clerks."
	name, clerks := templates.Fill{Span: spanIn(text, "Eva \"Tig\"\nSolano")}, templates.Fill{Span: spanIn(text, "two clerks")}
	schema := schemaOf("incident", "inc_type", "inc_loc", "hum_tgt_name", "hum_tgt_desc", "hum_tgt_num", "remark")
	result := &templates.Result{Document: news.Document{ID: "D-1", Text: text}, Events: []templates.Event{
		{Schema: schemaOf("other")},
		{Schema: schema, Status: doc.Planned, Slots: [][]templates.Fill{
			{{Value: textValue("attack")}},
			{{Value: templates.Value{Kind: templates.TextValue, Place: placeNamed("Medellin")}}},
			{name},
			{{Span: spanIn(text, "a judge"), Of: &name}, clerks},
			{{Of: &name}, {Value: templates.Value{Kind: templates.NumberValue, Amount: doc.Amount{Value: 2}}, Of: &clerks}},
			{name},
		}},
	}}
	w, err := NewMUC([]*templates.Schema{schema})
	require.NoError(t, err)
	response := w.Append(nil, result)
	var filled strings.Builder
	for line := range strings.Lines(string(response)) {
		if !strings.HasSuffix(line, " -\n") {
			filled.WriteString(line)
		}
	}
	assert.Equal(t, `; status: planned
0.  MESSAGE: ID                     D-1
1.  MESSAGE: TEMPLATE               1
3.  INCIDENT: LOCATION              COLOMBIA: MEDELLIN (CITY)
4.  INCIDENT: TYPE                  ATTACK
18. HUM TGT: NAME                   "EVA \"TIG\" SOLANO"
19. HUM TGT: DESCRIPTION            "A JUDGE": "EVA \"TIG\" SOLANO"
                                    "TWO CLERKS"
21. HUM TGT: NUMBER                 2: "TWO CLERKS"

`, filled.String())

	messages := readBack(t, t.TempDir(), w.Append(response, unreadable))
	require.Len(t, messages, 2)
	assert.Equal(t, keys.MUCReference, messages[0].Templates[0].Slots[19][0].Kind)
	assert.Equal(t, "B_C", messages[1].ID)
	assert.Empty(t, messages[1].Templates)

	_, err = NewMUC([]*templates.Schema{schemaOf("other", "inc_date")})
	assert.ErrorContains(t, err, "needs a template with MUC-4's slots")
}

func TestMUCDates(t *testing.T) {
	day := doc.Date{Year: 1990, Month: 1, Day: 9}
	for want, dates := range map[string][2]doc.Date{
		"09 JAN 90": {day}, "- 09 JAN 90": {{}, day}, "": {},
		"01 FEB 88 - 29 FEB 88": {{Year: 1988, Month: 2}},
		"01 JAN 89 - 31 DEC 89": {{Year: 1989}},
		"01 JAN 89 - 09 JAN 90": {{Year: 1989}, day},
	} {
		assert.Equal(t, want, mucDates(dates[0], dates[1]))
	}
}

func TestMUCLocations(t *testing.T) {
	r := &templates.Result{Document: news.Document{Text: "Oz: North"}, Place: placeNamed("Lima")}
	for want, f := range map[string]templates.Fill{
		"CHILE":                            {Value: templates.Value{Place: placeNamed("Chile")}},
		"COLOMBIA: ANTIOQUIA (DEPARTMENT)": {Value: templates.Value{Place: placeNamed("Antioquia")}},
		"PERU: OZ NORTH":                   {Span: templates.Span{End: 9}},
		"OZ: EMERALD (TOWN)":               {Span: templates.Span{End: 2}, Value: textValue("Oz: Emerald (town)")},
	} {
		assert.Equal(t, want, mucLocation(r, &f))
	}
}

func TestAnyTextStaysText(t *testing.T) {
	schema, folder := schemaOf("incident", "inc_type", "inc_loc", "perp_ind_id"), t.TempDir()
	muc, err := NewMUC([]*templates.Schema{schema})
	require.NoError(t, err)
	rapid.Check(t, func(t *rapid.T) {
		text := "x" + rapid.StringOf(rapid.RuneFrom([]rune("a é\"\\/:()?*;\n\r\x1b\u009b\u202e"))).Draw(t, "text")
		span := templates.Span{End: int32(len(text))}
		fills := []templates.Fill{{Span: span, Value: textValue(text)}}
		r := &templates.Result{Document: news.Document{ID: text, Text: text}, Events: []templates.Event{
			{Schema: schema, Evidence: []templates.Evidence{{Sentence: span}}, Slots: [][]templates.Fill{fills, fills, fills}},
		}}

		var back struct{ ID, Text string }
		written := (&JSONLines{WithText: true}).Append(nil, r)
		require.NoError(t, json.Unmarshal(written, &back, json.MatchCaseInsensitiveNames(true)))
		assert.Equal(t, [2]string{text, text}, [2]string{back.ID, back.Text})

		assert.False(t, strings.ContainsAny(string(Text{WithText: true}.Append(nil, r)), "\r\x1b\u009b\u202e"))

		slots := readBack(t, folder, muc.Append(nil, r))[0].Templates[0].Slots
		for number, want := range map[int]string{3: unquoted(text), 4: unquoted(text), 9: quoted(OneLine(text))} {
			assert.Equal(t, []keys.MUCFill{{MUCValue: keys.MUCValue{Text: want}}}, slots[number])
		}
	})
}

func BenchmarkJSONLines(b *testing.B) {
	var w JSONLines
	r := sale()
	line := w.Append(nil, r)
	b.SetBytes(int64(len(line)))
	for b.Loop() {
		line = w.Append(line[:0], r)
	}
}
