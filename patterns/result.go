package patterns

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
)

// A Result is what a pack found in one document. It is the caller's to keep and
// to change. As JSON, it has the members of the record that sluice extract prints.
type Result struct {
	ID    string `json:"id"`
	Date  string `json:"date,omitempty"` // that relative dates resolved against, in ISO form
	Title string `json:"title,omitempty"`
	Pack  string `json:"pack"`
	// English is nil, or else false: the story is plainly in another language, and its events mean little.
	English *bool          `json:"english,omitempty"`
	Events  []Event        `json:"events"` // in the order of their first evidence
	Meta    jsontext.Value `json:"meta,omitzero"`
}

// An Event is a filled template.
type Event struct {
	ID       string `json:"id"` // the document's, then "#" and a number from 1
	Template string `json:"template"`
	// Status is "occurred", "attempted", "planned", "cancelled", "possible" or "negated".
	Status     string     `json:"status"`
	Confidence float64    `json:"confidence,omitzero"` // from 0 to 1; 0 if the pack has no weights
	Source     Span       `json:"source,omitzero"`     // who reports it, if the text says
	Evidence   []Evidence `json:"evidence"`            // in text order
	// Slots has the fills of each slot by its name. An empty slot is left out.
	Slots map[string][]Fill `json:"slots"`
}

// A Span is a run of a document's text. Its offsets count Unicode code points,
// not bytes: Text is string([]rune(text)[Start:End]). The zero Span is no text.
type Span struct {
	Text  string `json:"text"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

// Evidence is a sentence that tells of an event.
type Evidence struct {
	Span
	Trigger string `json:"trigger"` // the word that a pattern is anchored on
}

// A Fill is one thing in a slot.
type Fill struct {
	Span // zero if the pack computed the fill

	Value     Value  `json:"value,omitzero"`      // or the start of a range; "an undisclosed sum" has none
	ValueEnd  Value  `json:"value_end,omitzero"`  // the end of a range
	Unit      string `json:"unit,omitempty"`      // such as "USD" or "%"
	Qualifier string `json:"qualifier,omitempty"` // such as "at least" or "about"
	Per       string `json:"per,omitempty"`       // "share", in "$12 a share"

	Place Place `json:"place,omitzero"` // zero unless the fill names a place that is known, or a people

	Entity  int    `json:"entity,omitzero"`   // from 1; shared by the document's fills that refer to one thing
	Mention Span   `json:"mention,omitzero"`  // the pronoun or description that Text stands in for
	Of      *Fill  `json:"of,omitempty"`      // in a dependent slot, the fill that this one is about
	Pattern string `json:"pattern,omitempty"` // the pattern or rule that made it

	Why *Explanation `json:"why,omitempty"` // set only by [Pack.Explain]
}

// A Place says where a town, a region or a country is.
type Place struct {
	Country     string      `json:"country"`
	CountryCode string      `json:"country_code"`         // ISO 3166-1 alpha-2, such as "US"
	Region      string      `json:"region,omitempty"`     // the state, province or department
	Coordinates Coordinates `json:"coordinates,omitzero"` // zero if unknown
}

// Coordinates are in degrees north and east, to two decimals. Those of a region or a country are those of a town
// near the centre of its population.
type Coordinates struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

// MarshalJSON leaves out the span of a fill that has none.
func (f Fill) MarshalJSON() ([]byte, error) {
	type members Fill
	if f.Span != (Span{}) {
		return json.Marshal(members(f), jsontext.AllowInvalidUTF8(true))
	}
	return json.Marshal(struct {
		members
		Text  string `json:"text,omitzero"`
		Start int    `json:"start,omitzero"`
		End   int    `json:"end,omitzero"`
	}{members: members(f)}, jsontext.AllowInvalidUTF8(true))
}

// An Explanation says why a fill is there.
type Explanation struct {
	Where      string `json:"where"`                // the file and line of the rule
	Rule       string `json:"rule"`                 // its clause or sequence, or its expression
	Set        string `json:"set,omitempty"`        // the expression that made the fill from the match
	Sentence   int    `json:"sentence,omitzero"`    // that was matched, from 1
	Clause     string `json:"clause,omitempty"`     // that was matched, with its logical arguments
	Antecedent string `json:"antecedent,omitempty"` // how a pronoun or description led to the fill
}
