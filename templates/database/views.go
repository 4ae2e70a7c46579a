package database

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice-ie/sluice/templates"
)

// A view cannot have parameters, so the names in it are quoted.
func identifier(name string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(name, "\x00", ""), `"`, `""`) + `"`
}

func literal(text string) string {
	return "'" + strings.ReplaceAll(strings.ReplaceAll(text, "\x00", ""), "'", "''") + "'"
}

var tables = []string{
	"runs", "documents", "events", "evidence", "fills",
	"events_of_document", "documents_by_text", "documents_by_record", "documents_unread",
}

// viewOf gives a template a row for each event and a column for each slot.
func viewOf(template *templates.Schema) string {
	name := template.Name
	if lower := strings.ToLower(name); slices.Contains(tables, lower) || strings.HasPrefix(lower, "sqlite_") {
		name = "template_" + name
	}
	taken := strings.Fields("document_id document_date event_id status confidence evidence source pack version")
	var columns strings.Builder
	add := func(slot templates.Slot, suffix, value string) {
		heading := slot.Name + suffix
		for slices.Contains(taken, strings.ToLower(heading)) {
			heading = "slot_" + heading
		}
		taken = append(taken, strings.ToLower(heading))
		rows := fmt.Sprintf("SELECT %s AS part FROM fills f WHERE f.event = e.event AND slot = %s ORDER BY position", value, literal(slot.Name))
		if slot.Many || slot.Dependent {
			rows = joined(rows, "; ")
		}
		fmt.Fprintf(&columns, ",\n  (%s) AS %s", rows, identifier(heading))
	}
	for _, slot := range template.Slots {
		add(slot, "", cmp.Or(values[slot.Type], "coalesce(value_text, f.text)"))
		if slot.Type == templates.MoneySlot {
			add(slot, "_unit", "unit || coalesce(' per ' || per, '')")
		}
	}
	evidence := joined("SELECT v.text AS part FROM evidence v WHERE v.event = e.event ORDER BY start", " ")
	fmt.Fprintf(&columns, ",\n  (%s) AS evidence, source, d.pack, version", evidence)
	for _, slot := range template.Slots {
		for _, column := range lastColumns[slot.Type] {
			add(slot, "_"+column, column)
		}
	}
	return fmt.Sprintf(`DROP VIEW IF EXISTS %[1]s;
CREATE VIEW %[1]s AS SELECT d.id AS document_id, d.date AS document_date, e.id AS event_id, status, confidence%[2]s
FROM events e JOIN documents d USING (document) JOIN runs USING (run) WHERE template = %[3]s;
`, identifier(name), columns.String(), literal(template.Name))
}

// lastColumns are those of fills that a view has for a slot after all its other columns, which so keep their places.
var lastColumns = map[templates.SlotType][]string{
	templates.PlaceSlot: {"country", "country_code", "region", "latitude", "longitude"},
}

// joined has no ORDER BY inside group_concat, since with one SQLite before 3.44 cannot open the file at all.
func joined(rows, separator string) string {
	return "SELECT group_concat(part, " + literal(separator) + ") FROM (" + rows + ")"
}

var values = map[templates.SlotType]string{templates.NumberSlot: "value_number", templates.MoneySlot: "value_number", templates.DateSlot: "value_text"}
