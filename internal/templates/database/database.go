// Package database writes results into SQLite. docs/formats.md describes the tables.
package database

import (
	"cmp"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	_ "modernc.org/sqlite" // the driver, in pure Go

	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/templates"
	"github.com/sluice-ie/sluice/internal/templates/output"
)

// formatVersion is the version of the format, which the file has as its user_version.
const formatVersion = 1

// applicationID spells "Slce".
const applicationID = 0x536c6365

//go:embed schema.sql
var schema string

// A Run says what is being stored.
type Run struct {
	Pack, PackHash string
	Templates      []*templates.Schema
	Options        string // whatever else changes a document's rows
	WithText       bool
}

// A Database takes the results of one run, from one goroutine.
type Database struct {
	Run
	db  *sql.DB
	run int64
	batch
}

// Open opens a file of results, or makes it. It changes nothing in a file that is anything else.
func Open(path string, run Run) (*Database, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// As a URI, a name with a "?" in it stays a name.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_pragma=foreign_keys(1)&_pragma=busy_timeout(10000)&_txlock=immediate"}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	d := &Database{Run: run, db: db}
	if err := d.prepare(); err != nil {
		db.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

func (d *Database) prepare() error {
	tx, err := d.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to undo
	var id, version, objects int
	if err := tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects); err != nil {
		return err
	}
	var script string
	switch {
	case objects == 0:
		script = schema + fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, formatVersion)
	case id != applicationID:
		return errors.New("this database was not made by Sluice; write to a new file, and ATTACH it")
	case version > formatVersion:
		return corpora.RefuseNewer("this database is", version, formatVersion)
	case version < 1:
		return errors.New("this database is damaged: it has no format")
	}
	for _, template := range d.Templates {
		script += viewOf(template)
	}
	if _, err := tx.Exec(script); err != nil {
		return err
	}
	if err := tx.QueryRow(`INSERT INTO runs (pack, pack_hash, version) VALUES (?, ?, ?) RETURNING run`, d.Pack, d.PackHash, output.Version()).Scan(&d.run); err != nil {
		return err
	}
	return tx.Commit()
}

// A view cannot have parameters, so the names in it are quoted.
func identifier(name string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(name, "\x00", ""), `"`, `""`) + `"`
}

func literal(text string) string {
	return "'" + strings.ReplaceAll(strings.ReplaceAll(text, "\x00", ""), "'", "''") + "'"
}

var tables = []string{"runs", "documents", "events", "evidence", "fills", "events_of_document"}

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
		fmt.Fprintf(&columns, "\n  (%s) AS %s,", rows, identifier(heading))
	}
	for _, slot := range template.Slots {
		add(slot, "", cmp.Or(values[slot.Type], "coalesce(value_text, f.text)"))
		if slot.Type == templates.MoneySlot {
			add(slot, "_unit", "unit || coalesce(' per ' || per, '')")
		}
	}
	return fmt.Sprintf(`DROP VIEW IF EXISTS %[1]s;
CREATE VIEW %[1]s AS SELECT d.id AS document_id, d.date AS document_date, e.id AS event_id, status, confidence,%[2]s
  (%[4]s) AS evidence, source, d.pack, version
FROM events e JOIN documents d USING (document) JOIN runs USING (run) WHERE template = %[3]s;
`, identifier(name), columns.String(), literal(template.Name), joined("SELECT v.text AS part FROM evidence v WHERE v.event = e.event ORDER BY start", " "))
}

// joined has no ORDER BY inside group_concat, since with one SQLite before 3.44 cannot open the file at all.
func joined(rows, separator string) string {
	return "SELECT group_concat(part, " + literal(separator) + ") FROM (" + rows + ")"
}

var values = map[templates.SlotType]string{templates.NumberSlot: "value_number", templates.MoneySlot: "value_number", templates.DateSlot: "value_text"}

// Close ends the run. If it is complete, any further copies of its ids that earlier runs had go too.
func (d *Database) Close(complete bool) error {
	if complete && d.begin() {
		d.exec(`DELETE FROM documents WHERE pack = ?1 AND copy > 1 AND run <> ?2 AND EXISTS
			(SELECT 1 FROM documents o WHERE o.pack = ?1 AND o.id = documents.id AND o.run = ?2 AND o.error IS NULL)`, d.Pack, d.run)
	}
	return errors.Join(d.commit(), d.db.Close())
}
