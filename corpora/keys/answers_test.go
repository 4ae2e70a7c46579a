package keys

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/shareddata"
)

func TestJSONAnswers(t *testing.T) {
	for _, c := range []struct {
		line string
		form Form
		want Answer
	}{
		{`{"id":7,"text":"t","events":[{"template":"sale","slots":{"buyer":[["A Co","A"],[]],"price":[[12]]}}]}`, KeyForm,
			Answer{ID: "7", Events: []Event{{Template: "sale", Slots: map[string][]Fill{"buyer": {{"A Co", "A"}},
				"price": {{"12"}}}}}}},
		{`{"events":[{"template":"sale","slots":{"price":[{"text":"$1.2bn","value":1.2e9},{"value":true}]}}]}`, ResultForm,
			Answer{ID: "f:1", Events: []Event{{Template: "sale", Slots: map[string][]Fill{"price": {{"$1.2bn",
				"1200000000"}, {"true"}}}}}}},
		{`{"id":"a","pack":"p","error":"unreadable","events":[]}`, ResultForm, Answer{ID: "a", Failed: true}},
		{`{"docid":"a","templates":[{"incident_type":["x"],"Target":[[["mill",3],["it",9]],[]]}]}`, GTTForm,
			Answer{ID: "a", Events: []Event{{Template: "attack", Slots: map[string][]Fill{"Target": {{"mill", "it"}, nil}}}}}},
	} {
		writeKeys(t, "f", "\uFEFF\r\n"+c.line+"\r\n")
		answers, err := Read("f")
		require.NoError(t, err)
		c.want.Where = "f:2"
		assert.Equal(t, c.form, answers.Form)
		assert.Equal(t, []Answer{c.want}, answers.Documents)
	}
}

func TestBadAnswers(t *testing.T) {
	const empty = `{"id":"a","events":[]}` + "\n"
	for content, want := range map[string]string{
		"":                                     "f: holds no key or response",
		`{"id":"a","text":"t"}`:                "f:1: holds no key or response",
		empty + `{"id":"b"}`:                   `f:2: no "events" or "templates" field`,
		empty + empty:                          `f:2: the id "a" is repeated; it is first at f:1`,
		empty + `{"id":"b",`:                   "f:2: broken JSON",
		empty + `{"docid":"b","templates":[]}`: "f:2: GTT templates cannot be mixed with a JSON key",
		`{"events":{}}`:                        `f:1: the value at "/events" is not of the type`,
		`{"events":[{}]}`:                      `f:1: an event has no "template"`,
		`{"events":[{"template":"t","slots":{"s":["x"]}}]}`: `f:1: slot "s": a fill is a list of acceptable strings`,
		`{"docid":"a","templates":[{"Perp":[]}]}`:           `f:1: unknown slot "Perp"`,
		`{"docid":"a","templates":[{"Target":["x"]}]}`:      `f:1: Target is not a list of entities`,
		"0.  MESSAGE: ID  A\n25. HUM TGT: AGE  3":           `f:2: unknown slot in "25. HUM TGT: AGE 3"`,
		"0.  MESSAGE: ID  A\n":                              "f:1: the record lacks its message id or its template id",
	} {
		writeKeys(t, "f", content)
		_, err := Read("f")
		assert.ErrorContains(t, err, want)
	}
}

// shape prints a value with its structure made plain.
func shape(v MUCValue) string {
	if v.Kind == MUCPlain {
		return v.Text
	}
	var parts []string
	for _, part := range v.Parts {
		parts = append(parts, shape(part))
	}
	return [...]string{"", "or", "ref", "range", "places", "typed", "joined"}[v.Kind] + "[" + strings.Join(parts, "|") + "]"
}

