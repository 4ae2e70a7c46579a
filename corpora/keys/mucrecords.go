package keys

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A MUCSlotType says how a slot's fills are written.
type MUCSlotType uint8

// The types of slot.
const (
	MUCHeading MUCSlotType = iota // the ids of the message and the template
	MUCDate
	MUCLocation
	MUCString
	MUCSet
	MUCNumber
)

// MUCSlots lists the slots of a MUC-4 record, by number.
var MUCSlots = [...]struct {
	Name  string // in the official reports
	Label string // in a record
	Type  MUCSlotType
}{
	{"message-id", "MESSAGE: ID", MUCHeading},
	{"template-id", "MESSAGE: TEMPLATE", MUCHeading},
	{"inc-date", "INCIDENT: DATE", MUCDate},
	{"inc-loc", "INCIDENT: LOCATION", MUCLocation},
	{"inc-type", "INCIDENT: TYPE", MUCSet},
	{"inc-stage", "INCIDENT: STAGE OF EXECUTION", MUCSet},
	{"inc-instr-id", "INCIDENT: INSTRUMENT ID", MUCString},
	{"inc-instr-type", "INCIDENT: INSTRUMENT TYPE", MUCSet},
	{"perp-inc-cat", "PERP: INCIDENT CATEGORY", MUCSet},
	{"perp-ind-id", "PERP: INDIVIDUAL ID", MUCString},
	{"perp-org-id", "PERP: ORGANIZATION ID", MUCString},
	{"perp-org-conf", "PERP: ORGANIZATION CONFIDENCE", MUCSet},
	{"phys-tgt-id", "PHYS TGT: ID", MUCString},
	{"phys-tgt-type", "PHYS TGT: TYPE", MUCSet},
	{"phys-tgt-num", "PHYS TGT: NUMBER", MUCNumber},
	{"phys-tgt-nation", "PHYS TGT: FOREIGN NATION", MUCSet},
	{"phys-tgt-effect", "PHYS TGT: EFFECT OF INCIDENT", MUCSet},
	{"phys-tgt-total-num", "PHYS TGT: TOTAL NUMBER", MUCNumber},
	{"hum-tgt-name", "HUM TGT: NAME", MUCString},
	{"hum-tgt-desc", "HUM TGT: DESCRIPTION", MUCString},
	{"hum-tgt-type", "HUM TGT: TYPE", MUCSet},
	{"hum-tgt-num", "HUM TGT: NUMBER", MUCNumber},
	{"hum-tgt-nation", "HUM TGT: FOREIGN NATION", MUCSet},
	{"hum-tgt-effect", "HUM TGT: EFFECT OF INCIDENT", MUCSet},
	{"hum-tgt-total-num", "HUM TGT: TOTAL NUMBER", MUCNumber},
}

// A MUCTemplate is one record of a MUC key or response, in capitals.
type MUCTemplate struct {
	ID       string
	Optional bool
	Slots    [len(MUCSlots)][]MUCFill // by number; 0 and 1 are empty
}

// A mucRecord is a record as written: the fills of each slot, as text.
type mucRecord struct {
	line  int
	slots [len(MUCSlots)][]string
}

func (a *Answers) readMUC(name string, r *bufio.Reader) error {
	records, err := readMUCRecords(name, r)
	if err != nil {
		return err
	}
	if len(records) == 0 {
		return textfile.ErrorIn(name, errNoAnswers)
	}
	if err := a.adopt(MUCForm); err != nil {
		return textfile.ErrorIn(name, err)
	}
	messages := map[string]int{}
	for _, record := range records {
		id, _, _ := strings.Cut(record.slots[0][0], " ")
		if id == "" || len(record.slots[1]) == 0 {
			return textfile.ErrorAt(name, record.line, errors.New("the record lacks its message id or its template id"))
		}
		if _, seen := messages[id]; !seen {
			messages[id] = len(a.Documents)
			a.Documents = append(a.Documents, Answer{ID: id, Where: name + ":" + strconv.Itoa(record.line)})
		}
		if template, ok := a.templateOf(record); ok {
			message := &a.Documents[messages[id]]
			message.Templates = append(message.Templates, template)
		}
	}
	return nil
}

// templateOf is false for a record that only says that its message has no template.
func (a *Answers) templateOf(record *mucRecord) (MUCTemplate, bool) {
	id, optional := strings.CutSuffix(record.slots[1][0], "(OPTIONAL)")
	template := MUCTemplate{ID: strings.TrimSpace(id), Optional: optional}
	for slot := 2; slot < len(MUCSlots); slot++ {
		for _, text := range record.slots[slot] {
			if fill, ok := parseMUCFill(text, MUCSlots[slot].Type); ok {
				template.Slots[slot] = append(template.Slots[slot], fill)
				optional = optional || fill.Optional
			}
		}
	}
	a.KeyLike = a.KeyLike || optional
	return template, template.ID != "*" && template.ID != "-"
}

func readMUCRecords(name string, r *bufio.Reader) ([]*mucRecord, error) {
	var (
		records []*mucRecord
		record  *mucRecord // nil between records
		open    *[]string  // the slot that an indented line adds to
	)
	for l := range textfile.Lines(r, textfile.MaxSize) {
		if l.Err != nil {
			return nil, textfile.ErrorAt(name, l.Number, l.Err)
		}
		text := strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(string(l.Text), "\t", " "), "\u00a0", " "))
		slot, fill, err := cutMUCLabel(text)
		if slot == 0 {
			record = &mucRecord{line: l.Number}
			records = append(records, record)
		}
		switch {
		case record == nil, l.IsBlank():
			record, open = nil, nil
		case err != nil:
			return nil, textfile.ErrorAt(name, l.Number, err)
		case slot >= 0:
			open = &record.slots[slot]
			*open = append(*open, fill)
		case text[0] != ' ':
			open = nil
		case open != nil:
			*open = append(*open, strings.TrimSpace(text))
		}
	}
	return records, nil
}

// cutMUCLabel splits a line that starts a slot. For any other line, slot is -1.
func cutMUCLabel(text string) (slot int, fill string, err error) {
	digits, rest, found := strings.Cut(text, ". ")
	number, notNumber := strconv.ParseUint(digits, 10, 8)
	if !found || notNumber != nil {
		return -1, "", nil
	}
	if int(number) < len(MUCSlots) {
		if fill, ok := strings.CutPrefix(strings.TrimSpace(rest), MUCSlots[number].Label); ok {
			return int(number), strings.TrimSpace(fill), nil
		}
	}
	return -1, "", fmt.Errorf("unknown slot in %q: MUC-4 has no slot with that number and label", strings.Join(strings.Fields(text), " "))
}
