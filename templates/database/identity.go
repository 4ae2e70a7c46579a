package database

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io"
	"strings"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates/output"
)

type hash [16]byte

func hashOf(heading, text string) hash {
	sum := sha256.New()
	_, _ = io.WriteString(sum, heading) // a hash takes anything
	_, _ = io.WriteString(sum, text)
	return hash(sum.Sum(nil))
}

// An identity tells a document from others. Its id cannot: ids repeat between files, and a path has many spellings.
type identity struct {
	text   hash   // of the story, whether or not its title was put above it
	record []byte // of the text, title, date and other fields, for a document that has only a path for its id
	digest hash   // of all that its rows depend on
}

func (r *Run) identityOf(d *news.Document) identity {
	id := identity{text: hashOf("", bodyOf(d.Text, d.Title))}
	text := string(id.text[:])
	if isPath(d.ID, d.File) {
		record := hashOf(fmt.Sprintf("%q %v %q", d.Title, d.Date, d.Meta), text)
		id.record = record[:]
	}
	program := fmt.Sprintf("%q %q %q %v %v", output.Version(), r.PackHash, r.WeightsHash, r.Options, r.WithText)
	id.digest = hashOf(fmt.Sprintf("%s %q %q %v %v %q", program, d.ID, d.Title, d.Date, d.DefaultDate, d.Meta), d.Text)
	return id
}

func bodyOf(text, title string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), title))
}

// isPath reports whether an id is one that the reader made up: the file's name, perhaps with a record's number.
func isPath(id, file string) bool {
	number, ok := strings.CutPrefix(id, file+":")
	return id == file || ok && strings.Trim(number, "0123456789") == ""
}

// An earlier is a document that another run stored.
type earlier struct {
	row    int64 // 0 for none
	id     string
	copy   int
	digest []byte
}

// Each query asks twice, for the runs before and after, so that an index passes over the rows of this run.
const (
	sameIDAndText = `SELECT document, id, copy, digest FROM documents
		WHERE pack = ?1 AND id = ?4 AND text_hash = ?3 AND run < ?2 UNION ALL SELECT document, id, copy, digest FROM documents
		WHERE pack = ?1 AND id = ?4 AND text_hash = ?3 AND run > ?2 LIMIT 1`
	sameRecord = `SELECT document, id, copy, digest FROM documents
		WHERE pack = ?1 AND record_hash = ?3 AND run < ?2 UNION ALL SELECT document, id, copy, digest FROM documents
		WHERE pack = ?1 AND record_hash = ?3 AND run > ?2 LIMIT 1`
)

// findSame finds where another run stored the same story, if one did.
func (d *Database) findSame(e *Entry) (found earlier) {
	scan := func(rows *sql.Rows) error { return rows.Scan(&found.row, &found.id, &found.copy, &found.digest) }
	d.each(scan, sameIDAndText, d.Pack, d.run, e.text[:], e.document.ID)
	if found.row == 0 && e.record != nil {
		d.each(scan, sameRecord, d.Pack, d.run, e.record)
	}
	if found.row == 0 && d.hasFormat1Rows {
		return d.findInFormat1(&e.document)
	}
	return found
}