func TestMUCFills(t *testing.T) {
	for _, c := range []struct {
		slot       MUCSlotType
		text, want string
	}{
		{MUCString, `"A / B: \"C\""`, `"A / B: \"C\""`},
		{MUCString, `"COOK" / "CHEF": "AL" / "BO"`, `ref[or["COOK"|"CHEF"]|or["AL"|"BO"]]`},
		{MUCString, `COOK"`, `COOK"`},
		{MUCString, `"COOK" "CHEF" / "X"`, `<ERROR>`},
		{MUCString, `"COOK`, `<ERROR>`},
		{MUCSet, `(GUN / BOMB): "X"`, `ref[or[GUN|BOMB]|"X"]`},
		{MUCSet, `STATE-SPONSORED VIOLENCE:`, `STATE-SPONSORED VIOLENCE`},
		{MUCSet, `-: "X"`, `ref[-|"X"]`},
		{MUCDate, `- 3 MAY 85`, `range[|3 MAY 85]`},
		{MUCDate, `1 MAY / 2 MAY - 3 MAY`, `range[or[1 MAY|2 MAY]|3 MAY]`},
		{MUCDate, `(1 MAY - 2 MAY) / 3 MAY`, `or[range[1 MAY|2 MAY]|3 MAY]`},
		{MUCNumber, `40 -`, `range[40|]`},
		{MUCNumber, `40 -: "X"`, `ref[40 -|"X"]`},
		{MUCLocation, `ATLANTIS:`, `ATLANTIS`},
		{MUCLocation, `(OZ: EMERALD (CITY / TOWN)) / (OZ)`, `or[places[OZ|typed[EMERALD|or[CITY|TOWN]]]|OZ]`},
		{MUCLocation, `OZ: A (CITY) - B (CITY): C`, `places[OZ|joined[typed[A|CITY]|typed[B|CITY]]|C]`},
	} {
		fill, ok := parseMUCFill(c.text, c.slot)
		assert.True(t, ok, c.text)
		assert.Equal(t, c.want, shape(fill.MUCValue))
	}
}

func TestMUCRecords(t *testing.T) {
	writeKeys(t, "keys/story", "DEV-MUC3-9001\nA STORY.\n", "keys/key", `; preamble
0.  MESSAGE: ID   dev-muc3-9001 (ABC / XYZ
1.  MESSAGE: TEMPLATE	2 (OPTIONAL)
9.  PERP: INDIVIDUAL ID  ?"archers"
	"-"
     ? *
; a comment closes the slot
     "LOST"
12. PHYS TGT: ID  -

     "OUTSIDE"
0.  MESSAGE: ID   DEV-MUC3-9002
1.  MESSAGE: TEMPLATE  *

0.  MESSAGE: ID   DEV-MUC3-9001
1.  MESSAGE: TEMPLATE  1
`)
	optional := MUCTemplate{ID: "2", Optional: true}
	optional.Slots[9] = []MUCFill{{plain(`"ARCHERS"`), true}, {plain(`"-"`), false}}
	answers, err := Read("keys")
	require.NoError(t, err)
	assert.Equal(t, &Answers{Name: "keys", Form: MUCForm, KeyLike: true, Documents: []Answer{
		{ID: "DEV-MUC3-9001", Where: "keys/key:2", Templates: []MUCTemplate{optional, {ID: "1"}}},
		{ID: "DEV-MUC3-9002", Where: "keys/key:12"},
	}}, answers)
}

func TestRealMUCFilesRead(t *testing.T) {
	key, err := Read(shareddata.Files(t, "data/muc4/dev")...)
	require.NoError(t, err)
	assert.Len(t, key.Documents, 1300)
	misquoted := 0
	for _, d := range key.Documents {
		for _, template := range d.Templates {
			for _, fills := range template.Slots {
				for _, fill := range fills {
					if fill.Text == "<ERROR>" {
						misquoted++
					}
				}
			}
		}
	}
	assert.Equal(t, 2, misquoted)
	for _, path := range shareddata.Files(t, "data/scorer-cases/muc/*.muc") {
		_, err := Read(path)
		assert.NoError(t, err)
	}
}

func TestHowAKeyIsLaidOutChangesNothing(t *testing.T) {
	const record = `{"id": "a", "events": [{"template": "sale", "slots": {"buyer": [["Acme"]]}}]}`
	for _, text := range []string{record, "[" + record + "]", "[\n  " + record + "\n]", "{\n" + record[1:]} {
		key, err := Parse("key", []byte(text))
		require.NoError(t, err, text)
		require.Len(t, key.Documents, 1)
		assert.Equal(t, []Event{{Template: "sale", Slots: map[string][]Fill{"buyer": {{"Acme"}}}}}, key.Documents[0].Events)
	}
	_, err := Parse("story", []byte("[TEXT] A story beside its key."))
	require.ErrorIs(t, err, errNoAnswers)
}

func TestNoBreakSpacesInAMUCRecordAreBlanks(t *testing.T) {
	const record = "0.  MESSAGE: ID  A-1\n1.  MESSAGE: TEMPLATE  1\n3.  INCIDENT: LOCATION  EL SALVADOR\n"
	want, err := Parse("key", []byte(record))
	require.NoError(t, err)
	got, err := Parse("key", []byte(strings.ReplaceAll(record, " ", "\u00a0")))
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func writeKeys(t testing.TB, files ...string) {
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(files, 2) {
		require.NoError(t, os.MkdirAll(filepath.Dir(file[0]), 0o755))
		require.NoError(t, os.WriteFile(file[0], []byte(file[1]), 0o644))
	}
}
