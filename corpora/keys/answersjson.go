package keys

import (
	"bufio"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// GTTRoles are the slots of a GTT template.
var GTTRoles = []string{"PerpInd", "PerpOrg", "Target", "Victim", "Weapon"}

// GTTDefaultType is the type of a GTT template that gives none.
const GTTDefaultType = "attack"

// An answerRecord is a line of a key, of results or of a GTT file.
type answerRecord struct {
	ID     scalar `json:"id"`
	Pack   string `json:"pack"`
	Error  string `json:"error"`
	Events []struct {
		Template string                      `json:"template"`
		Slots    map[string][]jsontext.Value `json:"slots"`
		Status   scalar                      `json:"status"`
		Optional bool                        `json:"optional"`
	} `json:"events"`

	DocID     scalar                      `json:"docid"`
	DocText   string                      `json:"doctext"`
	Templates []map[string]jsontext.Value `json:"templates"`
}

// A scalar is a JSON string, number or truth value, as text.
type scalar string

// UnmarshalJSON writes out a number that has an exponent or a fraction plainly: 1.2e3 and 1200.0 are 1200.
func (s *scalar) UnmarshalJSON(data []byte) error {
	text := string(data)
	switch kind := jsontext.Value(data).Kind(); {
	case kind == '"' || kind == 'n':
		return json.Unmarshal(data, (*string)(s), textfile.HalfCharacters)
	case kind == '{' || kind == '[':
		return fmt.Errorf("%.40s is not a string or a number", text)
	case kind == '0' && strings.ContainsAny(text, ".eE"):
		number, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return err
		}
		text = strconv.FormatFloat(number, 'f', -1, 64)
	}
	*s = scalar(text)
	return nil
}

func (a *Answers) readJSON(name string, r *bufio.Reader) error {
	records := 0
	for l := range textfile.JSONRecords(r, textfile.MaxSize) {
		if l.IsBlank() {
			continue
		}
		records++
		answer, err := a.parseRecord(l)
		if errors.Is(err, errNoAnswers) && records > 1 {
			err = errors.New(`no "events" or "templates" field; a document with none has an empty list`)
		}
		if err != nil {
			return textfile.ErrorAt(name, l.Number, err)
		}
		if answer.ID == "" { // as the document reader numbers it, so that a key can be its own input
			answer.ID = input.DefaultID(name, records)
		}
		answer.Where = name + ":" + strconv.Itoa(l.Number)
		a.Documents = append(a.Documents, answer)
	}
	return nil
}

func (a *Answers) parseRecord(l textfile.Line) (Answer, error) {
	if l.Err != nil {
		return Answer{}, l.Err
	}
	var record answerRecord
	if err := json.Unmarshal(l.Text, &record, textfile.HalfCharacters); err != nil {
		if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
			return Answer{}, fmt.Errorf("the value at %q is not of the type that belongs there", wrong.JSONPointer)
		}
		return Answer{}, textfile.BrokenJSON(err)
	}
	switch {
	case record.Events != nil:
		return a.eventsOf(&record)
	case record.Templates != nil:
		return a.templatesOf(&record)
	}
	return Answer{}, errNoAnswers
}

func (a *Answers) eventsOf(record *answerRecord) (Answer, error) {
	answer := Answer{ID: string(record.ID), Failed: record.Error != ""}
	form := KeyForm
	if record.Pack != "" {
		form = ResultForm
	}
	for _, e := range record.Events {
		if e.Template == "" {
			return answer, errors.New(`an event has no "template"`)
		}
		event := Event{Template: e.Template, Slots: map[string][]Fill{}, Status: string(e.Status), Optional: e.Optional}
		for _, slot := range slices.Sorted(maps.Keys(e.Slots)) {
			event.Slots[slot] = nil
			for _, raw := range e.Slots[slot] {
				if raw.Kind() == '{' {
					form = ResultForm
				}
				fill, err := ParseFill(raw)
				if err != nil {
					return answer, fmt.Errorf("slot %q: a fill is a list of acceptable strings, or an object with text or value, not %.40s", slot, raw)
				}
				if len(fill) > 0 {
					event.Slots[slot] = append(event.Slots[slot], fill)
				}
			}
		}
		answer.Events = append(answer.Events, event)
	}
	return answer, a.adopt(form)
}

// ParseFill reads one fill of a key or of a result.
func ParseFill(raw jsontext.Value) (fill Fill, err error) {
	var texts []scalar
	if raw.Kind() == '{' {
		var result struct {
			Text  scalar `json:"text"`
			Value scalar `json:"value"`
		}
		err = json.Unmarshal(raw, &result, textfile.HalfCharacters)
		texts = []scalar{result.Text, result.Value}
	} else {
		err = json.Unmarshal(raw, &texts, textfile.HalfCharacters)
	}
	for _, text := range texts {
		if text != "" {
			fill = append(fill, string(text))
		}
	}
	return fill, err
}

func (a *Answers) templatesOf(record *answerRecord) (Answer, error) {
	answer := Answer{ID: string(record.DocID)}
	if answer.ID == "" {
		return answer, errors.New(`no "docid" field`)
	}
	a.KeyLike = a.KeyLike || record.DocText != ""
	for _, template := range record.Templates {
		event := Event{Template: GTTDefaultType, Slots: map[string][]Fill{}}
		for _, role := range slices.Sorted(maps.Keys(template)) {
			var err error
			switch raw := template[role]; {
			case slices.Contains(GTTRoles, role):
				if event.Slots[role], err = a.parseEntities(raw); err != nil {
					err = fmt.Errorf("%s is not a list of entities, each a list of [mention, offset]", role)
				}
			case role != "incident_type":
				err = fmt.Errorf("unknown slot %q; a GTT template has incident_type, %s", role, strings.Join(GTTRoles, ", "))
			case raw.Kind() == '"':
				err = json.Unmarshal(raw, &event.Template, textfile.HalfCharacters)
			}
			if err != nil {
				return answer, err
			}
		}
		answer.Events = append(answer.Events, event)
	}
	return answer, a.adopt(GTTForm)
}

func (a *Answers) parseEntities(raw jsontext.Value) ([]Fill, error) {
	var entities [][][2]scalar
	err := json.Unmarshal(raw, &entities, textfile.HalfCharacters)
	fills := make([]Fill, len(entities))
	for i, mentions := range entities {
		for _, mention := range mentions {
			fills[i] = append(fills[i], string(mention[0]))
			a.KeyLike = a.KeyLike || mention[1] != "0"
		}
	}
	return fills, err
}
